package dev.citegate.manuscript.word;

import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.Format;
import dev.citegate.manuscript.Headings;
import dev.citegate.manuscript.ManagedText;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.manuscript.Pin;
import dev.citegate.manuscript.transcript.TextRun;
import dev.citegate.manuscript.transcript.Transcript;
import dev.citegate.text.Counts;
import dev.citegate.text.InputException;
import dev.citegate.text.Span;
import java.nio.channels.SeekableByteChannel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the blocks of a Word document, and remembers the XML of each for the writer. */
public final class DocxReader {
    private static final Pattern HEADING_STYLE = Pattern.compile("heading ?([1-9])");
    static final Pattern LIST_LABEL = Pattern.compile("\\[\\w{1,12}]|\\d{1,4}\\.");
    private static final int LONGEST_HEADING = 250;
    private static final int BODY_LEVEL = 9;
    /** Word gives line spacing in twentieths of a point, or in 240ths of a line: at 12 points these agree. */
    private static final double SINGLE_LINE = 240;

    private final Transcript transcript = new Transcript();
    private final List<DocxParagraph> read = new ArrayList<>();
    private final DocxStyles styles;
    private final DocxNumbering numbering;
    private final DocxRuns text;
    private final Ties ties;
    private final FieldItems items;
    private final List<DocxNode> carried = new ArrayList<>();
    private final List<Piece> carriedText = new ArrayList<>();
    private int paragraphs;
    private int tables;
    private boolean inList;
    private boolean afterListHeading;

    /** A document as read. */
    record Read(Manuscript manuscript, List<DocxParagraph> paragraphs, DocxStyles styles) {}

    private DocxReader(DocxPackage file) {
        styles = new DocxStyles(file.part("styles").root());
        numbering = new DocxNumbering(file.part("numbering").root(), styles);
        text = new DocxRuns(styles);
        ties = new Ties(file);
        items = new FieldItems(file);
    }

    public static Manuscript read(String name, SeekableByteChannel bytes) {
        return read(name, new DocxPackage(name, bytes)).manuscript;
    }

    static Read read(String name, DocxPackage file) {
        DocxReader reader = new DocxReader(file);
        DocxNode body = file.document().root().child("body");
        reader.text.enter(file.links(file.document()));
        reader.blocks(body);
        reader.notes(file);
        int embedded = body.find("altChunk").size();
        if (reader.transcript.isEmpty()) {
            throw new InputException(name + ": the document holds no text"
                    + (embedded > 0 ? " but what is embedded in it; open it in Word and save it" : ""));
        }
        if (embedded > 0) {
            reader.transcript.unread(Counts.of(embedded, "document")
                    + " embedded in this one: open the file in Word and save it, which merges the text.");
        }
        return new Read(reader.transcript.toManuscript(name, Format.DOCX), reader.read, reader.styles);
    }

    private void blocks(DocxNode parent) {
        for (DocxNode block : find(parent, Set.of("p", "tbl", "bookmarkStart", "bookmarkEnd"))) {
            switch (block.name()) {
                case "p" -> paragraph(block);
                case "tbl" -> table(block);
                default -> text.bookmark(block);
            }
            text.takeTextBoxes().forEach(this::blocks);
        }
    }

    /** The nearest descendants with one of some names, through content controls and other wrappers. */
    private static List<DocxNode> find(DocxNode parent, Set<String> names) {
        List<DocxNode> found = new ArrayList<>();
        for (DocxNode node : parent.children()) {
            if (names.contains(node.name())) {
                found.add(node);
            } else if (!Set.of("del", "moveFrom", "Fallback").contains(node.name())) {
                found.addAll(find(node, names));
            }
        }
        return found;
    }

    private void paragraph(DocxNode paragraph) {
        carriedText.addAll(text.of(paragraph));
        DocxNode end = paragraph.child("pPr").child("rPr");
        if (end.child("del").exists() || end.child("moveFrom").exists()) {
            if (!carriedText.isEmpty()) {
                carried.add(paragraph);
            }
            return; // With its end deleted, it runs on into the next.
        }
        carried.add(paragraph);
        List<DocxNode> elements = List.copyOf(carried);
        List<Piece> pieces = new ArrayList<>(carriedText);
        carried.clear();
        carriedText.clear();
        DocxStyles.Cascade format = styles.ofParagraph(paragraph);
        DocxNumbering.Item item = numbering.next(format);
        if (Piece.text(pieces).isBlank()
                || format.styleNames().stream()
                        .anyMatch(style -> style.startsWith("toc") || style.equals("table of figures"))) {
            return;
        }
        Pin pin = ties.of(paragraph);
        if (pin == Pin.NONE && (elements.size() > 1 || pieces.stream().anyMatch(piece -> piece.field() != null))) {
            pin = Pin.TIED;
        }
        transcript.place("paragraph " + ++paragraphs, hangs(format, item), lineSpacing(format), pin);
        boolean bullet = item.label().equals("-");
        if (!bullet && !item.label().isEmpty()) {
            pieces.add(0, Piece.supplied(item.label() + " "));
        }
        List<TextRun> runs = Piece.runs(pieces);
        int level = TextRun.text(runs).length() <= LONGEST_HEADING ? headingLevel(format) : 0;
        Transcript.Written written;
        if (level > 0) {
            written = transcript.heading(level, runs);
        } else if (format.hasStyle("source code", "preformatted")) {
            written = transcript.paragraph(List.of(new TextRun(TextRun.text(runs), TextRun.CODE, "", 0)));
        } else if (bullet) {
            written = transcript.bullet(inList && item.level() > 0, runs);
        } else if (format.hasStyle("quote", "quotation", "block text")) {
            written = transcript.quotation(runs);
        } else {
            // Many make a hanging indent by hand, with Enter and Tab at the end of each line.
            if (afterListHeading
                    && (pieces.get(0).node().is("tab") || TextRun.text(runs).startsWith("   "))) {
                transcript.indent();
            }
            written = transcript.paragraph(runs);
        }
        Block.Kind kind = level > 0 ? Block.Kind.HEADING : Block.Kind.PARAGRAPH;
        add(new DocxParagraph(kind, item.label(), elements, pieces, written, pin));
        inList = !item.label().isEmpty();
        afterListHeading |= Headings.topic(written.text().text()) == Headings.Topic.REFERENCES;
    }

    private void add(DocxParagraph paragraph) {
        if (paragraph.written().text().length() == 0) {
            return;
        }
        read.add(paragraph);
        List<Piece> pieces = paragraph.pieces();
        int end = 0;
        for (int at = 0; at < pieces.size(); ) {
            DocxField field = pieces.get(at).field();
            int start = end;
            while (at < pieces.size() && Objects.equals(pieces.get(at).field(), field)) {
                end += pieces.get(at++).length();
            }
            Span span = paragraph.written().source(new Span(start, end));
            if (field != null && !span.isEmpty()) {
                transcript.manage(new ManagedText(span, field.manager(), field.kind(), items.of(field)));
            }
        }
    }

    private static int headingLevel(DocxStyles.Cascade format) {
        int outline = format.get("outlineLvl").number("val", -1);
        if (outline >= 0) {
            return outline < BODY_LEVEL ? outline + 1 : 0;
        }
        for (String style : format.styleNames()) {
            Matcher heading = HEADING_STYLE.matcher(style);
            if (heading.matches()) {
                return Integer.parseInt(heading.group(1));
            }
        }
        return format.styleNames().indexOf("title") == 0 ? 1 : 0;
    }

    private static boolean hangs(DocxStyles.Cascade format, DocxNumbering.Item item) {
        Predicate<DocxNode> setsFirstLine =
                indent -> !(indent.get("hanging") + indent.get("hangingChars") + indent.get("firstLine")).isEmpty();
        boolean fromList = setsFirstLine.test(item.indent())
                && !setsFirstLine.test(format.levels().get(0).child("ind"));
        DocxNode indent = fromList ? item.indent() : format.first("ind", setsFirstLine);
        return indent.number("hanging", 0) > 0
                || indent.number("hangingChars", 0) > 0
                || indent.number("firstLine", 0) < 0;
    }

    private static double lineSpacing(DocxStyles.Cascade format) {
        return format.first("spacing", spacing -> !spacing.get("line").isEmpty())
                        .number("line", (int) SINGLE_LINE)
                / SINGLE_LINE;
    }

    private void table(DocxNode table) {
        List<List<DocxNode>> rows = find(table, Set.of("tr")).stream()
                .map(row -> find(row, Set.of("tc")))
                .toList();
        int columns = rows.stream().mapToInt(List::size).max().orElse(0);
        if (columns <= 1) {
            rows.forEach(row -> row.forEach(this::blocks));
            return;
        }
        List<List<List<Piece>>> cells = rows.stream()
                .map(row -> row.stream().map(cell -> joined(cell, "\n")).toList())
                .toList();
        // Word sets its own numbered bibliographies as a table of labels and entries.
        if (cells.stream()
                .allMatch(row -> row.size() == 2
                        && !Piece.text(row.get(1)).isBlank()
                        && LIST_LABEL.matcher(Piece.text(row.get(0)).strip()).matches())) {
            for (int row = 0; row < rows.size(); row++) {
                labelledRow(
                        rows.get(row).get(1),
                        cells.get(row).get(0),
                        cells.get(row).get(1));
            }
            return;
        }
        tables++;
        for (int row = 0; row < rows.size(); row++) {
            List<List<Piece>> own = cells.get(row);
            transcript.place("table " + tables + ", row " + (row + 1), false, 0, Pin.FIXED);
            List<Transcript.Written> written = transcript.row(
                    own.stream().map(Piece::runs).toList(), row == 0 ? columns : Math.max(1, own.size()), row == 0);
            for (int i = 0; i < own.size(); i++) {
                List<DocxNode> elements = find(rows.get(row).get(i), Set.of("p"));
                add(new DocxParagraph(Block.Kind.TABLE_CELL, "", elements, own.get(i), written.get(i), Pin.FIXED));
            }
        }
        transcript.endTable();
    }

    private void labelledRow(DocxNode cell, List<Piece> label, List<Piece> entry) {
        List<Piece> pieces = new ArrayList<>(label.subList(0, label.size() - 1));
        pieces.add(Piece.supplied(" "));
        pieces.addAll(entry);
        transcript.place("paragraph " + ++paragraphs, true, 0, Pin.FIXED);
        Transcript.Written written = transcript.paragraph(Piece.runs(pieces));
        add(new DocxParagraph(Block.Kind.PARAGRAPH, "", cell.parent().find("p"), pieces, written, Pin.FIXED));
    }

    private List<Piece> joined(DocxNode container, String separator) {
        List<Piece> pieces = new ArrayList<>();
        for (DocxNode paragraph : find(container, Set.of("p"))) {
            pieces.addAll(text.of(paragraph));
            pieces.add(Piece.supplied(separator));
        }
        return pieces;
    }

    private void notes(DocxPackage file) {
        Map<DocxRuns.Call, DocxNode> notes = new HashMap<>();
        Map<String, Map<String, String>> links = new HashMap<>();
        for (String kind : List.of("footnote", "endnote")) {
            DocxPackage.Part part = file.part(kind + "s");
            part.root().children().forEach(note -> notes.put(new DocxRuns.Call(kind, note.get("id")), note));
            links.put(kind, file.links(part));
        }
        Map<String, Integer> counts = new HashMap<>();
        int number = 0;
        for (DocxRuns.Call call : text.calls()) {
            text.enter(links.getOrDefault(call.kind(), Map.of()));
            DocxNode note = notes.getOrDefault(call, DocxNode.ABSENT);
            List<Piece> pieces = joined(note, " ");
            String label = String.valueOf(++number);
            transcript.place(call.kind() + " " + counts.merge(call.kind(), 1, Integer::sum), false, 0);
            Transcript.Written written = transcript.note(label, Piece.runs(pieces));
            add(new DocxParagraph(Block.Kind.NOTE, label, find(note, Set.of("p")), pieces, written, Pin.FIXED));
        }
    }
}

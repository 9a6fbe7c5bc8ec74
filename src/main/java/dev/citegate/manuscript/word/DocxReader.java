package dev.citegate.manuscript.word;

import dev.citegate.manuscript.transcript.TextRun;
import dev.citegate.manuscript.transcript.Transcript;
import dev.citegate.text.InputException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Turns a Word document into Markdown. */
public final class DocxReader {
    private static final Pattern HEADING_STYLE = Pattern.compile("heading ?([1-9])");
    private static final Pattern LIST_LABEL = Pattern.compile("\\[\\w{1,12}]|\\d{1,4}\\.");
    private static final int LONGEST_HEADING = 250;
    private static final int BODY_LEVEL = 9;
    /** Word gives line spacing in twentieths of a point, or in 240ths of a line: at 12 points these agree. */
    private static final double SINGLE_LINE = 240;

    private final Transcript extract = new Transcript();
    private final DocxStyles styles;
    private final DocxNumbering numbering;
    private final DocxRuns text;
    private final List<TextRun> carried = new ArrayList<>();
    private int paragraphs;
    private int tables;
    private boolean inList;

    private DocxReader(DocxPackage file) {
        styles = new DocxStyles(file.styles().root());
        numbering = new DocxNumbering(file.numbering().root());
        text = new DocxRuns(styles);
    }

    public static Transcript read(String name, byte[] bytes) {
        DocxPackage file = DocxPackage.open(name, bytes);
        DocxReader reader = new DocxReader(file);
        reader.text.enter(file.document());
        reader.blocks(file.document().root().child("body"));
        reader.notes(file);
        if (reader.extract.isEmpty()) {
            throw new InputException(name + ": the document holds no text");
        }
        return reader.extract;
    }

    private void blocks(DocxNode parent) {
        for (DocxNode block : find(parent, Set.of("p", "tbl"))) {
            if (block.name().equals("p")) {
                paragraph(block);
            } else {
                table(block);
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
        carried.addAll(text.of(paragraph));
        DocxNode end = paragraph.child("pPr").child("rPr");
        if (end.child("del").exists() || end.child("moveFrom").exists()) {
            return; // With its end deleted, it runs on into the next.
        }
        List<TextRun> runs = new ArrayList<>(carried);
        carried.clear();
        DocxStyles.Cascade format = styles.ofParagraph(paragraph);
        DocxNumbering.Item item = numbering.next(format);
        if (TextRun.text(runs).isBlank() || format.styleNames().stream().anyMatch(style -> style.startsWith("toc"))) {
            return;
        }
        extract.place("paragraph " + ++paragraphs, hangs(format, item), lineSpacing(format));
        boolean bullet = item.label().equals("-");
        if (!bullet && !item.label().isEmpty()) {
            runs.add(0, TextRun.plain(item.label() + " "));
        }
        int level = headingLevel(format);
        if (level > 0 && TextRun.text(runs).length() <= LONGEST_HEADING) {
            extract.heading(level, runs);
        } else if (format.hasStyle("source code", "preformatted")) {
            extract.paragraph(List.of(new TextRun(TextRun.text(runs), TextRun.CODE, "", 0)));
        } else if (bullet) {
            extract.bullet(inList && item.level() > 0, runs);
        } else if (format.hasStyle("quote", "quotation", "block text")) {
            extract.quotation(runs);
        } else {
            extract.paragraph(runs);
        }
        inList = !item.label().isEmpty();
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
        List<List<List<TextRun>>> cells = rows.stream()
                .map(row -> row.stream().map(cell -> joined(cell, "\n")).toList())
                .toList();
        // Word sets its own numbered bibliographies as a table of labels and entries.
        if (cells.stream()
                .allMatch(row -> row.size() == 2
                        && LIST_LABEL.matcher(TextRun.text(row.get(0)).strip()).matches())) {
            for (List<List<TextRun>> row : cells) {
                extract.place("paragraph " + ++paragraphs, true, 0);
                extract.paragraph(Stream.concat(
                                Stream.of(TextRun.plain(TextRun.text(row.get(0)).strip() + " ")), row.get(1).stream())
                        .toList());
            }
            return;
        }
        tables++;
        for (int row = 0; row < cells.size(); row++) {
            extract.place("table " + tables + ", row " + (row + 1), false, 0);
            extract.row(
                    cells.get(row),
                    row == 0 ? columns : Math.max(1, cells.get(row).size()),
                    row == 0);
        }
        extract.endTable();
    }

    private List<TextRun> joined(DocxNode container, String separator) {
        List<TextRun> runs = new ArrayList<>();
        for (DocxNode paragraph : find(container, Set.of("p"))) {
            runs.addAll(text.of(paragraph));
            runs.add(TextRun.plain(separator));
        }
        return runs;
    }

    private void notes(DocxPackage file) {
        Map<DocxRuns.Call, DocxNode> notes = new HashMap<>();
        for (DocxPackage.Part part : List.of(file.footnotes(), file.endnotes())) {
            part.root().children().forEach(note -> notes.put(new DocxRuns.Call(note.name(), note.get("id")), note));
        }
        Map<String, Integer> counts = new HashMap<>();
        int label = 0;
        for (DocxRuns.Call call : text.calls()) {
            text.enter(call.kind().equals("footnote") ? file.footnotes() : file.endnotes());
            List<TextRun> runs = new ArrayList<>(List.of(TextRun.plain("")));
            runs.addAll(joined(notes.getOrDefault(call, DocxNode.ABSENT), " "));
            extract.place(call.kind() + " " + counts.merge(call.kind(), 1, Integer::sum), false, 0);
            extract.note(String.valueOf(++label), runs);
        }
    }
}

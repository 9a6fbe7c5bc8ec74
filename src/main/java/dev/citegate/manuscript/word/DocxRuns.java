package dev.citegate.manuscript.word;

import dev.citegate.manuscript.transcript.TextRun;
import dev.citegate.text.Mark;
import dev.citegate.work.Doi;
import java.nio.charset.Charset;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the text of paragraphs as Word shows it with all changes accepted: field results, but no field codes. */
final class DocxRuns {
    /** A footnote or endnote that the text calls. */
    record Call(String kind, String id) {}

    private final DocxStyles styles;
    private final Map<Call, Integer> numbers = new LinkedHashMap<>();
    private final List<DocxNode> textBoxes = new ArrayList<>();
    /** The open fields, innermost first. A field may span paragraphs. */
    private final Deque<DocxField> fields = new ArrayDeque<>();

    private final Map<DocxNode, DocxField> controls = new LinkedHashMap<>();
    private final Map<String, DocxField> bookmarks = new LinkedHashMap<>();
    private List<String> comments = List.of();
    private Map<String, String> links = Map.of();

    DocxRuns(DocxStyles styles) {
        this.styles = styles;
    }

    /** Turns to another part of the file. */
    void enter(Map<String, String> linkTargets) {
        links = linkTargets;
        fields.clear();
        bookmarks.clear();
        comments = List.of();
    }

    List<Piece> of(DocxNode paragraph) {
        List<Piece> pieces = new ArrayList<>();
        collect(paragraph, "", control(paragraph.ancestor("sdt")), pieces);
        return pieces;
    }

    /** For the sake of other word processors, a manager may keep a citation in a bookmark instead of a field. */
    void bookmark(DocxNode mark) {
        if (mark.is("bookmarkEnd")) {
            bookmarks.remove(mark.get("id"));
        } else if (mark.get("name").startsWith("ZOTERO_BREF")
                || mark.get("name").startsWith("Mendeley_Bookmark")) {
            bookmarks.put(mark.get("id"), DocxField.of("ADDIN " + mark.get("name")));
        }
    }

    /** The notes called so far, in order. */
    List<Call> calls() {
        return List.copyOf(numbers.keySet());
    }

    /** Hands over the text boxes that were passed since the last time. */
    List<DocxNode> takeTextBoxes() {
        List<DocxNode> taken = List.copyOf(textBoxes);
        textBoxes.clear();
        return taken;
    }

    private void collect(DocxNode parent, String target, @Nullable DocxField around, List<Piece> pieces) {
        for (DocxNode node : parent.children()) {
            switch (node.name()) {
                case "r" -> run(node, target, around, pieces);
                case "hyperlink" ->
                    collect(node, shown(node) ? "" : links.getOrDefault(node.get("id"), ""), around, pieces);
                case "sdt", "fldSimple" -> collect(node, target, around == null ? control(node) : around, pieces);
                case "oMath", "oMathPara" ->
                    pieces.add(new Piece(new TextRun(node.text(), TextRun.CODE, "", 0), node, null, comments));
                case "commentRangeStart" ->
                    comments = Stream.concat(comments.stream(), Stream.of(node.get("id")))
                            .toList();
                case "commentRangeEnd" ->
                    comments = comments.stream()
                            .filter(id -> !id.equals(node.get("id")))
                            .toList();
                case "bookmarkStart", "bookmarkEnd" -> bookmark(node);
                case "del", "moveFrom", "pPr", "sdtPr", "Fallback" -> {}
                default -> collect(node, target, around, pieces);
            }
        }
    }

    /** The field that a content control or a simple field is, if a program manages it. */
    private @Nullable DocxField control(DocxNode element) {
        DocxField field = controls.computeIfAbsent(
                element,
                absent -> DocxField.of(element.get("instr")
                        + element.child("sdtPr").child("tag").value()));
        return field.isManaged() ? field : null;
    }

    private static boolean shown(DocxNode link) {
        return link.text().contains("://") || !Doi.in(link.text()).isEmpty();
    }

    private void run(DocxNode run, String target, @Nullable DocxField around, List<Piece> pieces) {
        DocxStyles.Cascade format = styles.ofRun(run);
        TextRun set = new TextRun("", marks(format), target, 0);
        for (DocxNode node : run.children()) {
            DocxField owner =
                    bookmarks.isEmpty() ? around : bookmarks.values().iterator().next();
            DocxField coded = null;
            for (DocxField field : fields) {
                owner = field.isManaged() ? field : owner;
                coded = field.isInCode() ? field : coded;
            }
            if (node.is("fldChar")) {
                field(node, coded);
            } else if (coded != null) {
                // The result of a field within a code is code.
                coded.addCode(node.is("instrText") || node.is("t") ? node.text() : "");
            } else if (!format.get("vanish").isOn()) {
                TextRun shown = content(node, set);
                if (!shown.text().isEmpty()) {
                    pieces.add(new Piece(shown, node, owner, comments));
                }
            }
        }
    }

    private TextRun content(DocxNode node, TextRun set) {
        return switch (node.name()) {
            case "t" -> set.with(node.text().replace('\n', ' ').replace('\r', ' '));
            // Some versions of Citavi write a field's result as they write its code.
            case "instrText" -> set.with(fields.isEmpty() ? "" : node.text().replace('\n', ' '));
            case "tab", "ptab" -> TextRun.plain(" ");
            case "br", "cr" -> TextRun.plain("\n");
            case "noBreakHyphen" -> set.with("-");
            case "sym" -> set.with(symbol(node));
            case "footnoteReference", "endnoteReference" -> {
                Call call = new Call(node.name().replace("Reference", ""), node.get("id"));
                numbers.putIfAbsent(call, numbers.size() + 1);
                yield new TextRun(String.valueOf(numbers.get(call)), Mark.NOTE_CALL.bit(), "", 0);
            }
            case "drawing", "pict", "AlternateContent" -> {
                node.find(inner -> inner.is("txbxContent") || inner.is("Fallback")).stream()
                        .filter(inner -> !inner.is("Fallback"))
                        .forEach(textBoxes::add);
                yield set;
            }
            default -> set;
        };
    }

    /** The Symbol font has an encoding of its own, which Word moves to F000. Other such fonts hold only pictures. */
    private static String symbol(DocxNode symbol) {
        int code = symbol.get("char").matches("\\p{XDigit}{1,4}") ? Integer.parseInt(symbol.get("char"), 16) : 0;
        String text = symbol.get("font").equalsIgnoreCase("Symbol")
                ? new String(new byte[] {(byte) code}, Charset.forName("x-MacSymbol"))
                : Character.toString(code);
        return text.replaceAll("[\\p{C}\\uFFFD]", "");
    }

    private void field(DocxNode mark, @Nullable DocxField coded) {
        switch (mark.get("fldCharType")) {
            case "begin" -> {
                fields.push(new DocxField());
                mark.children("fldData")
                        .forEach(data -> (coded == null ? fields.element() : coded).addData(data.text()));
            }
            case "separate" -> fields.stream().limit(1).forEach(DocxField::endCode);
            default -> fields.poll();
        }
    }

    private static int marks(DocxStyles.Cascade format) {
        String alignment = format.get("vertAlign").value();
        return (format.get("i").isOn() ? Mark.ITALIC.bit() : 0)
                | (format.get("b").isOn() ? Mark.BOLD.bit() : 0)
                | (alignment.equals("superscript") ? Mark.SUPERSCRIPT.bit() : 0)
                | (alignment.equals("subscript") ? Mark.SUBSCRIPT.bit() : 0)
                | (format.hasStyle("verbatim", "code") ? TextRun.CODE : 0);
    }
}

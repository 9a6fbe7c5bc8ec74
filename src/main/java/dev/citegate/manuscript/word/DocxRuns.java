package dev.citegate.manuscript.word;

import dev.citegate.manuscript.transcript.TextRun;
import dev.citegate.text.Mark;
import dev.citegate.work.Doi;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads the text of paragraphs as Word shows it with all changes accepted: field results, but no field codes. */
final class DocxRuns {
    /** A footnote or endnote that the text calls. */
    record Call(String kind, String id) {}

    private final DocxStyles styles;
    private final Map<Call, Integer> numbers = new LinkedHashMap<>();
    private final List<DocxNode> textBoxes = new ArrayList<>();
    /** For each open field, whether its code is still being given. A field may span paragraphs. */
    private final Deque<Boolean> fields = new ArrayDeque<>();

    private Map<String, String> links = Map.of();

    DocxRuns(DocxStyles styles) {
        this.styles = styles;
    }

    /** Turns to another part of the file. */
    void enter(DocxPackage.Part part) {
        links = part.links();
        fields.clear();
    }

    List<TextRun> of(DocxNode paragraph) {
        List<TextRun> runs = new ArrayList<>();
        collect(paragraph, "", runs);
        return runs;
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

    private void collect(DocxNode parent, String target, List<TextRun> runs) {
        for (DocxNode node : parent.children()) {
            switch (node.name()) {
                case "r" -> run(node, target, runs);
                case "hyperlink" -> collect(node, shown(node) ? "" : links.getOrDefault(node.get("id"), ""), runs);
                case "oMath", "oMathPara" -> runs.add(new TextRun(node.text(), TextRun.CODE, "", 0));
                case "del", "moveFrom", "pPr", "sdtPr", "Fallback" -> {}
                default -> collect(node, target, runs);
            }
        }
    }

    private static boolean shown(DocxNode link) {
        return link.text().contains("://") || !Doi.in(link.text()).isEmpty();
    }

    private void run(DocxNode run, String target, List<TextRun> runs) {
        DocxStyles.Cascade format = styles.ofRun(run);
        TextRun set = new TextRun("", marks(format), target, 0);
        for (DocxNode node : run.children()) {
            if (node.name().equals("fldChar")) {
                field(node.get("fldCharType"));
            } else if (!Boolean.TRUE.equals(fields.peek())
                    && !format.get("vanish").isOn()) {
                content(node, set, runs);
            }
        }
    }

    private void content(DocxNode node, TextRun set, List<TextRun> runs) {
        switch (node.name()) {
            case "t" -> runs.add(set.with(node.text().replace('\n', ' ').replace('\r', ' ')));
            case "tab", "ptab" -> runs.add(TextRun.plain(" "));
            case "br", "cr" -> runs.add(TextRun.plain("\n"));
            case "noBreakHyphen" -> runs.add(set.with("-"));
            case "footnoteReference", "endnoteReference" -> {
                Call call = new Call(node.name().replace("Reference", ""), node.get("id"));
                numbers.putIfAbsent(call, numbers.size() + 1);
                runs.add(new TextRun(String.valueOf(numbers.get(call)), Mark.NOTE_CALL.bit(), "", 0));
            }
            case "drawing", "pict", "AlternateContent" -> findTextBoxes(node);
            default -> {}
        }
    }

    private void findTextBoxes(DocxNode parent) {
        for (DocxNode node : parent.children()) {
            if (node.name().equals("txbxContent")) {
                textBoxes.add(node);
            } else if (!node.name().equals("Fallback")) {
                findTextBoxes(node);
            }
        }
    }

    private void field(String stage) {
        if (stage.equals("begin")) {
            fields.push(true);
        } else if (fields.poll() != null && stage.equals("separate")) {
            fields.push(Boolean.TRUE.equals(fields.peek())); // The result of a field within a code is code.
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

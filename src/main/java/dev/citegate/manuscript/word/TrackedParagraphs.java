package dev.citegate.manuscript.word;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Records whole paragraphs as inserted, deleted or moved. Word keeps that, like their settings, with their end marks. */
final class TrackedParagraphs {
    /** What a copy must not repeat. Text that an earlier run deleted stays behind, too. */
    private static final Set<String> LEFT_BEHIND = Set.of(
            "bookmarkStart",
            "bookmarkEnd",
            "commentRangeStart",
            "commentRangeEnd",
            "commentReference",
            "permStart",
            "permEnd",
            "proofErr",
            "del",
            "moveFrom",
            "moveFromRangeStart",
            "moveFromRangeEnd",
            "rPrChange",
            "pPrChange");

    private final Tracker tracker;
    private final Map<DocxNode, String> marks = new LinkedHashMap<>();
    private final Map<DocxNode, DocxNode> moves = new LinkedHashMap<>();

    TrackedParagraphs(Tracker tracker) {
        this.tracker = tracker;
    }

    void inserted(DocxNode paragraph) {
        marks.put(paragraph, "ins");
    }

    void delete(DocxNode paragraph) {
        runs(paragraph).forEach(tracker::delete);
        if (!paragraph.child("pPr").child("sectPr").exists()) {
            marks.put(paragraph, "del");
        }
    }

    /** Returns a copy for the new place, in which the text may still be corrected. */
    DocxNode move(DocxNode paragraph, Map<DocxNode, DocxNode> copies) {
        DocxNode copy = paragraph.copy(copies);
        copy.remove("paraId");
        copy.remove("textId");
        copy.find(node -> LEFT_BEHIND.contains(node.name())).forEach(DocxNode::detach);
        for (DocxNode insertion : copy.find("ins")) {
            insertion.children().forEach(insertion::insertBefore);
            insertion.detach();
        }
        moves.put(paragraph, copy);
        return copy;
    }

    /** Whether a paragraph is gone once the changes are accepted. */
    boolean leaves(DocxNode paragraph) {
        DocxNode mark = paragraph.child("pPr").child("rPr");
        return moves.containsKey(paragraph)
                || "del".equals(marks.get(paragraph))
                || mark.child("del").exists()
                || mark.child("moveFrom").exists();
    }

    void finish() {
        moves.forEach((from, to) -> {
            String name = "move" + tracker.newId();
            markMove(from, "moveFrom", name, runs(from));
            markMove(to, "moveTo", name, to.find(node -> isRun(node) || node.is("del") || node.is("ins")));
        });
        List.copyOf(marks.keySet()).stream().filter(TrackedParagraphs::isLast).forEach(this::spareLastMark);
        marks.forEach((paragraph, kind) -> {
            DocxNode properties = Formatting.of(paragraph);
            DocxNode mark = properties.child("rPr");
            if (!mark.child(kind).exists()) {
                Formatting.put(
                        mark.exists() ? mark : Formatting.put(properties, DocxNode.of("rPr")), tracker.change(kind));
            }
        });
    }

    private void markMove(DocxNode paragraph, String kind, String name, List<DocxNode> content) {
        for (DocxNode node : content) {
            if (node.is("del")) {
                tracker.carry(node);
            } else if (!node.is("ins")) {
                tracker.wrap(node, kind);
            }
        }
        DocxNode start = tracker.change(kind + "RangeStart").set("w:name", name);
        Formatting.of(paragraph).insertAfter(start);
        paragraph.insertAfter(DocxNode.of(kind + "RangeEnd", "id", start.get("id")));
        marks.put(paragraph, kind);
    }

    /** The last mark of a document, note or cell cannot come or go, so each change falls to the mark before its text. */
    private void spareLastMark(DocxNode last) {
        List<DocxNode> chain = new ArrayList<>(List.of(last));
        while (marks.containsKey(chain.get(0)) && neighbour(chain.get(0), false).is("p")) {
            chain.add(0, neighbour(chain.get(0), false));
        }
        if (marks.containsKey(chain.get(0))) {
            return;
        }
        DocxNode accepted = DocxNode.ABSENT;
        DocxNode rejected = DocxNode.ABSENT;
        for (int i = 0; i < chain.size(); i++) {
            // A mark now ends the last text up to it that is there, and so takes that text's settings.
            DocxNode paragraph = chain.get(i);
            DocxNode own = Formatting.settings(Formatting.of(paragraph));
            accepted = i == 0 || comes(paragraph) ? own : accepted;
            rejected = i == 0 || !comes(paragraph) ? original(paragraph) : rejected;
            String kind = i + 1 == chain.size() ? "" : comes(chain.get(i + 1)) ? "ins" : "del";
            settle(paragraph, kind.equals("del") ? own : accepted, kind.equals("ins") ? original(paragraph) : rejected);
            marks.put(paragraph, kind);
        }
        marks.remove(last);
    }

    /** Gives a paragraph one set of settings for Accept and one for Reject. */
    private void settle(DocxNode paragraph, DocxNode accepted, DocxNode rejected) {
        DocxNode properties = Formatting.of(paragraph);
        properties.children().stream().filter(Formatting::isSetting).forEach(DocxNode::detach);
        properties.child("pPrChange").detach();
        List<DocxNode> rest = properties.children();
        accepted.children().forEach(setting -> properties.add(setting.copy()));
        rest.forEach(properties::add);
        if (!describe(accepted).equals(describe(rejected))) {
            properties.add(tracker.change("pPrChange").add(rejected.copy()));
        }
    }

    private boolean comes(DocxNode paragraph) {
        return Set.of("ins", "moveTo").contains(marks.getOrDefault(paragraph, ""));
    }

    private static DocxNode original(DocxNode paragraph) {
        DocxNode earlier = Formatting.of(paragraph).child("pPrChange").child("pPr");
        return Formatting.settings(earlier.exists() ? earlier : Formatting.of(paragraph));
    }

    private static String describe(DocxNode node) {
        return node.name()
                + node.attributes()
                + node.children().stream().map(TrackedParagraphs::describe).toList();
    }

    private static boolean isLast(DocxNode paragraph) {
        return !neighbour(paragraph, true).exists();
    }

    /** The next or previous paragraph, table or content control. */
    static DocxNode neighbour(DocxNode from, boolean forward) {
        DocxNode node = from;
        do {
            node = forward ? node.next() : node.previous();
        } while (node.exists() && !node.is("p") && !node.is("tbl") && !node.is("sdt"));
        return node;
    }

    private static List<DocxNode> runs(DocxNode paragraph) {
        return paragraph.find(node -> isRun(node) || node.is("del") || node.is("moveFrom")).stream()
                .filter(TrackedParagraphs::isRun)
                .toList();
    }

    private static boolean isRun(DocxNode node) {
        return node.is("r") || node.is("oMath") || node.is("oMathPara");
    }
}

package dev.citegate.manuscript.word;

import dev.citegate.manuscript.Pin;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Tells the paragraphs that a tracked move would harm. Such a move is a copy, and what has an identity, such as a comment,
 * somebody's tracked change or the target of a link, cannot be in both places: Accept or Reject would lose it.
 */
final class Ties {
    private static final Set<String> UNIQUE =
            Set.of("footnoteReference", "endnoteReference", "drawing", "pict", "object", "sdt", "oMath", "moveTo");
    private static final Set<String> CHANGES = Set.of("ins", "del", "moveFrom", "rPrChange", "pPrChange");
    private static final Pattern BOOKMARK = Pattern.compile("(?:REF|\\\\l) +\"?([^\\s\"]+)");

    private final Set<String> targets = new HashSet<>();
    private final Set<String> ownComments;

    Ties(DocxPackage file) {
        StringBuilder codes = new StringBuilder();
        Stream.of(file.document(), file.part("footnotes"), file.part("endnotes"))
                .forEach(part -> {
                    part.root().find("hyperlink").forEach(link -> targets.add(link.get("anchor")));
                    part.root()
                            .find(node -> node.is("instrText") || node.is("fldSimple") || node.is("fldChar"))
                            .forEach(
                                    node -> codes.append(node.is("instrText") ? node.text() : " " + node.get("instr")));
                });
        BOOKMARK.matcher(codes).results().forEach(name -> targets.add(name.group(1)));
        ownComments = DocxComments.own(file).keySet();
    }

    Pin of(DocxNode paragraph) {
        boolean breaks = !paragraph
                .find(node -> node.is("sectPr")
                        || (node.is("br") && Set.of("page", "column").contains(node.get("type"))))
                .isEmpty();
        return breaks ? Pin.FIXED : hold(paragraph) ? Pin.TIED : Pin.NONE;
    }

    private boolean hold(DocxNode paragraph) {
        for (DocxNode above = paragraph.previous(); above.name().startsWith("bookmark"); above = above.previous()) {
            if (isTie(above)) {
                return true;
            }
        }
        List<DocxNode> marks = paragraph.find("fldChar");
        return !paragraph.find(this::isTie).isEmpty() || count(marks, "begin") != count(marks, "end");
    }

    private boolean isTie(DocxNode node) {
        return UNIQUE.contains(node.name())
                || (CHANGES.contains(node.name()) && !node.get("author").startsWith(Tracker.AUTHOR))
                || (node.is("bookmarkStart") && targets.contains(node.get("name")))
                || (node.name().startsWith("comment") && !ownComments.contains(node.get("id")));
    }

    private static long count(List<DocxNode> marks, String stage) {
        return marks.stream()
                .filter(mark -> mark.get("fldCharType").equals(stage))
                .count();
    }
}

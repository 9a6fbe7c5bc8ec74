package dev.citegate.manuscript.word;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Tells the paragraphs that a tracked move would harm. Such a move is a copy, and what has an identity, such as a comment
 * or the target of a link, cannot be in both places: Accept or Reject would lose it.
 */
final class Ties {
    private static final Set<String> UNIQUE = Set.of(
            "sectPr", "footnoteReference", "endnoteReference", "drawing", "pict", "object", "sdt", "oMath", "moveTo");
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

    boolean hold(DocxNode paragraph) {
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
                || (node.is("br") && node.get("type").equals("page"))
                || (node.is("bookmarkStart") && targets.contains(node.get("name")))
                || (node.name().startsWith("comment") && !ownComments.contains(node.get("id")));
    }

    private static long count(List<DocxNode> marks, String stage) {
        return marks.stream()
                .filter(mark -> mark.get("fldCharType").equals(stage))
                .count();
    }
}

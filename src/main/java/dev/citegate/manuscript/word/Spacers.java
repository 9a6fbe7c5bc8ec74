package dev.citegate.manuscript.word;

import dev.citegate.manuscript.compare.Pairing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Keeps the empty paragraphs with which an author parts the entries of a list evenly spread when the entries move. */
final class Spacers {
    private static final Set<String> BLOCKS = Set.of("p", "tbl", "sdt", "sectPr");
    private static final Set<String> EMPTY = Set.of("r", "t", "tab", "proofErr", "lastRenderedPageBreak");

    private final TrackedParagraphs paragraphs;
    private final List<DocxParagraph> olds;
    /** The empty paragraphs above each old block. */
    private final List<List<DocxNode>> gaps;
    /** Those above whatever else stands among the blocks, such as a figure or a page break. */
    private final Map<DocxNode, List<DocxNode>> otherGaps = new LinkedHashMap<>();

    /** Notes the gaps before anything moves. */
    Spacers(TrackedParagraphs paragraphs, List<DocxParagraph> olds) {
        this.paragraphs = paragraphs;
        this.olds = olds;
        gaps = olds.stream().map(old -> above(old.elements().get(0))).toList();
        olds.stream()
                .map(old -> old.element().parent())
                .distinct()
                .flatMap(container -> container.children().stream())
                .filter(node -> BLOCKS.contains(node.name()) && !(node.is("p") && isPassed(node)))
                .forEach(node -> otherGaps.put(node, above(node)));
        olds.forEach(old -> old.elements().forEach(otherGaps::remove));
    }

    /**
     * A gap belongs to its place in the list, not to the entry below it.
     *
     * @param elements the paragraph of each block of the corrected draft
     */
    void restore(Pairing pairing, List<DocxNode> elements) {
        int[] kept = IntStream.range(0, elements.size())
                .filter(now -> pairing.originOf(now) != Pairing.NONE)
                .toArray();
        int[] places = Arrays.stream(kept).map(pairing::originOf).sorted().toArray();
        for (int i = 0; i < kept.length; i++) {
            DocxNode first = olds.get(pairing.originOf(kept[i])).elements().get(0);
            match(pairing.hasMoved(kept[i]) ? elements.get(kept[i]) : first, gaps.get(places[i]));
        }
        otherGaps.forEach(this::match);
    }

    /** Adds or deletes empty paragraphs above a block until they are as many as some others. */
    private void match(DocxNode block, List<DocxNode> wanted) {
        List<DocxNode> present = above(block);
        present.stream().skip(wanted.size()).forEach(paragraphs::delete);
        for (DocxNode model : wanted.stream().skip(present.size()).toList()) {
            DocxNode spacer = block.insertBefore(DocxNode.of("p"));
            model.children("pPr").forEach(properties -> spacer.add(Formatting.settings(properties)));
            paragraphs.inserted(spacer);
        }
    }

    /** The empty paragraphs that will stand directly above a block once the changes are accepted. */
    private List<DocxNode> above(DocxNode block) {
        List<DocxNode> spacers = new ArrayList<>();
        for (DocxNode node = TrackedParagraphs.neighbour(block, false);
                node.is("p") && isPassed(node);
                node = TrackedParagraphs.neighbour(node, false)) {
            if (!paragraphs.leaves(node)) {
                spacers.add(node);
            }
        }
        return spacers;
    }

    private boolean isPassed(DocxNode paragraph) {
        return paragraphs.leaves(paragraph) || isEmpty(paragraph);
    }

    private static boolean isEmpty(DocxNode node) {
        return node.children().stream()
                        .filter(child -> !child.is("pPr") && !child.is("rPr"))
                        .allMatch(child -> EMPTY.contains(child.name()) && isEmpty(child))
                && node.text().isBlank()
                && node.child("pPr")
                        .find(setting -> setting.is("sectPr") || setting.is("pageBreakBefore"))
                        .isEmpty();
    }
}

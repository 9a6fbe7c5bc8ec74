package dev.citegate.manuscript.word;

import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.Layout;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.manuscript.RawBlock;
import dev.citegate.manuscript.markdown.MarkdownReader;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import java.util.List;

/**
 * A block of the corrected draft.
 *
 * @param text with the number that makes it an item of a list
 */
record CorrectedBlock(Block.Kind kind, int level, String label, Passage text, Layout.Place place) {
    static final Layout.Place PLAIN = new Layout.Place(0, "", false, 0);

    /** Not the manuscript's own blocks, in which typed endnotes have become notes. */
    static List<CorrectedBlock> allOf(Manuscript corrected) {
        return MarkdownReader.read(corrected.source(), false).blocks.stream()
                .map(block -> new CorrectedBlock(
                        block.kind(),
                        block.level(),
                        block.label(),
                        text(block, corrected.source()),
                        corrected.layout().placeOf(block.span().start()).orElse(PLAIN)))
                .toList();
    }

    /** A transcript escapes its author's asterisks, so a bare one is emphasis that a correction left unpaired. */
    private static Passage text(RawBlock block, String source) {
        Passage.Builder text = new Passage.Builder();
        if (block.kind() == Block.Kind.LIST_ITEM && block.label().length() > 1) {
            int end = block.span().start() + block.label().length();
            while (source.startsWith(" ", end)) {
                end++;
            }
            Span label = new Span(block.span().start(), end);
            text.append(label.of(source), label, 0);
        }
        Passage passage = block.passage();
        int copied = 0;
        for (int at = block.text().indexOf('*'); at >= 0; at = block.text().indexOf('*', at + 1)) {
            if (passage.source(at, at + 1).length() == 1) {
                text.append(passage, copied, at);
                copied = at + 1;
            }
        }
        return text.append(passage, copied, passage.length()).build();
    }
}

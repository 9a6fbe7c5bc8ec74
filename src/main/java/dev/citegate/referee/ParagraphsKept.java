package dev.citegate.referee;

import dev.citegate.citation.Citation;
import dev.citegate.manuscript.Block;
import dev.citegate.referee.Objection.Harm;
import dev.citegate.reference.Entry;
import dev.citegate.text.Edit;
import dev.citegate.text.Span;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** No edit swallows a paragraph of the author's, such as the annotation below an entry. */
final class ParagraphsKept {
    private ParagraphsKept() {}

    static List<Objection> objections(Snapshot before, List<Edit> edits, Snapshot after) {
        BitSet replaced = Span.offsetsOf(edits.stream().map(Edit::span));
        List<Block> swallowed = before.manuscript().blocks().stream()
                .filter(block -> block.kind() != Block.Kind.HEADING)
                .filter(block -> replaced.nextClearBit(block.span().start())
                        >= block.span().end())
                .toList();
        if (swallowed.isEmpty()) {
            return List.of();
        }
        BitSet judgedElsewhere = Span.offsetsOf(Stream.concat(
                before.references().entries().stream().map(Entry::span),
                before.citations().citations().stream().map(Citation::span)));
        Set<String> left = after.manuscript().blocks().stream().map(Block::text).collect(Collectors.toSet());
        return swallowed.stream()
                .filter(block -> judgedElsewhere
                        .get(block.span().start(), block.span().end())
                        .isEmpty())
                .filter(block -> !left.contains(block.text()))
                .map(block -> new Objection(
                        Harm.DRAFT,
                        block.span(),
                        "the text at " + before.manuscript().place(block.span().start()) + " would be lost"))
                .toList();
    }
}

package dev.citegate.rule.completeness;

import dev.citegate.manuscript.Block;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.verify.claim.Omission;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** More than two paragraphs in a row need citations and have none. */
final class UncitedRun implements CompletenessRule {
    private static final int LONGEST = 2;

    @Override
    public List<Finding> check(Draft draft) {
        BitSet bare = new BitSet();
        draft.omissions().stream()
                .map(Omission::block)
                .filter(block -> block.kind() == Block.Kind.PARAGRAPH)
                .forEach(block -> bare.set(block.number()));
        draft.citations()
                .citations()
                .forEach(citation -> bare.clear(citation.block().number()));
        List<Finding> findings = new ArrayList<>();
        for (int first = bare.nextSetBit(0); first >= 0; first = bare.nextSetBit(bare.nextClearBit(first))) {
            int length = bare.nextClearBit(first) - first;
            if (length > LONGEST) {
                findings.add(warning(
                                draft.manuscript().blocks().get(first - 1).span(),
                                length + " paragraphs in a row cite nothing, from here on.")
                        .suggesting("Say where this account comes from."));
            }
        }
        return findings;
    }
}

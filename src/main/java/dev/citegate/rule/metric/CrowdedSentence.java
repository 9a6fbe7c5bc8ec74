package dev.citegate.rule.metric;

import dev.citegate.citation.Citation;
import dev.citegate.citation.Pointer;
import dev.citegate.manuscript.Block;
import dev.citegate.reference.Entry;
import dev.citegate.rule.BuiltInRule;
import dev.citegate.rule.Category;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import java.util.ArrayList;
import java.util.List;

/** One sentence cites more than five works. */
final class CrowdedSentence implements BuiltInRule {
    private static final int LIMIT = 5;

    @Override
    public Category category() {
        return Category.METRIC;
    }

    @Override
    public List<Finding> check(Draft draft) {
        List<Finding> findings = new ArrayList<>();
        for (CitedSentence sentence : CitedSentence.in(draft.citations(), CrowdedSentence::mayBeCrowded)) {
            long works = sentence.citations().stream()
                    .flatMap(citation -> citation.cites().stream())
                    .map(cite -> cite.link()
                            .entry()
                            .<Object>map(Entry::index)
                            .orElse(
                                    cite.pointer() instanceof Pointer.Numeric number
                                            ? "#" + number.number()
                                            : cite.span()))
                    .distinct()
                    .count();
            if (works > LIMIT) {
                findings.add(note(sentence.citations().get(0).span(), "This sentence cites " + works + " works.")
                        .suggesting("Keep the ones that bear most on the claim, or say what each adds."));
            }
        }
        return findings;
    }

    /** Long strings of works are what tables and notes are for. */
    private static boolean mayBeCrowded(Block block, List<Citation> citations) {
        return block.kind() != Block.Kind.TABLE_CELL
                && block.kind() != Block.Kind.NOTE
                && citations.stream()
                                .mapToInt(citation -> citation.cites().size())
                                .sum()
                        > LIMIT;
    }
}

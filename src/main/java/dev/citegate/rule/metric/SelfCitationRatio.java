package dev.citegate.rule.metric;

import dev.citegate.rule.BuiltInRule;
import dev.citegate.rule.Category;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.text.Counts;
import dev.citegate.text.Span;
import java.util.List;

/** More than 15% of the citations are of the paper's own authors. */
final class SelfCitationRatio implements BuiltInRule {
    private static final double LIMIT = 0.15;

    @Override
    public String id() {
        return "self-citation";
    }

    @Override
    public Category category() {
        return Category.METRIC;
    }

    @Override
    public List<Finding> check(Draft draft) {
        return SelfCitations.of(draft)
                .filter(counted -> counted.ratio() > LIMIT)
                .map(counted -> finding(counted, draft))
                .stream()
                .toList();
    }

    private Finding finding(SelfCitations counted, Draft draft) {
        Span place = counted.entries().isEmpty()
                ? draft.citations().citations().get(0).span()
                : counted.entries().get(0).span();
        return warning(
                        place,
                        counted.own() + " of " + Counts.of(counted.all(), "citation") + " ("
                                + Counts.percent(counted.ratio())
                                + ") are of the paper's own authors, above the usual limit of "
                                + Counts.percent(LIMIT) + ".")
                .suggesting("Keep those that the argument needs, and cite independent work beside them.");
    }
}

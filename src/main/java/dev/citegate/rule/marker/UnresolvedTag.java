package dev.citegate.rule.marker;

import dev.citegate.rule.BuiltInRule;
import dev.citegate.rule.Category;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import java.util.List;

/** A tag or a marker's status by which another step has said that the draft is not ready. */
final class UnresolvedTag implements BuiltInRule {

    @Override
    public Category category() {
        return Category.COMPLETENESS;
    }

    @Override
    public List<Finding> check(Draft draft) {
        return HandOff.of(draft).tags().stream()
                .map(tag -> warning(
                                tag.span(),
                                tag.refused()
                                        ? "The formatter refuses a draft that holds " + tag.name() + "."
                                        : tag.name() + " is still in the text, and would be printed.")
                        .suggesting("Settle what it marks, and have the step that set it take it out."))
                .toList();
    }
}

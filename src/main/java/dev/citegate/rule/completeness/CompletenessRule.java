package dev.citegate.rule.completeness;

import dev.citegate.rule.BuiltInRule;
import dev.citegate.rule.Category;

/** A rule on whether claims have sources. */
interface CompletenessRule extends BuiltInRule {
    @Override
    default Category category() {
        return Category.COMPLETENESS;
    }
}

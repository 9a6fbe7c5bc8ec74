package dev.citegate.rule.crossref;

import dev.citegate.rule.BuiltInRule;
import dev.citegate.rule.Category;

/** A rule that counts toward the cross-reference gate. */
public interface CrossReferenceRule extends BuiltInRule {
    @Override
    default Category category() {
        return Category.CROSS_REFERENCE;
    }
}

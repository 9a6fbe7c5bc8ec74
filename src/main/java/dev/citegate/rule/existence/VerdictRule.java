package dev.citegate.rule.existence;

import dev.citegate.rule.BuiltInRule;
import dev.citegate.rule.Category;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import java.util.List;
import java.util.stream.Stream;

/** A rule that looks at one work's verdict at a time. */
interface VerdictRule extends BuiltInRule {
    Stream<Finding> check(JudgedWork checked);

    @Override
    default List<Finding> check(Draft draft) {
        return JudgedWork.in(draft).stream().flatMap(this::check).toList();
    }

    @Override
    default Category category() {
        return Category.EXISTENCE;
    }
}

package dev.citegate.rule.intext;

import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.FormatRule;
import java.util.List;
import java.util.Optional;

/** A rule that judges each cited work on its own. */
interface CiteRule extends FormatRule {
    Optional<Finding> check(Cited cited);

    @Override
    default List<Finding> check(Draft draft) {
        return Cited.all(draft).flatMap(cited -> check(cited).stream()).toList();
    }
}

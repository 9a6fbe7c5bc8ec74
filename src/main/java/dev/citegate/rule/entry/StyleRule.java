package dev.citegate.rule.entry;

import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.FormatRule;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A rule that holds each entry to the style that governs it. */
interface StyleRule extends FormatRule {
    Optional<Finding> check(StyledEntry entry);

    /** Whether the rule relies on the fields having been told apart rightly. */
    default boolean needsFields() {
        return true;
    }

    @Override
    default List<Finding> check(Draft draft) {
        List<Finding> findings = new ArrayList<>();
        for (StyledEntry entry : StyledEntry.allOf(draft)) {
            Optional<Finding> found = check(entry);
            if (found.isPresent() && entry.isJudged(needsFields())) {
                findings.add(found.get());
            }
        }
        return findings;
    }
}

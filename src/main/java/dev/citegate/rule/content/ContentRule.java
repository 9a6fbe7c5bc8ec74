package dev.citegate.rule.content;

import dev.citegate.reference.Entry;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.FormatRule;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A rule that holds for each entry whatever the style, and so only flags. */
interface ContentRule extends FormatRule {
    Optional<Finding> check(Entry entry, Draft draft);

    default List<Entry> entries(Draft draft) {
        return draft.entries();
    }

    @Override
    default List<Finding> check(Draft draft) {
        List<Finding> findings = new ArrayList<>();
        for (Entry entry : entries(draft)) {
            check(entry, draft).ifPresent(findings::add);
        }
        return findings;
    }
}

package dev.citegate.rule.content;

import dev.citegate.reference.Entry;
import dev.citegate.reference.Field;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import java.util.Optional;

/** Journals date issues up to a year ahead, but no further. */
public final class FutureYear implements WorkRule {

    @Override
    public Optional<Finding> check(Entry entry, Draft draft) {
        int year = entry.work().issued().year();
        if (year <= draft.settings().today().getYear() + 1) {
            return Optional.empty();
        }
        return Optional.of(error(entry.spanOrWhole(Field.DATE), "The year " + year + " lies in the future.")
                .suggesting("Correct the year, or write “in press” for an accepted work."));
    }
}

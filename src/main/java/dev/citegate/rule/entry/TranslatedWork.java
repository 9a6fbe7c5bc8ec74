package dev.citegate.rule.entry;

import dev.citegate.rule.Finding;
import dev.citegate.work.Work;
import java.util.Optional;

/** A translation into Chinese gives the year of its original too. */
final class TranslatedWork implements StyleRule {

    @Override
    public Optional<Finding> check(StyledEntry entry) {
        Work work = entry.work();
        if (!entry.form().originalYear()
                || work.translators().isEmpty()
                || !work.originalDate().isAbsent()
                || entry.text().contains("原著")) {
            return Optional.empty();
        }
        return Optional.of(warning(entry.entry().span(), "This translation does not say when its original appeared.")
                .suggesting("End the entry with （原著出版年：…）, and cite both years."));
    }
}

package dev.citegate.rule.entry;

import dev.citegate.reference.Field;
import dev.citegate.rule.Finding;
import dev.citegate.work.Work;
import dev.citegate.work.WorkType;
import java.util.Optional;
import java.util.Set;

/** APA gives a retrieval date only for content that is meant to change. */
final class RetrievalDate implements StyleRule {
    private static final Set<WorkType> FIXED =
            Set.of(WorkType.ARTICLE, WorkType.BOOK, WorkType.CONFERENCE_PAPER, WorkType.THESIS);

    @Override
    public Optional<Finding> check(StyledEntry entry) {
        Work work = entry.work();
        boolean fixed = work.issued().isDated()
                && (FIXED.contains(work.type()) || !work.doi().isEmpty());
        if (!entry.form().bareAddress() || !fixed || work.accessed().isAbsent()) {
            return Optional.empty();
        }
        return entry.entry()
                .span(Field.RETRIEVAL)
                .map(span -> warning(
                                span,
                                entry.style().title()
                                        + " gives a retrieval date only for content that changes over time.")
                        .suggesting("Keep just the address, unless this page is updated in place."));
    }
}

package dev.citegate.rule.content;

import dev.citegate.reference.Entry;
import dev.citegate.reference.Field;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.PaperType;
import dev.citegate.rule.entry.FieldOrder;
import dev.citegate.work.Name;
import dev.citegate.work.Work;
import dev.citegate.work.WorkType;
import java.util.Optional;

/** Notes a journal article without a DOI. Adding one from a verified record is the existence rules' work. */
public final class MissingDoi implements WorkRule {

    @Override
    public Optional<Finding> check(Entry entry, Draft draft) {
        Work work = entry.work();
        boolean expected =
                draft.profile().map(style -> style.list().doi().expected()).orElse(true);
        if (!expected || work.type() != WorkType.ARTICLE || !work.doi().isEmpty() || isOfficial(work, draft)) {
            return Optional.empty();
        }
        boolean known = draft.verifications()
                .of(entry)
                .verifiedRecord()
                .filter(found -> !found.work().doi().isEmpty())
                .isPresent();
        if (known
                || FieldOrder.isLegal(entry)
                || entry.span(Field.DOI).isPresent()
                || entry.span().of(draft.source()).contains("doi.org/")) {
            return Optional.empty();
        }
        return Optional.of(note(entry.span(), "DOI not available for " + work.shortName() + ".")
                .suggesting("Add the article's DOI if it has one."));
    }

    /** A policy brief needs no DOI for what a public body publishes, even in a numbered series. */
    private static boolean isOfficial(Work work, Draft draft) {
        return draft.settings().paperType().equals(Optional.of(PaperType.POLICY_BRIEF))
                && work.authors().stream().allMatch(Name::literal);
    }
}

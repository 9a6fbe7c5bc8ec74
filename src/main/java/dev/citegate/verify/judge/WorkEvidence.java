package dev.citegate.verify.judge;

import dev.citegate.catalog.CatalogRecord;
import dev.citegate.catalog.Lookup;
import dev.citegate.catalog.Notice;
import dev.citegate.catalog.library.SourceText;
import dev.citegate.work.Work;
import java.util.List;

/**
 * What was gathered about one work.
 *
 * @param asked the work as the draft had it then
 * @param own the user's records that may be this work
 * @param notices what the Retraction Watch data has on it
 * @param texts the source files that are this work or notes on it
 */
public record WorkEvidence(
        Work asked, List<CatalogRecord> own, Lookup lookup, List<Notice> notices, List<SourceText> texts) {

    static WorkEvidence empty(Work work) {
        return new WorkEvidence(work, List.of(), Lookup.NOT_ASKED, List.of(), List.of());
    }

    /** What the registries said of a DOI does not hold for another that has taken its place. */
    WorkEvidence about(Work work) {
        if (asked.doi().isEmpty() || asked.doi().equalsIgnoreCase(work.doi())) {
            return this;
        }
        Lookup byTitle =
                new Lookup(List.of(), lookup.byTitle(), Lookup.Existence.UNKNOWN, lookup.answered(), lookup.failed());
        return new WorkEvidence(work, own, byTitle, notices, texts);
    }
}

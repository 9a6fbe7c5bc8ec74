package dev.citegate.verify;

import dev.citegate.catalog.Lookup;
import dev.citegate.catalog.Provider;
import dev.citegate.catalog.link.LinkStatus;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Which providers had a part in checking one draft.
 *
 * @param used those that were set up and answered
 * @param failed those that should have answered for some work and did not
 * @param links the status of each cited web address, in the order of the draft
 * @param retractionDate how recent the Retraction Watch data is, if there is any
 */
public record Coverage(
        Set<Provider> used,
        Set<Provider> failed,
        boolean online,
        boolean linksChecked,
        Map<String, LinkStatus> links,
        Optional<LocalDate> retractionDate) {

    /** Those that were not set up, or not needed. */
    public List<Provider> skipped() {
        return Arrays.stream(Provider.values())
                .filter(provider -> !used.contains(provider) && !failed.contains(provider))
                .toList();
    }

    /** Those that failed and were needed. */
    public List<Provider> outages() {
        return Lookup.outages(used, failed);
    }

    /** Whether some provider that describes works was used. */
    public boolean hasRecords() {
        return used.stream().anyMatch(provider -> provider != Provider.RETRACTION_WATCH);
    }

    /** Whether retractions were looked for. PubMed knows only its own field, so it cannot stand in for Crossref. */
    public boolean coversRetractions() {
        return used.contains(Provider.RETRACTION_WATCH)
                || (!failed.contains(Provider.CROSSREF)
                        && (used.contains(Provider.CROSSREF) || used.contains(Provider.PUBMED)));
    }
}

package dev.citegate.verify.match;

import dev.citegate.catalog.CatalogRecord;
import dev.citegate.text.Folding;
import dev.citegate.work.Work;
import dev.citegate.work.WorkType;
import java.util.List;

/** Tells a preprint from the version that a journal or conference published. */
public final class Versions {
    private static final List<String> SERVERS = List.of("rxiv", "arxiv", "ssrn", "preprint", "researchsquare");

    private Versions() {}

    /** Whether a work is cited as published, and a registry's record of it is only the preprint's. */
    public static boolean leavesVenueOpen(Work cited, CatalogRecord record) {
        return record.provider().isRegistry()
                && isPreprint(record.work())
                && !isPreprint(cited)
                && !cited.container().isEmpty()
                && !VenueMatch.agrees(cited.container(), record);
    }

    public static boolean isPreprint(Work work) {
        String venue = Folding.key(work.container().isEmpty() ? work.publisher() : work.container());
        return work.type() == WorkType.PREPRINT
                || venue.equals("corr")
                || SERVERS.stream().anyMatch(venue::contains)
                || (venue.isEmpty() && !work.arxivId().isEmpty());
    }
}

package dev.citegate.verify;

import dev.citegate.catalog.Provider;
import dev.citegate.catalog.link.LinkStatus;
import dev.citegate.text.Counts;
import dev.citegate.work.Work;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Says what verification left unchecked, and what would check it. */
final class UncheckedWorks {
    private static final int MOST_NAMED = 10;

    private UncheckedWorks() {}

    static List<String> of(Verifications all) {
        Coverage coverage = all.coverage();
        List<String> gaps = new ArrayList<>();
        int total = all.verdicts().size();
        int unchecked = all.count(Verification.Status.UNCHECKED);
        if (unchecked > 0 && !coverage.hasRecords() && !coverage.online()) {
            gaps.add("Whether the works exist was not checked; use --library, --sources or --online.");
        } else if (unchecked > 0) {
            gaps.add(unchecked + " of " + Counts.of(total, "work") + " could not be verified"
                    + (coverage.online() ? "" : " from your own records")
                    + (unchecked < total ? ": " + uncheckedNames(all) : "")
                    + (coverage.online()
                            ? "; check by hand, or supply the records with --library or --sources."
                            : "; --online asks the registries."));
        }
        if (!coverage.online() && all.verdicts().stream().anyMatch(UncheckedWorks::restsOnBibliography)) {
            gaps.add(
                    "A match in the workspace's bibliography shows only that it and the draft agree; --online checks that the works exist.");
        }
        if (!coverage.failed().isEmpty()) {
            String names =
                    coverage.failed().stream().sorted().map(Provider::title).collect(Collectors.joining(", "));
            gaps.add("No answer came from " + names + "; run again when the network or the service is back.");
        }
        if (total > 0 && !coverage.coversRetractions()) {
            gaps.add("Retractions were not checked; run citegate retractions update once, or use --retractions"
                    + (coverage.online() ? "." : " or --online."));
        }
        long untold = coverage.links().values().stream()
                .filter(link -> link.outcome() != LinkStatus.Outcome.OK && link.outcome() != LinkStatus.Outcome.BROKEN)
                .count();
        if (untold > 0) {
            gaps.add(
                    untold + " of " + coverage.links().size()
                            + " links could not be tested, being private, down for now or closed to robots; open them by hand.");
        }
        if (!coverage.linksChecked() && all.verdicts().stream().anyMatch(UncheckedWorks::restsOnLink)) {
            gaps.add("Whether the cited web addresses answer was not checked; use --check-links.");
        }
        return gaps;
    }

    private static String uncheckedNames(Verifications all) {
        List<String> names = all.verdicts().stream()
                .filter(verdict -> verdict.verification().status() == Verification.Status.UNCHECKED)
                .map(verdict -> verdict.subject().name())
                .toList();
        int more = names.size() - MOST_NAMED;
        return more > 0
                ? String.join(", ", names.subList(0, MOST_NAMED)) + " and " + more + " more"
                : String.join(", ", names);
    }

    private static boolean restsOnLink(Verifications.Verdict verdict) {
        Work work = verdict.subject().work();
        return verdict.subject().isDescribed()
                && !work.url().isEmpty()
                && work.doi().isEmpty();
    }

    private static boolean restsOnBibliography(Verifications.Verdict verdict) {
        return verdict.verification()
                .verifiedRecord()
                .filter(record -> record.provider() == Provider.BIBLIOGRAPHY)
                .isPresent();
    }
}

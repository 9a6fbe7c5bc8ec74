package dev.citegate.catalog.retraction;

import dev.citegate.catalog.CatalogRecord;
import dev.citegate.catalog.Notice;
import dev.citegate.catalog.Notice.Kind;
import dev.citegate.catalog.Provider;
import dev.citegate.work.WorkType;
import java.time.LocalDate;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Weighs the notices that all providers have about one work. */
public final class Notices {
    /** Retraction Watch goes first because it alone gives reasons. */
    private static final Comparator<Notice> MOST_TELLING_FIRST = Comparator.comparing(Notice::kind)
            .thenComparing(notice -> notice.provider() != Provider.RETRACTION_WATCH)
            .thenComparing(notice -> notice.date().orElse(LocalDate.MAX))
            .thenComparing(Notice::provider)
            .thenComparing(Notices::isBareFlag);

    private Notices() {}

    /**
     * The retractions, partial retractions and expressions of concern that still stand, the gravest first. A
     * reinstatement lifts all but those known to be later; a retraction supersedes concerns; and OpenAlex, which also
     * flags the notices themselves, counts only beside another provider.
     */
    public static List<Notice> inForce(Collection<Notice> all) {
        List<Notice> standing = all.stream()
                .filter(notice -> notice.kind() != Kind.CORRECTION && notice.kind() != Kind.REINSTATEMENT)
                .filter(notice -> all.stream().noneMatch(other -> lifts(other, notice)))
                .distinct()
                .sorted(MOST_TELLING_FIRST)
                .toList();
        boolean retracted =
                standing.stream().anyMatch(notice -> notice.kind() == Kind.RETRACTION && !isBareFlag(notice));
        return standing.stream()
                .filter(notice -> (notice.kind() == Kind.RETRACTION) == retracted)
                .toList();
    }

    /** Those that a record links to; without a retraction among them, also the one that is stamped on its title. */
    public static Stream<Notice> in(CatalogRecord record) {
        boolean linked =
                record.notices().stream().anyMatch(notice -> notice.kind() == Kind.RETRACTION && !isBareFlag(notice));
        Stream<Notice> stamped = Stream.concat(Stream.of(record.work().title()), record.otherTitles().stream())
                .filter(title -> !linked && record.work().type() != WorkType.BOOK)
                .flatMap(title -> RetractionTitles.stamp(title).stream())
                .limit(1)
                .map(stamp -> new Notice(
                        Kind.RETRACTION,
                        Optional.empty(),
                        "its title is stamped “" + stamp + "”",
                        "",
                        record.provider()));
        return Stream.concat(record.notices().stream(), stamped);
    }

    private static boolean isBareFlag(Notice notice) {
        return notice.provider() == Provider.OPENALEX && notice.reason().isEmpty();
    }

    private static boolean lifts(Notice other, Notice notice) {
        return other.kind() == Kind.REINSTATEMENT
                && !notice.date().orElse(LocalDate.MIN).isAfter(other.date().orElse(LocalDate.MAX));
    }
}

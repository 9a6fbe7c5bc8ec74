package dev.citegate.verify.match;

import dev.citegate.catalog.CatalogRecord;
import dev.citegate.reference.Field;
import dev.citegate.verify.Verification.Difference;
import dev.citegate.work.Name;
import dev.citegate.work.Work;
import dev.citegate.work.WorkType;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A cited work beside one record.
 *
 * @param sameIdentifier whether a DOI, arXiv id or PMID of the cited work leads to the record
 * @param otherVersion whether one is a preprint and the other is published, so that date and place rightly differ
 */
public record Comparison(
        CatalogRecord record,
        boolean sameIdentifier,
        TitleMatch title,
        AuthorMatch authors,
        boolean otherVersion,
        List<Difference> differences) {

    private static final int YEARS_TO_PUBLISH = 3;
    private static final int NAMES_SHOWN = 25;

    public static Comparison of(Work cited, CatalogRecord record, boolean sameIdentifier) {
        Work recorded = record.work();
        TitleMatch title = TitleMatch.of(cited.title(), record);
        AuthorMatch authors = AuthorMatch.of(cited, recorded);
        boolean otherVersion = isOtherVersion(cited, record);
        List<Difference> differences = new ArrayList<>();
        if (!title.agrees() && title != TitleMatch.INCOMPARABLE) {
            differences.add(new Difference(Field.TITLE, cited.title(), recorded.title()));
        }
        if (authors == AuthorMatch.OVERLAPPING || authors == AuthorMatch.DIFFERENT) {
            differences.add(new Difference(Field.AUTHORS, names(cited), names(recorded)));
        }
        if (!otherVersion) {
            differences.addAll(inPublication(cited, record, sameIdentifier));
        }
        return new Comparison(record, sameIdentifier, title, authors, otherVersion, List.copyOf(differences));
    }

    public boolean differsIn(Field field) {
        return differences.stream().anyMatch(difference -> difference.field() == field);
    }

    /** Whether the record describes the cited work, rightly cited or not. */
    public boolean isSameWork(Work cited) {
        boolean sharesAuthors = authors == AuthorMatch.SAME || authors == AuthorMatch.OVERLAPPING;
        boolean samePlace = isSamePlace(cited);
        if (sameIdentifier) {
            return switch (title) {
                case SAME, SAME_MAIN_TITLE, NEAR -> true;
                case LOOSE -> sharesAuthors || samePlace;
                case DIFFERENT -> sharesAuthors && samePlace;
                case INCOMPARABLE -> authors != AuthorMatch.DIFFERENT || samePlace;
            };
        }
        if (isReviewOf(cited)) {
            return false;
        }
        return switch (title) {
            case SAME -> sharesAuthors || samePlace || (authors == AuthorMatch.INCOMPARABLE && sameYear(cited));
            case SAME_MAIN_TITLE -> (sharesAuthors && (authors == AuthorMatch.SAME || sameYear(cited))) || samePlace;
            case NEAR ->
                (authors == AuthorMatch.SAME && sameYear(cited) && !differsIn(Field.PAGES))
                        || (sharesAuthors && samePlace);
            case LOOSE, DIFFERENT, INCOMPARABLE -> sharesAuthors && samePlace;
        };
    }

    private boolean sameYear(Work cited) {
        return YearMatch.isComparable(cited, record) && YearMatch.agrees(cited, record);
    }

    /** The same pages of the same venue and year. */
    private boolean isSamePlace(Work cited) {
        return !otherVersion
                && !cited.pages().isEmpty()
                && !record.work().pages().isEmpty()
                && sameYear(cited)
                && VenueMatch.agrees(venue(cited), record)
                && !differsIn(Field.VOLUME)
                && !differsIn(Field.PAGES);
    }

    /** A review bears the book's title, and registries often list the book's author among the reviewers. */
    private boolean isReviewOf(Work cited) {
        return cited.type() == WorkType.BOOK
                && record.work().type() == WorkType.ARTICLE
                && record.provider().isRegistry()
                && !VenueMatch.agrees(venue(cited), record);
    }

    /** The user's own record says where a work appeared, whereas a registry may know just one of its versions. */
    private static boolean isOtherVersion(Work cited, CatalogRecord record) {
        boolean citesPreprint = Versions.isPreprint(cited);
        int wait = record.work().issued().year() - cited.issued().year();
        int preprintToPrint = citesPreprint ? wait : -wait;
        return record.provider().isRegistry()
                && citesPreprint != Versions.isPreprint(record.work())
                && (!YearMatch.isComparable(cited, record)
                        || (preprintToPrint >= -1 && preprintToPrint <= YEARS_TO_PUBLISH));
    }

    private static List<Difference> inPublication(Work cited, CatalogRecord record, boolean sameIdentifier) {
        Work recorded = record.work();
        List<Difference> found = new ArrayList<>();
        if (YearMatch.isComparable(cited, record) && !YearMatch.agrees(cited, record)) {
            found.add(new Difference(Field.DATE, year(cited), year(recorded)));
        }
        if (hasVenue(cited, recorded) && !VenueMatch.agrees(venue(cited), record)) {
            found.add(new Difference(Field.CONTAINER, venue(cited), recorded.container()));
        }
        if (!NumberMatch.agrees(cited.volume(), recorded.volume())) {
            found.add(new Difference(Field.VOLUME, cited.volume(), recorded.volume()));
        }
        if (!NumberMatch.agrees(cited.issue(), recorded.issue())) {
            found.add(new Difference(Field.ISSUE, cited.issue(), recorded.issue()));
        }
        if (recorded.type().isPart() && !PageMatch.agrees(cited, recorded)) {
            found.add(new Difference(
                    Field.PAGES, cited.pages().isEmpty() ? cited.number() : cited.pages(), recorded.pages()));
        }
        // A registry that answers a DOI with a record under another one knows it as an alias.
        boolean alias = sameIdentifier && record.provider().isRegistry();
        if (!alias
                && !cited.doi().isEmpty()
                && !recorded.doi().isEmpty()
                && !cited.doi().equalsIgnoreCase(recorded.doi())) {
            found.add(new Difference(Field.DOI, cited.doi(), recorded.doi()));
        }
        return found;
    }

    private static boolean hasVenue(Work cited, Work recorded) {
        return !venue(cited).isEmpty()
                && !recorded.container().isEmpty()
                && (recorded.type().isPart() || Versions.isPreprint(recorded))
                && !(Versions.isPreprint(cited) && Versions.isPreprint(recorded))
                && !(cited.container().isEmpty() && FoldedWords.contain(recorded.publisher(), cited.publisher()));
    }

    /** Without volume or pages, a venue cannot be told from a publisher. */
    private static String venue(Work cited) {
        return cited.container().isEmpty() ? cited.publisher() : cited.container();
    }

    private static String year(Work work) {
        return Integer.toString(work.issued().year());
    }

    private static String names(Work work) {
        String shown =
                work.creators().stream().limit(NAMES_SHOWN).map(Name::display).collect(Collectors.joining(", "));
        return work.moreAuthors() || work.creators().size() > NAMES_SHOWN ? shown + " et al." : shown;
    }
}

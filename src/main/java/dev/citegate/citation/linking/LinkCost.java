package dev.citegate.citation.linking;

import dev.citegate.citation.Link.Agreement;
import dev.citegate.citation.linking.AuthorIndex.Listing;
import dev.citegate.reference.Entry;
import dev.citegate.text.Folding;
import dev.citegate.work.WorkDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How far the names and date of a citation are from an entry. Each difference has a cost, and the cheapest entry wins.
 *
 * @param names the cost of the differences in the names
 * @param date the cost of the difference in the date
 */
public record LinkCost(Listing listing, int names, int date) {
    private static final int VARIANT = 1;
    private static final int OTHER_INITIALS = 2;
    private static final int UNPARSED_NAMES = 3;
    private static final int OTHER_LETTER = 5;
    private static final int NEEDLESS_ET_AL = 6;
    private static final int YEAR_UNKNOWN = 7;
    private static final int BASELESS_ET_AL = 8;
    /** From here on a difference is a fault in the names. */
    private static final int MISSPELT = 10;

    private static final int WRONG_COUNT = 12;
    private static final int OTHER_COAUTHOR = 14;
    private static final int OTHER_YEAR = 20;
    /** From here on the entry is another work. */
    private static final int TOO_FAR = 30;

    /** The match, unless the first names have nothing in common. An absent date agrees with any. */
    static Optional<LinkCost> of(Listing listing, List<NameKey> written, boolean etAl, WorkDate date) {
        if (written.size() == 1 && isPair(listing, written.get(0))) {
            return Optional.of(new LinkCost(listing, VARIANT, dateCost(listing.entry(), date)));
        }
        List<NameKey> cited = withoutGivenName(listing, written);
        NameKey.Likeness first = listing.first().likeness(cited.get(0));
        if (first == NameKey.Likeness.OTHER) {
            return Optional.empty();
        }
        if (listing.verbatim()) {
            return first == NameKey.Likeness.NEAR
                    ? Optional.empty()
                    : Optional.of(new LinkCost(listing, UNPARSED_NAMES, dateCost(listing.entry(), date)));
        }
        int names = cost(first) + initialsCost(listing.first(), cited.get(0)) + countCost(listing, cited.size(), etAl);
        for (int i = 1; i < Math.min(cited.size(), listing.names().size()); i++) {
            names += cost(NameKey.of(listing.names().get(i)).likeness(cited.get(i)));
        }
        return Optional.of(new LinkCost(listing, names, dateCost(listing.entry(), date)));
    }

    public Entry entry() {
        return listing.entry();
    }

    int cost() {
        return names + date;
    }

    boolean isCloseEnough() {
        return cost() < TOO_FAR;
    }

    boolean namesAgree() {
        return names < MISSPELT;
    }

    /** Whether names and year agree, whatever the letter after the year. */
    public boolean isSure() {
        return namesAgree() && date < OTHER_YEAR;
    }

    Agreement agreement() {
        if (date >= OTHER_YEAR) {
            return Agreement.YEAR_DIFFERS;
        }
        if (!namesAgree()) {
            return Agreement.NAME_DIFFERS;
        }
        return date == OTHER_LETTER ? Agreement.LETTER_DIFFERS : Agreement.EXACT;
    }

    /** A method is named after both its authors at once: "Berger–Parker (1970)". */
    private static boolean isPair(Listing listing, NameKey cited) {
        return listing.names().size() == 2
                && cited.words().size() == 2
                && cited.whole()
                        .equals(listing.first().whole()
                                + Folding.key(listing.names().get(1).family()));
    }

    /** An inverted name, "Ito, Kei", was read as two. */
    private static List<NameKey> withoutGivenName(Listing listing, List<NameKey> cited) {
        if (cited.size() < 2
                || listing.names().isEmpty()
                || cited.get(1).whole().length() < 2
                || !Folding.key(listing.names().get(0).given())
                        .startsWith(cited.get(1).whole())) {
            return cited;
        }
        boolean coauthor = listing.names().size() > 1
                && Folding.key(listing.names().get(1).family())
                        .equals(cited.get(1).whole());
        return coauthor
                ? cited
                : Stream.concat(cited.stream().limit(1), cited.stream().skip(2)).toList();
    }

    private static int cost(NameKey.Likeness likeness) {
        return switch (likeness) {
            case SAME -> 0;
            case VARIANT -> VARIANT;
            case NEAR -> MISSPELT;
            case OTHER -> OTHER_COAUTHOR;
        };
    }

    private static int initialsCost(NameKey listed, NameKey cited) {
        if (cited.initials().isEmpty() || listed.initials().equals(cited.initials())) {
            return 0;
        }
        return listed.initials().startsWith(cited.initials()) ? VARIANT : OTHER_INITIALS;
    }

    private static int countCost(Listing listing, int cited, boolean etAl) {
        int listed = Math.max(1, listing.names().size());
        if (listing.work().moreAuthors()) {
            return etAl ? 0 : cited > listed ? VARIANT : WRONG_COUNT;
        }
        if (etAl) {
            return listed <= cited ? BASELESS_ET_AL : listed == 2 ? NEEDLESS_ET_AL : 0;
        }
        return listed == cited ? 0 : listed > cited ? WRONG_COUNT : OTHER_COAUTHOR;
    }

    private static int dateCost(Entry entry, WorkDate cited) {
        WorkDate issued = entry.work().issued();
        if (cited.isAbsent()) {
            return 0;
        }
        if (issued.kind() == cited.kind() && issued.year() == cited.year()) {
            return issued.suffix().equals(cited.suffix()) ? 0 : OTHER_LETTER;
        }
        if (cited.isDated() && entry.work().originalDate().year() == cited.year()) {
            return VARIANT;
        }
        if (issued.isAbsent() || !entry.isClean()) {
            // The year may have been misread, and an entry that gives none contradicts no citation.
            return entry.text().contains(cited.label()) ? VARIANT : issued.isAbsent() ? YEAR_UNKNOWN : OTHER_YEAR;
        }
        return OTHER_YEAR;
    }
}

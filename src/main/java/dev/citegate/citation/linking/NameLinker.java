package dev.citegate.citation.linking;

import dev.citegate.citation.Authors;
import dev.citegate.citation.Link;
import dev.citegate.citation.linking.AuthorIndex.Listing;
import dev.citegate.reference.Entry;
import dev.citegate.reference.RefList;
import dev.citegate.text.Folding;
import dev.citegate.work.Name;
import dev.citegate.work.WorkDate;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Links names, with or without a date, to entries. */
public final class NameLinker {
    private final AuthorIndex index;
    private final ChapterLists chapters;
    /** A draft cites most works many times over. */
    private final Map<String, List<LinkCost>> answers = new HashMap<>();

    private final Map<String, Optional<Entry>> neighbours = new HashMap<>();

    private record Query(List<NameKey> names, boolean etAl, WorkDate date) {
        Query(Authors authors, WorkDate date) {
            this(keys(authors), authors.etAl().isPresent(), date);
        }

        /** All that a query is made of as one string, which is far cheaper to make and to look up. */
        static String text(Authors authors, WorkDate date) {
            StringBuilder text = new StringBuilder()
                    .append(date.label())
                    .append(authors.etAl().isPresent() ? '+' : '=');
            for (Authors.Mention mention : authors.names()) {
                Name name = mention.name();
                text.append(name.family())
                        .append(name.literal() ? '\0' : '\1')
                        .append(name.given())
                        .append('\0');
            }
            return text.toString();
        }

        private static List<NameKey> keys(Authors authors) {
            List<NameKey> keys = new ArrayList<>();
            for (Authors.Mention mention : authors.names()) {
                keys.add(NameKey.of(mention.name()));
            }
            return keys;
        }
    }

    /** A reading of some names, and the entries that fit it best. There are none if the list does not know it. */
    public record Choice(Byline byline, List<LinkCost> matches) {
        public boolean isSure() {
            return !matches.isEmpty() && matches.get(0).isSure();
        }

        public boolean isSurely(NameKey.Kind kind) {
            return isSure() && listedName().kind() == kind;
        }

        /** The first name of the best entry, of which there must be one. */
        public NameKey listedName() {
            return matches.get(0).listing().first();
        }

        /** Whether the names are just those of the best entry. */
        public boolean isLetterPerfect() {
            return !matches.isEmpty() && matches.get(0).names() == 0;
        }
    }

    public NameLinker(RefList references) {
        this.index = new AuthorIndex(references.entries());
        this.chapters = new ChapterLists(references);
    }

    public AuthorIndex index() {
        return index;
    }

    /** The reading that fits an entry best, or else the likely one. */
    public Optional<Choice> choose(List<Byline> readings, WorkDate date) {
        Choice best = null;
        Choice likely = null;
        for (Byline reading : readings) {
            Choice choice = new Choice(reading, cheapest(matches(reading.authors(), date)));
            likely = reading.likely() ? choice : likely;
            if (isEligible(choice) && (best == null || isBetter(choice, best))) {
                best = choice;
            }
        }
        return Optional.ofNullable(best == null || (likely != null && isMisspeltWhole(likely, best)) ? likely : best);
    }

    /** Every entry that the names and date may mean. */
    public List<LinkCost> matches(Authors authors, WorkDate date) {
        String query = Query.text(authors, date);
        List<LinkCost> answer = answers.get(query);
        if (answer == null) {
            answer = search(new Query(authors, date));
            answers.put(query, answer);
        }
        return answer;
    }

    /** Notes that the text abbreviates the author of an entry, for the citations that follow. */
    public void abbreviate(String abbreviation, Listing listing) {
        if (index.abbreviate(abbreviation, listing)) {
            answers.clear();
        }
    }

    private List<LinkCost> search(Query query) {
        NameKey first = query.names().get(0);
        List<LinkCost> found = new ArrayList<>();
        BitSet seen = new BitSet();
        boolean sure = false;
        for (LinkCost match : compare(index.under(first), query)) {
            if (match.isCloseEnough()) {
                found.add(match);
                seen.set(match.entry().index());
                sure |= match.isSure();
            }
        }
        for (LinkCost match : sure ? List.<LinkCost>of() : compare(index.speltLike(first, query.date()), query)) {
            if (match.isCloseEnough() && !seen.get(match.entry().index())) {
                found.add(match);
            }
        }
        return List.copyOf(found);
    }

    /** The link to the cheapest of some matches, for a citation whose names these are. */
    public Link link(Authors authors, WorkDate date, List<LinkCost> matches) {
        List<LinkCost> best = chapters.nearest(authors.span().start(), cheapest(matches), LinkCost::entry);
        if (best.isEmpty()) {
            return new Link.Orphan(neighbours.computeIfAbsent(
                    Query.text(authors, date), unknown -> nearest(new Query(authors, date))));
        }
        LinkCost first = best.get(0);
        if (first.agreement() == Link.Agreement.YEAR_DIFFERS) {
            return new Link.Listed(Collections.min(best, byYearsFrom(date)).entry(), Link.Agreement.YEAR_DIFFERS);
        }
        int place = date.suffix().isEmpty() ? -1 : date.suffix().charAt(0) - 'a';
        if (place >= 0
                && place < best.size()
                && best.stream()
                        .allMatch(match ->
                                match.listing().work().issued().suffix().isEmpty())) {
            // The text letters works that the list does not, and letters follow the order of the list.
            return new Link.Listed(best.get(place).entry(), best.get(place).agreement());
        }
        return best.size() == 1 || best.stream().allMatch(match -> isSameWork(match.entry(), first.entry()))
                ? new Link.Listed(first.entry(), first.agreement())
                : new Link.Ambiguous(best.stream().map(LinkCost::entry).toList());
    }

    static List<LinkCost> cheapest(List<LinkCost> matches) {
        if (matches.size() < 2) {
            return matches;
        }
        int least = Integer.MAX_VALUE;
        for (LinkCost match : matches) {
            least = Math.min(least, match.cost());
        }
        Set<Integer> entries = new HashSet<>();
        List<LinkCost> cheapest = new ArrayList<>();
        for (LinkCost match : matches) {
            if (match.cost() == least && entries.add(match.entry().index())) {
                cheapest.add(match);
            }
        }
        return cheapest;
    }

    /** What an orphan may have meant: a work that its first name co-wrote, or else the least different. */
    private Optional<Entry> nearest(Query query) {
        NameKey first = query.names().get(0);
        List<Listing> alike = new ArrayList<>(index.under(first));
        alike.addAll(index.speltLike(first, WorkDate.ABSENT));
        return index.withCoauthor(first, query.date()).stream()
                .map(Listing::entry)
                .findFirst()
                .or(() -> compare(alike, query).stream()
                        .min(Comparator.comparingInt(LinkCost::cost).thenComparing(byYearsFrom(query.date())))
                        .map(LinkCost::entry));
    }

    /** Only the likely reading, or a whole phrase, may differ from its entry: any other was cut to fit. */
    private static boolean isEligible(Choice choice) {
        return !choice.matches().isEmpty()
                && (choice.byline().likely()
                        || choice.isSure()
                        || choice.byline().first().literal());
    }

    /** Cutting off the misspelt half of a double surname would hide the slip. */
    private static boolean isMisspeltWhole(Choice likely, Choice cut) {
        int entry = cut.matches().get(0).entry().index();
        return likely.byline().from() < cut.byline().from()
                && likely.byline().authors().names().size()
                        == cut.byline().authors().names().size()
                && likely.byline().first().family().length()
                        > cut.byline().first().family().length() + 2
                && likely.matches().stream().anyMatch(match -> match.entry().index() == entry && !match.namesAgree());
    }

    private static boolean isBetter(Choice choice, Choice than) {
        int gain = than.matches().get(0).cost() - choice.matches().get(0).cost();
        return gain > 0
                || (gain == 0
                        && choice.byline().likely()
                        && choice.byline().from() <= than.byline().from());
    }

    /** A work that is listed twice is one work; that fault is the list's. */
    private static boolean isSameWork(Entry one, Entry other) {
        return one.index() == other.index()
                || (!one.work().title().isEmpty()
                        && one.work().issued().equals(other.work().issued())
                        && Folding.key(one.work().title())
                                .equals(Folding.key(other.work().title())));
    }

    private static Comparator<LinkCost> byYearsFrom(WorkDate date) {
        return Comparator.comparingInt(
                match -> Math.abs(match.listing().work().issued().year() - date.year()));
    }

    private static List<LinkCost> compare(List<Listing> listings, Query query) {
        List<LinkCost> matches = new ArrayList<>(listings.size());
        for (Listing listing : listings) {
            Optional<LinkCost> match = LinkCost.of(listing, query.names(), query.etAl(), query.date());
            if (match.isPresent()) {
                matches.add(match.get());
            }
        }
        return matches;
    }
}

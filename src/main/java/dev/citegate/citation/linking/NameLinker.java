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
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Links names, with or without a date, to entries. */
public final class NameLinker {
    private final AuthorIndex index;
    private final ChapterLists chapters;
    /** A draft cites most works many times over. */
    private final Map<Query, List<LinkCost>> answers = new HashMap<>();

    private final Map<Query, Optional<Entry>> neighbours = new HashMap<>();

    private record Query(List<Name> names, boolean etAl, WorkDate date) {
        Query(Authors authors, WorkDate date) {
            this(
                    authors.names().stream().map(Authors.Mention::name).toList(),
                    authors.etAl().isPresent(),
                    date);
        }

        List<NameKey> keys() {
            return names.stream().map(NameKey::of).toList();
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
        return answers.computeIfAbsent(new Query(authors, date), this::search);
    }

    /** Notes that the text abbreviates the author of an entry, for the citations that follow. */
    public void abbreviate(String abbreviation, Listing listing) {
        if (index.abbreviate(abbreviation, listing)) {
            answers.clear();
        }
    }

    private List<LinkCost> search(Query query) {
        List<NameKey> names = query.keys();
        List<LinkCost> found = compare(index.under(names.get(0)), names, query);
        found.removeIf(match -> !match.isCloseEnough());
        if (found.stream().noneMatch(LinkCost::isSure)) {
            Set<Entry> seen = found.stream().map(LinkCost::entry).collect(Collectors.toSet());
            for (LinkCost misspelt : compare(index.speltLike(names.get(0), query.date()), names, query)) {
                if (misspelt.isCloseEnough() && !seen.contains(misspelt.entry())) {
                    found.add(misspelt);
                }
            }
        }
        return List.copyOf(found);
    }

    /** The link to the cheapest of some matches, for a citation whose names these are. */
    public Link link(Authors authors, WorkDate date, List<LinkCost> matches) {
        List<LinkCost> best = chapters.nearest(authors.span().start(), cheapest(matches), LinkCost::entry);
        if (best.isEmpty()) {
            return new Link.Orphan(neighbours.computeIfAbsent(new Query(authors, date), this::nearest));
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

    private static List<LinkCost> cheapest(List<LinkCost> matches) {
        if (matches.size() < 2) {
            return matches;
        }
        int least = matches.stream().mapToInt(LinkCost::cost).min().orElse(0);
        Set<Entry> seen = new HashSet<>();
        return matches.stream()
                .filter(match -> match.cost() == least && seen.add(match.entry()))
                .toList();
    }

    /** What an orphan may have meant: a work that its first name co-wrote, or else the least different. */
    private Optional<Entry> nearest(Query query) {
        List<NameKey> names = query.keys();
        NameKey first = names.get(0);
        List<Listing> alike = new ArrayList<>(index.under(first));
        alike.addAll(index.speltLike(first, WorkDate.ABSENT));
        return index.withCoauthor(first, query.date()).stream()
                .map(Listing::entry)
                .findFirst()
                .or(() -> compare(alike, names, query).stream()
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
        // Initials that fit say more than the bare surname, which fits all who bear it.
        boolean initialled = !than.byline().first().given().isEmpty()
                && than.matches().get(0).names() <= 1;
        return (gain > 0 && !initialled)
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

    private static List<LinkCost> compare(List<Listing> listings, List<NameKey> names, Query query) {
        List<LinkCost> costs = new ArrayList<>();
        for (Listing listing : listings) {
            LinkCost.of(listing, names, query.etAl(), query.date()).ifPresent(costs::add);
        }
        return costs;
    }
}

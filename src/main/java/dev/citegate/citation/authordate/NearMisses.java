package dev.citegate.citation.authordate;

import dev.citegate.citation.Citation;
import dev.citegate.citation.Cite;
import dev.citegate.citation.Family;
import dev.citegate.citation.Link;
import dev.citegate.citation.Pointer;
import dev.citegate.citation.linking.LinkCost;
import dev.citegate.citation.linking.NameKey;
import dev.citegate.citation.linking.NameLinker;
import dev.citegate.reference.Entry;
import dev.citegate.reference.Field;
import dev.citegate.reference.RefList;
import dev.citegate.text.Folding;
import dev.citegate.work.Name;
import dev.citegate.work.Work;
import dev.citegate.work.WorkDate;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/**
 * Takes a second look at author-date cites that reach an entry only loosely or not at all, now that all cites are known. A slip leaves
 * its entry uncited. If the entry is cited rightly elsewhere, the cite more likely means a work that the list lacks.
 */
public final class NearMisses {
    private final NameLinker linker;
    private final BitSet rightlyCited = new BitSet();
    private final Map<Integer, List<Entry>> byYear;

    private NearMisses(List<Citation> citations, NameLinker linker, RefList references) {
        this.linker = linker;
        citations.stream()
                .flatMap(citation -> citation.cites().stream())
                .filter(cite -> cite.pointer() instanceof Pointer.AuthorDate pointer
                        && cite.link()
                                .work()
                                .filter(work -> !addsAuthors(pointer, work))
                                .isPresent())
                .forEach(
                        cite -> cite.entryIf(Link.Agreement.EXACT).ifPresent(entry -> rightlyCited.set(entry.index())));
        byYear = references.entries().stream()
                .collect(Collectors.groupingBy(entry -> entry.work().issued().year()));
    }

    public static List<Citation> review(List<Citation> citations, NameLinker linker, RefList references) {
        if (citations.stream().noneMatch(citation -> citation.family() == Family.AUTHOR_DATE)) {
            return citations;
        }
        NearMisses misses = new NearMisses(citations, linker, references);
        return citations.stream()
                .map(citation -> citation.withCites(
                        citation.cites().stream().map(misses::review).toList()))
                .toList();
    }

    /** A group is often cited by a name that its entry gives only further on: "(FAOSTAT, 2013)". */
    private Optional<Link> namedWithin(Pointer.AuthorDate pointer) {
        Name name = pointer.authors().names().get(0).name();
        boolean initials =
                StringUtils.isAllUpperCase(name.family()) && name.family().length() > 2;
        if (pointer.authors().names().size() > 1
                || pointer.authors().etAl().isPresent()
                || !(initials || name.family().contains(" "))) {
            return Optional.empty();
        }
        List<Entry> ofYear = byYear.getOrDefault(pointer.date().year(), List.of());
        List<Entry> abbreviated = ofYear.stream()
                .filter(entry -> initials && abbreviates(name, entry.work()))
                .toList();
        if (abbreviated.size() == 1) {
            return Optional.of(new Link.Listed(abbreviated.get(0), Link.Agreement.EXACT));
        }
        List<String> words = NameKey.ofTitle(name.family()).words();
        List<Entry> found = ofYear.stream()
                .filter(entry -> entry.work().creators().size() < 2
                        && NameKey.ofTitle(searched(entry)).words().containsAll(words))
                .toList();
        if (found.size() != 1) {
            return Optional.empty();
        }
        // ABNT sets the initials as a sentence of their own, straight after the name.
        Entry entry = found.get(0);
        boolean given =
                initials && StringUtils.substringAfter(entry.text(), ". ").startsWith(name.family() + ".");
        return Optional.of(new Link.Listed(entry, given ? Link.Agreement.EXACT : Link.Agreement.NAME_DIFFERS));
    }

    /** An entry that is cited rightly elsewhere can be meant only by words before its title. */
    private String searched(Entry entry) {
        int title = entry.span(Field.TITLE)
                .map(span -> entry.passage().indexAt(span.start()))
                .orElse(0);
        return rightlyCited.get(entry.index()) ? entry.text().substring(0, title) : entry.text();
    }

    private static boolean abbreviates(Name cited, Work work) {
        return work.creators().size() == 1
                && NameKey.of(work.creators().get(0)).isLooselyAbbreviatedAs(Folding.key(cited.family()));
    }

    /** As "Ito et al." does for a work by Ito alone. */
    private static boolean addsAuthors(Pointer.AuthorDate pointer, Work work) {
        return pointer.authors().etAl().isPresent()
                && work.creators().size() == 1
                && !work.moreAuthors()
                && !work.creators().get(0).literal();
    }

    private Cite review(Cite cite) {
        if (cite.pointer() instanceof Pointer.AuthorDate orphan && cite.link() instanceof Link.Orphan) {
            return namedWithin(orphan).map(cite::withLink).orElse(cite);
        }
        if (!(cite.pointer() instanceof Pointer.AuthorDate pointer && cite.link() instanceof Link.Listed listed)
                || !rightlyCited.get(listed.target().index())) {
            return cite;
        }
        if (listed.agreement() == Link.Agreement.LETTER_DIFFERS) {
            boolean bothLettered = !pointer.date().suffix().isEmpty()
                    && !listed.target().work().issued().suffix().isEmpty();
            return bothLettered ? cite.withLink(new Link.Orphan(listed.entry())) : cite;
        }
        if (listed.agreement() != Link.Agreement.YEAR_DIFFERS) {
            return addsAuthors(pointer, listed.target().work())
                    ? cite.withLink(new Link.Listed(listed.target(), Link.Agreement.NAME_DIFFERS))
                    : cite;
        }
        List<LinkCost> uncited = linker.matches(pointer.authors(), pointer.date()).stream()
                .filter(match -> !rightlyCited.get(match.entry().index()))
                .toList();
        if (!uncited.isEmpty()) {
            return cite.withLink(linker.link(pointer.authors(), pointer.date(), uncited));
        }
        WorkDate issued = listed.target().work().issued();
        boolean slip = !issued.isDated()
                || !pointer.date().isDated()
                || Math.abs(issued.year() - pointer.date().year()) == 1;
        return slip ? cite : cite.withLink(new Link.Orphan(listed.entry()));
    }
}

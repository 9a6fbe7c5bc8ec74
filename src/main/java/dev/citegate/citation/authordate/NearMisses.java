package dev.citegate.citation.authordate;

import dev.citegate.citation.Citation;
import dev.citegate.citation.Cite;
import dev.citegate.citation.Link;
import dev.citegate.citation.Pointer;
import dev.citegate.citation.linking.LinkCost;
import dev.citegate.citation.linking.NameLinker;
import dev.citegate.work.WorkDate;
import java.util.BitSet;
import java.util.List;

/**
 * Takes a second look at author-date cites that reach an entry only loosely, now that all cites are known. A slip leaves
 * its entry uncited. If the entry is cited rightly elsewhere, the cite more likely means a work that the list lacks.
 */
public final class NearMisses {
    private final NameLinker linker;
    private final BitSet rightlyCited = new BitSet();

    private NearMisses(List<Citation> citations, NameLinker linker) {
        this.linker = linker;
        citations.stream()
                .flatMap(citation -> citation.cites().stream())
                .filter(cite -> cite.pointer() instanceof Pointer.AuthorDate)
                .forEach(
                        cite -> cite.entryIf(Link.Agreement.EXACT).ifPresent(entry -> rightlyCited.set(entry.index())));
    }

    public static List<Citation> review(List<Citation> citations, NameLinker linker) {
        NearMisses misses = new NearMisses(citations, linker);
        return citations.stream()
                .map(citation -> citation.withCites(
                        citation.cites().stream().map(misses::review).toList()))
                .toList();
    }

    private Cite review(Cite cite) {
        if (!(cite.pointer() instanceof Pointer.AuthorDate pointer && cite.link() instanceof Link.Listed listed)
                || listed.agreement() != Link.Agreement.YEAR_DIFFERS
                || !rightlyCited.get(listed.target().index())) {
            return cite;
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

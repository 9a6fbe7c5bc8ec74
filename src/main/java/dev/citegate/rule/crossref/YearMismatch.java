package dev.citegate.rule.crossref;

import dev.citegate.citation.Citation;
import dev.citegate.citation.Cite;
import dev.citegate.citation.Link;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import java.util.Optional;

/** A citation whose year differs from that of the entry that it must mean. */
final class YearMismatch implements LinkRule {

    @Override
    public Optional<Finding> check(Draft draft, Citation citation, Cite cite) {
        return cite.entryIf(Link.Agreement.YEAR_DIFFERS)
                .map(entry -> error(
                                cite.span(),
                                CiteNames.of(citation, cite) + " differs from its entry, which is dated "
                                        + entry.work().issued().label() + ".")
                        .suggesting("Check the year against the source, and correct the citation or the entry ("
                                + draft.manuscript().place(entry.span().start())
                                + "). If they are two works, add the other."));
    }
}

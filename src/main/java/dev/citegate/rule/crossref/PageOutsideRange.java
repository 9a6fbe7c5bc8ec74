package dev.citegate.rule.crossref;

import dev.citegate.citation.Citation;
import dev.citegate.citation.Cite;
import dev.citegate.citation.Link;
import dev.citegate.citation.Locator;
import dev.citegate.reference.Entry;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.work.Pages;
import java.util.Optional;

/** A cited page that the article or chapter does not have. */
final class PageOutsideRange implements LinkRule {

    @Override
    public Optional<Finding> check(Draft draft, Citation citation, Cite cite) {
        Optional<Entry> entry = cite.entryIf(Link.Agreement.EXACT)
                .filter(found -> found.work().type().isPart());
        Optional<Locator> locator = cite.locator().filter(Locator::isPage);
        if (entry.isEmpty() || locator.isEmpty()) {
            return Optional.empty();
        }
        String page = locator.get().value();
        return Pages.parse(entry.get().work().pages())
                .filter(range -> Pages.parse(page).filter(range::excludes).isPresent())
                .map(range -> warning(
                                locator.get().span(),
                                CiteNames.name(entry.get()) + " is cited at page " + page
                                        + ", but its entry gives pages " + range.display() + ".")
                        .suggesting("Check the page against the published version, and the range in the entry."));
    }
}

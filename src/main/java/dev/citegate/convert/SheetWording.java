package dev.citegate.convert;

import dev.citegate.citation.Family;
import dev.citegate.citation.Locator;
import dev.citegate.csl.CslSheet;
import dev.citegate.csl.Rendering;
import dev.citegate.csl.SheetTraits;
import dev.citegate.reference.Field;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/**
 * Cites as a sheet's own citation layout says.
 *
 * @param byTraits words what a sheet has no layout for: the names in a sentence
 */
record SheetWording(ConversionTarget target, ConvertedList bibliography, ProfileWording byTraits)
        implements CiteWording {
    @Override
    public SheetTraits.Frame frame(boolean chinese) {
        return target.sheet().traits().frame();
    }

    @Override
    public String names(ListedWork source) {
        return byTraits.names(source);
    }

    @Override
    public String cite(ListedWork source, Optional<Locator> locator, boolean first) {
        return cite(source, locator, first, false);
    }

    @Override
    public String afterNames(ListedWork source, Optional<Locator> locator) {
        return cite(source, locator, true, true);
    }

    private String cite(ListedWork source, Optional<Locator> locator, boolean first, boolean withoutNames) {
        String pages = locator.filter(Locator::isPage).map(Locator::value).orElse("");
        CslSheet sheet = target.profile().cslSheet(source.work());
        Rendering bare = sheet.cite(bibliography.item(source), "", first);
        Rendering cite = pages.isEmpty() ? bare : sheet.cite(bibliography.item(source), pages, first);
        Passage text = withoutNames ? afterNames(cite) : cite.text();
        // The whole citation is raised at once, with what parts its numbers.
        String written = target.markup().of(frame(false).superscript() ? Passage.of(text.text()) : text);
        // A style that prints no locator would drop the author's.
        if (locator.isEmpty() || !cite.text().text().equals(bare.text().text())) {
            return written;
        }
        String place =
                CiteWording.place(locator.get(), target.profile().citations().pages());
        return target.family() == Family.NUMERIC && frame(false).open().isEmpty()
                ? written + "(" + place + ")"
                : written + ", " + place;
    }

    /** All of the cite, if nothing follows its names. */
    private static Passage afterNames(Rendering cite) {
        Passage text = cite.text();
        int end = cite.span(Field.AUTHORS)
                .or(() -> cite.span(Field.EDITORS))
                .map(Span::end)
                .orElse(0);
        String rest = StringUtils.stripStart(text.text().substring(end), ",:; \u00A0");
        return rest.isEmpty() ? text : text.slice(text.length() - rest.length(), text.length());
    }
}

package dev.citegate.convert;

import de.undercouch.citeproc.csl.CSLItemDataBuilder;
import dev.citegate.citation.Family;
import dev.citegate.citation.Locator;
import dev.citegate.style.CitationForm;
import dev.citegate.style.Style;
import dev.citegate.work.Name;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** Cites as a CSL style's own citation layout says. */
record CslWording(Target target, ConvertedList bibliography) implements CiteWording {
    private static final CitationForm PLAIN = CitationForm.of(Style.IEEE);
    private static final int MANY = 12;

    @Override
    public CslStyle.Frame frame(boolean chinese) {
        return target.sheet().frame();
    }

    @Override
    public String names(ListedWork source) {
        if (target.family() == Family.AUTHOR_DATE) {
            String whole = cite(source, Optional.empty(), true);
            int rest = whole.lastIndexOf(afterNames(source, Optional.empty()));
            if (rest > 0) {
                return StringUtils.stripEnd(whole.substring(0, rest), ", ").replace(" & ", " and ");
            }
        }
        List<String> surnames = source.surnames();
        if (surnames.isEmpty()) {
            return "“" + Inline.escape(bibliography.handle(source).shortTitle()).replace(Inline.ITALIC, '*') + "”";
        }
        return source.work().moreAuthors() ? surnames.get(0) + PLAIN.joiners().etAl() : PLAIN.names(surnames, true);
    }

    @Override
    public String cite(ListedWork source, Optional<Locator> locator, boolean first) {
        CSLItemDataBuilder item = CslItemData.builder(source, bibliography.handle(source), target);
        List<Name> authors = source.work().authors();
        if (source.work().moreAuthors() && !authors.isEmpty()) {
            List<Name> padded = new ArrayList<>(authors);
            padded.addAll(Collections.nCopies(MANY, Name.whole(Inline.OTHERS)));
            item.author(CslItemData.names(padded));
        } else {
            item.author(CslItemData.names(authors));
        }
        return render(item, source, locator, first);
    }

    @Override
    public String afterNames(ListedWork source, Optional<Locator> locator) {
        CSLItemDataBuilder item = CslItemData.builder(source, bibliography.handle(source), target)
                .author(CslItemData.names(List.of(Name.whole(Inline.ELLIPSIS))));
        String rest = StringUtils.substringAfter(render(item, source, locator, true), Inline.ELLIPSIS);
        return rest.isBlank()
                ? cite(source, locator, true)
                : StringUtils.stripStart(rest.replaceFirst("^\\*+", ""), ",:; ");
    }

    private String render(CSLItemDataBuilder item, ListedWork source, Optional<Locator> locator, boolean first) {
        String pages = locator.filter(Locator::isPage).map(Locator::value).orElse("");
        String bare = target.sheet().cite(item.build(), "", first);
        String text = pages.isEmpty() ? bare : target.sheet().cite(item.build(), pages, first);
        // A style that prints no locator would drop the author's.
        if (locator.isPresent() && text.equals(bare)) {
            String place = CiteWording.place(locator.get(), PLAIN.pages());
            text = target.family() == Family.NUMERIC ? text + "(" + place + ")" : text + ", " + place;
        }
        text = text.replaceAll(
                "(?:[,;] " + Inline.OTHERS + ")+(?:,? (?:and|&) " + Inline.OTHERS + "|,? \\*?et al\\.?\\*?)?",
                " et al.");
        return CiteWording.withLetter(text, source, bibliography.handle(source));
    }
}

package dev.citegate.convert;

import dev.citegate.citation.Locator;
import dev.citegate.csl.SheetTraits;
import dev.citegate.style.CitationForm;
import dev.citegate.text.Folding;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** How the target style words one cite. Brackets and the words around it are the caller's. */
sealed interface CiteWording permits ProfileWording, SheetWording {
    /** The brackets, which may be full-width where the prose or a cited work is Chinese. */
    SheetTraits.Frame frame(boolean chinese);

    /** The names, or the title in their stead, as words of a sentence. */
    String names(ListedWork source);

    /** The whole cite: "Ito, 2020, p. 4", "[3, p. 4]", or the text of a note. */
    String cite(ListedWork source, Optional<Locator> locator, boolean first);

    /** What is left of an author-date or author-page cite when the sentence has the names: "2020, p. 4". */
    String afterNames(ListedWork source, Optional<Locator> locator);

    /** A locator with its label, which for pages is the one given. */
    static String place(Locator locator, CitationForm.PageForm pages) {
        if (!locator.isPage()) {
            return locator.label() + " " + locator.value();
        }
        // An act, scene and line, or a time in a film, is no page.
        boolean divided = StringUtils.countMatches(locator.value(), '.') > 1
                || locator.value().matches("\\d+:\\d\\d:.*");
        String label = divided ? "" : pages.label(locator.value());
        return label
                + (Folding.hasHan(label)
                        ? locator.value()
                        : locator.value().replace("--", "–").replace('-', '–'));
    }
}

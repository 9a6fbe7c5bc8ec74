package dev.citegate.citation;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.text.Folding;
import dev.citegate.text.Span;

/**
 * The place within a work that a citation points to.
 *
 * @param span its source, with the label
 * @param label as written ("p.", "pp.", "para.", "頁"), or empty for a bare page
 * @param value as written: "4", "12–15"
 */
public record Locator(Span span, String label, String value) {
    public boolean isPage() {
        return Folding.key(label).isEmpty() || Lexicon.PAGE.matches(label);
    }
}

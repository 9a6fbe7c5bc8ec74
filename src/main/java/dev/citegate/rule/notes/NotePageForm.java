package dev.citegate.rule.notes;

import dev.citegate.citation.Locator;
import dev.citegate.rule.Finding;
import dev.citegate.text.Span;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/** The page that a note cites has "p." or "pp." before it. */
final class NotePageForm implements NoteRule {

    @Override
    public Optional<Finding> check(Noted noted) {
        return noted.cite()
                .locator()
                .filter(locator -> locator.isPage() && !locator.label().isEmpty())
                .filter(locator -> isPlain(noted, locator))
                .map(locator -> noted.retyped(
                        error(
                                locator.span(),
                                "A note gives its page bare: “" + locator.value() + "”, not “"
                                        + noted.passage().text(locator.span()) + "”."),
                        locator.span(),
                        locator.value(),
                        "a cited page stands bare"));
    }

    /** After another number, as in "vol. 2, p. 4", the label keeps the two apart; in a sentence it is a word. */
    private static boolean isPlain(Noted noted, Locator locator) {
        String text = noted.passage().text();
        Span shown = noted.shown(locator.span());
        String before = text.substring(Math.max(0, shown.start() - 4), shown.start());
        boolean setOff = Strings.CS.endsWithAny(before, ", ", ",” ", ",\" ", "): ");
        String lead = StringUtils.stripEnd(before, ",”\": ");
        return setOff
                && !(lead.isEmpty() || Character.isDigit(lead.charAt(lead.length() - 1)))
                && shown.of(text).endsWith(locator.value())
                && (shown.end() == text.length() || ".,;)".indexOf(text.charAt(shown.end())) >= 0);
    }
}

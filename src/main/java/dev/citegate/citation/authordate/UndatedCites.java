package dev.citegate.citation.authordate;

import dev.citegate.citation.Authors;
import dev.citegate.citation.Link;
import dev.citegate.citation.Pointer;
import dev.citegate.citation.linking.Byline;
import dev.citegate.citation.linking.BylineReader;
import dev.citegate.citation.linking.NameLinker;
import dev.citegate.citation.linking.NamePlausibility;
import dev.citegate.citation.syntax.FoundCite;
import dev.citegate.citation.syntax.Locators;
import dev.citegate.citation.syntax.Tokens;
import dev.citegate.text.Span;
import dev.citegate.work.WorkDate;
import java.util.List;
import java.util.Optional;

/** Finds "(Ito)" and "(Ito, p. 4)": the part of a parenthesis that holds a listed author and no date. */
final class UndatedCites {
    private static final int LONGEST_BYLINE = 12;

    private UndatedCites() {}

    static Optional<FoundCite> at(Tokens t, int start, NameLinker linker) {
        int open = t.enclosing(start);
        if (!t.is(open, "(（")) {
            return Optional.empty();
        }
        int close = t.partner(open);
        int from = t.pastLeadIn(start, close);
        int end = from;
        while (end < Math.min(close, from + LONGEST_BYLINE)
                && !t.isSemicolon(end)
                && !t.isNumber(end)
                && !(t.isComma(end) && Locators.labelledAfter(t, end).isPresent())) {
            end++;
        }
        Optional<Locators.Located> page = Locators.labelledAfter(t, end);
        int to = page.map(Locators.Located::to).orElse(end);
        if (end == from || !(to == close || (page.isPresent() && t.isSemicolon(to)))) {
            return Optional.empty();
        }
        List<Byline> readings = BylineReader.before(t, end, linker.index(), false);
        readings.removeIf(reading -> reading.from() != from);
        return linker.choose(readings, WorkDate.ABSENT)
                .filter(choice -> choice.isSure() && (page.isPresent() || NamePlausibility.namesPerson(t, choice)))
                .map(choice -> {
                    Authors authors = choice.byline().authors();
                    Pointer pointer = new Pointer.AuthorDate(
                            authors, WorkDate.ABSENT, Span.at(authors.span().end()), Optional.empty());
                    Link link = linker.link(authors, WorkDate.ABSENT, choice.matches());
                    return new FoundCite(from, to, false, pointer, page.map(Locators.Located::locator), link);
                });
    }
}

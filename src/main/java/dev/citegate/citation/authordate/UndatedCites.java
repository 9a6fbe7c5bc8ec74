package dev.citegate.citation.authordate;

import dev.citegate.citation.Authors;
import dev.citegate.citation.Citation;
import dev.citegate.citation.Cite;
import dev.citegate.citation.Family;
import dev.citegate.citation.Locator;
import dev.citegate.citation.Pointer;
import dev.citegate.citation.linking.Byline;
import dev.citegate.citation.linking.BylineReader;
import dev.citegate.citation.linking.NameKey;
import dev.citegate.citation.linking.NameLinker;
import dev.citegate.citation.linking.NamePlausibility;
import dev.citegate.citation.syntax.CitedDates;
import dev.citegate.citation.syntax.FoundCite;
import dev.citegate.citation.syntax.Locators;
import dev.citegate.citation.syntax.Tokens;
import dev.citegate.lexicon.Lexicon;
import dev.citegate.manuscript.Block;
import dev.citegate.text.Folding;
import dev.citegate.text.Mark;
import dev.citegate.text.Scan;
import dev.citegate.text.Span;
import dev.citegate.work.WorkDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Finds a listed author who is cited without a date. */
final class UndatedCites {
    private static final int LONGEST_BYLINE = 12;
    private static final int LONGEST_SENTENCE = 120;

    private UndatedCites() {}

    /** "According to Ito", "Ito argues" and "王立文指出", in a sentence that cites nothing and a paragraph that does not cite Ito. */
    static List<Citation> inProse(Tokens t, NameLinker linker, List<Citation> dated) {
        List<Citation> found = new ArrayList<>();
        Set<String> judged = new HashSet<>();
        for (int i = 0; i < t.size() && t.block().kind() == Block.Kind.PARAGRAPH; i++) {
            String name = t.enclosing(i) == Tokens.NONE ? listedName(t, i, linker) : "";
            if (!name.isEmpty()) {
                Optional<FoundCite> mention = mentionAt(t, i, linker);
                if (mention.isPresent() && judged.add(name) && !isCited(name, dated)) {
                    Cite cite = mention.get().alone(t);
                    found.add(new Citation(
                            Family.AUTHOR_DATE,
                            Citation.Form.NARRATIVE,
                            t.block(),
                            cite.span(),
                            cite.span(),
                            List.of(cite)));
                }
            }
        }
        return found;
    }

    /** The name of a listed author that starts at a token, or empty. A Chinese one has two or three characters. */
    private static String listedName(Tokens t, int from, NameLinker linker) {
        if (!t.isHan(from)) {
            return t.isCapitalised(from) && linker.index().hasName(t.text(from)) ? t.text(from) : "";
        }
        boolean opens = t.isOneOf(from, Lexicon.SURNAME) && !t.isOneOf(from - 1, Lexicon.AND) && !t.is(from - 1, "、");
        for (int to = from + 3; opens && to >= from + 2; to--) {
            if (t.isHan(to - 1) && linker.index().hasName(t.text(from, to))) {
                return t.text(from, to);
            }
        }
        return "";
    }

    /** Whether what follows a byline makes it the source of the sentence. */
    private static boolean attributes(Tokens t, int from, int end) {
        boolean ledIn = from > 1 && t.phraseEnd(from - 2, Lexicon.ACCORDING_TO) == from;
        if (t.isHan(from)) {
            return (ledIn && t.is(end, "，的之")) || (t.isHan(end) && t.phraseEnd(end, Lexicon.REPORTS) > end);
        }
        return ledIn ? t.isComma(end) : t.isOneOf(end, Lexicon.REPORTS) && !t.isWord(from - 1);
    }

    private static boolean isCited(String surname, List<Citation> citations) {
        return citations.stream()
                .anyMatch(citation -> Folding.key(citation.text()).contains(Folding.key(surname)));
    }

    private static Optional<FoundCite> mentionAt(Tokens t, int from, NameLinker linker) {
        for (int end = from + 1; end <= from + LONGEST_BYLINE; end++) {
            if (attributes(t, from, end) && !citesLater(t, end)) {
                int to = end;
                List<Byline> readings = BylineReader.before(t, end, linker.index(), true);
                readings.removeIf(reading -> reading.from() != from);
                Optional<FoundCite> found = linker.choose(readings, WorkDate.ABSENT)
                        .filter(choice -> choice.isLetterPerfect()
                                && (t.isHan(from) ? choice.isSure() : choice.isSurely(NameKey.Kind.PERSON))
                                && choice.matches().size() == 1)
                        .map(choice -> undated(choice, to, Optional.empty(), linker));
                if (found.isPresent()) {
                    return found;
                }
            }
        }
        return Optional.empty();
    }

    /** Whether a bracket, a raised number or a note's call follows within the sentence or straight after it. */
    private static boolean citesLater(Tokens t, int from) {
        int end = Scan.forward(from, Math.min(t.size(), from + LONGEST_SENTENCE), i -> !t.is(i, ".?!:。？！："));
        return t.is(end, ":：")
                || IntStream.rangeClosed(from, end + 2)
                        .anyMatch(i -> t.opens(i) || t.isRaised(i) || t.has(Mark.NOTE_CALL, i));
    }

    private static FoundCite undated(NameLinker.Choice choice, int to, Optional<Locator> page, NameLinker linker) {
        Authors authors = choice.byline().authors();
        Pointer pointer = new Pointer.AuthorDate(
                authors, WorkDate.ABSENT, Span.at(authors.span().end()), Optional.empty());
        return new FoundCite(
                choice.byline().from(),
                to,
                false,
                pointer,
                page,
                linker.link(authors, WorkDate.ABSENT, choice.matches()));
    }

    private static boolean mayBeListed(Tokens t, int from, int to, NameLinker linker) {
        for (int i = from; i < to; i++) {
            if (t.isHan(i) || (t.isCapitalised(i) && linker.index().hasFirstAuthor(t.key(i)))) {
                return true;
            }
        }
        return false;
    }

    /** "(Ito)" or "(Ito, p. 4)". */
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
                && CitedDates.at(t, end).isEmpty()
                && !(t.isComma(end) && Locators.labelledAfter(t, end).isPresent())) {
            end++;
        }
        Optional<Locators.Located> page = Locators.labelledAfter(t, end);
        int to = page.map(Locators.Located::to).orElse(end);
        if (end == from
                || !mayBeListed(t, from, end, linker)
                || !(to == close || (page.isPresent() && t.isSemicolon(to)))) {
            return Optional.empty();
        }
        List<Byline> readings = BylineReader.before(t, end, linker.index(), false);
        readings.removeIf(reading -> reading.from() != from);
        return linker.choose(readings, WorkDate.ABSENT)
                .filter(choice -> choice.isSure() && (page.isPresent() || NamePlausibility.namesPerson(t, choice)))
                .map(choice -> undated(choice, to, page.map(Locators.Located::locator), linker));
    }
}

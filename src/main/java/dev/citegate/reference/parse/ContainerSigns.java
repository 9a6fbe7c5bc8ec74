package dev.citegate.reference.parse;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.reference.Field;
import dev.citegate.reference.token.EntryTokens;
import dev.citegate.work.WorkType;
import java.util.Optional;

/** Decides whether the first name after a title is a container or a publisher. */
final class ContainerSigns {
    private ContainerSigns() {}

    /** The signs are tried from the surest to the weakest. */
    static boolean show(EntryTokens tokens, int from, int to, int numbers, ParsedFields read) {
        boolean numbered = numbers > from
                && (numbers <= tokens.skip(to, ".,;:") || Imprint.isTownOfJournal(tokens, to + 1, numbers));
        if (tokens.at(from).italic() || read.statesPart() || (numbers > from && !read.has(Field.TITLE))) {
            return true;
        }
        if (tokens.any(from, to, Lexicon.MEETING)) {
            return !Imprint.isCertain(tokens, from) && !tokens.at(from - 1).is("(");
        }
        if (isOfWholeWork(tokens, from, read) || (read.statesType() && !numbered)) {
            return false;
        }
        boolean publisher = Imprint.isPublisher(tokens, from, to);
        if (numbered && (!publisher || tokens.any(numbers, tokens.size(), token -> token.isMark(":(-")))) {
            return true;
        }
        if (publisher
                || read.shows(ParsedFields.Sign.ITALIC_TITLE)
                || Imprint.isPlace(tokens, from, to)
                || isIssuerOfReport(tokens, to)) {
            return false;
        }
        return read.shows(ParsedFields.Sign.QUOTED_TITLE)
                || hasPages(tokens, to)
                || isNamedLikeSerial(tokens, from, to, read);
    }

    private static boolean isOfWholeWork(EntryTokens tokens, int from, ParsedFields read) {
        return Imprint.isCertain(tokens, from)
                || tokens.at(from - 1).is("(")
                || read.has(Field.EDITION)
                || read.shows(ParsedFields.Sign.EDITED);
    }

    /** IEEE names the kind of work after the body that issued it. */
    private static boolean isIssuerOfReport(EntryTokens tokens, int after) {
        for (int at = after; at < tokens.size(); at++) {
            if (tokens.at(at).is(",") && Genres.at(tokens, at + 1).isPresent()) {
                return true;
            }
        }
        return false;
    }

    private static boolean hasPages(EntryTokens tokens, int after) {
        int next = tokens.skip(after, ".,;:(");
        Optional<EntryDates.Found> date = EntryDates.at(tokens, next);
        if (date.isPresent()) {
            return tokens.at(date.get().end()).isMark(":;)")
                    && tokens.at(date.get().end() + 1).isNumber();
        }
        return Numbering.isFigure(tokens.at(next))
                || Numbering.labelled(tokens, next).isPresent();
    }

    private static boolean isNamedLikeSerial(EntryTokens tokens, int from, int to, ParsedFields read) {
        if (tokens.any(from, to, Lexicon.JOURNAL)) {
            return true;
        }
        if (tokens.at(from).is("arxiv")) {
            return tokens.at(from + 1).isYear();
        }
        if (Imprint.colon(tokens, from) != EntryTokens.NONE) {
            return false;
        }
        // Vancouver parts a journal from its year with a period, and a publisher with a semicolon.
        boolean datedAsJournal = !read.has(Field.DATE)
                && tokens.at(to).is(".")
                && tokens.at(to + 1).isYear()
                && !read.has(Field.URL);
        boolean serialWords = tokens.any(
                from,
                to,
                token -> token.isIn(Lexicon.JOURNAL_ABBREVIATION)
                        || token.isIn(Lexicon.NEWSPAPER)
                        || token.isIn(Lexicon.PREPRINT_SERVER));
        return tokens.any(from, to, Lexicon.ORGANISATION)
                ? datedAsJournal && read.has(Field.DOI)
                : datedAsJournal || serialWords || read.has(Field.DOI);
    }

    /** Whether the words name a meeting, a journal, a body, a series or a numbered paper. */
    static boolean namesSource(EntryTokens tokens, int from, int to) {
        boolean numbered = tokens.at(to - 1).isNumber()
                && tokens.any(from, to, token -> token.is("no") || Genres.typeOf(token) == WorkType.REPORT)
                && !tokens.at(to - 1).isYear();
        return numbered
                || tokens.any(
                        from,
                        to,
                        token -> token.isCapitalised()
                                && (token.isIn(Lexicon.MEETING)
                                        || token.isIn(Lexicon.JOURNAL)
                                        || token.isIn(Lexicon.PUBLISHER)
                                        || token.isIn(Lexicon.ORGANISATION)
                                        || token.is("series")
                                        || token.is("report")));
    }
}

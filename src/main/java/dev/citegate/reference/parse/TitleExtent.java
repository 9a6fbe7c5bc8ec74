package dev.citegate.reference.parse;

import static dev.citegate.reference.token.EntryTokens.NONE;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.reference.Field;
import dev.citegate.reference.token.EntryToken;
import dev.citegate.reference.token.EntryTokens;
import dev.citegate.reference.token.SentenceEnds;
import java.util.Optional;

/** Finds the title: by its quotation marks, by its italics, or else by where the source starts. */
final class TitleExtent {
    private static final int MAX_UPRIGHT = 4;

    private TitleExtent() {}

    /** Returns where the source starts. */
    static int read(EntryTokens tokens, int start, ParsedFields fields) {
        int book = tokens.over(start + 1, ":");
        boolean container = ContainerLeadIns.isIn(tokens, start)
                && !tokens.at(start).italic()
                && (tokens.at(book).italic()
                        || ContributorRoles.namesThenRole(tokens, book).isPresent()
                        || (start > 0
                                && tokens.at(start).isLowerCase()
                                && tokens.at(book).isCapitalised()));
        if (container || JournalNumbers.isItalicJournal(tokens, start)) {
            return start;
        }
        int end = quoted(tokens, start, fields);
        if (end == NONE) {
            end = italic(tokens, start, fields);
        }
        if (end == NONE && start > 0) {
            end = quotedAfterGarbledNames(tokens, start, fields);
        }
        if (end == NONE) {
            end = plain(tokens, start, fields);
        }
        Optional<EntryPart> date = start == 0 ? EntryOpening.dateAt(tokens, end) : Optional.empty();
        return date.isPresent() ? date.get().writeTo(fields) : end;
    }

    /** Without the brackets at its end that describe the work. */
    static int withoutDetails(EntryTokens tokens, int start, int limit) {
        int end = limit;
        while (tokens.at(end - 1).isMark(")]")
                && tokens.partner(end - 1) > start
                && SourceDetails.opensBrackets(tokens, tokens.partner(end - 1))) {
            end = tokens.trim(start, tokens.partner(end - 1), ".,");
        }
        return end;
    }

    private static int quoted(EntryTokens tokens, int open, ParsedFields fields) {
        int close = TitleQuotation.closing(tokens, open);
        if (close == NONE
                || precedesSubtitle(tokens, close)
                || (tokens.at(open).italic()
                        && tokens.at(close + 1).italic()
                        && tokens.at(close + 2).italic())) {
            return NONE;
        }
        fields.put(Field.TITLE, tokens.span(open + 1, withoutPunctuation(tokens, open + 1, close)));
        fields.note(tokens.at(open).is("《") ? ParsedFields.Sign.ITALIC_TITLE : ParsedFields.Sign.QUOTED_TITLE);
        return close + 1;
    }

    /** A title may open with a quotation: “It helps.” Views of nurses. Rest. 2020;3:4. */
    private static boolean precedesSubtitle(EntryTokens tokens, int close) {
        int start = tokens.over(close + 1, ".");
        EntryToken first = tokens.at(start);
        if (!first.isCapitalised() || first.italic() || tokens.at(close - 1).is(",") || first.is("in")) {
            return false;
        }
        int end = SentenceEnds.sentenceEnd(tokens, start);
        return end - start > 2
                && !SentenceEnds.isCapitalised(tokens, start, end)
                && tokens.at(end + 1).isCapitalised()
                && !ContainerSigns.namesSource(tokens, start, start + 2)
                && JournalNumbers.start(tokens, end) > end + 1;
    }

    /** A flaw in one name ends the list early, but the quotation marks still show the title. */
    private static int quotedAfterGarbledNames(EntryTokens tokens, int start, ParsedFields fields) {
        int open = tokens.find(start, start + SentenceEnds.MAX_SENTENCE, token -> token.is("“"));
        boolean afterNames = tokens.at(open - 1).is(",")
                && tokens.count(start, open, SentenceEnds::isPlainWord) == 0
                && holdsOtherParts(tokens, start, open);
        int end = afterNames ? quoted(tokens, open, fields) : NONE;
        if (end != NONE) {
            fields.doubt();
        }
        return end;
    }

    private static int italic(EntryTokens tokens, int start, ParsedFields fields) {
        if (!tokens.at(start).italic()) {
            return NONE;
        }
        int end = italicEnd(tokens, start);
        boolean closed = tokens.at(end).isEdgeOr(".,;([")
                || tokens.at(end - 1).isMark(".,?!")
                || tokens.at(end).isNumber()
                || (tokens.at(end).is(":") && Imprint.opensPlaceOrPublisher(tokens, end + 1))
                || SourceDetails.at(tokens, end).isPresent();
        if (!closed || opensWithSpecies(tokens, start, end)) {
            return NONE;
        }
        int titleEnd = withoutDetails(tokens, start, withoutPunctuation(tokens, start, end));
        fields.put(Field.TITLE, tokens.span(start, titleEnd));
        fields.note(ParsedFields.Sign.ITALIC_TITLE);
        return titleEnd;
    }

    /** A name that is italic in running text is set upright within an italic title. */
    private static int italicEnd(EntryTokens tokens, int start) {
        int end = tokens.italicEnd(start);
        int resumed = tokens.find(end, end + MAX_UPRIGHT, token -> token.italic() || !token.isWord());
        boolean interrupted = resumed > end && tokens.at(resumed).italic() && end - start > 2;
        return interrupted
                        && !tokens.at(end - 1).isMark(".,?")
                        && !tokens.at(end).is("in")
                ? tokens.italicEnd(resumed)
                : end;
    }

    /** A few italic words, and later a journal. */
    private static boolean opensWithSpecies(EntryTokens tokens, int start, int end) {
        int numbers = end - start < MAX_UPRIGHT ? JournalNumbers.start(tokens, end) : NONE;
        boolean binomial = end == start + 2
                && tokens.at(start + 1).isLowerCase()
                && !tokens.at(end).isMark(".,")
                && !SourceDetails.opens(tokens, end);
        return numbers != NONE && (binomial || tokens.any(tokens.skip(end, ".,"), numbers, EntryToken::italic));
    }

    private static int plain(EntryTokens tokens, int start, ParsedFields fields) {
        int source = new SourceStart(tokens, start, fields).find();
        int end = withoutDetails(tokens, start, withoutPunctuation(tokens, start, source));
        fields.put(Field.TITLE, tokens.span(start, end));
        // Physicists and chemists give no title, and shorten the journal.
        boolean untitled = end == start
                && tokens.any(
                        start,
                        Math.min(start + MAX_UPRIGHT, JournalNumbers.start(tokens, start)),
                        Lexicon.JOURNAL_ABBREVIATION);
        if ((end == start && !untitled)
                || holdsOtherParts(tokens, start, end)
                || LegalSources.opensNumberedLaw(tokens, start)) {
            fields.doubt();
        }
        return end;
    }

    /** Signs that names, a date or numbers went unrecognised and were taken into the title. */
    private static boolean holdsOtherParts(EntryTokens tokens, int start, int end) {
        if (tokens.at(start).isMark(",-&)")
                || (start > 0
                        && NameListReader.isConjunction(tokens.at(start))
                        && tokens.at(start).isLowerCase())) {
            return true;
        }
        for (int at = start; at < end; at++) {
            EntryToken token = tokens.at(at);
            boolean initial = token.isLetter()
                    && tokens.at(at + 1).is(".")
                    && (tokens.at(at - 1).is(",") || tokens.at(at + 2).is(","));
            boolean date = token.isYear()
                    && (tokens.at(at + 1).is(";")
                            || (tokens.at(at + 1).is(")") && tokens.at(at - 2).is(".")));
            boolean quotation = token.isMark("”\"") && tokens.at(at - 1).isMark(",.");
            if (initial
                    || date
                    || quotation
                    || (token.is("et") && tokens.at(at + 1).is("al"))
                    || token.is("pp")) {
                return true;
            }
        }
        return false;
    }

    /** Without closing punctuation, except the period of an abbreviation such as "U.S.". */
    private static int withoutPunctuation(EntryTokens tokens, int start, int limit) {
        int end = tokens.trim(start, limit, ".,;:");
        boolean shortened = end < limit
                && tokens.at(end - 1).isLetter()
                && tokens.at(end - 2).is(".")
                && !tokens.at(end - 1).spaced();
        return shortened ? tokens.over(end, ".") : end;
    }
}

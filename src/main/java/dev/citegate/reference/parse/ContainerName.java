package dev.citegate.reference.parse;

import static dev.citegate.reference.token.EntryTokens.NONE;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.reference.Field;
import dev.citegate.reference.token.EntryToken;
import dev.citegate.reference.token.EntryTokens;
import dev.citegate.reference.token.SentenceEnds;
import dev.citegate.work.WorkType;

/** Finds where the name of a journal, an edited book or a meeting ends, and what kind it is. */
final class ContainerName {
    private static final int MAX_ACRONYM = 5;

    private ContainerName() {}

    /** Past the name. A journal's name reaches to its numbers, if they are given. */
    static int end(EntryTokens tokens, int start, int numbers) {
        if (tokens.at(start).italic() && !precedesUprightSubtitle(tokens, start)) {
            return TitleExtent.withoutDetails(tokens, start, tokens.trim(start, italicEnd(tokens, start), ".,;:("));
        }
        boolean serial = numbers > start && !tokens.any(start + 1, numbers, Lexicon.MEETING);
        int at = tokens.next(start);
        while (at < tokens.size()
                && at != numbers
                && !endsAt(tokens, start, at, serial)
                && !Imprint.isTownOfJournal(tokens, at + 1, numbers)) {
            at = tokens.next(at);
        }
        return tokens.trim(start, Math.min(at, tokens.size()), ".,;:(");
    }

    static int write(EntryTokens tokens, int start, int nameEnd, ParsedFields fields) {
        boolean shortened = tokens.at(nameEnd + 1).is(",")
                || (tokens.any(start, nameEnd, token -> token.is("."))
                        && SentenceEnds.isAbbreviation(tokens.at(nameEnd - 1)));
        int end = shortened ? tokens.over(nameEnd, ".") : nameEnd;
        boolean quoted =
                tokens.at(start - 1).isMark("《“\"") && tokens.at(end - 1).isMark("》”\"");
        fields.put(Field.CONTAINER, tokens.span(start, quoted ? tokens.trim(start, end - 1, ".,") : end));
        boolean inBook = fields.has(Field.IN);
        boolean serial = !inBook && JournalNumbers.start(tokens, end) != NONE;
        // "Proceedings of the Royal Society" with a volume is a journal.
        if (tokens.any(
                start,
                end,
                token -> token.isIn(Lexicon.MEETING) && !(serial && token.key().startsWith("proc")))) {
            fields.suggest(WorkType.CONFERENCE_PAPER);
        } else if (tokens.any(start, end, Lexicon.PREPRINT_SERVER)) {
            fields.suggest(WorkType.PREPRINT);
        } else if (!serial && !inBook && !fields.has(Field.DOI) && tokens.any(start, end, Lexicon.NEWSPAPER)) {
            fields.suggest(WorkType.NEWS_ARTICLE);
        }
        return end;
    }

    /** "(Studies in Sleep 22)": words and a number, unlike a meeting's "(REST 20)". */
    static boolean isSeries(EntryTokens tokens, int open) {
        int end = tokens.trim(open, tokens.partner(open), ".");
        return end > open + 3
                && tokens.at(end - 1).isDigits()
                && !tokens.at(end - 1).isYear()
                && tokens.at(end - 1).spaced()
                && !tokens.any(open, end, EntryDates::isMonth);
    }

    /** ABNT sets only the main title in italics. */
    private static boolean precedesUprightSubtitle(EntryTokens tokens, int start) {
        int end = tokens.over(tokens.italicEnd(start), ":");
        return tokens.at(end - 1).is(":")
                && tokens.at(end).isLowerCase()
                && !SourceDetails.opens(tokens, end)
                && tokens.at(start - 1).isMark(".)");
    }

    /** APA sets the volume in the same italics as the journal. */
    private static int italicEnd(EntryTokens tokens, int start) {
        int end = tokens.italicEnd(start);
        int volume = JournalNumbers.start(tokens, start);
        if (volume > start
                && volume < end
                && (tokens.at(volume - 1).isMark(",.") || !tokens.at(end).is(","))) {
            return volume;
        }
        return tokens.at(end - 1).isDigits()
                        && !tokens.at(end - 1).isYear()
                        && tokens.at(end - 2).is(",")
                ? end - 1
                : end;
    }

    private static boolean endsAt(EntryTokens tokens, int start, int at, boolean serial) {
        return switch (tokens.at(at).key()) {
            case "(", "[" -> endsAtBrackets(tokens, at, serial);
            case ",", ";" ->
                SourceDetails.opens(tokens, at + 1)
                        || (serial
                                ? Imprint.opensPlaceOrPublisher(tokens, at + 1)
                                        && !(tokens.at(at + 1).isCapitals()
                                                && tokens.at(at + 2).isDigits()
                                                && !tokens.at(at + 2).isYear())
                                : !continuesAfterComma(tokens, start, at));
            case "." ->
                tokens.at(at + 1).spaced()
                        && (SourceDetails.opens(tokens, at + 1) || (!serial && endsAtPeriod(tokens, at)));
            case ":" ->
                Descriptions.at(tokens, at + 1).isPresent()
                        || (tokens.at(at + 1).isNumber() && SourceDetails.opens(tokens, at + 1));
            case ")", "]" -> true;
            default -> !serial && tokens.at(at).spaced() && opensNumbers(tokens, at);
        };
    }

    private static boolean endsAtBrackets(EntryTokens tokens, int open, boolean serial) {
        int close = tokens.partner(open);
        if (close == NONE
                || JournalNumbers.isPartOfName(tokens, open)
                || (tokens.at(open + 1).isCapitals() && close < open + MAX_ACRONYM)) {
            return false;
        }
        boolean venue = tokens.any(open, close, EntryDates::isMonth) || Imprint.isPlace(tokens, open + 1, close);
        return SourceDetails.opensBrackets(tokens, open) || isSeries(tokens, open) || (venue && !serial);
    }

    private static boolean endsAtPeriod(EntryTokens tokens, int period) {
        EntryToken before = tokens.at(period - 1);
        boolean shortened = SentenceEnds.isAbbreviation(before)
                || tokens.at(period + 1).isLowerCase()
                || (before.isCapitalised()
                        && SentenceEnds.isAbbreviation(tokens.at(period + 1))
                        && tokens.at(period + 2).is("."));
        return Imprint.isCertain(tokens, period + 1)
                || (SentenceEnds.endsSentence(tokens, period) && !shortened && !opensSubtitle(tokens, period + 1));
    }

    /** Words that name no source and stand before the imprint: "In Sleep. Models and Causes. Oxford: Harbour". */
    private static boolean opensSubtitle(EntryTokens tokens, int start) {
        int end = SentenceEnds.sentenceEnd(tokens, start);
        return end > start + 2
                && Imprint.isCertain(tokens, end + 1)
                && !tokens.any(start, end, token -> token.isNumber() || token.isIn(Lexicon.PLACE))
                && !ContainerSigns.namesSource(tokens, start, end);
    }

    /** Numbers that follow the name without punctuation: pages, a label, a date, or a volume before a period. */
    private static boolean opensNumbers(EntryTokens tokens, int at) {
        EntryToken token = tokens.at(at);
        EntryToken next = tokens.at(at + 1);
        if (token.isYear()) {
            return next.isEdgeOr(";:") || tokens.at(at - 1).isIn(Lexicon.PREPRINT_SERVER);
        }
        if (token.isDigits()) {
            boolean volume = next.is(".")
                    && (tokens.at(at + 2).isEdge()
                            || (tokens.at(at + 2).isNumber()
                                    && tokens.at(at + 2).spaced()));
            return volume || (next.isMark("-:") && tokens.at(at + 2).isNumber());
        }
        return (token.isLowerCase() && Numbering.labelled(tokens, at).isPresent())
                || (EntryDates.isMonth(token) && next.isDigits() && !next.isYear());
    }

    /** A comma is the title's own in "Birds, bees and flowers", or where periods part the elements. */
    private static boolean continuesAfterComma(EntryTokens tokens, int start, int comma) {
        int next = comma + 1;
        if (Imprint.opensPlaceOrPublisher(tokens, next) || Imprint.isCertain(tokens, next)) {
            return false;
        }
        int end = Imprint.nameEnd(tokens, next);
        int sentence = SentenceEnds.sentenceEnd(tokens, comma);
        boolean meeting = tokens.any(start, comma, Lexicon.MEETING);
        boolean listed = tokens.any(next, end, NameListReader::isConjunction);
        boolean beforeImprint =
                !meeting && sentence < tokens.size() - 1 && !tokens.any(comma, sentence, EntryToken::isNumber);
        boolean beforePages = tokens.at(end).is("(") && tokens.at(end + 1).is("pp");
        return tokens.at(next).isLowerCase()
                || listed
                || beforeImprint
                || beforePages
                || (meeting && comma == start + 1);
    }
}

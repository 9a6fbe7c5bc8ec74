package dev.citegate.reference.parse;

import static dev.citegate.reference.token.EntryTokens.NONE;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.reference.Field;
import dev.citegate.reference.token.EntryToken;
import dev.citegate.reference.token.EntryTokens;
import dev.citegate.reference.token.SentenceEnds;
import dev.citegate.work.WorkType;
import java.util.Optional;

/** Recognises "Place: Publisher", and tells places and publishers from other names. */
final class Imprint {
    private static final int MAX_PLACE = 12;
    private static final int MAX_PLACE_WORDS = 3;
    private static final int MAX_NAME = 30;

    private Imprint() {}

    static Optional<EntryPart> at(EntryTokens tokens, int start) {
        int colon = colon(tokens, start);
        if (colon == NONE) {
            return Optional.empty();
        }
        if (isReversed(tokens, start, colon)) {
            int placeEnd = placeEnd(tokens, colon + 1);
            return Optional.of(new EntryPart(placeEnd, fields -> {
                fields.put(Field.PUBLISHER, tokens.span(start, colon));
                fields.put(Field.PLACE, tokens.span(colon + 1, placeEnd));
            }));
        }
        int end = nameEnd(tokens, colon + 1);
        return Optional.of(new EntryPart(end, fields -> {
            if (fields.has(Field.PUBLISHER) || isPublisher(tokens, start, colon)) {
                fields.doubt();
            }
            fields.put(Field.PLACE, tokens.span(start, colon));
            fields.put(Field.PUBLISHER, tokens.span(colon + 1, end));
        }));
    }

    /** The colon after a place that starts here, or {@link EntryTokens#NONE}. */
    static int colon(EntryTokens tokens, int start) {
        if (!tokens.at(start).isCapitalised() && !tokens.at(start).isHan()) {
            return NONE;
        }
        int reversed = colonBeforePlace(tokens, start);
        if (reversed != NONE) {
            return reversed;
        }
        int words = 0;
        for (int at = start; at < start + MAX_PLACE && words <= MAX_PLACE_WORDS; at = tokens.next(at)) {
            EntryToken token = tokens.at(at);
            if (token.is(":")) {
                boolean introduces =
                        tokens.at(at - 1).is("in") && !tokens.at(at - 1).isCapitals();
                return (tokens.at(at + 1).isWord() || tokens.at(at + 1).isHan()) && !introduces ? at : NONE;
            }
            if (!fitsPlace(tokens, at)) {
                return NONE;
            }
            words = token.isMark() || token.is("and") ? 0 : words + 1;
        }
        return NONE;
    }

    /** The name of a publisher can be longer than that of any place: "; Office for Rest and Leisure: Bern, 2020". */
    private static int colonBeforePlace(EntryTokens tokens, int start) {
        int colon =
                tokens.find(start, start + MAX_NAME, token -> token.isMark(":;") || SentenceEnds.isPlainWord(token));
        return tokens.at(colon).is(":")
                        && SentenceEnds.sentenceEnd(tokens, start) > colon
                        && (tokens.at(start - 1).is(";")
                                ? opensPlaceAndYear(tokens, colon + 1)
                                : isPublisher(tokens, start, colon) && opensPlace(tokens, colon + 1))
                ? colon
                : NONE;
    }

    /** A town that no list knows shows by the country or state, and the year, after it. */
    private static boolean opensPlaceAndYear(EntryTokens tokens, int start) {
        int year = tokens.find(start, start + MAX_PLACE, token -> !token.isCapitalised() && !token.isMark(",/"));
        return tokens.at(year).isYear()
                && tokens.at(year - 1).is(",")
                && (namesPlace(tokens.at(year - 2)) || tokens.at(year - 3).is(","));
    }

    /** Whether "Place: Publisher" starts here beyond doubt, as opposed to "Title: Subtitle". */
    static boolean isCertain(EntryTokens tokens, int start) {
        int colon = colon(tokens, start);
        return colon != NONE
                && (isPlace(tokens, start, colon)
                        || isPublisher(tokens, colon + 1, nameEnd(tokens, colon + 1))
                        || isReversed(tokens, start, colon));
    }

    /** Past the name of a publisher or a place: "J. Wiley & Sons, Inc.", "Farrar, Straus and Giroux". */
    static int nameEnd(EntryTokens tokens, int start) {
        int at = tokens.next(start);
        while (at < tokens.size() && at < start + MAX_NAME && !endsName(tokens, at)) {
            at = tokens.next(at);
        }
        int end = Math.min(at, tokens.size());
        EntryToken last = tokens.at(end - 1);
        boolean shortened = last.isIn(Lexicon.COMPANY)
                || (last.isLetter() && tokens.at(end - 2).is("."))
                || tokens.at(end + 1).is(",");
        return shortened ? tokens.over(end, ".") : end;
    }

    static boolean isPublisher(EntryTokens tokens, int from, int to) {
        return tokens.any(from, to, Imprint::namesPublisher) && !tokens.any(from, to, Lexicon.JOURNAL);
    }

    /** A known town or country, or a state's two capitals, and little else. */
    static boolean isPlace(EntryTokens tokens, int from, int to) {
        int known = tokens.count(from, to, Imprint::namesPlace);
        boolean dottedCode = to - from == 4
                && tokens.at(from).isLetter()
                && tokens.at(from + 2).isLetter();
        return dottedCode
                || (known > 0
                        && tokens.count(from, to, EntryToken::isWord) <= known + 2
                        && !tokens.any(from, to, Imprint::namesBody));
    }

    static boolean opensPlaceOrPublisher(EntryTokens tokens, int start) {
        int end = nameEnd(tokens, start);
        return isPlace(tokens, start, end) || isPublisher(tokens, start, end);
    }

    static boolean opensPlace(EntryTokens tokens, int start) {
        return tokens.at(start).isWord() && isPlace(tokens, start, nameEnd(tokens, start));
    }

    /** ABNT names a journal's town before its numbers: "Revista do Sono, Santa Rita, v. 3". */
    static boolean isTownOfJournal(EntryTokens tokens, int start, int numbers) {
        EntryToken label = tokens.at(numbers);
        if (!tokens.at(start - 1).is(",")
                || numbers <= start
                || !label.isLetter()
                || !Numbering.labelsVolumeOrIssue(label)) {
            return false;
        }
        if (tokens.at(start).is("[")) {
            return tokens.next(start) + 1 == numbers; // "[S. l.]": no place
        }
        boolean inState =
                tokens.at(numbers - 3).is(",") && tokens.at(numbers - 2).isCapitals();
        return numbers <= start + 2 * MAX_PLACE_WORDS
                && (inState || !tokens.any(start, numbers - 1, token -> token.is(",")))
                && !tokens.any(
                        start, numbers, token -> token.is("e") || token.is("y") || token.is("and") || token.is("&"))
                && !tokens.any(start, numbers, Imprint::namesBody)
                && SentenceEnds.isCapitalised(tokens, start, numbers);
    }

    /** Past a place with its state and country. */
    static int placeEnd(EntryTokens tokens, int start) {
        int end = nameEnd(tokens, start);
        while (tokens.at(end).is(",") && opensPlace(tokens, end + 1)) {
            end = nameEnd(tokens, end + 1);
        }
        return end;
    }

    /** Chemists write "; Publisher: Place, 2020". */
    private static boolean isReversed(EntryTokens tokens, int start, int colon) {
        return (tokens.at(start - 1).is(";") || isPublisher(tokens, start, colon))
                && !isPlace(tokens, start, colon)
                && (opensPlace(tokens, colon + 1)
                        || (tokens.at(start - 1).is(";") && opensPlaceAndYear(tokens, colon + 1)));
    }

    private static boolean namesPlace(EntryToken token) {
        return token.isCapitalised()
                && (token.isIn(Lexicon.PLACE)
                        || (token.isCapitals() && token.text().length() == 2));
    }

    private static boolean namesBody(EntryToken token) {
        return namesPublisher(token)
                || token.isIn(Lexicon.JOURNAL)
                || token.isIn(Lexicon.NEWSPAPER)
                || (token.isIn(Lexicon.ORGANISATION) && !token.isIn(Lexicon.PLACE));
    }

    /** MLA shortens "University Press" to "UP" and "U of Leeds P". */
    private static boolean namesPublisher(EntryToken token) {
        String text = token.text();
        return token.isHan()
                ? text.contains("出版") || text.endsWith("書局") || text.endsWith("书局")
                : token.isCapitalised() && (token.isIn(Lexicon.PUBLISHER) || text.equals("UP") || text.equals("P"));
    }

    private static boolean fitsPlace(EntryTokens tokens, int at) {
        EntryToken token = tokens.at(at);
        if (token.is(".")) {
            return tokens.at(at - 1).text().length() <= 2 || tokens.at(at + 1).isMark(":,");
        }
        return token.isMark(",;(/-&")
                || token.isHan()
                || (token.isWord() && !token.italic() && !SentenceEnds.isPlainWord(token));
    }

    private static boolean endsName(EntryTokens tokens, int at) {
        EntryToken token = tokens.at(at);
        EntryToken next = tokens.at(at + 1);
        return switch (token.key()) {
            case "," -> !next.isIn(Lexicon.COMPANY) && !continuesPartners(tokens, at + 1);
            case "." -> next.isEdgeOr(".,;") || (next.spaced() && next.isNumber()) || endsNameAtPeriod(tokens, at);
            case ";", ")", "]" -> true;
            case "(", "[" -> SourceDetails.opensBrackets(tokens, at);
            case ":" -> next.isNumber();
            default ->
                token.spaced()
                        && (token.isYear()
                                || (Numbering.isFigure(token) && next.is("-"))
                                || (Genres.typeOf(token) == WorkType.THESIS));
        };
    }

    private static boolean endsNameAtPeriod(EntryTokens tokens, int period) {
        boolean runsOn = SentenceEnds.isAbbreviation(tokens.at(period - 1))
                && tokens.at(period + 1).isWord()
                && Descriptions.at(tokens, period + 1).isEmpty()
                && Numbering.labelled(tokens, period + 1).isEmpty();
        return SentenceEnds.endsSentence(tokens, period) && !runsOn;
    }

    private static boolean continuesPartners(EntryTokens tokens, int start) {
        boolean partner = tokens.at(start).isCapitalised() && !tokens.at(start).isIn(Lexicon.PLACE);
        EntryToken conjunction = tokens.at(partner ? tokens.over(start + 1, ",") : start);
        return conjunction.is("and") || conjunction.is("&");
    }
}

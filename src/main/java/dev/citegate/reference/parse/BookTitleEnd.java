package dev.citegate.reference.parse;

import static dev.citegate.reference.token.EntryTokens.NONE;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.reference.Field;
import dev.citegate.reference.token.EntryToken;
import dev.citegate.reference.token.EntryTokens;
import dev.citegate.reference.token.SentenceEnds;
import dev.citegate.work.WorkType;

/** Where no journal anchors the source, reads on through the title until something follows that can be one. */
final class BookTitleEnd {
    private static final int MAX_NAME_WORDS = 14;

    private final EntryTokens tokens;
    private final int start;
    private final ParsedFields fields;
    private final boolean commaStyle;

    BookTitleEnd(EntryTokens tokens, int start, ParsedFields fields) {
        this.tokens = tokens;
        this.start = start;
        this.fields = fields;
        commaStyle = fields.shows(ParsedFields.Sign.COMMA_STYLE);
    }

    /** The first token of the source, or the end if there is none. */
    int find() {
        int firstComma = NONE;
        for (int at = tokens.next(start); at < tokens.size(); at = tokens.next(at)) {
            EntryToken token = tokens.at(at);
            if (token.isMark("([") && (SourceDetails.opensBrackets(tokens, at) || isLastImprint(at))) {
                return at;
            }
            if (token.isNumber()
                    && tokens.at(at - 1).isWord()
                    && EditionStatements.at(tokens, at).isPresent()) {
                return at;
            }
            if (token.isMark() && isBoundary(at)) {
                return at + 1;
            }
            if (firstComma == NONE && token.is(",") && tokens.at(at + 1).isCapitalised()) {
                firstComma = at + 1;
            }
        }
        if (commaStyle && firstComma != NONE) {
            fields.doubt();
            return firstComma;
        }
        int last = tokens.trim(start, tokens.size(), ".") - 1;
        if (isLooseYear(last)) {
            fields.doubt();
            return last;
        }
        return tokens.size();
    }

    /** Some journals close a book with "(Harbour)." and nothing else. */
    private boolean isLastImprint(int open) {
        int close = tokens.partner(open);
        return close == tokens.size() - 2
                && !fields.has(Field.URL)
                && tokens.at(open + 1).isCapitalised()
                && SentenceEnds.isCapitalised(tokens, open, close)
                && (close > open + 2 || !tokens.at(open + 1).isCapitals());
    }

    /** Reference managers print a web page as "Title 2020 [Available from: …". */
    private boolean isLooseYear(int last) {
        EntryToken before = tokens.at(last - 1);
        return tokens.at(last).isYear()
                && !fields.has(Field.DATE)
                && fields.has(Field.RETRIEVAL)
                && before.isWord()
                && !before.isIn(Lexicon.MINOR_WORD);
    }

    private boolean isBoundary(int mark) {
        int next = mark + 1;
        return switch (tokens.at(mark).key()) {
            case "," -> opensSourceAfterComma(next);
            case ";" -> Imprint.isCertain(tokens, next) || opensSourceAfterComma(next);
            case ":" -> namesThesis(next);
            case "/" -> SourceDetails.at(tokens, next).isPresent();
            case "." ->
                SentenceEnds.endsSentence(tokens, mark)
                        ? opensSourceAfterSentence(mark)
                        : opensSourceAfterInitial(next);
            case "?", "!" -> SentenceEnds.endsSentence(tokens, mark) && opensSourceAfterSentence(mark);
            default -> false;
        };
    }

    /** Linguists write "Title: Leeds University dissertation". */
    private boolean namesThesis(int next) {
        int end = SentenceEnds.sentenceEnd(tokens, next);
        return Genres.typeOf(tokens.at(end - 1)) == WorkType.THESIS
                && end - 1 > next
                && SentenceEnds.isCapitalised(tokens, next, end - 1)
                && !tokens.any(next, end, token -> token.is(":"));
    }

    /** A title may end in an abbreviation: "Sleep in the U.S. London: Harbour". */
    private boolean opensSourceAfterInitial(int next) {
        return tokens.at(next).spaced()
                && !tokens.at(next).isLetter()
                && (SourceDetails.at(tokens, next).isPresent()
                        || Imprint.isCertain(tokens, next)
                        || Imprint.isPublisher(tokens, next, next + 2));
    }

    private boolean opensSourceAfterSentence(int mark) {
        int next = mark + 1;
        if (next >= tokens.size()) {
            return !commaStyle && !isLooseYear(mark - 1);
        }
        if (SourceDetails.opens(tokens, next)
                || Imprint.isCertain(tokens, next)
                || tokens.at(mark).text().equals("。")) {
            return true;
        }
        int end = SentenceEnds.sentenceEnd(tokens, next);
        int after = tokens.skip(end, ".?!");
        boolean last = after >= tokens.size()
                || (SourceDetails.opens(tokens, after)
                        && EditionStatements.at(tokens, after).isEmpty());
        boolean shortened = SentenceEnds.isAbbreviation(tokens.at(end - 1));
        boolean capitalised = SentenceEnds.isCapitalised(tokens, next, end);
        if (!tokens.at(mark).is(".")) {
            return capitalised ? last || shortened : last && tokens.any(next, end, Lexicon.MEETING);
        }
        if (mark == start + 1 && SentenceEnds.isAbbreviation(tokens.at(start))) {
            return false; // the title opens with "Proc."
        }
        if (tokens.count(next, end, EntryToken::isWord) > MAX_NAME_WORDS
                && tokens.at(next + 1).isIn(Lexicon.FUNCTION_WORD)
                && !ContainerSigns.namesSource(tokens, next, next + 1)) {
            fields.doubt();
            return false;
        }
        boolean subtitle = !ContainerSigns.namesSource(tokens, next, end)
                && !shortened
                && (last ? commaStyle && precedesPlace(next) : !capitalised || Imprint.isCertain(tokens, after));
        if (subtitle && !Imprint.isCertain(tokens, after)) {
            fields.doubt();
        }
        return !subtitle;
    }

    private boolean precedesPlace(int name) {
        int comma = Imprint.nameEnd(tokens, name);
        return tokens.at(comma).is(",") && Imprint.opensPlace(tokens, comma + 1);
    }

    /** Where periods part the elements, a comma ends the title only in the entry's last sentence. */
    private boolean opensSourceAfterComma(int next) {
        EntryToken token = tokens.at(next);
        if (SourceDetails.at(tokens, next).isPresent()) {
            return commaStyle || !token.is("version");
        }
        int sentence = SentenceEnds.sentenceEnd(tokens, next);
        boolean last = sentence >= tokens.size() - 1 || SentenceEnds.isAbbreviation(tokens.at(sentence - 1));
        if (!commaStyle && !last) {
            return token.isYear()
                    && sentence == next + 1
                    && !fields.has(Field.DATE)
                    && !tokens.any(sentence, tokens.size(), EntryToken::isYear);
        }
        int end = Imprint.nameEnd(tokens, next);
        if (token.isNumber() || EntryDates.isMonth(token)) {
            boolean date = SourceDetails.opens(tokens, next)
                    && !tokens.at(next + 1).is("-")
                    && (commaStyle || !fields.has(Field.DATE));
            return (date && (last || !tokens.any(next + 3, tokens.size(), EntryToken::isYear)))
                    || tokens.any(next, end, Lexicon.MEETING);
        }
        return token.isCapitalised()
                && (namesSourceAfterComma(next, end) || (commaStyle && last && isLastName(next, end)));
    }

    private boolean namesSourceAfterComma(int from, int to) {
        return Imprint.isPublisher(tokens, from, to)
                || tokens.any(from, Math.min(to, from + Surnames.MAX_WORDS + 1), Lexicon.MEETING)
                || tokens.any(from, to, Lexicon.JOURNAL)
                || (Imprint.isCertain(tokens, from) && Imprint.isPlace(tokens, from, from + 1))
                || (SentenceEnds.isAbbreviation(tokens.at(from))
                        && tokens.at(from + 1).is("."));
    }

    /** A name that is a place, or stands before a place or the date, or after a title in sentence case. */
    private boolean isLastName(int from, int to) {
        boolean listed = tokens.any(from, to, token -> token.is("and")) && !Imprint.isPlace(tokens, from, to);
        return SentenceEnds.isCapitalised(tokens, from, to)
                && (Imprint.isPlace(tokens, from, to)
                        || !SentenceEnds.isCapitalised(tokens, start, from)
                        || (!listed && (SourceDetails.opens(tokens, tokens.skip(to, ",")) || precedesPlace(from))));
    }
}

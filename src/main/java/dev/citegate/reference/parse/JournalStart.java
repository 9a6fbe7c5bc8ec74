package dev.citegate.reference.parse;

import static dev.citegate.reference.token.EntryTokens.NONE;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.lexicon.Vocabulary;
import dev.citegate.reference.Field;
import dev.citegate.reference.token.EntryToken;
import dev.citegate.reference.token.EntryTokens;
import dev.citegate.reference.token.SentenceEnds;
import dev.citegate.text.Scan;

/**
 * Finds where the name of a journal starts, reading backwards from its volume. A piece is what stands between two
 * periods, and a clause what stands between two commas.
 */
final class JournalStart {
    private static final int MAX_SHORTENED_WORDS = 5;
    private static final int MAX_PLAIN_WORDS = 3;
    private static final int LONG_WORD = 8;
    private static final int MAX_PARENT_WORDS = 10;

    private final EntryTokens tokens;
    private final int start;
    private final ParsedFields fields;
    private final boolean commaStyle;

    JournalStart(EntryTokens tokens, int start, ParsedFields fields) {
        this.tokens = tokens;
        this.start = start;
        this.fields = fields;
        commaStyle = fields.shows(ParsedFields.Sign.COMMA_STYLE);
    }

    /** The journal's first token; the title's start if there is no title; {@link EntryTokens#NONE} if there is no journal. */
    int before(int numbers) {
        int end = tokens.trim(start, numbers, ".,;:(");
        if (tokens.at(end - 1).is("]") && tokens.partner(end - 1) > start) {
            end = tokens.trim(start, tokens.partner(end - 1), "."); // "[Internet]"
        }
        if (end == start) {
            return NONE;
        }
        int journal = pieceStart(end);
        while (journal > start && tokens.at(journal - 1).is(".")) {
            int period = journal - 1;
            int piece = pieceStart(period);
            int clause = clauseStart(piece, period);
            boolean known = SentenceEnds.isAbbreviation(tokens.at(period - 1));
            if (clause > piece && isShortened(clause, period, end) && (commaStyle || (known && piece == start))) {
                return clause;
            }
            if (piece > start && isParentJournal(piece, period)) {
                return piece;
            }
            if (!isShortened(piece, period, end) || (piece == start && !opensWithJournal(period))) {
                boolean unmarked = piece == start && tokens.at(period - 1).isIn(Lexicon.JOURNAL_ABBREVIATION) && known;
                return unmarked ? capitalisedTail(period, journal) : withinPiece(journal, end);
            }
            journal = piece;
        }
        return withinPiece(journal, end);
    }

    /** PubMed puts a period before a journal's section: "Journal of Rest. Applied", "Nature Reviews. Sleep". */
    private boolean isParentJournal(int from, int period) {
        return period - from <= MAX_PARENT_WORDS
                && !tokens.any(from, period, token -> !token.isWord())
                && tokens.phraseEnd(tokens.over(from, "the"), Lexicon.PARENT_JOURNAL) != NONE;
    }

    /** Whether the first piece after the names is already the journal, as in the title-less forms of physics. */
    private boolean opensWithJournal(int period) {
        EntryToken last = tokens.at(period - 1);
        return period == start + 1
                ? commaStyle || SentenceEnds.isAbbreviation(last)
                : SentenceEnds.isAbbreviation(last) && (commaStyle || !last.isLetter());
    }

    /** The piece may still hold the end of the title, set off by a comma or by nothing. */
    private int withinPiece(int piece, int end) {
        int clause = journalClause(piece, end);
        if (piece > start) {
            if (clause > piece
                    && (commaStyle || tokens.at(piece - 1).is("?"))
                    && !SentenceEnds.isCapitalised(tokens, piece, clause)) {
                return clause;
            }
            boolean unmarked = tokens.count(piece, end, SentenceEnds::isPlainWord) >= MAX_PLAIN_WORDS
                    && SentenceEnds.isAbbreviation(tokens.at(end - 1));
            return unmarked ? capitalisedTail(end, piece) : piece;
        }
        if (clause > piece
                && !SentenceEnds.isPlainWord(tokens.at(clause))
                && tokens.count(clause, end, SentenceEnds::isPlainWord) < MAX_PLAIN_WORDS) {
            return clause;
        }
        boolean titleless = SentenceEnds.isCapitalised(tokens, start, end)
                || (end - start < MAX_SHORTENED_WORDS && !fields.has(Field.DATE));
        return titleless ? start : capitalisedTail(end, NONE);
    }

    /** The last clause, unless it only adds to the name, or an earlier one opens with a word such as "Journal". */
    private int journalClause(int piece, int end) {
        int journal = clauseStart(piece, end);
        for (int to = end; journal > piece && to - journal <= 2 && SentenceEnds.isPlainWord(tokens.at(journal)); ) {
            to = journal - 1; // "Feathers, roosts, nests"
            journal = clauseStart(piece, to);
        }
        for (int clause = journal, to = end; clause > piece && SentenceEnds.isCapitalised(tokens, clause, end); ) {
            if (tokens.any(clause, to, Lexicon.JOURNAL)) {
                return clause;
            }
            boolean addition = clause == journal && isAddition(clause, to);
            to = clause - 1;
            clause = clauseStart(piece, to);
            journal = addition ? clause : journal;
        }
        return journal;
    }

    /** What follows a journal's name without being one: "Series B", "London". */
    private boolean isAddition(int from, int to) {
        return tokens.at(from).isIn(Lexicon.JOURNAL_SECTION)
                || (to - from <= 2
                        && Imprint.isPlace(tokens, from, to)
                        && !tokens.any(from, to, SentenceEnds::isAbbreviation));
    }

    /** Without any punctuation before it, the journal is taken to be the capitalised words at the end. */
    private int capitalisedTail(int end, int otherwise) {
        int at = Scan.back(end, start, i -> !SentenceEnds.isPlainWord(tokens.at(i)));
        int journal = tokens.find(
                at,
                end,
                token -> token.isCapitalised()
                        && (!token.isCapitals() || token.isLetter() || token.isIn(Lexicon.JOURNAL)));
        if (journal <= start) {
            return otherwise;
        }
        fields.doubt();
        return journal;
    }

    /** "Natl", "Acta Crystallogr" or "IEEE Trans": the words before one period of a shortened name. */
    private boolean isShortened(int from, int period, int end) {
        int words = tokens.count(from, period, EntryToken::isWord);
        EntryToken last = tokens.at(period - 1);
        if (words > MAX_SHORTENED_WORDS
                || !last.isCapitalised()
                || !SentenceEnds.isCapitalised(tokens, from, period)
                || tokens.any(from, period, token -> token.isNumber() || token.isMark(",?"))) {
            return false;
        }
        if (SentenceEnds.isAbbreviation(last)) {
            return true;
        }
        if (from > start && endsInStump(from, period)) {
            return true;
        }
        // An unknown word counts as shortened if the words after it are shortened too.
        boolean dottedOn = tokens.any(period + 1, end, token -> token.is("."))
                || (tokens.at(end).is(".") && end - period <= 3);
        return dottedOn
                && !last.isCapitals()
                && (words == 1 || (words == 2 && (commaStyle || last.text().length() < LONG_WORD)));
    }

    /** One short word, or a few that end in one that no dictionary knows, make no sentence of a title. */
    private boolean endsInStump(int from, int period) {
        EntryToken last = tokens.at(period - 1);
        EntryToken before = tokens.at(from - 2);
        boolean ownSentence = !before.isLetter() && !before.isCapitals() && !before.isIn(Lexicon.RUN_ON);
        if (!ownSentence
                || last.isCapitals()
                || period - from > MAX_PLAIN_WORDS
                || last.isIn(Lexicon.JOURNAL)
                || tokens.at(period + 1).isIn(Lexicon.JOURNAL)) {
            return false;
        }
        return (period == from + 1 && last.text().length() < LONG_WORD)
                || Vocabulary.kind(last.text()) == Vocabulary.Kind.UNKNOWN;
    }

    /** After the last period, question mark or closing quotation mark before an index. */
    private int pieceStart(int end) {
        int at = tokens.previous(end - 1);
        while (at >= start && !endsPiece(at)) {
            at = tokens.previous(at);
        }
        return at < start ? start : tokens.skip(at + 1, ",");
    }

    private boolean endsPiece(int at) {
        EntryToken next = tokens.at(at + 1);
        if (!tokens.at(at).isMark(".?!”\"")
                || next.isMark("(:&")
                || (SentenceEnds.isPlainWord(next) && tokens.at(at - 1).isIn(Lexicon.JOURNAL_ABBREVIATION))
                || (next.isLetter() && !next.spaced() && !tokens.at(at - 1).isLowerCase())) {
            return false;
        }
        return next.is(",") ? !SentenceEnds.isAbbreviation(tokens.at(at - 1)) : next.spaced() || next.isCapitalised();
    }

    private int clauseStart(int from, int end) {
        int at = end - 1;
        while (at >= from && !tokens.at(at).isMark(",;")) {
            at = tokens.previous(at);
        }
        return Math.max(from, at + 1);
    }
}

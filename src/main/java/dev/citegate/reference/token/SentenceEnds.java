package dev.citegate.reference.token;

import dev.citegate.lexicon.Lexicon;

/** Tells sentence ends from abbreviations, and names from running words. */
public final class SentenceEnds {
    /** How far, in tokens, the end of a sentence is looked for. */
    public static final int MAX_SENTENCE = 60;

    private SentenceEnds() {}

    /** Whether the token is a period, question mark or exclamation mark that can close a sentence. */
    public static boolean endsSentence(EntryTokens tokens, int at) {
        EntryToken mark = tokens.at(at);
        EntryToken before = tokens.at(at - 1);
        EntryToken next = tokens.at(at + 1);
        if (!mark.isMark(".?!")) {
            return false;
        }
        if (next.isEdge() || mark.text().equals("。")) {
            return true;
        }
        if (!next.spaced()) {
            return next.isMark(",") && before.isLowerCase() && !before.isIn(Lexicon.RUN_ON);
        }
        if (!mark.is(".")) {
            return !next.isLowerCase();
        }
        boolean initial = before.isLetter()
                && (next.isLowerCase()
                        || before.text().equals("v")
                        || tokens.at(at - 2).is(".")
                        || (next.isLetter() && tokens.at(at + 2).is(".") && !next.is("j")));
        return !initial && !before.isIn(Lexicon.RUN_ON);
    }

    /** The mark that closes the sentence, or the end of the tokens. Brackets are stepped over. */
    public static int sentenceEnd(EntryTokens tokens, int start) {
        int at = start;
        while (at < tokens.size() && at < start + MAX_SENTENCE && !endsSentence(tokens, at)) {
            at = tokens.next(at);
        }
        return at;
    }

    /** Whether the words are capitalised as in a name or a journal's title. */
    public static boolean isCapitalised(EntryTokens tokens, int from, int to) {
        return !tokens.any(from, to, SentenceEnds::isPlainWord);
    }

    /** A word in lower case that a name would have capitalised. */
    public static boolean isPlainWord(EntryToken token) {
        return token.isLowerCase()
                && !token.isIn(Lexicon.FUNCTION_WORD)
                && token.text().equals(token.key());
    }

    /** Whether the word, given a period after it, reads as shortened. */
    public static boolean isAbbreviation(EntryToken word) {
        return word.isCapitalised()
                && (word.isLetter()
                        || word.isIn(Lexicon.JOURNAL_ABBREVIATION)
                        || word.key().endsWith("iol"));
    }
}

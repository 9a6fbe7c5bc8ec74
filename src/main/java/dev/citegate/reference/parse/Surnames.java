package dev.citegate.reference.parse;

import static dev.citegate.reference.token.EntryTokens.NONE;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.reference.token.EntryToken;
import dev.citegate.reference.token.EntryTokens;
import dev.citegate.work.Names;

/** Recognises the words of a surname, with its particles and its suffix. */
final class Surnames {
    static final int MAX_WORDS = 4;

    private Surnames() {}

    /** Past "Ito", "van 't Berg", "St. Clair" or "Ortega y Ruiz", or {@link EntryTokens#NONE}. */
    static int end(EntryTokens tokens, int start) {
        int end = NONE;
        int words = 0;
        for (int at = start; at < start + 2 * MAX_WORDS && words < MAX_WORDS; at++) {
            EntryToken token = tokens.at(at);
            if ((token.is("st") && tokens.at(at + 1).is("."))
                    || (token.isMark("'‘’") && tokens.at(at + 1).is("t"))) {
                at++;
            } else if (isNameWord(token) && (words == 0 || continuesName(tokens, at))) {
                end = at + 1;
                words++;
            } else if (!isParticle(token) && !(words > 0 && joinsWords(token))) {
                break;
            }
        }
        return end;
    }

    static boolean isNameWord(EntryToken token) {
        if (!token.isWord() || token.italic() || token.isLetter() || token.isIn(Lexicon.NEVER_NAME)) {
            return false;
        }
        boolean prefixed = token.text().length() > 3 && !token.text().equals(token.key()); // d'Arcy, al-Amin
        return token.isCapitalised() || prefixed;
    }

    static boolean isParticle(EntryToken token) {
        return token.isLowerCase() && Names.isParticle(token.key());
    }

    /** Past "Jr." or ", III"; the start itself if there is no suffix. */
    static int suffixEnd(EntryTokens tokens, int start) {
        int at = tokens.over(start, ",");
        EntryToken token = tokens.at(at);
        EntryToken next = tokens.at(at + 1);
        if (token.isMark()
                || !Names.isSuffix(token.text())
                || (next.isWord() && !next.is("and") && !next.is("et") && !GivenInitials.areIn(next))) {
            return start;
        }
        return token.isWord() && !token.isCapitals() ? tokens.over(at + 1, ".") : at + 1;
    }

    /** After "Ito" the capitals "KA" are initials, but after "DA" the capitals "LUZ" are not. */
    private static boolean continuesName(EntryTokens tokens, int at) {
        EntryToken token = tokens.at(at);
        boolean shouted = tokens.at(at - 1).isCapitals()
                && token.text().length() > 2
                && tokens.at(at + 1).is(",");
        boolean afterParticle = tokens.at(at - 1).isCapitals()
                && tokens.at(at - 1).isIn(Lexicon.PARTICLE)
                && tokens.at(at + 1).isCapitals()
                && !token.isLetter();
        return !Names.isSuffix(token.text())
                && (!GivenInitials.areIn(token) || shouted || afterParticle)
                && !GivenInitials.isLongBlock(tokens, at);
    }

    private static boolean joinsWords(EntryToken token) {
        return token.isMark("-'’") ? !token.spaced() : token.isLowerCase() && token.isIn(Lexicon.SURNAME_LINK);
    }
}

package dev.citegate.reference.parse;

import static dev.citegate.reference.token.EntryTokens.NONE;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.reference.token.EntryToken;
import dev.citegate.reference.token.EntryTokens;
import dev.citegate.reference.token.SentenceEnds;

/** Recognises initials: "K. A.", "K.-A.", "KA", "K A", "Ph.", "M. de A.". */
final class GivenInitials {
    private static final int MAX_TOKENS = 18;
    private static final int MAX_BLOCK = 4;

    private GivenInitials() {}

    /** Past the initials and their last period, or {@link EntryTokens#NONE}. */
    static int end(EntryTokens tokens, int start) {
        EntryToken first = tokens.at(start);
        boolean period = tokens.at(start + 1).is(".");
        if (!areIn(first) && !isLongBlock(tokens, start) && !(period && isDigraph(first))) {
            return NONE;
        }
        if (isBlock(first)) {
            return period && tokens.at(start + 2).isMark(",;") ? start + 2 : start + 1;
        }
        int end = tokens.over(start + 1, ".");
        while (end < start + MAX_TOKENS) {
            int letter = nextLetter(tokens, end);
            if (letter == NONE) {
                break;
            }
            end = tokens.over(letter + 1, ".");
        }
        return end;
    }

    /** Whether one token holds initials: "K", "KA", "K-A" or "K-a". */
    static boolean areIn(EntryToken token) {
        String text = token.text();
        if (!token.isWord() || token.italic() || text.length() > MAX_BLOCK + 1) {
            return false;
        }
        boolean hyphenated =
                text.length() > 2 && Character.getType(text.charAt(text.length() - 2)) == Character.DASH_PUNCTUATION;
        return token.isCapitals()
                ? !token.is("and") && (text.length() <= MAX_BLOCK || hyphenated)
                : token.isCapitalised() && (hyphenated ? text.length() == 3 : holdsParticle(text));
    }

    /** Five or six capitals are initials only after a surname in lower case, within a list: "Luz MCFLA, Ito K". */
    static boolean isLongBlock(EntryTokens tokens, int at) {
        EntryToken token = tokens.at(at);
        EntryToken before = tokens.at(at - 1);
        return token.isCapitals()
                && token.text().length() <= MAX_BLOCK + 2
                && before.isCapitalised()
                && !before.isCapitals()
                && (tokens.at(at + 1).is(",") || tokens.at(at - 2).is(",") || Surnames.isParticle(tokens.at(at - 2)));
    }

    /** Reference managers shorten "Maria B. da S." to "MBdS". */
    private static boolean holdsParticle(String text) {
        for (int i = 1; i < text.length(); i++) {
            if (!Character.isUpperCase(text.charAt(i)) && (text.charAt(i) != 'd' || text.charAt(i - 1) == 'd')) {
                return false;
            }
        }
        return text.length() > 2;
    }

    private static boolean isBlock(EntryToken token) {
        return !isDigraph(token)
                && !token.isLetter()
                && Character.isLetter(token.text().charAt(1));
    }

    /** The next initial, after a hyphen or a particle if there is one. */
    private static int nextLetter(EntryTokens tokens, int at) {
        EntryToken link = tokens.at(at);
        boolean hyphen = link.is("-") && !link.spaced();
        int letter = hyphen || (Surnames.isParticle(link) && tokens.at(at + 2).is(".")) ? at + 1 : at;
        EntryToken token = tokens.at(letter);
        boolean dotted = tokens.at(at - 1).is(".");
        if (token.italic() || (token.isLowerCase() && tokens.phraseEnd(letter, Lexicon.ET_AL) != NONE)) {
            return NONE;
        }
        if (tokens.at(letter + 1).is(".")) {
            boolean several = dotted && (isDigraph(token) || (areIn(token) && !token.spaced()));
            return (token.isLetter() || several) && !opensTitle(tokens, letter) ? letter : NONE;
        }
        // After dotted initials a bare letter is the "A" of a title, unless the name ends there.
        boolean last = tokens.at(letter + 1).isEdgeOr(",;(:&") || NameListReader.isConjunction(tokens.at(letter + 1));
        boolean canOpenTitle = token.is("a") || token.is("i") || token.is("o") || token.is("t") || token.is("b");
        boolean beforeSurname = !canOpenTitle
                && tokens.at(letter + 1).isCapitalised()
                && !tokens.at(at - 3).is(",");
        return token.isLetter() && (token.isCapitalised() || hyphen) && (!dotted || last || beforeSurname)
                ? letter
                : NONE;
    }

    /** The "E." of "E. coli" and the "J." of "J. Chem. Phys." are not further initials. */
    private static boolean opensTitle(EntryTokens tokens, int letter) {
        EntryToken next = tokens.at(letter + 2);
        boolean species = SentenceEnds.isPlainWord(next)
                && !Surnames.isParticle(next)
                && !ContributorRoles.endsName(tokens, letter + 2);
        boolean journal = tokens.at(letter).is("j")
                && next.isIn(Lexicon.JOURNAL_ABBREVIATION)
                && tokens.at(letter + 3).is(".");
        return tokens.at(letter).spaced() && (species || journal);
    }

    private static boolean isDigraph(EntryToken token) {
        return token.isIn(Lexicon.LONG_INITIAL) && token.isCapitalised() && !token.isCapitals();
    }
}

package dev.citegate.reference.parse;

import static dev.citegate.reference.token.EntryTokens.NONE;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.reference.token.EntryToken;
import dev.citegate.reference.token.EntryTokens;
import dev.citegate.text.Scan;
import dev.citegate.work.WorkType;
import java.util.Optional;

/** Recognises the designation of a standard or a patent: "RFC 8999", "IEEE Std 802.99-2020", "U.S. Patent 3,624,125". */
final class Standards {
    private static final int MAX_ISSUER = 6;
    private static final int MAX_CODE = 16;

    private Standards() {}

    static Optional<EntryPart> at(EntryTokens tokens, int start) {
        if (!tokens.at(start - 1).isEdgeOr(".,;([”\"") || !tokens.at(start).isCapitalised()) {
            return Optional.empty();
        }
        for (int word = start; word <= start + MAX_ISSUER; word++) {
            int wordEnd = designationEnd(tokens, word);
            int code = tokens.skip(tokens.at(wordEnd).isIn(Lexicon.ISSUE) ? wordEnd + 1 : wordEnd, ".#");
            int end = wordEnd == NONE ? NONE : codeEnd(tokens, code);
            if (end != NONE
                    && (end > code + 1
                            || !tokens.at(code).isYear()
                            || tokens.at(word).is("rfc"))) {
                return Optional.of(new EntryPart(end, fields -> {
                    fields.state(WorkType.OTHER);
                    fields.work().genre(tokens.text(start, wordEnd)).number(tokens.text(code, end));
                }));
            }
            EntryToken token = tokens.at(word);
            if (!token.isCapitals()
                    && !token.isIn(Lexicon.PLACE)
                    && !token.is("/")
                    && !(token.is(".") && tokens.at(word - 1).isLetter())) {
                break;
            }
        }
        return Optional.empty();
    }

    private static int designationEnd(EntryTokens tokens, int word) {
        return tokens.at(word).isCapitals() && tokens.at(word).isIn(Lexicon.STANDARDS_BODY)
                ? word + 1
                : tokens.phraseEnd(word, Lexicon.STANDARD);
    }

    /** Past "9001:2015", "US 10,788,482 B2" or "3 624 125". */
    private static int codeEnd(EntryTokens tokens, int start) {
        int first = tokens.at(start).isCapitals() && tokens.at(start).text().length() <= 2
                ? tokens.over(start + 1, ".")
                : start;
        int end = Scan.forward(first + 1, start + MAX_CODE, i -> continuesCode(tokens, i));
        return tokens.at(first).isNumber() && !tokens.at(end).isWord() ? end : NONE;
    }

    private static boolean continuesCode(EntryTokens tokens, int at) {
        EntryToken token = tokens.at(at);
        if (token.isMark()) {
            return token.isMark(".,:-/")
                    && !tokens.at(at + 1).spaced()
                    && !tokens.at(at + 1).isMark();
        }
        return !token.spaced() || (token.isNumber() && token.text().length() <= 3);
    }
}

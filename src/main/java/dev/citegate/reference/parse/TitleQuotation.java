package dev.citegate.reference.parse;

import static dev.citegate.reference.token.EntryTokens.NONE;

import dev.citegate.reference.token.EntryToken;
import dev.citegate.reference.token.EntryTokens;
import dev.citegate.reference.token.SentenceEnds;

/** Finds the quotation mark that closes a title, among nested quotations and apostrophes. */
final class TitleQuotation {
    private static final int MAX_LOOKAHEAD = 6;

    private TitleQuotation() {}

    /** The mark that closes the one at an index, or {@link EntryTokens#NONE} if they do not enclose a whole title. */
    static int closing(EntryTokens tokens, int open) {
        String closers = switch (tokens.at(open).key()) {
            case "“", "\"", "„" -> "”\"“";
            case "‘", "'", "`" -> "’'";
            case "«", "〈", "《", "「", "『" -> "»〉》」』";
            default -> "";
        };
        int depth = 0;
        for (int at = open + 1; at < tokens.size() && !closers.isEmpty(); at++) {
            EntryToken token = tokens.at(at);
            if (token.is(tokens.at(open).key())
                    && token.spaced()
                    && !tokens.at(at + 1).spaced()
                    && !tokens.at(at + 1).isMark()) {
                depth++;
            } else if (token.isMark(closers)) {
                if (depth == 0 ? closesTitle(tokens, at) : closesAll(tokens, at)) {
                    return at;
                }
                if (depth == 0 && !token.isMark("’'")) {
                    return NONE;
                }
                depth = Math.max(0, depth - 1);
            }
        }
        return NONE;
    }

    /** A nested quotation may have lost its closing mark. */
    private static boolean closesAll(EntryTokens tokens, int quote) {
        return tokens.at(quote - 1).isMark(",.")
                && !tokens.at(quote + 1).isMark()
                && !tokens.at(quote + 1).isLowerCase();
    }

    /** Quoted words may only open a title, as in: “Just so”: A study of stories. */
    private static boolean closesTitle(EntryTokens tokens, int quote) {
        EntryToken before = tokens.at(quote - 1);
        EntryToken next = tokens.at(quote + 1);
        if (before.isMark(",.") || next.isEdgeOr(".;([") || next.italic()) {
            return true;
        }
        if (EntryDates.at(tokens, quote + 1)
                .filter(date -> tokens.at(date.end()).isEdgeOr(".,"))
                .isPresent()) {
            return true;
        }
        if (next.is(",")) {
            boolean titleGoesOn = SentenceEnds.isPlainWord(tokens.at(quote + 2))
                    && tokens.at(quote + 3).isLowerCase();
            return !titleGoesOn
                    || SourceDetails.opens(tokens, quote + 2)
                    || tokens.any(
                            quote, quote + MAX_LOOKAHEAD, token -> token.is("in") || token.is("at") || token.is("to"));
        }
        if (next.is("in")) {
            return !tokens.at(quote + 2).isLowerCase();
        }
        int end = Math.min(Imprint.nameEnd(tokens, quote + 1), quote + MAX_LOOKAHEAD);
        boolean apostrophe = tokens.at(quote).isMark("’'") && before.key().endsWith("s");
        return next.isCapitalised() && SentenceEnds.isCapitalised(tokens, quote + 1, end) && !apostrophe;
    }
}

package dev.citegate.reference.parse;

import dev.citegate.reference.token.EntryToken;
import dev.citegate.reference.token.EntryTokenizer;
import dev.citegate.reference.token.EntryTokens;
import dev.citegate.text.Passage;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** What the parser makes of the first words of a line, which may or may not be an entry. */
public final class EntryStart {
    /** Every line of a list is asked about, so each question reads no more characters than it needs. */
    private static final int NAME = 64;

    private static final int DETAIL = 24;
    private static final int OPENING = 400;

    private EntryStart() {}

    /** Whether it opens with a person's name as a list writes it, and not just with capitalised words. */
    public static boolean isName(String text) {
        EntryTokens tokens = head(text, NAME);
        NameList names = NameList.at(tokens, 0).orElse(null);
        return (names != null && isListed(tokens, names))
                || isListed(tokens, NameForm.INVERTED_FULL.at(tokens, 0))
                || isDash(text);
    }

    /** Whether it opens with the dash that stands for the names above. */
    public static boolean isDash(String text) {
        return !text.isEmpty() && !Character.isLetter(text.charAt(0)) && EntryOpening.dashEnd(head(text, DETAIL)) > 0;
    }

    /** Past the date of an opening such as "Some Agency. (2020).", whoever the author is; 0 if it has none. */
    public static int dateEnd(String text) {
        EntryTokens tokens = head(text, OPENING);
        for (int at = 1;
                at < tokens.size() && !tokens.at(at).isNumber() && !tokens.at(0).is("in");
                at = tokens.next(at)) {
            int end = tokens.at(at).isMark("(.")
                    ? EntryOpening.dateAt(tokens, at).map(EntryPart::end).orElse(0)
                    : 0;
            EntryToken title = tokens.at(tokens.skip(end, ":,"));
            boolean titleFollows = tokens.at(end - 1).is(")")
                    ? title.isMark(".“‘\"'") || title.isCapitalised()
                    : tokens.at(end - 2).is(".")
                            && tokens.at(end).is(".")
                            && !tokens.at(end + 1).isNumber()
                            && !tokens.at(end + 1).isEdge();
            if (end > 0 && titleFollows && !tokens.at(0).isNumber()) {
                return tokens.at(end - 1).end();
            }
        }
        return 0;
    }

    /** Whether it opens with what belongs at the end of an entry: an address, an identifier, or words that lead to one. */
    public static boolean isAccessDetail(String text) {
        EntryTokens tokens = head(text, DETAIL);
        int start = tokens.skip(0, "[");
        return EntryLinks.at(tokens, 0).isPresent() || tokens.at(0).is("doi") || AccessDetails.opens(tokens, start);
    }

    /** Whether it holds words such as "n.d." or "in press". */
    public static boolean hasDateInWords(String text) {
        EntryTokens tokens = head(text, OPENING);
        for (int at = 0; at < tokens.size(); at++) {
            if (!tokens.at(at).isNumber() && EntryDates.at(tokens, at).isPresent()) {
                return true;
            }
        }
        return false;
    }

    private static boolean isListed(EntryTokens tokens, NameList names) {
        NameForm.Found first = names.members().get(0);
        return switch (first.form()) {
            case INVERTED_INITIALS, TRAILING_INITIALS -> true;
            case LEADING_INITIALS -> first.hasDottedInitial();
            case INVERTED_FULL, FULL -> false;
            case ALONE ->
                tokens.at(0).isHan()
                        && (tokens.at(names.end()).is(".")
                                || (tokens.at(names.end()).is("(") && NameListReader.opensNextPart(tokens, names.end()))
                                || ContributorRoles.endsName(tokens, names.end()));
        };
    }

    private static boolean isListed(EntryTokens tokens, NameForm.@Nullable Found inverted) {
        EntryToken next = tokens.at(inverted == null ? EntryTokens.NONE : inverted.end());
        return next.isMark(",;(.")
                || NameListReader.isConjunction(next)
                || (inverted != null && inverted.hasDottedInitial());
    }

    private static EntryTokens head(String text, int length) {
        return EntryTokenizer.tokens(Passage.of(StringUtils.left(text, length)));
    }
}

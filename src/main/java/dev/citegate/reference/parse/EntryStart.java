package dev.citegate.reference.parse;

import dev.citegate.reference.token.EntryToken;
import dev.citegate.reference.token.EntryTokenizer;
import dev.citegate.reference.token.EntryTokens;
import dev.citegate.text.Passage;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** What the parser makes of the first words of a line, which may or may not be an entry. */
public final class EntryStart {
    private static final int LONGEST = 400;

    /** The first two names settle whether there are names. */
    private static final int NAME_TOKENS = 24;

    private final EntryTokens tokens;

    public EntryStart(String text) {
        tokens = EntryTokenizer.tokens(Passage.of(StringUtils.left(text, LONGEST)));
    }

    /** Whether it opens with a person's name as a list writes it, and not just with capitalised words. */
    public boolean isName() {
        EntryTokens head = tokens.first(Math.min(tokens.size(), NAME_TOKENS));
        return isDash()
                || NameList.at(head, 0).filter(this::isListed).isPresent()
                || isListed(NameForm.INVERTED_FULL.at(head, 0));
    }

    /** Whether it opens with the dash that stands for the names above. */
    public boolean isDash() {
        return EntryOpening.dashEnd(tokens) > 0;
    }

    /** Past the date of an opening such as "Some Agency. (2020).", whoever the author is; 0 if it has none. */
    public int dateEnd() {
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
    public boolean isAccessDetail() {
        int start = tokens.skip(0, "[");
        return EntryLinks.at(tokens, 0).isPresent() || tokens.at(0).is("doi") || AccessDetails.opens(tokens, start);
    }

    /** Whether it holds words such as "n.d." or "in press". */
    public boolean hasDateInWords() {
        for (int at = 0; at < tokens.size(); at++) {
            if (!tokens.at(at).isNumber() && EntryDates.at(tokens, at).isPresent()) {
                return true;
            }
        }
        return false;
    }

    private boolean isListed(NameList names) {
        NameForm.Found first = names.members().get(0);
        return switch (first.form()) {
            case INVERTED_INITIALS, TRAILING_INITIALS -> true;
            case LEADING_INITIALS -> first.hasDottedInitial();
            case INVERTED_FULL, FULL -> false;
            case ALONE ->
                tokens.at(0).isHan()
                        && (tokens.at(names.end()).is(".")
                                || NameListReader.opensNextPart(tokens, names.end())
                                || ContributorRoles.endsName(tokens, names.end()));
        };
    }

    private boolean isListed(NameForm.@Nullable Found inverted) {
        EntryToken next = tokens.at(inverted == null ? EntryTokens.NONE : inverted.end());
        return next.isMark(",;(.")
                || NameListReader.isConjunction(next)
                || (inverted != null && inverted.hasDottedInitial());
    }
}

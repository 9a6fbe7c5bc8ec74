package dev.citegate.reference.parse;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.lexicon.Vocabulary;
import dev.citegate.reference.token.EntryToken;
import dev.citegate.reference.token.EntryTokens;

/** Tells the names of groups and firms that have the shape of people's. */
final class GroupSigns {
    private static final int MAX_INITIALS = 3;
    /** Shorter words, such as "Ping" and "Yang", are often given names that a dictionary does not know as such. */
    private static final int MIN_COMMON_WORD = 5;

    private GroupSigns() {}

    /** Whether what reads as people's names is better read as a group's. */
    static boolean explains(EntryTokens tokens, NameList list) {
        if (opensWithAcronym(tokens, list) || GroupAuthors.areAcronyms(tokens, 0, GroupAuthors.end(tokens, 0))) {
            return true;
        }
        if (list.shortened()
                || tokens.at(0).isHan()
                || ContributorRoles.endsName(tokens, list.end())
                || tokens.any(0, list.end(), token -> token.is("."))) {
            return false;
        }
        EntryToken next = tokens.at(list.end());
        boolean single = list.members().size() == 1;
        if (list.form() != NameForm.FULL && list.form() != NameForm.ALONE) {
            return single && next.isWord() && !next.italic();
        }
        // Styles that put the date in parentheses invert a person's name.
        return (single && tokens.at(tokens.skip(list.end(), ".")).isMark("(["))
                || (!next.is(",") && tokens.any(0, GroupAuthors.end(tokens, 0), Lexicon.ORGANISATION))
                || (single && isInCommonWords(tokens, list.end()));
    }

    /** "Purl AI" has the shape of a surname and initials, but neither a surname nor the source of a scholar's work. */
    static boolean isFirm(EntryTokens tokens, NameList list, boolean online) {
        if (isPartnership(tokens, list)) {
            return true;
        }
        if (list.form() != NameForm.TRAILING_INITIALS || list.members().size() > 1 || list.shortened()) {
            return false;
        }
        if (!tokens.at(list.end() - 1).isIn(Lexicon.COMPANY_INITIALS)) {
            return online && tokens.at(list.end() - 1).text().length() > MAX_INITIALS && isNoArticle(tokens, list);
        }
        Vocabulary.Kind kind = Vocabulary.kind(tokens.at(0).text());
        boolean site = online
                && (kind == Vocabulary.Kind.UNKNOWN || tokens.at(list.end() - 1).is("ai"))
                && isNoArticle(tokens, list);
        return site
                || tokens.at(0).isIn(Lexicon.ORGANISATION)
                || (kind == Vocabulary.Kind.COMMON
                        && (tokens.at(list.end() - 1).is("ai") || isNoArticle(tokens, list)));
    }

    /** "Marks & Spencer." has the shape of two surnames, but those would be an article's authors or have initials. */
    private static boolean isPartnership(EntryTokens tokens, NameList list) {
        return list.members().size() == 2
                && list.members().stream().allMatch(member -> member.form() == NameForm.ALONE)
                && tokens.at(list.members().get(0).end()).is("&")
                && tokens.at(list.end()).isMark(".,")
                && isNoArticle(tokens, list);
    }

    /** "U.S. EPA" and "S.A.S. Institute" have the shape of initials and a surname. */
    private static boolean opensWithAcronym(EntryTokens tokens, NameList list) {
        boolean country = tokens.at(0).is("u")
                && (tokens.at(2).is("s") || tokens.at(2).is("k"))
                && tokens.at(4).isCapitals();
        EntryToken last = tokens.at(list.end() - 1);
        return list.members().size() == 1
                && (country
                        || (list.form() == NameForm.LEADING_INITIALS && last.isIn(Lexicon.BODY) && !last.is("bank")));
    }

    /** "Harbour Voices" or "Natural Scotland": no given name opens it, and a dictionary knows the rest. */
    static boolean isInCommonWords(EntryTokens tokens, int end) {
        String first = tokens.at(0).text();
        return first.length() >= MIN_COMMON_WORD
                && Vocabulary.kind(first) == Vocabulary.Kind.COMMON
                && !tokens.any(1, end, token -> !token.isIn(Lexicon.PLACE) && !Vocabulary.isCommon(token.text()));
    }

    private static boolean isNoArticle(EntryTokens tokens, NameList list) {
        return JournalNumbers.start(tokens, list.end()) == EntryTokens.NONE;
    }
}

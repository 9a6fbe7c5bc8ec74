package dev.citegate.reference.parse;

import static dev.citegate.reference.parse.NameForm.ALONE;
import static dev.citegate.reference.parse.NameForm.FULL;
import static dev.citegate.reference.parse.NameForm.INVERTED_FULL;
import static dev.citegate.reference.parse.NameForm.INVERTED_INITIALS;
import static dev.citegate.reference.parse.NameForm.LEADING_INITIALS;
import static dev.citegate.reference.parse.NameForm.TRAILING_INITIALS;
import static dev.citegate.reference.token.EntryTokens.NONE;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.lexicon.Vocabulary;
import dev.citegate.reference.parse.NameForm.Found;
import dev.citegate.reference.token.EntryToken;
import dev.citegate.reference.token.EntryTokens;
import dev.citegate.reference.token.SentenceEnds;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads on from a first name for as long as names follow, and keeps those that are certain to be names. */
final class NameListReader {
    private static final int MAX_IRREGULAR = 12;
    private static final int MAX_NAMES_IN_TITLE = 3;

    private final EntryTokens tokens;
    private final Found first;
    private final List<Found> members = new ArrayList<>();

    NameListReader(EntryTokens tokens, Found first) {
        this.tokens = tokens;
        this.first = first;
        members.add(first);
    }

    /** Past the commas, conjunction or ellipsis between two names. */
    static int separatorEnd(EntryTokens tokens, int start) {
        int at = tokens.at(start).is(".") && tokens.at(start + 1).isMark(",;&") ? start + 1 : start;
        at = tokens.skip(at, ",;…");
        boolean dash = tokens.at(at).isMark("-/") && (tokens.at(at).spaced() || partsInvertedNames(tokens, at));
        // The Czech "a" and the Slovene "in" are "and" only between names that are beyond doubt.
        boolean foreign = tokens.at(at).isLowerCase()
                && tokens.at(at).isIn(Lexicon.AND)
                && tokens.at(at - 2).isLetter()
                && (INVERTED_INITIALS.at(tokens, at + 1) != null
                        || (tokens.at(at).is("a") && LEADING_INITIALS.at(tokens, at + 1) != null));
        return dash || foreign || isConjunction(tokens.at(at)) ? tokens.over(at + 1, ",") : at;
    }

    /** German lists write "Ito, Kei/Park, Jun". */
    private static boolean partsInvertedNames(EntryTokens tokens, int slash) {
        return tokens.at(slash).is("/")
                && tokens.at(Surnames.end(tokens, slash + 1)).is(",")
                && tokens.any(slash - Surnames.MAX_WORDS, slash, token -> token.is(","));
    }

    /** Not the Czech "a" or the Slovene "in", nor the given name "Dan". */
    static boolean isConjunction(EntryToken token) {
        return token.is("&")
                || token.is("and")
                || token.is("with")
                || (token.isIn(Lexicon.AND) && !token.isCapitalised() && !token.is("a") && !token.is("in"));
    }

    /** Whether a date or a marked title comes next. */
    static boolean opensNextPart(EntryTokens tokens, int end) {
        int at = tokens.skip(end, ".,:");
        return tokens.at(at).italic()
                || tokens.at(at).isMark("“\"‘")
                || EntryDates.at(tokens, tokens.skip(at, "([")).isPresent();
    }

    @Nullable
    NameList read() {
        NameList flattened = first.form() == TRAILING_INITIALS ? unpunctuated() : null;
        return flattened != null ? flattened : punctuated();
    }

    private @Nullable NameList punctuated() {
        int certain = closes(first) && standsAlone() ? 1 : 0;
        boolean ellipsis = false;
        boolean afterLast = false;
        for (int end = first.end(); ; ) {
            int etAl = etAlEnd(tokens.skip(end, ",;."));
            if (etAl != NONE) {
                return new NameList(members, true, etAl);
            }
            int start = separatorEnd(tokens, end);
            boolean conjunction = tokens.any(end, start, NameListReader::isConjunction);
            Found next = start == end || (afterLast && !conjunction) ? null : next(start);
            if (next == null) {
                break;
            }
            members.add(next);
            afterLast = conjunction && first.form() != INVERTED_INITIALS;
            ellipsis |= tokens.any(end, start, token -> token.is("…"));
            certain = isCertain(next, conjunction) ? members.size() : certain;
            end = next.end();
        }
        return certain == 0
                ? null
                : new NameList(
                        members.subList(0, certain),
                        ellipsis,
                        members.get(certain - 1).end());
    }

    private @Nullable Found next(int start) {
        boolean givenFirst =
                tokens.at(start - 1).is(",") || members.get(members.size() - 1).form() == FULL;
        for (NameForm form : formsAfterFirst(givenFirst)) {
            Found found = form.at(tokens, start);
            if (found != null && closes(found)) {
                return found;
            }
        }
        return irregular(start);
    }

    private List<NameForm> formsAfterFirst(boolean givenFirst) {
        return switch (first.form()) {
            case INVERTED_INITIALS ->
                List.of(INVERTED_INITIALS, LEADING_INITIALS, FULL, TRAILING_INITIALS, INVERTED_FULL);
            case TRAILING_INITIALS -> List.of(TRAILING_INITIALS, INVERTED_INITIALS, LEADING_INITIALS, FULL, ALONE);
            case INVERTED_FULL ->
                givenFirst
                        ? List.of(FULL, LEADING_INITIALS, INVERTED_INITIALS, INVERTED_FULL)
                        : List.of(INVERTED_FULL, INVERTED_INITIALS, FULL, LEADING_INITIALS, ALONE);
            case LEADING_INITIALS, FULL -> List.of(LEADING_INITIALS, FULL, TRAILING_INITIALS, ALONE);
            case ALONE -> List.of(INVERTED_INITIALS, TRAILING_INITIALS, LEADING_INITIALS, ALONE);
        };
    }

    /** A group or a garbled name in the midst of the list: whatever stands before the next regular name. */
    private @Nullable Found irregular(int start) {
        for (int at = start + 1; at < start + MAX_IRREGULAR && !tokens.at(at).isEdgeOr(":“\""); at = tokens.next(at)) {
            if (tokens.at(at).isMark(",;") && listResumes(at)) {
                boolean surnamesFirst = first.form() == INVERTED_INITIALS || first.form() == TRAILING_INITIALS;
                boolean group =
                        tokens.any(start, at, Lexicon.ORGANISATION) && SentenceEnds.isCapitalised(tokens, start, at);
                boolean fits =
                        (surnamesFirst || group) && !tokens.any(start, at, token -> token.isYear() || token.italic());
                return fits ? Found.whole(tokens, start, at) : null;
            }
            if (tokens.at(at).is(".") && !tokens.at(at - 1).isLetter()) {
                break;
            }
        }
        return null;
    }

    private boolean listResumes(int separator) {
        int start = separatorEnd(tokens, separator);
        boolean joined = tokens.any(separator, start, NameListReader::isConjunction);
        NameForm form = first.form().isSpeltOut() && joined ? FULL : first.form();
        Found regular = form == ALONE || (form.isSpeltOut() && !joined) ? null : form.at(tokens, start);
        return (regular != null && closes(regular)) || etAlEnd(separator + 1) != NONE;
    }

    /** Text flattened from a publisher's XML has no commas: "Ito K. Park J.A. 2020". */
    private @Nullable NameList unpunctuated() {
        List<Found> names = new ArrayList<>();
        Found name = first;
        while (name != null && names.size() < MAX_IRREGULAR) {
            names.add(name);
            int next = tokens.over(name.end(), ".");
            if (tokens.at(next).isYear()) {
                return names.size() > 1 && !tokens.at(next + 1).isMark()
                        ? new NameList(names, false, name.end())
                        : null;
            }
            name = TRAILING_INITIALS.at(tokens, next);
        }
        return null;
    }

    /** Whether what follows can follow a name. */
    private boolean closes(Found name) {
        int end = name.end();
        EntryToken next = tokens.at(end);
        if (next.isMark("([-/")) {
            return next.spaced() || next.is("(") || partsInvertedNames(tokens, end);
        }
        if (next.is(":")) {
            return name.form() != FULL || !tokens.at(end + 1).isLowerCase();
        }
        boolean unpunctuated = name.form() == TRAILING_INITIALS
                && name.start() > first.start()
                && (next.isCapitalised() || next.is("for"));
        return next.isEdgeOr(",;.&…“\"‘")
                || (next.is(")") && first.start() > 0)
                || (next.is("in") && tokens.at(end + 1).italic())
                || tokens.at(end - 1).is(".")
                || isConjunction(next)
                || next.isYear()
                || next.italic()
                || unpunctuated
                || etAlEnd(end) != NONE
                || ContributorRoles.endsName(tokens, end);
    }

    /** One bare word, or capitals before a word as in "UN Women", make a name only in company. */
    private boolean standsAlone() {
        EntryToken next = tokens.at(first.end());
        return switch (first.form()) {
            case INVERTED_INITIALS, TRAILING_INITIALS -> true;
            case LEADING_INITIALS ->
                first.hasDottedInitial()
                        || next.is(",")
                        || (tokens.at(first.start()).isLetter()
                                && !tokens.at(first.start()).is("a")
                                && precedesDate(first))
                        || ContributorRoles.endsName(tokens, first.end());
            case INVERTED_FULL -> !isConjunction(next) && isPlausiblyInverted();
            case FULL ->
                !isConjunction(next)
                        && !(tokens.at(first.start()).isCapitals()
                                && !tokens.at(first.end() - 1).isCapitals());
            case ALONE ->
                tokens.at(first.start()).isHan()
                        || (first.start() > 0
                                && first.name().literal()
                                && ContributorRoles.endsName(tokens, first.end()));
        };
    }

    /** Not "Harbour University, Sleep Unit", and not "Ito, K. Sleep" where a title follows the initial. */
    private boolean isPlausiblyInverted() {
        int given = tokens.find(first.start(), first.end(), token -> token.is(",")) + 1;
        if (tokens.at(given).isLetter()) {
            boolean name = tokens.at(first.start()).isCapitals()
                    && Vocabulary.kind(tokens.at(first.end() - 1).text()) == Vocabulary.Kind.NAME
                    && tokens.at(first.end()).is(".");
            return name || isConfirmed(first);
        }
        return first.end() == first.start() + 3 || !tokens.any(first.start(), first.end(), Lexicon.ORGANISATION);
    }

    private boolean isCertain(Found name, boolean conjunction) {
        EntryToken next = tokens.at(name.end());
        return switch (name.form()) {
            case INVERTED_INITIALS -> true;
            case TRAILING_INITIALS ->
                conjunction
                        || name.form() == first.form()
                        || isConfirmed(name)
                        || (first.form() == INVERTED_INITIALS && next.is("."));
            case LEADING_INITIALS ->
                name.hasDottedInitial()
                        || !first.hasDottedInitial()
                        || (tokens.at(name.start()).isLetter()
                                && (precedesQuotedTitle(name) || (conjunction && next.isMark(".,(:"))));
            case ALONE ->
                tokens.at(name.start()).isHan()
                        || ((first.form() == TRAILING_INITIALS || (first.form() == ALONE && members.size() > 2))
                                && precedesDate(name))
                        || (conjunction && (first.form() == ALONE || next.is(".") || precedesMarkedTitle(name)));
            case FULL, INVERTED_FULL -> name.hasDottedInitial() || isCertainSpeltOut(name, conjunction);
        };
    }

    /** Capitalised words without initials may as well be a title, as in "K. Ito, Deep Sleep, 2020". */
    private boolean isCertainSpeltOut(Found name, boolean conjunction) {
        boolean closesList =
                tokens.at(name.end()).isMark(".:") && !tokens.at(name.end() - 1).isIn(Lexicon.JOURNAL_ABBREVIATION);
        if (closesList && readsAsTitle(name)) {
            return false; // "Ito K. Marx and Mauss Revisited: Naps"
        }
        if (first.form().isSpeltOut()) {
            return conjunction
                    || closesList
                    || tokens.at(name.start() - 1).is(";")
                    || isConfirmed(name)
                    || precedesGroup(name);
        }
        boolean beforeYear = tokens.at(tokens.skip(name.end(), ".,(")).isYear();
        return conjunction ? closesList || isConfirmed(name) : !beforeYear && isConfirmed(name);
    }

    /** It ends in a common word, and no known given name shows the list to be of names in full. */
    private boolean readsAsTitle(Found name) {
        return members.size() <= MAX_NAMES_IN_TITLE
                && Vocabulary.kind(tokens.at(name.end() - 1).text()) == Vocabulary.Kind.COMMON
                && !tokens.at(name.start()).isIn(Lexicon.GIVEN_NAME)
                && !tokens.at(first.start()).isIn(Lexicon.GIVEN_NAME)
                && !isConfirmed(name);
    }

    /** "Ana Lund, and Barn Trust. 2015". */
    private boolean precedesGroup(Found name) {
        int start = separatorEnd(tokens, name.end());
        int end = GroupAuthors.end(tokens, start);
        return isConjunction(tokens.at(start - 1))
                && tokens.any(start, end, Lexicon.ORGANISATION)
                && opensNextPart(tokens, end);
    }

    private boolean precedesDate(Found name) {
        return tokens.at(name.end()).isMark(".(")
                && EntryOpening.dateAt(tokens, name.end())
                        .filter(date -> !tokens.at(date.end()).is(";")
                                && tokens.at(tokens.over(date.end(), ".")).isWord())
                        .isPresent();
    }

    private boolean precedesMarkedTitle(Found name) {
        return tokens.at(tokens.over(name.end(), ",")).italic() || precedesQuotedTitle(name);
    }

    private boolean precedesQuotedTitle(Found name) {
        return tokens.at(tokens.over(name.end(), ",")).isMark("“\"");
    }

    private boolean isConfirmed(Found name) {
        return opensNextPart(tokens, name.end()) || ContributorRoles.endsName(tokens, name.end());
    }

    /** Past "et al." or its like, which the initials "E. A." are not; or {@link EntryTokens#NONE}. */
    private int etAlEnd(int start) {
        EntryToken token = tokens.at(start);
        if (token.is("&")
                && (tokens.at(start + 1).is("al") || tokens.at(start + 1).is("others"))) {
            return tokens.over(start + 2, ".");
        }
        return token.isCapitalised() && !token.is("et") ? NONE : tokens.phraseEnd(start, Lexicon.ET_AL);
    }
}

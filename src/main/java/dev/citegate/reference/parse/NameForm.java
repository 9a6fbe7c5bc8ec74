package dev.citegate.reference.parse;

import static dev.citegate.reference.token.EntryTokens.NONE;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.reference.token.EntryToken;
import dev.citegate.reference.token.EntryTokens;
import dev.citegate.reference.token.SentenceEnds;
import dev.citegate.text.Scan;
import dev.citegate.work.Name;
import dev.citegate.work.Names;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The ways in which one name is written. */
enum NameForm {
    /** Ito, K. A. */
    INVERTED_INITIALS,
    /** Ito KA */
    TRAILING_INITIALS,
    /** K. A. Ito */
    LEADING_INITIALS,
    /** Ito, Kei A. */
    INVERTED_FULL,
    /** Kei A. Ito */
    FULL,
    /** Ito, 周子晴, or the name of a group */
    ALONE;

    /** A name and the tokens that it covers. */
    record Found(Name name, NameForm form, int start, int end) {
        static Found whole(EntryTokens tokens, int start, int end) {
            return new Found(Name.whole(tokens.text(start, end)), ALONE, start, end);
        }

        boolean hasDottedInitial() {
            return name.given().contains(".");
        }
    }

    /** Without initials, nothing but its place tells a name from other capitalised words. */
    boolean isSpeltOut() {
        return this == FULL || this == INVERTED_FULL;
    }

    @Nullable
    Found at(EntryTokens tokens, int start) {
        return switch (this) {
            case INVERTED_INITIALS ->
                isInLowerCase(tokens, start) ? inLowerCase(tokens, start) : inverted(tokens, start);
            case INVERTED_FULL -> inverted(tokens, start);
            case TRAILING_INITIALS -> trailingInitials(tokens, start);
            case LEADING_INITIALS ->
                givenFirst(tokens, start, pastMiddleName(tokens, GivenInitials.end(tokens, start)));
            case FULL -> full(tokens, start);
            case ALONE -> alone(tokens, start);
        };
    }

    private @Nullable Found inverted(EntryTokens tokens, int start) {
        int familyEnd = Surnames.end(tokens, start);
        int comma = familyEnd == NONE ? NONE : Surnames.suffixEnd(tokens, familyEnd);
        if (!tokens.at(comma).is(",")
                || (this == INVERTED_FULL
                        && familyEnd > start + 1
                        && tokens.at(familyEnd - 1).isIn(Lexicon.BODY))) {
            return null;
        }
        int givenEnd = this == INVERTED_FULL ? givenEnd(tokens, comma + 1) : GivenInitials.end(tokens, comma + 1);
        if (givenEnd == NONE) {
            return null;
        }
        givenEnd = withDemotedParticles(tokens, givenEnd);
        int end = Surnames.suffixEnd(tokens, givenEnd);
        String suffix = suffix(tokens, familyEnd, comma) + suffix(tokens, givenEnd, end);
        Name name = new Name(tokens.text(start, familyEnd), tokens.text(comma + 1, givenEnd), suffix, false);
        return new Found(name, this, start, end);
    }

    /** Some authors write their name so: "hale, b." or "hale, bea". */
    private static boolean isInLowerCase(EntryTokens tokens, int start) {
        return start == 0
                && SentenceEnds.isPlainWord(tokens.at(0))
                && tokens.at(1).is(",")
                && (tokens.at(2).isLetter() || tokens.at(2).isLowerCase())
                && tokens.at(3).is(".");
    }

    private Found inLowerCase(EntryTokens tokens, int start) {
        int end = Math.max(start + (tokens.at(start + 2).isLetter() ? 4 : 3), GivenInitials.end(tokens, start + 2));
        return new Found(Name.person(tokens.at(start).text(), tokens.text(start + 2, end)), this, start, end);
    }

    private @Nullable Found trailingInitials(EntryTokens tokens, int start) {
        int given = Surnames.end(tokens, start);
        int givenEnd = given == NONE ? NONE : GivenInitials.end(tokens, given);
        if (givenEnd == NONE || namesGroup(tokens, start, given)) {
            return null;
        }
        EntryToken next = tokens.at(givenEnd);
        boolean listGoesOn = next.isMark(",;&") || next.is("and") || next.is("et");
        if (givenEnd == given + 2 && tokens.at(given + 1).is(".") && !listGoesOn) {
            givenEnd--; // in "Ito K. Title" the period closes the list
        }
        givenEnd = withDemotedParticles(tokens, givenEnd);
        int end = Surnames.suffixEnd(tokens, givenEnd);
        Name name =
                new Name(tokens.text(start, given), tokens.text(given, givenEnd), suffix(tokens, givenEnd, end), false);
        return new Found(name, this, start, end);
    }

    private @Nullable Found full(EntryTokens tokens, int start) {
        int words = Surnames.end(tokens, start);
        if (words == NONE || tokens.at(start).isLowerCase() || tokens.any(start, words, Lexicon.ORGANISATION)) {
            return null;
        }
        Found withInitials = givenFirst(tokens, start, GivenInitials.end(tokens, words));
        if (withInitials != null
                && tokens.at(start).isCapitals()
                && !tokens.at(withInitials.end() - 1).isCapitals()) {
            return null; // "ITO K. Naps, Rests and Pauses"
        }
        if (withInitials != null || words == start + 1 || tokens.any(start, words, Lexicon.JOURNAL)) {
            return withInitials;
        }
        return givenFirst(
                tokens,
                start,
                start
                        + Names.surnameStart(IntStream.range(start, words)
                                .mapToObj(at -> tokens.at(at).text())
                                .toList()));
    }

    private @Nullable Found givenFirst(EntryTokens tokens, int start, int family) {
        int familyEnd = family == NONE ? NONE : Surnames.end(tokens, family);
        if (familyEnd == NONE || namesGroup(tokens, family, familyEnd) || namesJournal(tokens, familyEnd)) {
            return null;
        }
        int end = Surnames.suffixEnd(tokens, familyEnd);
        Name name = new Name(
                tokens.text(family, familyEnd), tokens.text(start, family), suffix(tokens, familyEnd, end), false);
        return new Found(name, this, start, end);
    }

    private @Nullable Found alone(EntryTokens tokens, int start) {
        if (tokens.at(start).isHan() && !tokens.at(start).italic()) {
            int given = tokens.at(start + 1).text().equals("、") ? NONE : tokens.over(start + 1, ",");
            if (tokens.at(start).text().length() == 1
                    && tokens.at(given).isHan()
                    && tokens.at(given).spaced()
                    && tokens.at(given).text().length() <= 2) {
                // A name that was inverted by mistake: "周, 子晴".
                return new Found(
                        Name.whole(tokens.at(start).text() + tokens.at(given).text()), this, start, given + 1);
            }
            int end = start + 1;
            while (tokens.at(end).isMark("·‧・•") && tokens.at(end + 1).isHan()) {
                end += 2;
            }
            return Found.whole(tokens, start, end);
        }
        int end = Surnames.end(tokens, start);
        if (end == NONE || tokens.count(start, end, EntryToken::isCapitalised) > 1) {
            return null;
        }
        return tokens.at(start).isCapitals()
                ? Found.whole(tokens, start, end)
                : new Found(Name.person(tokens.text(start, end), ""), this, start, end);
    }

    /** Some go by their second name: "M. Reza Karimi". */
    private static int pastMiddleName(EntryTokens tokens, int at) {
        boolean middle = tokens.at(at).isIn(Lexicon.GIVEN_NAME) && Surnames.end(tokens, at) == at + 2;
        return middle ? at + 1 : at;
    }

    /** "Cancer Research UK" and "U.S. Department of" have the shape of a name; a Mr Bank has one word. */
    private static boolean namesGroup(EntryTokens tokens, int family, int end) {
        return (end > family + 1 && tokens.any(family, end, Lexicon.ORGANISATION))
                || tokens.at(end).is("of");
    }

    /** So has the start of "J. Appl. Phys.". */
    private static boolean namesJournal(EntryTokens tokens, int end) {
        EntryToken next = tokens.at(end + 1);
        return tokens.at(end).is(".")
                && SentenceEnds.isAbbreviation(tokens.at(end - 1))
                && (next.isIn(Lexicon.JOURNAL_ABBREVIATION)
                        || next.is(",")
                        || (next.isDigits() && !next.isYear())
                        || (next.isWord() && tokens.at(end + 2).is(".")));
    }

    /** Given names in full: "Kei", "Kei A.", "Ana de Souza", or one after initials as in "K. Jun". */
    private static int givenEnd(EntryTokens tokens, int start) {
        int initials = tokens.at(start).isLetter() ? GivenInitials.end(tokens, start) : NONE;
        if (initials != NONE) {
            return Surnames.isNameWord(tokens.at(initials)) ? initials + 1 : NONE;
        }
        int end = Surnames.end(tokens, start);
        if (end == NONE || tokens.at(start).isLowerCase()) {
            return NONE;
        }
        return Math.max(end, GivenInitials.end(tokens, end));
    }

    /** In "Berg, J. van den," the particles stay with the given name, since the work is filed under B. */
    private static int withDemotedParticles(EntryTokens tokens, int start) {
        int end = Scan.forward(start, start + Surnames.MAX_WORDS, i -> Surnames.isParticle(tokens.at(i)));
        return tokens.at(end).isEdgeOr(",;.(&")
                        || tokens.at(end).is("and")
                        || tokens.at(end).is("et")
                ? end
                : start;
    }

    private static String suffix(EntryTokens tokens, int from, int to) {
        return from == to ? "" : tokens.text(tokens.over(from, ","), to);
    }
}

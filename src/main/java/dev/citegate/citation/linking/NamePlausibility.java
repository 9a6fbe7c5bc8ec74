package dev.citegate.citation.linking;

import dev.citegate.citation.Link;
import dev.citegate.citation.linking.NameLinker.Choice;
import dev.citegate.citation.syntax.CitedDates.Dated;
import dev.citegate.citation.syntax.Locators;
import dev.citegate.citation.syntax.Tokens;
import dev.citegate.lexicon.Lexicon;
import dev.citegate.text.Mark;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** Judges whether capitalised words that match no entry well are the names of a citation at all. */
public final class NamePlausibility {

    private static final int FIRST_ET_AL = 1850;

    private NamePlausibility() {}

    /** Whether this is a citation, and not "(March 2020)", "(Figure 2, 2019 data)" or "the Clean Air Act (1970)". */
    public static boolean withDate(Tokens t, Choice choice, Dated dated, boolean narrative) {
        Byline byline = choice.byline();
        int from = byline.from();
        boolean resembles = !choice.matches().isEmpty();
        if (t.isHan(from)) {
            String name = byline.first().family();
            return endsCite(t, dated)
                    && (resembles
                            || t.isQuote(from - 1)
                            || ChineseNames.isPlausible(t, from, from + name.codePointCount(0, name.length())));
        }
        if (byline.authors().etAl().isPresent()) {
            return true;
        }
        boolean setOff = narrative || t.isComma(byline.to());
        if (isCommonWord(t, byline) && !(setOff && byline.to() == from + 1 && t.isOneOf(from, Lexicon.ALSO_SURNAME))) {
            return false;
        }
        if (resembles && narrative && choice.matches().get(0).agreement() == Link.Agreement.NAME_DIFFERS) {
            return true;
        }
        if (!endsCite(t, dated) || !(t.isCapitalised(from) || t.isOneOf(from, Lexicon.PARTICLE))) {
            return false;
        }
        if (resembles) {
            return byline.likely() || byline.to() > from + 1;
        }
        return narrative ? standsInProse(t, byline) : standsInBracket(t, byline);
    }

    /** Outside brackets it takes an "et al." or a listed person to make a year a citation. */
    public static boolean withoutBrackets(Tokens t, Choice choice, Dated dated) {
        int from = choice.byline().from();
        if (choice.byline().authors().etAl().isPresent() && !t.isHan(from)) {
            // Collectors number their specimens: "Santos et al. 1591".
            return choice.isSure() || dated.date().year() >= FIRST_ET_AL;
        }
        if (t.isHan(from)) {
            return choice.isSure()
                    && t.isComma(choice.byline().to())
                    && t.isHan(dated.to())
                    && !t.is(dated.to(), "年學学");
        }
        return choice.isSurely(NameKey.Kind.PERSON) && !t.isMonth(from) && !t.isDash(dated.to());
    }

    /** Whether a name alone in brackets is an author's, and not an abbreviation or a product being introduced. */
    public static boolean namesPerson(Tokens t, Choice choice) {
        Byline byline = choice.byline();
        int from = byline.from();

        if (t.isHan(from)) {
            return byline.isPlural()
                    || byline.authors().names().size() > 1
                    || (byline.to() - from <= 3 && ChineseNames.isPlausible(t, from, byline.to()));
        }
        return byline.isPlural() || (choice.isSurely(NameKey.Kind.PERSON) && namesSource(t, choice));
    }

    /** Whether a name alone in brackets points to an entry, as MLA has it for a source without pages. */
    public static boolean namesSource(Tokens t, Choice choice) {
        Byline byline = choice.byline();
        int last = byline.to() - 1;
        return byline.isPlural()
                || (!choice.matches().isEmpty()
                        && choice.listedName()
                                .whole()
                                .equals(NameKey.of(byline.first()).whole())
                        && t.isCapitalised(last)
                        && !t.isAllCapitals(last)
                        && !t.isMonth(last));
    }

    /** Whether unlisted words before a page are a name, and not "(Table 2)" or "(ISO 9001)". */
    public static boolean withPage(Tokens t, Choice choice) {
        Byline byline = choice.byline();
        int last = byline.to() - 1;
        return byline.authors().etAl().isPresent()
                || (byline.likely() && !t.isHan(last) && !isCommonWord(t, byline) && !t.isAllCapitals(last));
    }

    /** A title in italics before a year is a work being discussed, and so is a thing after "the" or "Treaty of". */
    private static boolean standsInProse(Tokens t, Byline byline) {
        int from = byline.from();
        return !t.has(Mark.ITALIC, from)
                && !(t.key(from - 1).equals("of")
                        && t.isCapitalised(from - 2)
                        && t.isOneOf(from - 2, Lexicon.DATED_THING))
                && (!t.isOneOf(from - 1, Lexicon.DETERMINER)
                        || byline.first().literal()
                        || t.isAllCapitals(byline.to() - 1)
                        || byline.isPlural());
    }

    /** Names parted only by commas are an address, as in "(Kobe, Japan, 2008)". */
    private static boolean standsInBracket(Tokens t, Byline byline) {
        int before = byline.from() - 1;
        if (byline.authors().names().size() > 1) {
            return byline.isPlural()
                    || IntStream.range(byline.from(), byline.to()).anyMatch(t::isSemicolon);
        }
        return t.isMark(before)
                || t.isComma(byline.to())
                || (t.isOneOf(before, Lexicon.OPENER) && !t.isOneOf(before, Lexicon.DETERMINER));
    }

    private static boolean isCommonWord(Tokens t, Byline byline) {
        int from = byline.from();
        int last = byline.to() - 1;
        if (byline.isPlural()) {
            return t.isMonth(last)
                    || t.length(last) == 1
                    || (t.isOneOf(last, Lexicon.DATED_THING) && !t.isOneOf(last, Lexicon.ALSO_SURNAME));
        }
        boolean code = last == from
                && t.isWord(last)
                && (t.length(last) == 1 || (t.length(last) <= 3 && !StringUtils.isAlpha(t.text(last))));
        boolean endsNumber = t.isJoined(from) && t.is(from - 1, "/") && t.isNumber(from - 2);
        return code
                || endsNumber
                || t.isOneOf(from, Lexicon.NUMBER_LABEL)
                || t.isMonth(last)
                || t.isOneOf(last, Lexicon.NUMBER_LABEL, Lexicon.DATED_THING, Lexicon.OPENER, Lexicon.OWN_CREDIT);
    }

    /** A year that is cited is followed by punctuation or a gloss; one in a range or before a noun is only a year. */
    private static boolean endsCite(Tokens t, Dated dated) {
        int next = dated.to();
        if (t.isMark(next)) {
            return !(t.isDash(next) && t.isNumber(next + 1)) && !t.is(next, "/%=+");
        }
        String word = t.key(next);
        return (Lexicon.OPENER.has(word) && !word.equals("to") && !word.equals("data"))
                || word.equals("cited")
                || t.is(next, "所")
                || Locators.after(t, next).isPresent();
    }
}

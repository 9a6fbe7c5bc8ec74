package dev.citegate.citation.syntax;

import dev.citegate.citation.Locator;
import dev.citegate.lexicon.Lexicon;
import dev.citegate.text.Scan;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** Reads the page or other place that a citation points to. */
public final class Locators {
    private static final int LONGEST = 30;

    /** A locator and the index after it. */
    public record Located(Locator locator, int to) {}

    private Locators() {}

    /** The locator after a date or number, past the comma or colon that sets it off. */
    public static Optional<Located> after(Tokens t, int i) {
        return t.is(i, ",，:：") ? at(t, i + 1) : labelledAfter(t, i);
    }

    /** The same, but only with a label such as "p.", where a bare number would be something else. */
    public static Optional<Located> labelledAfter(Tokens t, int i) {
        int from = t.is(i, ",，:：") ? i + 1 : i;
        return t.isOneOf(from, Lexicon.PAGE, Lexicon.LOCATOR) || t.is(from, "§¶第")
                ? at(t, from).filter(found -> !found.locator().label().isEmpty())
                : Optional.empty();
    }

    /** The locator that starts at a token, with or without a label. */
    public static Optional<Located> at(Tokens t, int from) {
        int value = from;
        if (t.isOneOf(from, Lexicon.PAGE, Lexicon.LOCATOR)) {
            value = t.pastPeriod(from + 1);
            value = t.is(value, "~") ? value + 1 : value;
        } else if (t.is(from, "§¶")) {
            value = t.is(from + 1, "§¶") ? from + 2 : from + 1;
        } else if (t.is(from, "第") && t.is(rangeEnd(t, from + 1), "頁页章節节段")) {
            int unit = rangeEnd(t, from + 1);
            return Optional.of(
                    new Located(new Locator(t.span(from, unit + 1), t.text(unit), t.text(from + 1, unit)), unit + 1));
        }
        int to = rangeEnd(t, value);
        if (to == value) {
            return Optional.empty();
        }
        while (to < from + LONGEST
                && t.is(to, ",，、")
                && !CitedDates.isYear(t, to + 1)
                && t.isNumber(to + 1)
                && t.isMark(rangeEnd(t, to + 1))) {
            to = rangeEnd(t, to + 1);
        }
        if (value == from
                && t.isWord(to)
                && !t.isOneOf(to, Lexicon.OPENER)
                && !t.key(to).equals("emphasis")) {
            return Optional.empty();
        }
        return Optional.of(new Located(
                new Locator(t.span(from, to), StringUtils.stripEnd(t.text(from, value), "~"), t.text(value, to)), to));
    }

    /** The locator of a superscript citation, such as "(p12)" or "(para. 3)", with its brackets. */
    public static Optional<Located> inBracket(Tokens t, int open) {
        int to = t.partner(open) + 1;
        String text = t.text(open + 1, to - 1);
        int digit = StringUtils.indexOfAny(text, "0123456789");

        String label = text.substring(0, Math.max(0, digit)).strip();
        return digit == 0 || Lexicon.PAGE.matches(label) || Lexicon.LOCATOR.matches(label)
                ? Optional.of(new Located(new Locator(t.span(open, to), label, text.substring(digit)), to))
                : Optional.empty();
    }

    private static int rangeEnd(Tokens t, int from) {
        int to = placeEnd(t, from);
        if (to == from) {
            return from;
        }
        int second = Scan.forward(to, to + 2, t::isDash);
        if (second > to && placeEnd(t, second) > second) {
            return placeEnd(t, second);
        }
        return t.isOneOf(to, Lexicon.AND_FOLLOWING) ? t.pastPeriod(to + 1) : to;
    }

    /** Past "12", "3.1", "2:45", "12n3", "S12" or "xiv". */
    private static int placeEnd(Tokens t, int from) {
        if (t.isWord(from)) {
            return isRoman(t.text(from)) || isLetteredPage(t.text(from)) ? from + 1 : from;
        }
        if (!t.isNumber(from)) {
            return from;
        }
        int to = from + 1;
        while (to < from + LONGEST && t.is(to, ".:") && t.isJoined(to) && t.isNumber(to + 1) && t.isJoined(to + 1)) {
            to += 2;
        }
        return t.isWord(to) && t.isJoined(to) && t.length(to) <= 3 && !t.isOneOf(to, Lexicon.AND_FOLLOWING)
                ? to + 1
                : to;
    }

    private static boolean isRoman(String word) {
        return word.length() <= 6 && StringUtils.containsOnly(word, "ivxl") && !word.equals("ill");
    }

    private static boolean isLetteredPage(String word) {
        int digits = StringUtils.indexOfAny(word, "0123456789");
        return digits > 0 && digits <= 2 && Character.isDigit(word.charAt(word.length() - 1));
    }
}

package dev.citegate.citation.numeric;

import dev.citegate.citation.syntax.CitedDates;
import dev.citegate.citation.syntax.Tokens;
import dev.citegate.lexicon.Lexicon;
import dev.citegate.manuscript.Block;
import dev.citegate.text.Mark;
import java.util.stream.IntStream;

/** Tells by the words around them that numbers are exponents, quantities, affiliations or the items of an enumeration. */
final class NumberContext {
    /** How many tokens may part the first item of an enumeration from the second. */
    private static final int LONGEST_ITEM = 120;
    /** How many blocks a title page may have. */
    private static final int FRONT_BLOCKS = 20;

    private static final int HIGHEST_POWER = 4;

    private NumberContext() {}

    /** Whether a block gives the paper's authors or their addresses, whose raised numbers pair the two. */
    static boolean isByline(Tokens t) {
        if (t.block().number() > FRONT_BLOCKS || t.block().kind() != Block.Kind.PARAGRAPH) {
            return false;
        }
        if (t.isRaised(0) && t.isWord(1) && t.length(1) > 3) {
            return true;
        }
        int names = 0;
        for (int i = 0; i < t.size(); i++) {
            if (t.isWord(i) && !t.isRaised(i)) {
                if (!t.isCapitalised(i) && !t.isOneOf(i, Lexicon.PARTICLE, Lexicon.AND)) {
                    return false;
                }
                names++;
            }
        }
        return names > 1 && !t.is(t.size() - 1, ".");
    }

    /** Whether raised numbers are a power, an isotope's mass, a tone within a word, or the mark of a table's note. */
    static boolean isNotation(Tokens t, int from, int to, NumberList list) {
        boolean opensBlock = from == 0 && to < t.size();
        boolean beforeLetters = t.isJoined(to) && t.isWord(to);
        boolean afterStop = t.isJoined(from) && t.is(from - 1, ".,");
        boolean isotope = beforeLetters && t.isCapitalised(to) && t.length(to) <= 3 && !afterStop;
        boolean withinWord = beforeLetters && t.isJoined(from) && t.isWord(from - 1);
        return opensBlock || isotope || withinWord || (list.isSingle() && isPower(t, from));
    }

    /** Whether numbers in brackets are an interval, a spread, an index or an equation's number. */
    static boolean isQuantity(Tokens t, int open, NumberList list) {
        if (t.is(open - 1, "=∈×±<>≤≥") || t.is(t.partner(open) + 1, "=×")) {
            return true;
        }
        int word = t.is(open - 1, ".:") && t.length(open - 2) <= 4 ? open - 2 : open - 1;
        boolean twoNumbers = list.items().size() == 2;
        boolean range = list.items().size() == 1 && !list.isSingle();
        boolean inTable = t.block().kind() == Block.Kind.TABLE_CELL;
        boolean joinedToWord = t.isJoined(open) && t.isWord(open - 1);
        if (range && t.is(open - 1, "%") && holds(t, list, open - 2)) {
            return true;
        }
        if (t.is(open, "(（")) {
            return t.isOneOf(word, Lexicon.FORMULA)
                    || isFigure(t, open - 1)
                    || (t.isJoined(open) && t.isNumber(open - 1) && t.is(t.partner(open) + 1, ":"))
                    || (inTable && (t.isNumber(open - 1) || t.is(open - 1, "%")))
                    || (joinedToWord
                            && t.length(open - 1) <= 3
                            && !(t.length(open - 1) == 3 && t.isAllCapitals(open - 1))
                            && !t.key(open - 1).equals("al"))
                    || ((twoNumbers || range) && t.isOneOf(word, Lexicon.SPREAD));
        }
        // A compound's name goes on after its bracket: "calix[4]arene", "[3,3]-sigmatropic".
        int rest = t.is(t.partner(open) + 1, "-‐") && t.isJoined(t.partner(open) + 1)
                ? t.partner(open) + 2
                : t.partner(open) + 1;
        boolean inName = t.isJoined(rest)
                && t.length(rest) > 3
                && t.isWord(rest)
                && !t.isCapitalised(rest)
                && !t.isOneOf(rest, Lexicon.OPENER)
                && list.items().stream().allMatch(item -> t.number(item.last()) < 10)
                && (rest == t.partner(open) + 1 || !list.isSingle());
        return inName
                || (joinedToWord && t.length(open - 1) == 1 && !t.isCapitalised(open - 1))
                || (twoNumbers && t.isOneOf(word, Lexicon.SPREAD))
                || ((twoNumbers || range) && isFigure(t, open - 1) && (inTable || holds(t, list, open - 1)));
    }

    /** Whether numbers within a bracket are the digits of a decimal, or have a unit or a noun after them. */
    static boolean isMeasured(Tokens t, int from, int to) {
        return (t.isJoined(from) && t.isNumber(from - 2))
                || (t.isWord(to) && !t.isOneOf(to, Lexicon.OPENER))
                || t.is(to, "%°×/:=±")
                || (t.isJoined(to + 1) && t.isNumber(to + 1));
    }

    /** Whether numbers end their bracket after "see", or after a pointer such as "Fig. 2;". */
    static boolean followsPointer(Tokens t, int from, int to) {
        int open = t.enclosing(from);
        return to == t.partner(open)
                && (t.key(from - 1).equals("see")
                        || (t.isSemicolon(from - 1)
                                && t.isOneOf(open + 1, Lexicon.LOCATOR, Lexicon.MEANS_A_WORK)
                                && t.length(open + 1) > 2));
    }

    /** Whether "(2)" numbers an item: it opens a clause and has its neighbour, or it is a "(1)" before such a "(2)". */
    static boolean isEnumerator(Tokens t, int open) {
        if (t.partner(open) != open + 2) {
            return false;
        }
        int number = t.number(open + 1);
        if (startsItem(t, open)) {
            return open == 0
                    || number <= 2
                    || t.is(open - 1, ":：")
                    || IntStream.range(Math.max(0, open - 4 * LONGEST_ITEM), open)
                            .anyMatch(i -> t.is(i + 2, ")）") && t.number(i + 1) == number - 1);
        }
        return number == 1
                && !t.isMark(open + 3)
                && IntStream.range(open + 3, Math.min(t.size(), open + LONGEST_ITEM))
                        .anyMatch(i -> t.partner(i) == i + 2 && t.number(i + 1) == 2 && startsItem(t, i));
    }

    /** As in "10⁵", "m²", "R²" and "(a + b)²", but not "in 2019³" or "COVID-19³". */
    private static boolean isPower(Tokens t, int raised) {
        int base = raised - 1;
        int power = t.number(raised);
        if (!t.isJoined(raised)) {
            return t.is(base, "χηRr");
        }
        if (t.isNumber(base)) {
            boolean endsName = t.isJoined(base) && t.isDash(base - 1) && t.isWord(base - 2);
            return !endsName
                    && !CitedDates.isYear(t, base)
                    && (t.number(base) == 10 || t.number(base) == 2 || power <= 3);
        }
        if (t.closes(base)) {
            return power == 2
                    && IntStream.range(t.partner(base), base)
                            .anyMatch(i -> t.is(i, "+−=/×*") || (t.isDash(i) && !t.isJoined(i)));
        }
        if (t.isWord(base) && t.length(base) == 1) {
            return power <= 3 || !t.isCapitalised(base);
        }
        boolean subscripted = t.slice(base, raised).has(Mark.SUBSCRIPT, t.length(base) - 1) && !t.isAllCapitals(base);
        return (power <= HIGHEST_POWER && t.isOneOf(base, Lexicon.UNIT)) || (power == 2 && subscripted);
    }

    /** Whether a token ends a measured value: a number that is no year and no part of a name such as "Python 3.11" or "types 1 and 3". */
    private static boolean isFigure(Tokens t, int last) {
        int first = t.is(last - 1, ".") && t.isJoined(last) && t.isNumber(last - 2) ? last - 2 : last;
        boolean inName = t.isCapitalised(first - 1)
                || t.isOneOf(first - 1, Lexicon.NUMBER_LABEL)
                || (t.isOneOf(first - 1, Lexicon.ITEM_JOINER) && t.isNumber(first - 2))
                || (t.isJoined(first) && !t.opens(first - 1));
        return t.isNumber(last) && !t.isRaised(last) && !CitedDates.isYear(t, last) && !inName;
    }

    /** A median lies within its range, as in "23 [18–30]". */
    private static boolean holds(Tokens t, NumberList list, int figure) {
        int value = t.number(t.is(figure - 1, ".·") && t.isJoined(figure) ? figure - 2 : figure);
        return t.number(list.items().get(0).first()) <= value
                && value <= t.number(list.items().get(list.items().size() - 1).last());
    }

    private static boolean startsItem(Tokens t, int open) {
        if (open == 0) {
            return t.block().kind() != Block.Kind.TABLE_CELL || t.size() > 3;
        }
        boolean afterStop =
                t.is(open - 1, ".") && !t.key(open - 2).equals("al") && !t.isJoined(open) && t.number(open + 1) < 10;
        boolean hasText = open + 3 < t.size() && !t.is(open + 3, ".,;)");
        return hasText && (afterStop || t.is(open - 1, ":;,：；") || t.isOneOf(open - 1, Lexicon.ITEM_JOINER));
    }
}

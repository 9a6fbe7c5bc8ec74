package dev.citegate.citation.numeric;

import dev.citegate.citation.Cite;
import dev.citegate.citation.Link;
import dev.citegate.citation.Locator;
import dev.citegate.citation.Pointer;
import dev.citegate.citation.syntax.Locators;
import dev.citegate.citation.syntax.Tokens;
import dev.citegate.lexicon.Lexicon;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;

/**
 * The numbers of a numeric citation, such as "1, 4–6" or "2, p. 5".
 *
 * @param items single numbers and ranges, in order
 * @param to the index after the last item or its locator
 */
record NumberList(List<Item> items, int to) {
    private static final int WIDEST_RANGE = 100;
    private static final int LONGEST = 300;
    private static final int HIGHEST = 9999;

    /**
     * The tokens of the first and last number of a range, which are the same for a single number.
     *
     * @param parts the letters of "2a,b", which pick works from an entry that holds several
     */
    record Item(int first, int last, Optional<Span> parts, Optional<Locator> locator) {}

    /** The list that starts at a token and ends at {@code limit} at the latest. */
    static Optional<NumberList> at(Tokens t, int from, int limit) {
        List<Item> items = new ArrayList<>();
        int to = from;
        int next = from;
        while (next < limit && items.size() < LONGEST && isLabel(t, next)) {
            int last = rangeEnd(t, next, next + 1, 0);
            last = last < limit ? last : next;
            int end = Math.min(limit, partsEnd(t, last + 1));
            Optional<Locators.Located> located = t.isRaised(end) && t.opens(end)
                    ? Locators.inBracket(t, end)
                    : t.isRaised(end) && t.is(end, ":") ? Locators.after(t, end) : Locators.labelledAfter(t, end);
            located = located.isPresent() && located.get().to() > limit ? Optional.empty() : located;
            items.add(new Item(next, last, t.spanIfAny(last + 1, end), located.map(Locators.Located::locator)));
            to = located.map(Locators.Located::to).orElse(end);
            // Some journals part raised numbers by a space alone.
            boolean parted = t.is(to, ",;，、˒&") || t.key(to).equals("and");
            if (!parted && !(t.isRaised(to) && t.isNumber(to))) {
                break;
            }
            next = parted ? to + (t.key(to + 1).equals("and") ? 2 : 1) : to;
        }
        return items.isEmpty() ? Optional.empty() : Optional.of(new NumberList(items, to));
    }

    /**
     * The token that ends the range which a number starts, or that number if it starts none.
     *
     * @param dash where the dash would stand
     * @param skip how many tokens stand between the dash and the number, as the bracket does in "[1]–[3]"
     */
    static int rangeEnd(Tokens t, int first, int dash, int skip) {
        int last = (t.isDash(dash + 1) ? dash + 2 : dash + 1) + skip;
        int width = highest(t, first, last) - t.number(first);
        boolean spelt = t.key(dash).equals("to") && t.isOneOf(first - 1, Lexicon.MEANS_A_WORK);
        return (t.isDash(dash) || spelt) && isLabel(t, last) && width > 0 && width <= WIDEST_RANGE ? last : first;
    }

    /** The end of a range may leave out the digits that it shares with the start: "11–3". */
    private static int highest(Tokens t, int first, int last) {
        int unit = (int) Math.pow(10, t.length(last));
        int end = t.number(last);
        return t.length(last) < t.length(first)
                        && end > 0
                        && t.enclosing(first) != Tokens.NONE
                        && t.is(t.enclosing(first), "[")
                ? t.number(first) / unit * unit + end
                : end;
    }

    /** Past the "a", "a,b" or "a–c" after a number. */
    private static int partsEnd(Tokens t, int from) {
        int to = from;
        for (int i = from; t.isJoined(from) && t.is(i, "abcdefghij"); i += 2) {
            to = i + 1;
            if (!t.isComma(to) && !t.isDash(to)) {
                break;
            }
        }
        return to;
    }

    boolean isLettered() {
        return items.stream().anyMatch(item -> item.parts().isPresent());
    }

    private static boolean isLabel(Tokens t, int i) {
        return t.number(i) > 0 && t.number(i) <= HIGHEST && !t.text(i).startsWith("0");
    }

    /** Whether it is one number and nothing else. */
    boolean isSingle() {
        return items.size() == 1 && items.get(0).first() == items.get(0).last();
    }

    List<Cite> cites(Tokens t, IntFunction<Link> link) {
        List<Cite> cites = new ArrayList<>();
        for (Item item : items) {
            Span numbers = t.span(item.first(), item.last() + 1);
            Span span =
                    item.locator().map(locator -> numbers.cover(locator.span())).orElse(numbers);
            int low = t.number(item.first());
            int high = highest(t, item.first(), item.last());
            for (int number = low; number <= high; number++) {
                int token = number == low ? item.first() : item.last();
                Optional<Span> digits =
                        number == low || number == high ? t.spanIfAny(token, token + 1) : Optional.empty();
                Optional<Locator> page = number == high ? item.locator() : Optional.empty();
                Pointer pointer = new Pointer.Numeric(number, digits);
                cites.add(new Cite(span, pointer, page, Optional.empty(), item.parts(), link.apply(number)));
            }
        }
        return cites;
    }
}

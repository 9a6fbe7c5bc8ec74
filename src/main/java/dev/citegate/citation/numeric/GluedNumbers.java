package dev.citegate.citation.numeric;

import dev.citegate.citation.linking.BylineReader;
import dev.citegate.citation.syntax.CitedDates;
import dev.citegate.citation.syntax.Tokens;
import dev.citegate.lexicon.Lexicon;
import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.text.Lines;
import dev.citegate.text.Mark;
import dev.citegate.text.Scan;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Finds numbers that have lost their superscript, as in the reports that research assistants export. At the end of a
 * sentence they are glued to the stop, "within a week.1"; within it they follow a space, "the GEM algorithm 23, which".
 */
final class GluedNumbers {

    /** Products and stages are numbered too, as "Llama 3" and "System 2" are, but seldom higher. */
    private static final int HIGHEST_VERSION = 12;

    private static final int LONGEST_HEADING = 6;

    /** How many tokens without a space between them are looked through. */
    private static final int LONGEST_RUN = 60;

    private final Lines lines;
    private final Map<Integer, Integer> cellsAfter = new HashMap<>();
    /** The columns of the current table that give sources, counted from the right. */
    private final BitSet sourceColumns = new BitSet();

    GluedNumbers(Manuscript manuscript) {
        lines = manuscript.lines();
        List<Block> blocks = manuscript.blocks();
        for (int b = blocks.size() - 2; b >= 0; b--) {
            if (line(blocks.get(b)) == line(blocks.get(b + 1))) {
                cellsAfter.put(blocks.get(b).number(), column(blocks.get(b + 1)) + 1);
            }
        }
    }

    /** Blocks are entered in order, since a table's heading says what the numbers below it are. */
    void enter(Tokens t) {
        if (t.block().kind() != Block.Kind.TABLE_CELL) {
            sourceColumns.clear();
        } else if (t.size() <= LONGEST_HEADING && t.hasOneOf(0, t.size(), Lexicon.SOURCE_COLUMN)) {
            sourceColumns.set(column(t.block()));
        }
    }

    /** The numbers at a token that are glued to the end of a sentence, clause, quotation or emphasis. */
    static Optional<NumberList> glued(Tokens t, int from) {
        return t.isJoined(from) && followsStop(t, from)
                ? list(t, from).filter(list -> standsFree(t, list.to()))
                : Optional.empty();
    }

    /** The numbers at a token that stand between spaces, and that the sentence has no other use for. */
    Optional<NumberList> spaced(Tokens t, int from) {
        if (from == 0) {
            return NumberList.at(t, 0, t.size())
                    .filter(list -> list.to() == t.size() && sourceColumns.get(column(t.block())));
        }
        return t.isJoined(from) || t.block().kind() == Block.Kind.HEADING || !followsTerm(t, from)
                ? Optional.empty()
                : list(t, from)
                        .filter(list ->
                                list.isSingle() && (goesOn(t, list.to()) || BylineReader.etAlStart(t, from) < from));
    }

    private static boolean followsStop(Tokens t, int number) {
        int last = number - 1;
        if (!t.is(last, ".,;:?!。，")) {
            return endsPhrase(t, last) && !t.isNumber(last - 1);
        }
        int word = last - 1;
        if (t.isNumber(word)) {
            return t.is(last, ".") && CitedDates.isYear(t, word);
        }
        if (t.isWord(word)) {
            return t.length(word) > 1
                    && !Character.isDigit(t.text(word).charAt(t.length(word) - 1))
                    && !t.isOneOf(word, Lexicon.RUN_ON, Lexicon.SHORT_LABEL)
                    && !t.is(last, ":")
                    && !isInAddress(t, word);
        }
        return word >= 0 && t.isJoined(last) && !t.opens(word) && !t.is(word, ".=<>-−");
    }

    /** A closing bracket or quotation mark, or the last word in bold. */
    private static boolean endsPhrase(Tokens t, int i) {
        return t.closes(i)
                || (t.is(i, "\"”’»」") && t.isJoined(i) && !t.opens(i - 1))
                || (t.has(Mark.BOLD, i) && !t.has(Mark.BOLD, i + 1) && t.isWord(i) && t.length(i) > 1);
    }

    private static boolean isInAddress(Tokens t, int word) {
        int start = word;
        while (t.isJoined(start) && start > word - LONGEST_RUN) {
            start--;
        }
        return t.key(start).startsWith("http") || t.key(start).equals("www");
    }

    private static boolean followsTerm(Tokens t, int number) {
        int word = number - 1;
        if (t.is(word, ".")) {
            boolean inCell = t.block().kind() == Block.Kind.TABLE_CELL
                    && !t.isOneOf(word - 1, Lexicon.RUN_ON, Lexicon.SHORT_LABEL);
            return inCell || BylineReader.etAlStart(t, number) < number;
        }
        if (endsPhrase(t, word)) {
            return true;
        }
        boolean endsCell = t.block().kind() == Block.Kind.TABLE_CELL && number == t.size() - 1 && number > 2;
        if (endsCell
                && t.isWord(word)
                && !t.isCapitalised(word)
                && !t.isOneOf(word, Lexicon.COUNTING)
                && t.length(word) > 3) {
            return true;
        }
        return t.isWord(word)
                && t.length(word) > 2
                && !t.has(Mark.BOLD, number)
                && (!t.isCapitalised(word) || t.number(number) > HIGHEST_VERSION)
                && !t.isMonth(word)
                && !t.isOneOf(word, Lexicon.COUNTING, Lexicon.NUMBER_LABEL, Lexicon.OPENER);
    }

    /** After a space, a comma joins one more number only if the sentence ends with it. */
    private static Optional<NumberList> list(Tokens t, int from) {
        int joined = Scan.forward(from + 1, from + LONGEST_RUN, t::isJoined);
        int limit = joined;
        return NumberList.at(t, from, t.size())
                .filter(list -> list.to() == t.size() || t.isCapitalised(list.to()))
                .or(() -> NumberList.at(t, from, limit))
                .filter(list ->
                        list.items().stream().allMatch(item -> item.locator().isEmpty()) && !list.isLettered());
    }

    private static boolean standsFree(Tokens t, int next) {
        return !t.isJoined(next)
                || t.isHan(next)
                || t.is(next, ")—")
                || (t.is(next, ".,;:") && !(t.isJoined(next + 1) && t.isNumber(next + 1)));
    }

    /** A number before a period is the sentence's own, since a citation would follow the period. */
    private static boolean goesOn(Tokens t, int next) {
        if (t.isWord(next)) {
            return !t.isJoined(next) && t.isOneOf(next, Lexicon.CONTINUATION) && !t.isNumber(next + 1);
        }
        return next == t.size() || (t.is(next, ",;:)—") && !t.isNumber(next + 1));
    }

    private int column(Block cell) {
        return cellsAfter.getOrDefault(cell.number(), 0);
    }

    private int line(Block block) {
        return lines.line(block.span().start());
    }
}

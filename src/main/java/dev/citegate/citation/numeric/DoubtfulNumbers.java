package dev.citegate.citation.numeric;

import dev.citegate.citation.numeric.NumericScanner.Candidate;
import dev.citegate.text.Passage;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Settles doubtful numbers by the order of citation. Works are numbered as they are first cited, so the "(24)" of "up to
 * 5.5 (24)" is a citation if it stands between the first "(23)" and the first "(25)".
 */
final class DoubtfulNumbers {
    /** So many numbers that count from 1 in one block, well into the draft, are the keys to a figure. */
    private static final int FEWEST_KEYS = 4;

    /** Lower numbers are powers and items too often, and show no order yet. */
    private static final int FEWEST_BEFORE = 4;

    private final List<Candidate> kept = new ArrayList<>();
    /** The doubtful ones since the highest number was first cited. */
    private final List<Candidate> waiting = new ArrayList<>();

    private int highest;

    private DoubtfulNumbers() {}

    /**
     * The candidates that are citations, in no particular order.
     *
     * @param last the highest label of the list
     */
    static List<Candidate> settle(List<Candidate> candidates, int last) {
        DoubtfulNumbers order = new DoubtfulNumbers();
        int at = 0;
        while (at < candidates.size()) {
            int keys = keysAt(candidates, at);
            if (keys >= FEWEST_KEYS && order.highest > 2 * keys) {
                at += keys;
            } else {
                order.add(candidates.get(at++));
            }
        }
        order.fillUpTo(last + 1, false);
        return order.kept;
    }

    private static int keysAt(List<Candidate> candidates, int from) {
        int to = from;
        while (to < candidates.size()
                && candidates.get(to).notation() == NumericScanner.Notation.ROUND
                && candidates.get(to).numbers().equals(List.of(to - from + 1))
                && candidates.get(to).citation().block().number()
                        == candidates.get(from).citation().block().number()) {
            to++;
        }
        return to - from;
    }

    private void add(Candidate candidate) {
        if (candidate.doubtful()) {
            waiting.add(candidate);
            return;
        }
        fresh(candidate).min().ifPresent(next -> fillUpTo(next, followsStop(candidate)));
        keep(candidate);
    }

    /** @param afterStop whether the citation of the next number follows the end of its sentence, as an item's number does */
    private void fillUpTo(int next, boolean afterStop) {
        for (Candidate candidate : waiting) {
            if ((highest >= FEWEST_BEFORE || (afterStop && followsStop(candidate)))
                    && fresh(candidate).anyMatch(number -> number == highest + 1)
                    && fresh(candidate).allMatch(number -> number < next)) {
                keep(candidate);
            }
        }
        waiting.clear();
    }

    private void keep(Candidate candidate) {
        kept.add(candidate);
        highest = fresh(candidate).max().orElse(highest);
    }

    private IntStream fresh(Candidate candidate) {
        return candidate.numbers().stream().mapToInt(Integer::intValue).filter(number -> number > highest);
    }

    private static boolean followsStop(Candidate candidate) {
        Passage passage = candidate.citation().block().passage();
        return passage.text()
                .startsWith(". (", passage.indexAt(candidate.citation().span().start()) - 2);
    }
}

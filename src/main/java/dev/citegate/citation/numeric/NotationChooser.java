package dev.citegate.citation.numeric;

import dev.citegate.citation.Citation;
import dev.citegate.citation.linking.LabelIndex;
import dev.citegate.citation.numeric.NumericScanner.Candidate;
import dev.citegate.citation.numeric.NumericScanner.Notation;
import dev.citegate.citation.syntax.Tokens;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.text.InputException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Decides which notation a draft cites in, so that numbers set off in any other are left alone. */
public final class NotationChooser {
    /** Ranges multiply: a megabyte of them would stand for more cites than memory holds. */
    private static final int MOST_CITES = 500_000;

    private static final int HIGHEST_UNLISTED = 999;
    private static final List<Integer> OPENING = List.of(1, 2, 3);

    private final Manuscript manuscript;
    private final LabelIndex labels;
    private final List<Candidate> candidates = new ArrayList<>();
    /** The numbers in each notation, in the order of their first use. */
    private final Map<Notation, Set<Integer>> numbers = new EnumMap<>(Notation.class);

    private final GluedNumbers flattened;
    private final boolean listed;

    private int cites;

    public NotationChooser(Manuscript manuscript, LabelIndex labels, boolean listed) {
        this.flattened = new GluedNumbers(manuscript);
        this.listed = listed;
        this.manuscript = manuscript;
        this.labels = labels;
        EnumSet.allOf(Notation.class).forEach(notation -> numbers.put(notation, new LinkedHashSet<>()));
    }

    public void scan(Tokens tokens) {
        NumericScanner.scan(tokens, manuscript.source(), labels, flattened, this::consider);
    }

    public List<Citation> citations() {
        Notation usual = Notation.SQUARE;
        // A paper may well have more numbered equations than references.
        boolean squaresSuffice = labels.isNumbered() && count(usual) * 4 > labels.highest() * 3L;
        for (Notation other : List.of(Notation.RAISED, Notation.ROUND)) {
            // Without a numbered list, only superscripts that count up from 1 show themselves to be citations.
            List<Integer> opening =
                    numbers(other).stream().limit(OPENING.size()).toList();
            boolean shown = labels.isNumbered() || (other == Notation.RAISED && opening.equals(OPENING));
            if (shown && !squaresSuffice && count(other) > count(usual)) {
                usual = other;
            }
        }
        Set<Notation> accepted =
                labels.isNumbered() ? EnumSet.of(usual, Notation.SQUARE, Notation.NAMED) : EnumSet.of(usual);
        long glued = candidates.stream()
                .filter(candidate -> candidate.notation() == Notation.GLUED)
                .count();
        boolean flat = labels.isNumbered()
                ? glued > numbers(usual).size()
                : !listed && numbers(Notation.GLUED).size() >= OPENING.size();
        if (flat) {
            accepted.remove(Notation.ROUND);
            accepted.addAll(EnumSet.of(Notation.GLUED, Notation.SPACED));
        }
        Notation own = usual;
        List<Candidate> possible = candidates.stream()
                .filter(candidate -> candidate.doubtful()
                        ? candidate.notation() == own && !flat
                        : accepted.contains(candidate.notation()))
                // In a notation other than the draft's own, a number beyond the list is a quantity.
                .filter(candidate -> candidate.notation() != Notation.SQUARE
                        || (own == Notation.SQUARE && !flat)
                        || Collections.max(candidate.numbers()) <= labels.highest() + 1)
                .toList();
        return DoubtfulNumbers.settle(possible, labels.highest()).stream()
                .map(Candidate::citation)
                .toList();
    }

    private void consider(Candidate candidate) {
        List<Integer> cited = candidate.numbers();
        cites += cited.size();
        if (cites > MOST_CITES) {
            throw new InputException(
                    manuscript.name() + ": more than " + MOST_CITES + " cited numbers, which is the limit");
        }
        boolean unlisted = candidate.notation() == Notation.SPACED
                && candidate.citation().entries().isEmpty();
        if (!unlisted && Collections.max(cited) <= reach(candidate.notation())) {
            candidates.add(candidate);
            numbers(candidate.notation()).addAll(candidate.doubtful() ? List.of() : cited);
        }
    }

    /** A number far past the end of the list is a quantity. Square brackets hold few of those, so they get more room. */
    private int reach(Notation notation) {

        boolean roomy = notation == Notation.SQUARE || notation == Notation.GLUED;
        return labels.isNumbered() ? labels.highest() + (roomy ? 100 : 10) : HIGHEST_UNLISTED;
    }

    /** How many different numbers a notation holds, of those that the list has if it is numbered. */
    private long count(Notation notation) {
        return numbers(notation).stream()
                .filter(number -> !labels.isNumbered() || number <= labels.highest())
                .count();
    }

    private Set<Integer> numbers(Notation notation) {
        return Objects.requireNonNull(numbers.get(notation));
    }
}

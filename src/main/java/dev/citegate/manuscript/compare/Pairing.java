package dev.citegate.manuscript.compare;

import dev.citegate.manuscript.Pin;
import dev.citegate.text.Folding;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** Tells which paragraph before the corrections each one after them was, and which of them moved. */
public final class Pairing {
    /** The origin of a paragraph that is new. */
    public static final int NONE = -1;

    private static final double LEAST_LIKENESS = 0.4;
    /** A word that more paragraphs share tells none of them. */
    private static final int MOST_SHARERS = 50;

    private record Candidate(int old, int now, double likeness) {}

    private final List<String> before;
    private final List<String> after;
    private final int[] origins;
    private final BitSet taken = new BitSet();
    private final BitSet moved;

    /** @param pins of the old paragraphs; if they allow no moves, all are rewritten where they stand */
    public Pairing(List<String> before, List<String> after, IntFunction<Pin> pins) {
        this.before = before;
        this.after = after;
        this.origins = new int[after.size()];
        Arrays.fill(origins, NONE);
        pairEqual();
        pairAlike();
        Optional<BitSet> moves = Reordering.moves(origins, pins);
        this.moved = moves.orElseGet(BitSet::new);
        if (moves.isEmpty()) {
            Arrays.fill(origins, NONE);
            taken.clear();
            for (int old = before.size() - 1, now = after.size() - 1;
                    Math.min(old, now) >= 0 && before.get(old).equals(after.get(now));
                    old--, now--) {
                pair(old, now);
            }
        }
        pairByPlace();
    }

    public int originOf(int now) {
        return origins[now];
    }

    public boolean hasMoved(int now) {
        return moved.get(now);
    }

    /** The old paragraphs that are gone. */
    public IntStream removed() {
        return IntStream.range(0, before.size()).filter(old -> !taken.get(old));
    }

    /** Twins pair in their order, if none of them has changed. */
    private void pairEqual() {
        Map<String, List<Integer>> olds = byText(before);
        byText(after).forEach((text, nows) -> {
            List<Integer> twins = olds.getOrDefault(text, List.of());
            for (int i = 0; twins.size() == nows.size() && i < nows.size(); i++) {
                pair(twins.get(i), nows.get(i));
            }
        });
    }

    private void pairAlike() {
        Map<Integer, Set<String>> olds = new HashMap<>();
        Map<String, List<Integer>> sharers = new HashMap<>();
        removed().forEach(old -> {
            olds.put(old, words(before.get(old)));
            olds.getOrDefault(old, Set.of())
                    .forEach(word -> sharers.computeIfAbsent(word, absent -> new ArrayList<>())
                            .add(old));
        });
        List<Candidate> candidates = new ArrayList<>();
        IntStream.range(0, after.size()).filter(now -> origins[now] == NONE).forEach(now -> {
            Set<String> words = words(after.get(now));
            words.stream()
                    .map(word -> sharers.getOrDefault(word, List.of()))
                    .filter(list -> list.size() <= MOST_SHARERS)
                    .flatMap(List::stream)
                    .distinct()
                    .map(old -> new Candidate(old, now, likeness(words, olds.getOrDefault(old, Set.of()))))
                    .filter(candidate -> candidate.likeness >= LEAST_LIKENESS)
                    .forEach(candidates::add);
        });
        candidates.sort(Comparator.comparingDouble((Candidate candidate) -> -candidate.likeness)
                .thenComparingInt(candidate -> Math.abs(candidate.old - candidate.now))
                .thenComparingInt(Candidate::old));
        for (Candidate candidate : candidates) {
            if (origins[candidate.now] == NONE && !taken.get(candidate.old)) {
                pair(candidate.old, candidate.now);
            }
        }
    }

    /** What is left between the same two paragraphs was rewritten. */
    private void pairByPlace() {
        int old = 0;
        BitSet staying = new BitSet();
        IntStream.range(0, origins.length)
                .filter(now -> origins[now] != NONE && !moved.get(now))
                .forEach(now -> staying.set(origins[now]));
        for (int now = 0; now < origins.length; now++) {
            if (origins[now] == NONE) {
                int free = taken.nextClearBit(old);
                int next = staying.nextSetBit(old);
                if (free < (next < 0 ? before.size() : next)) {
                    pair(free, now);
                }
            }
            old = origins[now] == NONE || moved.get(now) ? old : origins[now] + 1;
        }
    }

    private void pair(int old, int now) {
        origins[now] = old;
        taken.set(old);
    }

    private static Map<String, List<Integer>> byText(List<String> texts) {
        return IntStream.range(0, texts.size()).boxed().collect(Collectors.groupingBy(texts::get));
    }

    private static Set<String> words(String text) {
        return new HashSet<>(Arrays.asList(StringUtils.split(Folding.words(text))));
    }

    private static double likeness(Set<String> one, Set<String> other) {
        return 2.0 * one.stream().filter(other::contains).count() / (one.size() + other.size());
    }
}

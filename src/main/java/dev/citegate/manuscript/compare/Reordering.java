package dev.citegate.manuscript.compare;

import dev.citegate.manuscript.Pin;
import java.util.BitSet;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Finds the fewest moves that put paragraphs into a new order. */
public final class Reordering {
    /** A sequence of paragraphs that keep their order, by its last. */
    private record Chain(int now, long weight, @Nullable Chain before) {}

    private Reordering() {}

    /**
     * The new places of the paragraphs that move; empty if their pins allow no way.
     *
     * @param origins the old place of the paragraph at each new one, or {@link Pairing#NONE}
     * @param pins by old place
     */
    public static Optional<BitSet> moves(int[] origins, IntFunction<Pin> pins) {
        BitSet moved = fewest(origins, pins);
        boolean possible = moved.stream().allMatch(now -> pins.apply(origins[now]) == Pin.NONE);
        int latest = Pairing.NONE;
        int lastFixed = Pairing.NONE;
        for (int old : origins) {
            if (old != Pairing.NONE) {
                boolean fixed = pins.apply(old) == Pin.FIXED;
                possible &= old > (fixed ? latest : lastFixed);
                latest = Math.max(latest, old);
                lastFixed = fixed ? old : lastFixed;
            }
        }
        return possible ? Optional.of(moved) : Optional.empty();
    }

    /** The heaviest sequence that keeps its order stays. A pinned paragraph outweighs all the free ones. */
    private static BitSet fewest(int[] origins, IntFunction<Pin> pins) {
        BitSet moved = new BitSet();
        TreeMap<Integer, Chain> chains = new TreeMap<>();
        for (int now = 0; now < origins.length; now++) {
            int old = origins[now];
            if (old != Pairing.NONE) {
                moved.set(now);
                Map.Entry<Integer, Chain> best = chains.lowerEntry(old);
                long weight = (pins.apply(old) == Pin.NONE ? 1 : origins.length)
                        + (best == null ? 0 : best.getValue().weight);
                chains.put(old, new Chain(now, weight, best == null ? null : best.getValue()));
                for (Map.Entry<Integer, Chain> later = chains.higherEntry(old);
                        later != null && later.getValue().weight <= weight;
                        later = chains.higherEntry(old)) {
                    chains.remove(later.getKey());
                }
            }
        }
        for (Chain chain = chains.isEmpty() ? null : chains.lastEntry().getValue();
                chain != null;
                chain = chain.before) {
            moved.clear(chain.now);
        }
        return moved;
    }
}

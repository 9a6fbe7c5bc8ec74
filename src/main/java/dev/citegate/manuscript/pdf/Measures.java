package dev.citegate.manuscript.pdf;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/** Typical sizes and distances, which a few odd lines do not move. */
final class Measures {
    private Measures() {}

    /** The value that most items have, the smallest of them in a tie; 0 if there are none. */
    static <T> float commonest(List<T> items, Function<T, Float> value) {
        Map<Float, Integer> counts = new TreeMap<>();
        items.forEach(item -> counts.merge(value.apply(item), 1, Integer::sum));
        return counts.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(0f);
    }

    /** The value that a share of the items lie below; 0 if there are none. */
    static <T> float quantile(List<T> items, Function<T, Float> value, double share) {
        return items.stream()
                .map(value)
                .sorted()
                .skip((long) (share * items.size()))
                .findFirst()
                .orElse(0f);
    }
}

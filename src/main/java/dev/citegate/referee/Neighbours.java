package dev.citegate.referee;

import dev.citegate.text.Sorted;
import dev.citegate.text.Span;
import java.util.List;
import java.util.function.Function;

/** Searches things that are sorted by where they start. */
final class Neighbours {
    /** A note may lie within its paragraph, and hide it from a search that stops at the first miss. */
    private static final int LOOK_BACK = 4;

    private Neighbours() {}

    /** Those that overlap or meet a span. */
    static <T> List<T> touching(List<T> sorted, Function<T, Span> place, Span span) {
        int low = Sorted.countUpTo(sorted, each -> place.apply(each).start(), span.end());
        int from = low;
        for (int misses = 0; from > 0 && misses < LOOK_BACK; from--) {
            misses = place.apply(sorted.get(from - 1)).end() < span.start() ? misses + 1 : 0;
        }
        return sorted.subList(from, low).stream()
                .filter(each -> place.apply(each).end() >= span.start())
                .toList();
    }
}

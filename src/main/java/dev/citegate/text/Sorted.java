package dev.citegate.text;

import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;

/** Searches lists that are in the order of the text. */
public final class Sorted {
    private Sorted() {}

    /** How many items start at or before an offset. */
    public static <T> int countUpTo(List<T> items, ToIntFunction<T> start, int offset) {
        int low = 0;
        int high = items.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (start.applyAsInt(items.get(middle)) <= offset) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** The last item that starts at or before an offset. */
    public static <T> Optional<T> floor(List<T> items, ToIntFunction<T> start, int offset) {
        int count = countUpTo(items, start, offset);
        return count == 0 ? Optional.empty() : Optional.of(items.get(count - 1));
    }
}

package dev.citegate.mcp;

import dev.citegate.text.InputException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * As much of a list as fits a model's context.
 *
 * @param next where the rest starts, if there is a rest
 */
record Page<T>(List<T> items, @Nullable Integer next) {
    static final int LONGEST = 100;

    static <T> Page<T> of(List<T> all, @Nullable Integer offset, int limit) {
        int skipped = Objects.requireNonNullElse(offset, 0);
        if (skipped < 0 || limit < 0) {
            throw new InputException("offset and limit take a number from 0");
        }
        int from = Math.min(skipped, all.size());
        int to = Math.min(from + Math.min(limit, LONGEST), all.size());
        return new Page<>(all.subList(from, to), to < all.size() ? to : null);
    }
}

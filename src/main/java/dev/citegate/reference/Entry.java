package dev.citegate.reference;

import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import dev.citegate.work.Work;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One entry of the reference list.
 *
 * @param index its place among all entries, from 1
 * @param span its source from its label or bullet to its end, with the markers on its lines
 * @param extent what moves when the entry moves: {@code span}, and the comment lines directly above that belong to it
 * @param passage its visible text, without label or bullet
 */
public record Entry(int index, Span span, Span extent, Optional<Label> label, Passage passage, Reading reading) {
    /**
     * The printed label of an entry.
     *
     * @param text without brackets or period: "12", "Ito20"
     * @param span of just that text
     */
    public record Label(String text, Span span) {}

    public Work work() {
        return reading.work();
    }

    public String text() {
        return passage.text();
    }

    public Optional<Span> span(Field field) {
        return Optional.ofNullable(reading.spans().get(field));
    }

    /** Where to report a fault of a field, which may not have been placed. */
    public Span spanOrWhole(Field field) {
        return span(field).orElse(span);
    }

    public boolean isParsed() {
        return reading.quality() != Reading.Quality.UNPARSED;
    }

    public boolean isClean() {
        return reading.quality() == Reading.Quality.CLEAN;
    }

    /** An entry is known by its place and its words; comparing its whole reading would say no more. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Entry entry
                && index == entry.index
                && span.equals(entry.span)
                && text().equals(entry.text());
    }

    @Override
    public int hashCode() {
        return span.hashCode();
    }
}

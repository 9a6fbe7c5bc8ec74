package dev.citegate.manuscript;

import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import org.jspecify.annotations.Nullable;

/** Builds a passage without the white space that markup leaves: none at its ends, and one space for a line break. */
public final class PassageWriter {
    private final String source;
    private final Passage.Builder builder = new Passage.Builder();
    private @Nullable Span gap;
    private int gapMarks;

    public PassageWriter(String source) {
        this.source = source;
    }

    /** Adds source text that shows as it is. */
    public void verbatim(int from, int to, int marks) {
        int start = from;
        while (start < to && isBlank(source.charAt(start))) {
            start++;
        }
        int end = to;
        while (end > start && isBlank(source.charAt(end - 1))) {
            end--;
        }
        space(from, start, marks);
        if (start < end) {
            replaced(source.substring(start, end), new Span(start, end), marks);
        }
        space(end, to, marks);
    }

    /** Adds what a stretch of source stands for. */
    public void replaced(String visible, Span span, int marks) {
        if (gap != null && !isEmpty()) {
            builder.append((gapMarks & Mark.LINE_BREAK.bit()) != 0 ? " " : gap.of(source), gap, gapMarks);
        }
        gap = null;
        builder.append(visible, span, marks);
    }

    public void object(Span span, int marks) {
        replaced(String.valueOf(Passage.OBJECT), span, marks);
    }

    public void lineBreak(Span span, int marks) {
        gap = gap != null && gap.end() == span.start() ? gap.cover(span) : span;
        gapMarks = marks | Mark.LINE_BREAK.bit();
    }

    public boolean isEmpty() {
        return builder.length() == 0;
    }

    public Passage build() {
        return builder.build();
    }

    private void space(int from, int to, int marks) {
        if (from < to && gap == null) {
            gap = new Span(from, to);
            gapMarks = marks;
        }
    }

    public static boolean isBlank(char c) {
        return c == ' ' || c == '\t';
    }
}

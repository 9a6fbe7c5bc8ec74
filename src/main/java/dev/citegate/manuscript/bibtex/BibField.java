package dev.citegate.manuscript.bibtex;

import dev.citegate.text.Span;

/**
 * One {@code name = value} of an entry. It holds offsets, not spans, because a library may have a million fields.
 *
 * @param name in lower case
 */
public record BibField(String name, int start, int valueStart, int end) {
    public Span span() {
        return new Span(start, end);
    }

    /** As written: with its braces or quotation marks, and any strings joined by {@code #}. */
    public Span value() {
        return new Span(valueStart, end);
    }
}

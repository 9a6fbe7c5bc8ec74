package dev.citegate.manuscript;

import dev.citegate.text.Span;

/**
 * A link whose target the reader does not see.
 *
 * @param title what the link says its target is called, or empty
 */
public record Hyperlink(Span span, String target, String title) {
    public Hyperlink(Span span, String target) {
        this(span, target, "");
    }
}

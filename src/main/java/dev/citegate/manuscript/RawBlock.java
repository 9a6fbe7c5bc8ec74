package dev.citegate.manuscript;

import dev.citegate.text.Passage;
import dev.citegate.text.Span;

/** A {@link Block} before it has its number and section. */
public record RawBlock(Block.Kind kind, Span span, Passage passage, int level, String label) {
    public String text() {
        return passage.text();
    }

    RawBlock with(Passage other) {
        return new RawBlock(kind, span, other, level, label);
    }
}

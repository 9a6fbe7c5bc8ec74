package dev.citegate.text;

import java.util.List;

/** How a stretch of a {@link Passage} was set. */
public enum Mark {
    ITALIC,
    BOLD,
    SUPERSCRIPT,
    SUBSCRIPT,
    /** The visible text of a link. */
    LINK,
    /** A space that stands for a line break in the source. */
    LINE_BREAK,
    /** A {@link Passage#OBJECT} that stands for the call of a footnote. */
    NOTE_CALL;

    /** Those that change how letters look. */
    public static final List<Mark> FONT = List.of(ITALIC, BOLD, SUPERSCRIPT, SUBSCRIPT);

    /** This mark in the bit sets that {@link Passage.Builder} takes. */
    @SuppressWarnings("EnumOrdinal") // the bits are never stored
    public int bit() {
        return 1 << ordinal();
    }
}

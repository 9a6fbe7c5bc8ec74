package dev.citegate.text;

/** What an {@link Edit} means. A rule says it, and the manuscript's format spells it in its own markup. */
public sealed interface Intent {
    Intent REPLACE = new Replace();

    /** The replacement stands for the span as it is. If the edit has another origin, text has moved. */
    record Replace() implements Intent {}

    /** The span gains or loses a mark, and keeps its words. */
    record SetMark(Mark mark, boolean on) implements Intent {}

    /** The paragraph at the span is laid out anew, which changes no text. */
    enum SetLayout implements Intent {
        HANGING_INDENT,
        DOUBLE_SPACING
    }

    /** A new footnote is called where the replacement holds {@link Passage#OBJECT}. */
    record AddNote(String text) implements Intent {}
}

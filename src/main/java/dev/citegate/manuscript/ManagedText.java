package dev.citegate.manuscript;

import dev.citegate.text.Span;
import dev.citegate.work.Work;
import java.util.List;

/**
 * Text in one block that a program fills in, so that its next refresh would undo an edit.
 *
 * @param manager the program, as a sentence names it
 * @param works what a citation's field says of the works that it cites, in its order
 */
public record ManagedText(Span span, String manager, Kind kind, List<Work> works) {
    /** What the program writes there. */
    public enum Kind {
        CITATION,
        LIST,
        /** The number or the text of another place in the document. */
        CROSS_REFERENCE
    }

    public ManagedText at(Span other) {
        return new ManagedText(other, manager, kind, works);
    }

    public Lock lock() {
        return new Lock(span, Lock.Kind.MANAGED);
    }
}

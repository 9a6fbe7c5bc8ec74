package dev.citegate.referee;

import dev.citegate.text.Span;
import java.util.List;

/**
 * A promise that some edits would break.
 *
 * @param places where the harm is done, in the text before the edits; the most telling place comes first
 * @param reason a clause that can follow "because"
 */
public record Objection(Harm harm, List<Span> places, String reason) {
    /** What would be harmed. */
    public enum Harm {
        /** Text that no correction may change. */
        LOCKED_TEXT,
        /** The words of an entry, or the entry itself. */
        ENTRY,
        /** A citation that may no longer lead to its work. */
        UNCERTAIN_CITATION,
        /** A citation that leads to another work, or anything else that cannot be worked around. */
        DRAFT
    }

    Objection(Harm harm, Span place, String reason) {
        this(harm, List.of(place), reason);
    }

    /** The most telling place. */
    public Span place() {
        return places.isEmpty() ? Span.at(0) : places.get(0);
    }

    /** Whether an edit of this span may be to blame. */
    public boolean concerns(Span edited) {
        return places.stream().anyMatch(place -> place.start() <= edited.end() && edited.start() <= place.end());
    }
}

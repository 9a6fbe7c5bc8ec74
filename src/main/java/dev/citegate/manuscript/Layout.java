package dev.citegate.manuscript;

import dev.citegate.text.Intent;
import dev.citegate.text.Sorted;
import dev.citegate.text.Span;
import java.util.List;
import java.util.Optional;

/**
 * What a DOCX or PDF knows and its Markdown does not.
 *
 * @param places the pages of a PDF or the paragraphs of a DOCX, in source order
 * @param managed the results of fields, in source order
 * @param unread a sentence for each part of the file that could not be read
 */
public record Layout(List<Place> places, List<ManagedText> managed, List<String> unread) {
    public static final Layout NONE = new Layout(List.of());

    public Layout(List<Place> places) {
        this(places, List.of(), List.of());
    }

    /**
     * A page or paragraph.
     *
     * @param start its offset in the source
     * @param name how an author finds it: "page 3", "paragraph 12", "footnote 4"
     * @param lineSpacing in lines, 2 for double; 0 if unknown
     */
    public record Place(int start, String name, boolean hangingIndent, double lineSpacing, Pin pin) {
        public Place(int start, String name, boolean hangingIndent, double lineSpacing) {
            this(start, name, hangingIndent, lineSpacing, Pin.NONE);
        }

        public Place at(int offset) {
            return new Place(offset, name, hangingIndent, lineSpacing, pin);
        }

        public Place with(Intent.SetLayout setting) {
            return switch (setting) {
                case HANGING_INDENT -> new Place(start, name, true, lineSpacing, pin);
                case DOUBLE_SPACING -> new Place(start, name, hangingIndent, 2, pin);
            };
        }
    }

    public Optional<Place> placeOf(int offset) {
        return Sorted.floor(places, Place::start, offset);
    }

    /** The fields that a span overlaps or, if it is empty, lies within. */
    public List<ManagedText> managedIn(Span span) {
        int from = Sorted.countUpTo(managed, field -> field.span().end(), span.start());
        int to = Sorted.countUpTo(managed, field -> field.span().start(), span.end() - 1);
        return managed.subList(from, Math.max(from, to));
    }
}

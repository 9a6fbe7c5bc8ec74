package dev.citegate.manuscript;

import dev.citegate.text.Lines;
import dev.citegate.text.Sorted;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What a DOCX or PDF knows and its Markdown does not.
 *
 * @param places the pages of a PDF or the paragraphs of a DOCX, in source order
 */
public record Layout(List<Place> places) {
    public static final Layout NONE = new Layout(List.of());

    /**
     * A page or paragraph.
     *
     * @param start its offset in the source
     * @param name how an author finds it: "page 3", "paragraph 12", "footnote 4"
     * @param lineSpacing in lines, 2 for double; 0 if unknown
     */
    public record Place(int start, String name, boolean hangingIndent, double lineSpacing) {}

    /** The same places in an edited source. Corrections keep a paragraph on its line, or swap it with its like. */
    public Layout movedTo(Lines revised, Lines original) {
        List<Place> moved = new ArrayList<>();
        for (Place place : places) {
            int line = original.line(place.start);
            if (line <= revised.count()) {
                Span now = revised.span(line);
                int start = Math.min(
                        now.end(),
                        now.start() + place.start - original.span(line).start());
                moved.add(new Place(start, place.name, place.hangingIndent, place.lineSpacing));
            }
        }
        return new Layout(List.copyOf(moved));
    }

    public Optional<Place> placeOf(int offset) {
        return Sorted.floor(places, Place::start, offset);
    }
}

package dev.citegate.manuscript;

import dev.citegate.text.Sorted;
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
    public record Place(int start, String name, boolean hangingIndent, double lineSpacing) {
        public Place at(int offset) {
            return new Place(offset, name, hangingIndent, lineSpacing);
        }
    }

    public Optional<Place> placeOf(int offset) {
        return Sorted.floor(places, Place::start, offset);
    }
}

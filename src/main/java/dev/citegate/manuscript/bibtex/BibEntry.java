package dev.citegate.manuscript.bibtex;

import dev.citegate.text.Span;
import java.util.List;
import java.util.Optional;

/**
 * An entry as it is written.
 *
 * @param type in lower case, without the at sign
 * @param whole false if a syntax error cut it short, so that it has only the fields before the error
 */
public record BibEntry(String type, String key, Span keySpan, Span span, List<BibField> fields, boolean whole) {
    /** Of two fields with one name, BibTeX keeps the first. */
    public Optional<BibField> field(String name) {
        for (BibField field : fields) {
            if (field.name().equals(name)) {
                return Optional.of(field);
            }
        }
        return Optional.empty();
    }

    /** Whether it describes a work, and is not biblatex's store of shared fields or set of other entries. */
    public boolean isWork() {
        return !type.equals("xdata") && !type.equals("set");
    }
}

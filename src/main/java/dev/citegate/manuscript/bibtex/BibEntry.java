package dev.citegate.manuscript.bibtex;

import dev.citegate.text.Span;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * An entry as it is written.
 *
 * @param type in lower case, without the at sign
 * @param whole false if a syntax error cut it short, so that it has only the fields before the error
 */
public record BibEntry(String type, String key, Span keySpan, Span span, List<BibField> fields, boolean whole) {
    private static final Set<String> NO_WORKS = Set.of("xdata", "set", "ieeetranbstctl", "control");

    /** Of two fields with one name, BibTeX keeps the first. */
    public Optional<BibField> field(String name) {
        for (BibField field : fields) {
            if (field.name().equals(name)) {
                return Optional.of(field);
            }
        }
        return Optional.empty();
    }

    /** Whether it describes a work, and is no store of shared fields, set of other entries or settings of a style. */
    public boolean isWork() {
        return !NO_WORKS.contains(type);
    }
}

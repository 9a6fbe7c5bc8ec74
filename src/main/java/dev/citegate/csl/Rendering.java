package dev.citegate.csl;

import dev.citegate.reference.Field;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;

/**
 * An entry or a cite as a sheet sets it.
 *
 * @param label an entry's number with its brackets and the space after it; or empty
 * @param text what follows the label
 * @param fields where those details that the sheet prints first stand in the text, as indexes
 */
public record Rendering(Passage label, Passage text, Map<Field, Span> fields) {
    public Optional<Span> span(Field field) {
        return Optional.ofNullable(fields.get(field));
    }

    Rendering with(Field field, Span span) {
        Map<Field, Span> more = new EnumMap<>(fields);
        more.put(field, span);
        return new Rendering(label, text, more);
    }

    /** With other words in the place of some. The fields that lie within those are gone. */
    public Rendering replace(Span old, Passage words) {
        int growth = words.length() - old.length();
        Map<Field, Span> moved = new EnumMap<>(Field.class);
        fields.forEach((field, span) -> {
            if (span.start() >= old.end()) {
                moved.put(field, span.shifted(growth));
            } else if (span.contains(old) && (!old.isEmpty() || old.start() < span.end())) {
                moved.put(field, new Span(span.start(), span.end() + growth));
            } else if (!span.overlaps(old)) {
                moved.put(field, span);
            }
        });
        Passage joined = new Passage.Builder()
                .append(text, 0, old.start())
                .append(words, 0, words.length())
                .append(text, old.end(), text.length())
                .build();
        return new Rendering(label, joined, moved);
    }
}

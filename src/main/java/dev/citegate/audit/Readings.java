package dev.citegate.audit;

import dev.citegate.csl.SheetReader;
import dev.citegate.reference.Field;
import dev.citegate.reference.Reading;
import dev.citegate.reference.parse.EntryParser;
import dev.citegate.style.Profile;
import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Parses each entry once, though every pass reads the list again: most entries only shift as the text before them changes. */
final class Readings {
    /** An entry's source tells its text apart but for what surrounds it, such as emphasis that opens before it. */
    private record Key(String source, String text, List<Span> italics, List<Span> bold) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key key
                    && source.equals(key.source)
                    && text.equals(key.text)
                    && italics.equals(key.italics)
                    && bold.equals(key.bold);
        }

        @Override
        public int hashCode() {
            return source.hashCode();
        }
    }

    private record Placed(int start, Reading reading) {}

    private final Map<Key, Placed> known = new HashMap<>();

    private final Function<Passage, Reading> parser;

    /** Where the style that was asked for is known by its sheet, the sheet helps to read. */
    Readings(Job job) {
        parser = (job.purpose() instanceof Job.Purpose.Convert asked ? Optional.of(asked.target()) : job.style())
                .or(() -> job.brief().styles().stream().findFirst())
                .filter(style -> style.entries() == Profile.EntryCheck.BY_SHEET)
                .<Function<Passage, Reading>>map(style -> new SheetReader(style::cslSheet)::read)
                .orElse(EntryParser::parse);
    }

    Reading of(Passage entry, String source) {
        Span span = entry.span();
        Key key = new Key(span.of(source), entry.text(), entry.stretches(Mark.ITALIC), entry.stretches(Mark.BOLD));
        Placed placed = known.computeIfAbsent(key, unknown -> new Placed(span.start(), parser.apply(entry)));
        return placed.start == span.start() ? placed.reading : shifted(placed.reading, span.start() - placed.start);
    }

    private static Reading shifted(Reading reading, int by) {
        Map<Field, Span> spans = new EnumMap<>(Field.class);
        reading.spans().forEach((field, span) -> spans.put(field, span.shifted(by)));
        List<Span> names =
                reading.names().stream().map(name -> name.shifted(by)).toList();
        return new Reading(reading.work(), Collections.unmodifiableMap(spans), names, reading.quality());
    }
}

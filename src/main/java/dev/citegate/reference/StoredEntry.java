package dev.citegate.reference;

import dev.citegate.manuscript.bibtex.BibEntry;
import dev.citegate.manuscript.bibtex.BibField;
import dev.citegate.manuscript.bibtex.BibRecord;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import dev.citegate.work.Name;
import dev.citegate.work.Work;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An entry of a BibTeX file, as an entry of the list and as the fields that it is made of. */
public record StoredEntry(Entry entry, BibRecord record) {
    private static final Map<Field, List<String>> FIELDS = Map.ofEntries(
            Map.entry(Field.AUTHORS, List.of("author")),
            Map.entry(Field.EDITORS, List.of("editor")),
            Map.entry(Field.DATE, List.of("date", "year")),
            Map.entry(Field.TITLE, List.of("title")),
            Map.entry(Field.CONTAINER, List.of("journaltitle", "journal", "booktitle")),
            Map.entry(Field.EDITION, List.of("edition")),
            Map.entry(Field.VOLUME, List.of("volume")),
            Map.entry(Field.ISSUE, List.of("number", "issue")),
            Map.entry(Field.PAGES, List.of("pages")),
            Map.entry(Field.PUBLISHER, List.of("publisher", "school", "institution", "organization")),
            Map.entry(Field.DOI, List.of("doi")),
            Map.entry(Field.URL, List.of("url")));

    /** Its text is its main details in a line, and its spans are those of the values that it has itself. */
    public static StoredEntry of(int index, BibRecord record, Work work) {
        BibEntry written = record.entry();
        Map<Field, Span> spans = new EnumMap<>(Field.class);
        FIELDS.forEach((field, names) -> record.field(names)
                .map(BibField::value)
                .filter(written.span()::contains)
                .ifPresent(value -> spans.put(field, value)));
        Reading reading = new Reading(
                work,
                Collections.unmodifiableMap(spans),
                List.of(),
                written.whole() ? Reading.Quality.CLEAN : Reading.Quality.DOUBTFUL);
        Passage text =
                new Passage.Builder().append(line(work), written.span(), 0).build();
        Optional<Entry.Label> label = Optional.of(new Entry.Label(written.key(), written.keySpan()));
        return new StoredEntry(new Entry(index, written.span(), written.span(), label, text, reading), record);
    }

    /** The names that a part of an entry may have in BibTeX. */
    public static List<String> namesOf(Field field) {
        return FIELDS.getOrDefault(field, List.of());
    }

    private static String line(Work work) {
        String line = Stream.of(
                        work.creators().stream().map(Name::display).collect(Collectors.joining(", ")),
                        work.issued().label(),
                        work.title(),
                        work.container().isEmpty() ? work.publisher() : work.container(),
                        work.doi().isEmpty() ? work.url() : "doi:" + work.doi())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(". "));
        return line.isEmpty() ? "@" + work.id() : line;
    }
}

package dev.citegate.rule.sheet;

import dev.citegate.csl.EntryComparison;
import dev.citegate.csl.Rendering;
import dev.citegate.reference.Field;
import dev.citegate.rule.sheet.Differences.Stretch;
import dev.citegate.text.Mark;
import dev.citegate.text.Span;
import dev.citegate.work.WorkType;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Says in an author's words what a style does otherwise than an entry: "sets the volume in bold". */
final class DifferenceWording {
    /** An entry that differs in more of its parts is in another style altogether. */
    private static final int MOST_TOLD = 2;

    private final EntryComparison comparison;
    private final Rendering expected;
    private final String text;

    private DifferenceWording(EntryComparison comparison) {
        this.comparison = comparison;
        expected = comparison.expected();
        text = expected.text().text();
    }

    /** @param stretches where the words or the punctuation differ */
    static String of(EntryComparison comparison, List<Stretch> stretches) {
        DifferenceWording wording = new DifferenceWording(comparison);
        List<String> told = (stretches.isEmpty()
                        ? IntStream.range(0, wording.text.length())
                                .filter(comparison::isSetOtherwise)
                                .mapToObj(wording::setting)
                        : stretches.stream().map(wording::wording))
                .distinct()
                .toList();
        return told.size() > MOST_TOLD && !stretches.isEmpty()
                ? "lays this entry out otherwise"
                : String.join(" and ", told);
    }

    private String setting(int index) {
        Mark mark = Mark.FONT.stream()
                .filter(each ->
                        expected.text().has(each, index) != comparison.entry().has(each, index))
                .findFirst()
                .orElseThrow();
        String manner = switch (mark) {
            case ITALIC -> "in italics";
            case BOLD -> "in bold";
            case SUPERSCRIPT -> "above the line";
            default -> "below the line";
        };
        Span stretch = (expected.text().has(mark, index) ? expected.text() : comparison.entry())
                .stretches(mark).stream()
                        .filter(span -> span.contains(index))
                        .findFirst()
                        .orElseThrow();
        String what = fieldOf(new Span(index, index + 1))
                .filter(field -> !isNames(field))
                .map(this::name)
                .orElse("“" + stretch.of(text).strip() + "”");
        return (expected.text().has(mark, index) ? "sets " : "does not set ") + what + " " + manner;
    }

    private String wording(Stretch stretch) {
        String own = stretch.own().of(comparison.entry().text());
        String set = stretch.set().of(text);
        Optional<Span> doi = expected.span(Field.DOI)
                .map(span -> new Span(text.lastIndexOf(' ', Math.max(0, span.start() - 2)) + 1, span.end()))
                .filter(span -> span.contains(stretch.set().start()));
        if (doi.isPresent()) {
            return "writes the DOI as “" + doi.get().of(text) + "”";
        }
        Optional<Field> field = fieldOf(stretch.set());
        if (field.isPresent()) {
            String written = expected.span(field.get()).orElseThrow().of(text);
            boolean capitals =
                    own.toUpperCase(Locale.ROOT).equals(set) && written.equals(written.toUpperCase(Locale.ROOT));
            return capitals
                    ? "sets " + name(field.get()) + " in capitals"
                    : "writes " + name(field.get()) + " as “" + written + "”";
        }
        String where = expected.fields().entrySet().stream()
                .filter(each -> each.getValue().end() <= stretch.set().start())
                .max(Map.Entry.comparingByValue())
                .map(each -> " after " + name(each.getKey()))
                .orElse(" at the start");
        String next = expected.fields().entrySet().stream()
                .filter(each -> each.getValue().start() == stretch.set().end() && (own + set).isBlank())
                .map(each -> " before " + name(each.getKey()))
                .findFirst()
                .orElse(where);
        return difference(own, set, next);
    }

    private static String difference(String own, String set, String where) {
        if (set.isEmpty()) {
            return "has no " + (own.isBlank() ? "space" : quoted(own)) + where;
        }
        return own.isEmpty() ? "puts " + quoted(set) + where : "has " + quoted(set) + where + ", not " + quoted(own);
    }

    private static String quoted(String words) {
        return words.isBlank() ? "a space" : "“" + words.strip() + "”";
    }

    /** The field that holds a stretch. An empty one at a field's edge lies outside it. */
    private Optional<Field> fieldOf(Span span) {
        return expected.fields().entrySet().stream()
                .filter(each ->
                        each.getValue().contains(span) && each.getValue().overlaps(span))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    private static boolean isNames(Field field) {
        return field == Field.AUTHORS || field == Field.EDITORS || field == Field.TRANSLATORS;
    }

    private String name(Field field) {
        return switch (field) {
            case CONTAINER ->
                comparison.reading().work().type() == WorkType.ARTICLE ? "the journal" : "the title of the whole work";
            case DATE -> "the year";
            case DOI, URL -> "the " + field.name();
            default -> "the " + field.name().toLowerCase(Locale.ROOT);
        };
    }
}

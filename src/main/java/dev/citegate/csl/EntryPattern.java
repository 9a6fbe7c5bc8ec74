package dev.citegate.csl;

import dev.citegate.reference.Field;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import dev.citegate.work.Work;
import dev.citegate.work.WorkType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The layout in which a sheet sets works of one kind with one set of details: the rendering of a sample, with a gap in
 * the place of each detail.
 *
 * @param gaps the field of each group of the pattern
 */
record EntryPattern(WorkType type, Pattern pattern, List<Field> gaps) {
    /** Stand for the names and the address, which are found before any pattern is tried. */
    static final char NAMES = '\uE010';

    static final char ADDRESS = '\uE011';

    /** Stands for a title that is already known. */
    static final char TITLE = '\uE012';

    private static final String WORDS = "[\\p{L}\\d'\"(\\[¿¡]";
    private static final String NO_NAME = "(?!and |et al|\\p{Lu}\\p{L}+,? \\p{Lu}{1,2}[.,])";
    private static final String UNPUNCTUATED = "(?<![,;:(\\s])";
    private static final String NAMED =
            "\\p{Lu}(?:(?!\\p{Ll}{4}\\. |\\b[pP]p?\\. )[^\\d:;()\"\\uE010-\\uE012])*?" + UNPUNCTUATED;
    private static final String PEOPLE =
            "\\p{L}[^\\d:()\"\\uE010-\\uE012]*?" + UNPUNCTUATED + "(?!\\.?[ -]?\\p{Lu}\\.)";
    private static final String INITIAL_AHEAD = "(?=(?:(?!and )\\S+ ){0,3}(?:\\S+,)?\\p{Lu}(?!\\p{Ll}))";
    /** Where only a space follows a title, it ends before the capitalised words that name a publisher or a place. */
    private static final String TITLE_BEFORE_NAME =
            TITLE + "|" + NO_NAME + WORDS + "[^\\uE010-\\uE012]*?" + UNPUNCTUATED
                    + "(?= (?:\\p{Lu}[^\\s,:]* (?:(?:of|de|and|for|the|&) ){0,2}){0,8}\\p{Lu}[^\\s,:]*(?:[,:]|$))";

    private static final Map<Field, String> GAPS = Map.of(
            Field.AUTHORS,
            NAMES + "|" + PEOPLE,
            Field.DATE,
            "\\d{4}[a-z]?",
            Field.TITLE,
            TITLE + "|" + NO_NAME + WORDS + "[^\\uE010-\\uE012]*" + UNPUNCTUATED + "(?<!\\. \\p{Lu})",
            Field.CONTAINER,
            "(?![Ii]n:? )[\\p{L}\\d][^\\uE010-\\uE012\"]*?(?<![,;:\\s]|[vV]ol\\.|, v\\.)",
            Field.EDITORS,
            PEOPLE,
            Field.VOLUME,
            "\\d{1,4}[A-Z]?",
            Field.ISSUE,
            "\\d{1,5}(?:[-–/]\\d{1,2})?",
            Field.PAGES,
            "[A-Za-z]{0,2}\\d++(?:[-–][A-Za-z]{0,2}\\d++)?",
            Field.PUBLISHER,
            NAMED + "(?:, \\[\\d{4}])?",
            Field.PLACE,
            NAMED);

    /** @param initials whether the sheet gives a person initials, one of which is then among the first words of a row of names */
    static EntryPattern of(Work sample, Rendering rendering, boolean initials) {
        String text = EntryComparison.typed(rendering.text().text());
        List<Map.Entry<Field, Span>> fields = new ArrayList<>(rendering.fields().entrySet());
        // A sheet may print the year twice, and the first page alone.
        Map.of(Field.DATE, sample.issued().label(), Field.PAGES, sample.pages().replaceAll("\\D.*", ""))
                .forEach((field, value) -> Pattern.compile(value.isEmpty() ? "(?!)" : value)
                        .matcher(text)
                        .results()
                        .map(found -> new Span(found.start(), found.end()))
                        .filter(span ->
                                rendering.span(field).filter(span::overlaps).isEmpty())
                        .forEach(span -> fields.add(Map.entry(field, span))));
        fields.sort(Comparator.comparing(Map.Entry::getValue));
        StringBuilder pattern = new StringBuilder();
        int copied = 0;
        boolean runsOn = rendering
                .span(Field.TITLE)
                .filter(title -> Stream.of(Field.PUBLISHER, Field.PLACE)
                        .flatMap(next -> rendering.span(next).stream())
                        .anyMatch(next -> next.start() == title.end() + 1))
                .isPresent();
        for (Map.Entry<Field, Span> field : fields) {
            pattern.append(literal(text.substring(copied, field.getValue().start())))
                    .append(initials && field.getKey() == Field.EDITORS ? INITIAL_AHEAD : "")
                    .append('(')
                    .append(
                            runsOn && field.getKey() == Field.TITLE
                                    ? TITLE_BEFORE_NAME
                                    : GAPS.getOrDefault(field.getKey(), "" + ADDRESS))
                    .append(')');
            copied = field.getValue().end();
        }
        return new EntryPattern(
                sample.type(),
                Pattern.compile(pattern + literal(text.substring(copied))),
                fields.stream().map(Map.Entry::getKey).toList());
    }

    /** An entry with one character in the place of each known part. Parts that overlap an earlier one stay. */
    static Passage abridge(Passage entry, Map<Span, Character> known) {
        Passage.Builder abridged = new Passage.Builder();
        int copied = 0;
        for (Map.Entry<Span, Character> part : new TreeMap<>(known).entrySet()) {
            Span span = part.getKey();
            if (span.start() >= copied && !span.isEmpty()) {
                abridged.append(entry, copied, span.start())
                        .append(part.getValue().toString(), entry.source(span), 0);
                copied = span.end();
            }
        }
        return abridged.append(entry, copied, entry.length()).build();
    }

    /** Where each field stands, as indexes, in a text whose known parts are single characters. */
    Optional<Map<Field, Span>> match(String text) {
        Matcher matcher = pattern.matcher(text);
        if (!matcher.matches()) {
            return Optional.empty();
        }
        Map<Field, Span> fields = new EnumMap<>(Field.class);
        for (int i = 0; i < gaps.size(); i++) {
            fields.putIfAbsent(gaps.get(i), new Span(matcher.start(i + 1), matcher.end(i + 1)));
        }
        return Optional.of(fields);
    }

    /** A period merges with one that ends the detail before it, and one page has a shorter label. */
    private static String literal(String words) {
        String rest = words.startsWith(".") ? words.substring(1) : words;
        return (words.startsWith(".") ? "(?:\\.|(?<=[.?!\\uE010]))" : "")
                + Pattern.quote(rest).replaceAll("\\b(pp|[Pp]ages)\\b", "$1\\\\E?\\\\Q");
    }
}

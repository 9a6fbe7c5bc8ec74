package dev.citegate.csl;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.reference.Field;
import dev.citegate.reference.Reading;
import dev.citegate.text.Folding;
import dev.citegate.text.Ids;
import dev.citegate.text.Passage;
import dev.citegate.work.Name;
import dev.citegate.work.Pages;
import dev.citegate.work.Work;
import dev.citegate.work.WorkDate;
import dev.citegate.work.WorkType;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** Compares a rendered entry with the work that it was rendered from. */
public final class Losses {
    /** A detail of a work. An optional one is left out by some styles by design. */
    private record Detail(String name, Function<Work, String> value, Predicate<Work> optional) {
        Detail(String name, Function<Work, String> value) {
            this(name, value, work -> false);
        }
    }

    private static final List<Detail> DETAILS = List.of(
            new Detail("title", Work::title),
            new Detail("year", work -> year(work.issued())),
            new Detail("original year", work -> year(work.originalDate())),
            new Detail("editors", work -> first(work.editors())),
            new Detail("translators", work -> first(work.translators())),
            new Detail("journal or book title", Work::container),
            new Detail("series", Work::series),
            new Detail("volume", Work::volume),
            new Detail("issue", Work::issue),
            new Detail(
                    "pages", work -> Pages.parse(work.pages()).map(Pages::first).orElse(work.pages())),
            new Detail("number", Work::number, work -> !work.pages().isEmpty()),
            new Detail("edition", Work::edition),
            new Detail("description", Work::genre),
            new Detail("publisher", Work::publisher, work -> work.type() == WorkType.ARTICLE),
            new Detail("place of publication", Work::place, work -> true),
            new Detail("DOI", Work::doi),
            new Detail("URL", Work::url, work -> !work.doi().isEmpty()),
            new Detail("date of access", work -> year(work.accessed()), work -> true),
            new Detail("PMID", Work::pmid, work -> true),
            new Detail("ISBN", Work::isbn, work -> true),
            new Detail("remark", Work::note));

    /** Chinese labels, which no space parts from their detail; and the ISSN, which names the journal a second time. */
    private static final Pattern LABELS =
            Pattern.compile("[載载][於于]|主[編编]|[頁页譯译]|原著出版年|取自|ISSN:? ?\\d{4}[-–]?\\d{3}[\\dX]");

    private Losses() {}

    /** What an entry says and its rendering does not, each as it would follow "this entry's". */
    public static List<String> of(EntryComparison comparison) {
        List<String> lost = new ArrayList<>(omitted(comparison.reading().work(), comparison.expected()));
        if (dropsDay(comparison)) {
            lost.add("day and month");
        }
        List<String> unread = unreadWords(
                comparison.reading(),
                comparison.entry(),
                comparison.expected().text().text());
        if (!unread.isEmpty()) {
            lost.add("words “" + String.join(" ", unread) + "”");
        }
        return lost;
    }

    /** A volume finds an article without its day, but nothing else finds a piece in a newspaper. */
    private static boolean dropsDay(EntryComparison comparison) {
        Work work = comparison.reading().work();
        return work.volume().isEmpty()
                && work.issued().day() > 0
                && Stream.of(comparison.expected().text().text().split("\\D+"))
                        .noneMatch(number ->
                                NumberUtils.toInt(number) == work.issued().day());
    }

    /** "later authors" and "later editors", if the rendering cuts their row short. */
    static List<String> cutNames(Work work, Rendering rendering) {
        String text = rendering.text().text();
        return Stream.of(Map.entry(Field.AUTHORS, work.authors()), Map.entry(Field.EDITORS, work.editors()))
                .filter(row -> rendering
                        .span(row.getKey())
                        .filter(names -> !showsAll(names.of(text), row.getValue()))
                        .isPresent())
                .map(row -> "later " + Ids.of(row.getKey()))
                .toList();
    }

    /** Each surname is sought after the one before, since a second Li is not shown by the first. */
    private static boolean showsAll(String row, List<Name> names) {
        String shown = Folding.key(row);
        int from = 0;
        for (Name name : names) {
            String surname = Folding.key(name.family());
            from = shown.indexOf(surname, from);
            if (from < 0) {
                return false;
            }
            from += surname.length();
        }
        return true;
    }

    /** All the details of a work that a rendering leaves out, whether a style may or not. */
    public static List<String> omitted(Work work, Rendering rendering) {
        String text = rendering.text().text();
        // A short number is soon found by chance, so it counts only where the sheet placed it.
        Stream<String> numbers = Stream.of(
                        Map.entry(Field.VOLUME, work.volume()),
                        Map.entry(Field.ISSUE, work.issue()),
                        Map.entry(Field.PAGES, work.pages()))
                .filter(number -> !number.getValue().isEmpty()
                        && rendering.span(number.getKey()).isEmpty())
                .map(number -> number.getKey().name().toLowerCase(Locale.ROOT));
        return Stream.of(
                        missing(work, text, false).stream(),
                        missing(work, text, true).stream(),
                        cutNames(work, rendering).stream(),
                        numbers)
                .flatMap(details -> details)
                .distinct()
                .toList();
    }

    /**
     * The details that a rendering does not show.
     *
     * @param optional whether to give those that a style may leave out, or the others
     */
    public static List<String> missing(Work work, String rendered, boolean optional) {
        String shown = Folding.key(rendered);
        return DETAILS.stream()
                .filter(detail -> detail.optional.test(work) == optional)
                .filter(detail -> !shown.contains(Folding.key(detail.value.apply(work))))
                .map(Detail::name)
                .toList();
    }

    /** The words of the old entry that are in no detail of its work, nor in the rendering, and say something. */
    public static List<String> unreadWords(Reading reading, Passage entry, String rendered) {
        Work work = reading.work();
        String known = Folding.key(rendered
                + DETAILS.stream().map(detail -> detail.value.apply(work)).collect(Collectors.joining())
                + Stream.of(
                                Field.AUTHORS,
                                Field.EDITORS,
                                Field.TRANSLATORS,
                                Field.DATE,
                                Field.EDITION,
                                Field.PAGES,
                                Field.RETRIEVAL,
                                Field.DOI)
                        .flatMap(field -> CslItem.field(reading, entry, field).stream())
                        .map(Passage::text)
                        .collect(Collectors.joining()));
        return Stream.of(StringUtils.split(
                        Folding.words(LABELS.matcher(entry.text()).replaceAll(" "))))
                .filter(word -> !known.contains(word) && !isLabel(word))
                .toList();
    }

    /** The words of a note's cite that neither its entry nor its locator has. */
    public static List<String> onlyInNote(String note, String entryAndLocator) {
        String known = Folding.key(entryAndLocator);
        return Stream.of(StringUtils.split(Folding.words(note)))
                .filter(word -> !known.contains(word) && !isLabel(word))
                .toList();
    }

    /** What a reader of the new entry would get wrong, of the details that identify the work. */
    public static List<String> misread(Work work, Work readBack) {
        return Stream.of(
                        new Detail("first author", any -> first(any.creators())),
                        new Detail("year", any -> year(any.issued())),
                        new Detail(
                                "source",
                                any -> work.volume().isEmpty() && any.type() == WorkType.ARTICLE ? any.volume() : ""),
                        new Detail("DOI", Work::doi))
                .filter(detail ->
                        !Folding.key(detail.value.apply(work)).equals(Folding.key(detail.value.apply(readBack))))
                .map(Detail::name)
                .toList();
    }

    private static String year(WorkDate date) {
        return date.isDated() ? String.valueOf(date.year()) : "";
    }

    private static String first(List<Name> names) {
        return names.isEmpty() ? "" : names.get(0).family();
    }

    /** The single letters are those of "n.d." and "s.l.". */
    private static boolean isLabel(String word) {
        return Lexicon.isEntryLabel(word) || word.equals("d") || word.equals("l");
    }
}

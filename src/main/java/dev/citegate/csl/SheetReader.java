package dev.citegate.csl;

import dev.citegate.reference.Field;
import dev.citegate.reference.Reading;
import dev.citegate.reference.parse.EntryParser;
import dev.citegate.text.Folding;
import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import dev.citegate.work.Name;
import dev.citegate.work.Work;
import dev.citegate.work.WorkDate;
import dev.citegate.work.WorkType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Reads entries that are meant to follow a sheet. The general parser knows no sheet, so it may misread a rare layout.
 * A reading is proved by rendering it: if the parser's does not give the entry back, the sheet's own layouts are tried.
 */
public final class SheetReader {
    /** Patterns go back and forth over a text, so a longer one is left to the parser. */
    private static final int LONGEST = 600;

    /** Kinds that only a sheet's layout tells apart. */
    private static final List<List<WorkType>> LOOKALIKES = List.of(
            List.of(WorkType.CHAPTER, WorkType.CONFERENCE_PAPER),
            List.of(WorkType.BOOK, WorkType.REPORT, WorkType.WEB_PAGE, WorkType.PREPRINT, WorkType.OTHER),
            List.of(WorkType.ARTICLE, WorkType.MAGAZINE_ARTICLE, WorkType.NEWS_ARTICLE, WorkType.OTHER));

    private static final Set<Field> FOUND_FIRST = Set.of(Field.DOI, Field.URL);
    private static final Span NONE = Span.at(0);

    private static final String AFTER_NAMES = " (2000). Title. Publisher.";

    private final Function<Work, CslSheet> sheets;
    private final Map<Layouts, List<EntryPattern>> patterns = new HashMap<>();

    /** @param address the kind that ends the entries, if any */
    private record Layouts(CslSheet sheet, Optional<Field> address) {}

    /**
     * One reader serves one thread.
     *
     * @param sheets gives the sheet in the language of a work's entry
     */
    public SheetReader(Function<Work, CslSheet> sheets) {
        this.sheets = sheets;
    }

    /** Whether the expected entry, read and rendered again, stays as it is. If not, the first reading was wrong. */
    public boolean confirms(EntryComparison comparison) {
        Passage expected = comparison.expected().text();
        Passage entry = Marks.reworded(expected, expected.text());
        Reading reading = read(entry);
        return EntryComparison.of(sheets.apply(reading.work()), entry, reading).readsAlike();
    }

    public Reading read(Passage entry) {
        Reading parsed = EntryParser.parse(entry);
        CslSheet sheet = sheets.apply(parsed.work());
        if (!sheet.traits().hasList() || entry.length() > LONGEST * 10) {
            return parsed;
        }
        EntryComparison first = EntryComparison.of(sheet, entry, parsed);
        boolean clean = parsed.quality() == Reading.Quality.CLEAN;
        if (clean
                && first.conforms()
                && details(parsed.work()) > 2
                && parsed.work().type() != WorkType.OTHER) {
            return parsed;
        }
        // A lax layout fits almost anything, so none may take details away from the parser's reading.
        int least = Math.max(1, details(parsed.work()) - (clean ? 0 : 1));
        List<Reading> fitting = byPatterns(entry, parsed)
                .filter(reading -> details(reading.work()) >= least)
                .toList();
        Stream<Reading> others =
                Stream.concat(fitting.stream(), first.readsAlike() ? Stream.empty() : asLookalikes(parsed));
        return Stream.concat(Stream.of(first), others.map(reading -> EntryComparison.of(sheet, entry, reading)))
                .filter(each ->
                        each.readsAlike() && !each.reading().work().creators().isEmpty())
                .min(Comparator.comparing((EntryComparison each) ->
                                -details(each.reading().work()))
                        .thenComparing(each -> each.reading().work().type() == WorkType.OTHER)
                        .thenComparing(each -> !each.conforms()))
                .map(best -> rated(best.reading(), Reading.Quality.CLEAN))
                .orElseGet(() -> unproved(parsed, fitting));
    }

    /** An entry in the sheet's layout may have a fault within a detail. If the two readings differ, neither is sure. */
    private static Reading unproved(Reading parsed, List<Reading> fitting) {
        Optional<Reading> agreeing =
                fitting.stream().filter(reading -> agree(reading, parsed)).findFirst();
        if (agreeing.isPresent()) {
            return as(parsed, agreeing.get().work().type());
        }
        return fitting.isEmpty() ? parsed : rated(fitting.get(0), Reading.Quality.DOUBTFUL);
    }

    private static Reading as(Reading reading, WorkType type) {
        return new Reading(
                reading.work().toBuilder().type(type).build(), reading.spans(), reading.names(), reading.quality());
    }

    private static boolean agree(Reading one, Reading other) {
        return Stream.<Function<Work, String>>of(Work::title, Work::container, Work::volume)
                .allMatch(detail ->
                        Folding.key(detail.apply(one.work())).equals(Folding.key(detail.apply(other.work()))));
    }

    private static Reading rated(Reading reading, Reading.Quality quality) {
        return new Reading(reading.work(), reading.spans(), reading.names(), quality);
    }

    /** A place may be part of a publisher's name, and a larger work with no numbers or editors the end of a title. */
    private static int details(Work work) {
        boolean isPart =
                !(work.volume() + work.pages()).isEmpty() || !work.editors().isEmpty();
        return (work.editors().isEmpty() ? 0 : 1)
                + (work.issued().isAbsent() ? 0 : 1)
                + (int) Stream.of(
                                work.title(),
                                isPart ? work.container() : "",
                                work.volume(),
                                work.issue(),
                                work.pages(),
                                work.publisher(),
                                work.edition())
                        .filter(detail -> !detail.isEmpty())
                        .count();
    }

    private static Stream<Reading> asLookalikes(Reading parsed) {
        return LOOKALIKES.stream()
                .filter(kinds -> kinds.contains(parsed.work().type()))
                .flatMap(List::stream)
                .filter(type -> type != parsed.work().type())
                .map(type -> as(parsed, type));
    }

    private Stream<Reading> byPatterns(Passage entry, Reading parsed) {
        Work work = parsed.work();
        String link = work.doi().isEmpty() ? work.url() : work.doi();
        int linkStart = link.isEmpty() ? -1 : entry.text().lastIndexOf(link);
        Optional<Field> address =
                linkStart < 0 ? Optional.empty() : Optional.of(work.doi().isEmpty() ? Field.URL : Field.DOI);
        List<Passage> texts = new ArrayList<>();
        // The ends of the names and of the title are the hardest to find. The parser may have them, or the italics.
        List<Span> titles = Stream.of(
                        shown(entry, parsed, Field.TITLE),
                        entry.stretches(Mark.ITALIC).stream().findFirst().orElse(NONE),
                        NONE)
                .distinct()
                .toList();
        for (Span names :
                Stream.of(shown(entry, parsed, Field.AUTHORS), NONE).distinct().toList()) {
            for (Span title : titles) {
                Map<Span, Character> known = new HashMap<>();
                known.put(title, EntryPattern.TITLE);
                known.put(names, EntryPattern.NAMES);
                known.put(linkStart < 0 ? NONE : new Span(linkStart, linkStart + link.length()), EntryPattern.ADDRESS);
                texts.add(EntryPattern.abridge(entry, known));
            }
        }
        return texts.stream()
                .filter(text -> text.length() <= LONGEST)
                .flatMap(text -> patterns
                        .computeIfAbsent(
                                new Layouts(sheets.apply(work), address),
                                layouts -> patterns(layouts.sheet, layouts.address))
                        .stream()
                        .flatMap(pattern -> pattern.match(EntryComparison.typed(text.text())).stream()
                                .flatMap(gaps -> reading(pattern.type(), gaps, text, entry, parsed).stream())))
                .distinct();
    }

    private static Span shown(Passage entry, Reading reading, Field field) {
        Span source = reading.spans().get(field);
        return source == null ? NONE : entry.indexes(source);
    }

    private static Optional<Reading> reading(
            WorkType type, Map<Field, Span> gaps, Passage abridged, Passage entry, Reading parsed) {
        Map<Field, Span> spans = new EnumMap<>(Field.class);
        gaps.forEach((field, gap) -> spans.put(field, abridged.source(gap)));
        FOUND_FIRST.stream()
                .filter(parsed.spans()::containsKey)
                .forEach(field -> spans.put(field, parsed.spans().get(field)));
        Function<Field, String> text = field -> spans.containsKey(field) ? entry.text(spans.get(field)) : "";
        List<Name> editors = Optional.ofNullable(spans.get(Field.EDITORS))
                .flatMap(span -> names(Passage.of(entry.text(span))))
                .map(read -> read.work().authors())
                .orElse(List.of());
        String year = text.apply(Field.DATE);
        if (editors.isEmpty() == spans.containsKey(Field.EDITORS)) {
            return Optional.empty();
        }
        Span opening = spans.getOrDefault(Field.AUTHORS, NONE);
        Optional<Reading> reread = opening.equals(parsed.spans().get(Field.AUTHORS))
                ? Optional.of(parsed)
                : names(entry.slice(entry.indexAt(opening.start()), entry.indexAt(opening.end())));
        // Names that end at a period are told from the title only by reading them.
        if (reread.isEmpty() && (parsed.work().authors().isEmpty() || !opensWithNamesAndYear(spans))) {
            return Optional.empty();
        }
        Reading named = reread.orElse(parsed);
        Work found = parsed.work();
        Work work = Work.builder()
                .type(type)
                .authors(named.work().authors())
                .moreAuthors(named.work().moreAuthors())
                .editors(editors)
                .issued(
                        year.isEmpty()
                                ? WorkDate.ABSENT
                                : WorkDate.of(Integer.parseInt(year.substring(0, 4)))
                                        .withSuffix(year.substring(4)))
                .title(text.apply(Field.TITLE))
                .container(text.apply(Field.CONTAINER))
                .volume(text.apply(Field.VOLUME))
                .issue(text.apply(Field.ISSUE))
                .pages(text.apply(Field.PAGES))
                .publisher(text.apply(Field.PUBLISHER))
                .place(text.apply(Field.PLACE))
                .doi(found.doi())
                .url(found.url())
                .build();
        return Optional.of(new Reading(work, Collections.unmodifiableMap(spans), named.names(), Reading.Quality.CLEAN));
    }

    private static boolean opensWithNamesAndYear(Map<Field, Span> spans) {
        return spans.entrySet().stream()
                .sorted(Map.Entry.comparingByValue())
                .limit(2)
                .map(Map.Entry::getKey)
                .toList()
                .equals(List.of(Field.AUTHORS, Field.DATE));
    }

    /** A text that is all names, read as the authors of an entry, since that is where the parser reads names. */
    private static Optional<Reading> names(Passage text) {
        Reading reading = EntryParser.parse(new Passage.Builder()
                .append(text, 0, text.length())
                .append(
                        AFTER_NAMES,
                        new Span(0, AFTER_NAMES.length()).shifted(text.span().end()),
                        0)
                .build());
        return Optional.ofNullable(reading.spans().get(Field.AUTHORS))
                .filter(names -> text.text(names).length() >= text.length() - 1
                        && !reading.work().authors().isEmpty())
                .map(names -> reading);
    }

    private static List<EntryPattern> patterns(CslSheet sheet, Optional<Field> address) {
        Work base = Work.builder()
                .authors(List.of(Name.whole("Qauthor")))
                .issued(WorkDate.of(1987))
                .title("Qtitle")
                .doi(address.equals(Optional.of(Field.DOI)) ? "10.5555/q" : "")
                .url(address.equals(Optional.of(Field.URL)) ? "https://q.example" : "")
                .build();
        UnaryOperator<Work.Builder> pages = work -> work.pages("301–599");
        UnaryOperator<Work.Builder> place = work -> work.place("Qplace");
        UnaryOperator<Work.Builder> publisher = work -> work.publisher("Qpublisher");
        List<Work> samples = new ArrayList<>(withAndWithout(
                base.toBuilder()
                        .type(WorkType.ARTICLE)
                        .container("Qwhole")
                        .volume("71")
                        .build(),
                List.of(pages, work -> work.issue("62"))));
        samples.addAll(withAndWithout(
                publisher.apply(base.toBuilder().type(WorkType.BOOK)).build(), List.of(place)));
        List<Name> editors = List.of(Name.whole("Qone"), Name.whole("Qtwo"));
        for (WorkType type : LOOKALIKES.get(0)) {
            for (int count = editors.size(); count >= 0; count--) {
                Work part = base.toBuilder()
                        .type(type)
                        .container("Qwhole")
                        .editors(editors.subList(0, count))
                        .build();
                samples.addAll(withAndWithout(part, List.of(pages, publisher, place)));
            }
        }
        Map<String, EntryPattern> distinct = new LinkedHashMap<>();
        samples.stream()
                .filter(sample ->
                        sample.place().isEmpty() || !sample.publisher().isEmpty())
                .map(sample -> EntryPattern.of(sample, sheet.entry(CslItem.of(sample)), !sheet.spellsOutNames()))
                .forEach(pattern ->
                        distinct.putIfAbsent(pattern.type() + pattern.pattern().pattern(), pattern));
        return List.copyOf(distinct.values());
    }

    /** The work with each choice of the details, the fuller ones first. */
    private static List<Work> withAndWithout(Work work, List<UnaryOperator<Work.Builder>> details) {
        List<Work> works = List.of(work);
        for (UnaryOperator<Work.Builder> detail : details) {
            works = works.stream()
                    .flatMap(each -> Stream.of(detail.apply(each.toBuilder()).build(), each))
                    .toList();
        }
        return works;
    }
}

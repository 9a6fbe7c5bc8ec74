package dev.citegate.catalog.library;

import dev.citegate.catalog.Provider;
import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.manuscript.formats.Manuscripts;
import dev.citegate.reference.Reading;
import dev.citegate.reference.parse.EntryParser;
import dev.citegate.text.Folding;
import dev.citegate.text.Passage;
import dev.citegate.work.Doi;
import dev.citegate.work.Name;
import dev.citegate.work.TypedDates;
import dev.citegate.work.Work;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Reads an annotated bibliography in Markdown: a heading, item or paragraph for each work, then its notes; or a table. */
final class AnnotatedList {
    private static final Pattern NAMES_YEAR_TITLE =
            Pattern.compile("([^()（）]{1,200}?),? ?[(（](\\d{4})[a-z]?[)）][\\s.。:,—–-]*+(.*)");
    private static final Pattern NUMBERING =
            Pattern.compile("^(?:\\[[\\w:-]{1,60}]|\\p{Lu}{0,2}\\d{1,3}[.):]?|\\uFFFC)[\\s.:—–-]++");
    private static final Pattern KEY =
            Pattern.compile("`@?([A-Za-z][\\w:-]*+)`|<!--ref:([\\w:-]++)|\\[@?([A-Za-z][\\w:-]*+)](?!\\()");
    private static final Pattern TRAILING_KEY = Pattern.compile("[\\[(]?\\uFFFC[])]?|\\[@?[\\w:-]{1,60}]");
    private static final Pattern BETWEEN_NAMES = Pattern.compile(",? (?:&|and) |[,;、與]");
    private static final Pattern INITIAL = Pattern.compile("\\b\\p{Lu}\\.");

    /** The labels of notes that hold the work's own citation data. Other notes mention the DOIs of other works. */
    private static final Set<String> OWN_DATA = Set.of("type", "doi", "venue", "source", "類型");

    private static final Set<String> FULL_REFERENCE =
            Set.of("citation", "reference", "fullcitation", "fullreference", "apa");

    /** The labels of notes on what the work says, where "foundational" is about its subject. */
    private static final Set<String> CONTENT = Set.of("keyfindings", "findings", "method");

    private static final String WORKS = "(?:sources|studies|works|papers|references|records)";
    private static final String LEFT_OUT = String.join(
            "|",
            "(?:excluded|rejected)(?: " + WORKS + ")?",
            WORKS + " (?:excluded|rejected|not included)",
            "已?排除的?(?:文[獻献])?");
    private static final String SECTION_NUMBER = "[\\d. ]*+";
    private static final String REMARK = " ?(?:[(（:：].*)?";

    /** Heads the works that the search found and then left out. */
    private static final Pattern TURNED_DOWN =
            Pattern.compile(SECTION_NUMBER + "(?:" + LEFT_OUT + ")" + REMARK, Pattern.CASE_INSENSITIVE);

    private AnnotatedList() {}

    static List<AnnotatedWork> in(String markdown) {
        Manuscript list = Manuscripts.markdown(markdown);
        List<Block> blocks = list.blocks().stream()
                .filter(block -> block.section().path().stream().noneMatch(TURNED_DOWN.asMatchPredicate()))
                .toList();
        List<AnnotatedWork> works = new ArrayList<>();
        List<Block> cells = new ArrayList<>();
        int from = 0;
        while (from < blocks.size()) {
            Block opening = blocks.get(from);
            if (opening.kind() == Block.Kind.TABLE_CELL) {
                cells.add(blocks.get(from++));
                continue;
            }
            Work opened = opened(opening, blocks.subList(from + 1, blocks.size()));
            boolean namesOne =
                    opened.issued().isDated() || !key(opening, markdown).isEmpty();
            int to = from + 1;
            while (to < blocks.size() && annotates(blocks.get(to), opening, namesOne)) {
                to++;
            }
            List<Block> notes = blocks.subList(from + 1, to);
            Work work = withNotes(opened, notes).toBuilder()
                    .id(key(opening, markdown))
                    .build();
            boolean named = isWhole(work) || isUntitled(work, notes);
            if (named) {
                works.add(listed(work, isSeminal(opening, notes)));
            }
            from = named ? to : from + 1;
        }
        LabelledWorks.rows(cells, list).stream()
                .flatMap(row -> inRow(row).stream())
                .forEach(work -> works.add(listed(work, false)));
        return works;
    }

    private static AnnotatedWork listed(Work work, boolean seminal) {
        return new AnnotatedWork(Records.of(work, Provider.BIBLIOGRAPHY, List.of()), seminal);
    }

    /** A heading such as "Source 3", or a bare title, leaves the authors and the year to its notes. */
    private static Work opened(Block opening, List<Block> following) {
        Work own = described(FULL_REFERENCE.contains(label(opening)) ? value(opening) : opening.passage());
        if (own.issued().isDated() || opening.kind() != Block.Kind.HEADING) {
            return own;
        }
        Map<String, String> fields = following.stream()
                .takeWhile(note -> note.kind() != Block.Kind.HEADING)
                .filter(note -> !FULL_REFERENCE.contains(label(note)))
                .collect(Collectors.toMap(
                        AnnotatedList::label, note -> value(note).text().strip(), (first, later) -> first));
        String heading = NUMBERING.matcher(opening.text()).replaceFirst("");
        Work labelled = described(Passage.of(LabelledWorks.inBrief(fields, heading)));
        return fields.containsKey("year") && isWhole(labelled) ? labelled : own;
    }

    /** A cell may hold the whole reference. */
    private static Optional<Work> inRow(Map<String, Block> row) {
        Map<String, String> fields = new HashMap<>();
        row.forEach((label, cell) -> fields.put(label, cell.text()));
        Stream<Passage> whole = row.entrySet().stream()
                .filter(cell ->
                        FULL_REFERENCE.contains(cell.getKey()) || cell.getKey().equals("source"))
                .map(cell -> cell.getValue().passage());
        return Stream.concat(whole, Stream.of(Passage.of(LabelledWorks.inBrief(fields, ""))))
                .map(AnnotatedList::described)
                .filter(AnnotatedList::isWhole)
                .findFirst()
                .map(work -> work.toBuilder().id(fields.getOrDefault("key", "")).build());
    }

    static Work reference(String markdown) {
        return Manuscripts.markdown(markdown).blocks().stream()
                .map(block -> EntryParser.parse(block.passage()).work())
                .findFirst()
                .orElseGet(() -> Work.builder().build());
    }

    /** A work with only these authors. Bare surnames are a short form, which may leave others out. */
    static Work names(String text) {
        if (INITIAL.matcher(text).find()) {
            return EntryParser.parse(Passage.of(text + " (2000). Title.")).work();
        }
        List<Name> names = BETWEEN_NAMES
                .splitAsStream(text.replace("et al.", "").replace("等人", ""))
                .map(String::strip)
                .filter(name -> !name.isEmpty())
                .map(Name::whole)
                .toList();
        return Work.builder().authors(names).moreAuthors(true).build();
    }

    private static boolean annotates(Block block, Block opening, boolean namesOneWork) {
        if (!namesOneWork
                || block.kind() == Block.Kind.HEADING
                || (FULL_REFERENCE.contains(label(opening)) && label(block).equals(label(opening)))) {
            return false;
        }
        boolean numbered = block.level() == 1
                && !block.label().isEmpty()
                && Character.isDigit(block.label().charAt(0));
        return switch (opening.kind()) {
            case HEADING -> !numbered;
            case LIST_ITEM ->
                block.kind() == Block.Kind.LIST_ITEM
                        && (block.level() > opening.level()
                                || block.label().isEmpty()
                                || (!numbered && !label(block).isEmpty()));
            default -> block.kind() != Block.Kind.PARAGRAPH && !numbered;
        };
    }

    /** "Lin et al. (2021). Title." or a full reference, with or without a number and a key around it. */
    private static Work described(Passage passage) {
        Matcher numbering = NUMBERING.matcher(passage.text());
        Passage words = numbering.find() ? passage.slice(numbering.end(), passage.length()) : passage;
        Matcher brief =
                NAMES_YEAR_TITLE.matcher(TRAILING_KEY.matcher(words.text()).replaceAll(""));
        if (!brief.matches()
                || (INITIAL.matcher(brief.group(1)).find() && !words.text().contains("\uFFFC"))) {
            Reading reading = EntryParser.parse(words);
            return reading.quality() == Reading.Quality.UNPARSED
                    ? Work.builder().build()
                    : reading.work();
        }
        String rest = brief.group(3);
        String title = StringUtils.substringBefore(StringUtils.substringBefore(rest, ". "), "。");
        Work named = names(brief.group(1));
        return Work.builder()
                .authors(named.authors())
                .moreAuthors(named.moreAuthors())
                .issued(TypedDates.read(brief.group(2)))
                .title(StringUtils.strip(title, " .,\"“”—–-"))
                .doi(Doi.in(rest))
                .build();
    }

    private static Work withNotes(Work opened, List<Block> notes) {
        Work work = opened;
        for (int i = 0; i < notes.size(); i++) {
            Block note = notes.get(i);
            String label = label(note);
            if (FULL_REFERENCE.contains(label) || (i == 0 && note.kind() != Block.Kind.LIST_ITEM)) {
                Work full = EntryParser.parse(FULL_REFERENCE.contains(label) ? value(note) : note.passage())
                        .work();
                work = isWhole(full)
                                && (!opened.issued().isDated()
                                        || full.issued().year()
                                                == opened.issued().year())
                        ? full
                        : work;
            } else if (OWN_DATA.contains(label) && work.doi().isEmpty()) {
                List<String> dois = Doi.find(note.text()).stream()
                        .map(doi -> doi.of(note.text()))
                        .distinct()
                        .toList();
                work = dois.size() == 1 ? work.toBuilder().doi(dois.get(0)).build() : work;
            }
        }
        return work;
    }

    private static boolean isWhole(Work work) {
        return !work.creators().isEmpty()
                && work.issued().isDated()
                && !work.title().isEmpty();
    }

    /** A heading may give no more than "Lin et al. (2021)". Its key or its notes then show that it names a work. */
    private static boolean isUntitled(Work work, List<Block> notes) {
        return !work.creators().isEmpty()
                && work.issued().isDated()
                && (!work.id().isEmpty()
                        || notes.stream().map(AnnotatedList::label).anyMatch(OWN_DATA::contains));
    }

    private static boolean isSeminal(Block opening, List<Block> notes) {
        List<String> headings = opening.section().path();
        boolean ownHeading = opening.kind() == Block.Kind.HEADING;
        return Stream.concat(
                                headings.stream().limit(ownHeading ? headings.size() - 1L : headings.size()),
                                notes.stream()
                                        .filter(note -> !CONTENT.contains(label(note))
                                                && !label(note).isEmpty())
                                        .map(Block::text))
                        .anyMatch(AnnotatedWork::callsSeminal)
                || AnnotatedWork.callsSeminal(
                        StringUtils.defaultString(StringUtils.substringBetween(opening.text(), "[", "]")));
    }

    /** The folded "Key Findings" of "Key Findings: …", or empty. */
    private static String label(Block note) {
        int colon = StringUtils.indexOfAny(StringUtils.left(note.text(), 24), ":：");
        String label = colon < 0 ? "" : Folding.key(note.text().substring(0, colon));
        return StringUtils.isAlpha(label) ? label : "";
    }

    /** What follows a note's label. */
    private static Passage value(Block note) {
        int start = StringUtils.indexOfAny(note.text(), ":：") + 1;
        return note.passage().slice(start, note.text().length());
    }

    private static String key(Block opening, String markdown) {
        Matcher key = KEY.matcher(opening.span().of(markdown));
        return key.find() ? StringUtils.firstNonEmpty(key.group(1), key.group(2), key.group(3)) : "";
    }
}

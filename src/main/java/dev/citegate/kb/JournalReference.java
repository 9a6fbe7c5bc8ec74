package dev.citegate.kb;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.lexicon.Vocabulary;
import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.reference.Reading;
import dev.citegate.reference.RefList;
import dev.citegate.reference.parse.EntryParser;
import dev.citegate.text.Folding;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import dev.citegate.work.Name;
import dev.citegate.work.Pages;
import dev.citegate.work.Work;
import dev.citegate.work.WorkType;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** A reference to a journal article, and what can be told of it without looking it up. */
record JournalReference(Passage passage, Reading reading) {
    /** The year of the first scientific journals. */
    private static final int EARLIEST = 1665;

    /** A few journals and series run to four digits; none has reached this. Some number their volumes by year. */
    private static final int HIGHEST_VOLUME = 3000;

    /** Weeklies that count their issues from the first have passed 10,000, but only over many volumes. */
    private static final int ISSUES_PER_VOLUME = 60;

    /** Reference managers put an article number, which is longer, in the place of the issue. */
    private static final int FIRST_ARTICLE_NUMBER = 10_000;

    private static final int LONGEST_TITLE = 200;
    private static final int MOST_PAGES = 1000;

    /** "12(3)", "12: 45–67" or "vol. 12": without one of these a text is not worth parsing. */
    private static final Pattern NUMBERING = Pattern.compile(
            "\\d ?\\(\\d{1,5}[)–-]|\\d[:,] ?(?:pp?\\. ?)?[eS]?\\d|(?i:\\bvol)\\.? ?\\d|[a-z]\\([a-z]++\\), \\d");

    /** A volume in words, which the parser leaves at the end of the journal's name. Roman numerals are no fault. */
    private static final Pattern WORDY_VOLUME = Pattern.compile(", (?![ivxlc]++\\()([a-z]++)\\(\\w++\\)$");

    private static final Pattern NO_LAST_PAGE =
            Pattern.compile("[,:.] ?(\\d++[-–—]++[\\p{L}?]*+)\\.?+(?: http| doi|$)");
    private static final Pattern ONE_WORD = Pattern.compile("\\p{Lu}\\p{Ll}++");
    private static final Pattern IN_CAPITALS = Pattern.compile("\\p{Lu}{3,}+(?: \\p{Lu}{3,}+)++");

    private static final Pattern BRACKETED_YEAR = Pattern.compile("(?<!\\d)\\((\\d{4,5})[a-z]?\\)");

    /** From reference lists, and from list items, lines and brackets anywhere else that read as nothing but a reference. */
    static List<JournalReference> in(Manuscript manuscript, RefList references) {
        Stream<JournalReference> listed = references.entries().stream()
                .map(entry -> new JournalReference(entry.passage(), entry.reading()))
                .filter(JournalReference::isArticle);
        Stream<JournalReference> elsewhere = manuscript.blocks().stream()
                .filter(block -> !references.covers(block.span().start())
                        && NUMBERING.matcher(block.text()).find())
                .flatMap(block -> within(block).stream());
        return Stream.concat(listed, elsewhere).toList();
    }

    /** One sentence for each thing that no real article has. */
    List<String> faults(LocalDate today) {
        return Stream.of(yearFault(today), volumeFault(), issueFault(), pagesFault(), authorsFault())
                .flatMap(Optional::stream)
                .toList();
    }

    private static List<JournalReference> within(Block block) {
        Passage passage = block.passage();
        List<JournalReference> inBrackets = brackets(passage.text()).stream()
                .flatMap(span -> read(passage.slice(span.start(), span.end()), false).stream())
                .toList();
        if (!inBrackets.isEmpty()) {
            return inBrackets;
        }
        boolean expected = block.section().path().stream()
                .anyMatch(heading -> Folding.key(heading).endsWith("references"));
        // A label such as "Source:" may stand before it.
        int label = passage.text().indexOf(": ");
        boolean labelled = label > 0 && StringUtils.isAlphaSpace(passage.text().substring(0, label));
        return read(labelled ? passage.slice(label + 2, passage.length()) : passage, expected).stream()
                .toList();
    }

    /** The insides of the outermost round and square brackets. */
    private static List<Span> brackets(String text) {
        List<Span> found = new ArrayList<>();
        int depth = 0;
        int start = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if ((c == '(' || c == '[') && depth++ == 0) {
                start = i + 1;
            } else if ((c == ')' || c == ']') && depth > 0 && --depth == 0) {
                found.add(new Span(start, i));
            }
        }
        return found;
    }

    private static Optional<JournalReference> read(Passage passage, boolean expected) {
        if (!NUMBERING.matcher(passage.text()).find()) {
            return Optional.empty();
        }
        Reading reading = EntryParser.parse(passage);
        JournalReference reference = new JournalReference(passage, reading);
        boolean unmistakable = !reading.work().authors().isEmpty()
                && reference.year().isPresent()
                && !(reading.work().issue() + reading.work().pages()).isEmpty()
                && StringUtils.isNotEmpty(reading.work().container())
                && Character.isUpperCase(reading.work().container().charAt(0));
        return Optional.of(reference).filter(it -> it.isArticle() && (expected || unmistakable));
    }

    private Work work() {
        return reading.work();
    }

    private boolean isArticle() {
        return work().type() == WorkType.ARTICLE && !volume().isEmpty();
    }

    private String volume() {
        return WORDY_VOLUME
                .matcher(work().container())
                .results()
                .map(found -> found.group(1))
                .findFirst()
                .orElse(work().volume());
    }

    /** The parser takes for a year only what could be one. */
    private Optional<Integer> year() {
        return work().issued().isDated()
                ? Optional.of(work().issued().year())
                : BRACKETED_YEAR
                        .matcher(passage.text())
                        .results()
                        .findFirst()
                        .map(year -> Integer.valueOf(year.group(1)));
    }

    private Optional<String> yearFault(LocalDate today) {
        return year().filter(year -> year < EARLIEST || year > today.getYear() + 1)
                .map(year -> "The year " + year
                        + (year < EARLIEST ? " is before the first journal." : " lies in the future."));
    }

    private Optional<String> volumeFault() {
        // Without an issue beside it, "4.5" is the volume and the issue, as MLA once wrote them.
        boolean implausible = number(volume())
                .map(volume -> volume == 0 || volume > HIGHEST_VOLUME)
                .orElse(work().volume().isEmpty()
                        || (volume().matches("\\d+\\.\\d+") && !work().issue().isEmpty()));
        return Optional.of("Volume " + volume() + " is not a plausible volume.").filter(fault -> implausible);
    }

    private Optional<String> issueFault() {
        return number(work().issue())
                .filter(issue -> issue < FIRST_ARTICLE_NUMBER
                        && issue
                                > ISSUES_PER_VOLUME
                                        * Math.max(1L, number(work().volume()).orElse(HIGHEST_VOLUME)))
                .map(issue -> "Issue " + issue + " is not a plausible issue.");
    }

    /** "104512–9" is an article number with its length, and "1203.e4" an extra page. */
    private Optional<String> pagesFault() {
        Matcher open = NO_LAST_PAGE.matcher(passage.text());
        if (open.find()) {
            return Optional.of("The pages " + open.group(1) + " end in no number.");
        }
        return Pages.parse(work().pages())
                .filter(pages -> pages.isRange()
                        && pages.first().length() <= 5
                        && !pages.display().contains("."))
                .flatMap(pages -> {
                    int length = pages.to().orElse(0) - pages.from().orElse(Integer.MAX_VALUE);
                    if (pages.runsBackwards()) {
                        return Optional.of("The pages " + pages.display() + " run backwards.");
                    }
                    return length > MOST_PAGES
                            ? Optional.of("The pages " + pages.display() + " are too many for one article.")
                            : Optional.empty();
                });
    }

    private Optional<String> authorsFault() {
        Set<Name> seen = new HashSet<>();
        for (Name author : work().authors()) {
            if (Lexicon.STUB_NAME.has(Folding.key(author.family()))
                    || Lexicon.STUB_NAME.has(Folding.key(author.display()))) {
                return Optional.of("The author “" + author.display() + "” is a placeholder.");
            }
            if (isHalfAName(author)) {
                return Optional.of("The author “" + author.display() + "” is not written as a person or a group is.");
            }
            // Namesakes with one initial do write together, but hardly alone.
            if (!seen.add(author)
                    && Set.copyOf(work().authors()).size() == 1
                    && work().authors().size() > 2) {
                return Optional.of("The author list only repeats “" + author.display() + "”.");
            }
        }
        return work().authors().isEmpty() && reading.quality() == Reading.Quality.CLEAN && opensWithTitle()
                ? Optional.of("The reference names no author.")
                : Optional.empty();
    }

    /**
     * One English word or name for the sole author of a full reference, or words in capitals with no initial. Many
     * Indonesians and Tamils have one name, and a DOI is better evidence than a name's looks.
     */
    private boolean isHalfAName(Name author) {
        String name = author.display();
        boolean alone = work().authors().size() == 1
                && !work().moreAuthors()
                && !work().title().isEmpty();
        return work().doi().isEmpty()
                && ((alone && ONE_WORD.matcher(name).matches() && Vocabulary.kind(name) != Vocabulary.Kind.UNKNOWN)
                        || (IN_CAPITALS.matcher(name).matches()
                                && !passage.text().contains(author.family() + ",")))
                && Stream.of(StringUtils.split(name)).noneMatch(Lexicon.ORGANISATION::matches);
    }

    /** A long list of groups can be mistaken for a title, but a title is not so long. */
    private boolean opensWithTitle() {
        return passage.text().startsWith(work().title()) && work().title().length() < LONGEST_TITLE;
    }

    private static Optional<Integer> number(String text) {
        return StringUtils.isNumeric(text) && text.length() < 10
                ? Optional.of(Integer.valueOf(text))
                : Optional.empty();
    }
}

package dev.citegate.manuscript.pdf;

import dev.citegate.manuscript.Headings;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Tells at which lines of a list without labels an entry starts: by indent, spacing, tags, links and short lines. */
final class PdfEntryStarts {
    static final Pattern YEAR = Pattern.compile("(?<![\\d/-])(?:1[6-9]|20)\\d\\d(?![\\d/])");

    static final Pattern PAGES = Pattern.compile("[\\d)][,:] ?\\d{1,5}[-–]\\d{1,5}\\b");

    private static final Pattern INITIAL = Pattern.compile("\\p{Lu}\\.");

    private static final Pattern DATED_BYLINE =
            Pattern.compile("(?:\\b\\p{Lu}{1,3}|\\bal)\\.?,? \\(?\\d{4}[a-z]?\\)?[.:]?$");

    /** In points, as is the next. */
    private static final float LEAST_INDENT = 3;

    private static final float WIDEST_INDENT = 50;

    /** In ems: more space than this above a line is meant. */
    private static final float LEAST_SPACE = 0.18f;

    /** An entry has fewer lines than this on average. */
    private static final int LINES_PER_ENTRY = 10;

    /** What one kind of evidence says of a line. */
    enum Start {
        YES,
        NO,
        UNKNOWN;

        static Start of(boolean starts) {
            return starts ? YES : NO;
        }
    }

    /** Lines {@code from} up to {@code to}, which stand in one column of one page. */
    private record Column(int from, int to, int page, float left, float right, boolean hasIndents) {}

    private final List<PdfLine> lines;
    private final PdfLinks links;
    private final List<Column> columns = new ArrayList<>();
    private final List<Column> columnOf = new ArrayList<>();
    private final BitSet indented = new BitSet();
    private final float leading;
    private final boolean usesIndents;
    private final boolean hangs;
    private final boolean usesSpace;
    private final boolean usesTags;

    private PdfEntryStarts(List<PdfLine> lines, PdfLinks links) {
        this.lines = lines;
        this.links = links;
        findColumns();
        List<Integer> below =
                IntStream.range(1, lines.size()).filter(this::isBelow).boxed().toList();
        leading = Measures.quantile(below, this::step, 0.2);
        usesIndents = isOften(indented.cardinality()) && isOften(lines.size() - indented.cardinality());
        // Of the two margins, entries start at the one whose lines more often follow a full stop.
        hangs = shareAfterAnEnd(false) >= shareAfterAnEnd(true);
        // Space is no evidence where it also comes in the middle of a sentence.
        List<Integer> spaced = below.stream().filter(this::isSpaced).toList();
        usesSpace = isOften(spaced.size() + columns.size()) && mostlyFollowAnEnd(spaced);
        List<Integer> tagged = IntStream.range(1, lines.size())
                .filter(at -> element(at) != element(at - 1))
                .boxed()
                .toList();
        usesTags = isOften(tagged.size()) && mostlyFollowAnEnd(tagged);
    }

    /** For each line, whether it starts an entry. */
    static List<Start> starts(List<PdfLine> lines, PdfLinks links) {
        PdfEntryStarts entries = new PdfEntryStarts(lines, links);
        return IntStream.range(0, lines.size())
                .mapToObj(at -> at == 0 ? Start.YES : entries.start(at))
                .toList();
    }

    /** A short line such as "Primary sources". */
    static boolean isSubheading(PdfLine line) {
        return Headings.topic(line.text()) == Headings.Topic.GROUP
                && !line.opensInLowerCase()
                && line.text().chars().noneMatch(c -> c == '.' || c == ',' || c == ':');
    }

    /** Whether words give a volume and pages, but no name or year: they end an entry, and start none. */
    static boolean isSource(String text) {
        return PAGES.matcher(text).find()
                && Character.isLetterOrDigit(text.charAt(0))
                && !PdfListExtent.INVERTED_NAME.matcher(text).lookingAt()
                && !YEAR.matcher(StringUtils.substringBefore(text, " 10.")).find();
    }

    private Start start(int at) {
        if (headsGroup(at) || headsGroup(at - 1)) {
            return Start.YES;
        }
        return Stream.<IntFunction<Start>>of(this::byIndent, this::bySpace, this::byTags, this::byLinks, this::byEnding)
                .map(evidence -> evidence.apply(at))
                .filter(start -> start != Start.UNKNOWN)
                .findFirst()
                .orElse(Start.UNKNOWN);
    }

    /** A title may open with the same words, but it fills its line. */
    private boolean headsGroup(int at) {
        return isSubheading(lines.get(at))
                && (at == 0 || isClosed(at - 1))
                && at + 1 < lines.size()
                && !lines.get(at + 1).opensInLowerCase()
                && lines.get(at).right() + lines.get(at).size()
                        < Math.max(columnOf.get(at).right, lines.get(at + 1).right());
    }

    private Start byIndent(int at) {
        Column column = columnOf.get(at);
        if (!usesIndents) {
            return Start.UNKNOWN;
        }
        if (column.hasIndents) {
            boolean starts = indented.get(at) != hangs;
            // An author may have broken an entry by hand, or have forgotten its indent.
            return starts && isMidSentence(at) ? Start.UNKNOWN : Start.of(starts);
        }
        // Lines that all start alike are measured against the same column of another page.
        return columns.stream()
                .filter(other -> other.hasIndents && Math.abs(other.left - column.left) < WIDEST_INDENT)
                .filter(other -> other.page % 2 == column.page % 2)
                .findFirst()
                .filter(other -> (column.left > other.left + LEAST_INDENT) == hangs)
                .map(other -> Start.NO)
                .orElse(Start.UNKNOWN);
    }

    private Start bySpace(int at) {
        return usesSpace && isBelow(at) ? Start.of(isSpaced(at)) : Start.UNKNOWN;
    }

    /** Some programs end an element with the column. */
    private Start byTags(int at) {
        boolean same = element(at) == element(at - 1);
        return usesTags && element(at) > 0 && (same || isBelow(at)) ? Start.of(!same) : Start.UNKNOWN;
    }

    private Start byLinks(int at) {
        return links.leadsTo(lines, at) && isClosed(at - 1) && !lines.get(at).opensInLowerCase()
                ? Start.YES
                : Start.UNKNOWN;
    }

    /** A line ends its entry if the next word would have fitted on it. */
    private Start byEnding(int at) {
        PdfLine above = lines.get(at - 1);
        PdfLine line = lines.get(at);
        boolean early = endsEarly(at - 1);
        if (isSource(line.text())
                || (!early && (INITIAL.matcher(above.last().text()).matches() || isBareByline(at)))) {
            return Start.NO;
        }
        boolean wordy =
                Character.isLetter(line.text().charAt(0)) && line.words().size() > 2;
        // What is left of an entry after a short line, such as its publisher, has no date of its own.
        return early && isClosed(at - 1) && wordy && !line.opensInLowerCase() && isDatedBeforeItEnds(at)
                ? Start.YES
                : Start.UNKNOWN;
    }

    /** Whether a line follows the year of "Ito, K. (2020).", which is no whole entry, and has no year of its own. */
    private boolean isBareByline(int at) {
        String text = lines.get(at).text();
        return DATED_BYLINE.matcher(lines.get(at - 1).text()).find()
                && !YEAR.matcher(text).find()
                && !PdfListExtent.INVERTED_NAME.matcher(text).lookingAt();
    }

    private boolean isDatedBeforeItEnds(int start) {
        for (int at = start; at < Math.min(lines.size(), start + 2 * LINES_PER_ENTRY); at++) {
            if (PdfReferenceList.isDated(lines.subList(at, at + 1))) {
                return true;
            }
            if (at + 1 < lines.size() && endsEarly(at) && isClosed(at)) {
                break;
            }
        }
        return false;
    }

    private boolean endsEarly(int at) {
        PdfLine next = lines.get(at + 1);
        float word = next.first().right() - next.left();
        return lines.get(at).right() + word + lines.get(at).size() < columnOf.get(at).right;
    }

    private void findColumns() {
        int from = 0;
        for (int at = 1; at <= lines.size(); at++) {
            if (at == lines.size() || !isBelow(at)) {
                List<PdfLine> own = lines.subList(from, at);
                float left = Measures.quantile(own, PdfLine::left, 0.04);
                IntStream.range(from, at)
                        .filter(line -> lines.get(line).left() > left + LEAST_INDENT)
                        .forEach(indented::set);
                // An address that could not be broken runs into the margin.
                float right = Measures.quantile(own, PdfLine::right, 0.7);
                Column column = new Column(
                        from,
                        at,
                        own.get(0).page(),
                        left,
                        right,
                        !indented.get(from, at).isEmpty());
                columns.add(column);
                own.forEach(line -> columnOf.add(column));
                from = at;
            }
        }
    }

    private boolean isOften(int count) {
        return count > 0 && count * LINES_PER_ENTRY >= lines.size();
    }

    private boolean mostlyFollowAnEnd(List<Integer> starts) {
        return !starts.isEmpty()
                && starts.stream().filter(at -> isClosed(at - 1)).count() * 5 >= starts.size() * 4L;
    }

    private double shareAfterAnEnd(boolean inner) {
        return IntStream.range(0, lines.size())
                .filter(at -> indented.get(at) == inner && columnOf.get(at).hasIndents)
                .map(at -> at == 0 || (isClosed(at - 1) && !lines.get(at).opensInLowerCase()) ? 1 : 0)
                .average()
                .orElse(0);
    }

    private boolean isClosed(int at) {
        PdfLine line = lines.get(at);
        return ".)]>。".indexOf(line.lastChar()) >= 0
                || Character.isDigit(line.lastChar())
                || (line.last().text().chars().anyMatch(c -> c == '/' || c == '.') && line.lastChar() != ',');
    }

    private boolean isMidSentence(int at) {
        return ",;:&-–".indexOf(lines.get(at - 1).lastChar()) >= 0 && indented.get(at - 1) == indented.get(at);
    }

    /** In the same column, which a line that spans the page below two columns is not. */
    private boolean isBelow(int at) {
        return lines.get(at - 1).isAbove(lines.get(at))
                && Math.abs(lines.get(at).left() - lines.get(at - 1).left()) < 2 * WIDEST_INDENT;
    }

    private float step(int at) {
        return lines.get(at).baseline() - lines.get(at - 1).baseline();
    }

    private boolean isSpaced(int at) {
        return step(at) > leading + LEAST_SPACE * lines.get(at).size();
    }

    private int element(int at) {
        return lines.get(at).last().element();
    }
}

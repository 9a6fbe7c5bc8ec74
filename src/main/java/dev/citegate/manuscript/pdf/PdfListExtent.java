package dev.citegate.manuscript.pdf;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.manuscript.Headings;
import dev.citegate.text.Folding;
import dev.citegate.text.Scan;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** Tells the lines of a reference list from those of the tables, captions, boxes and back matter around them. */
final class PdfListExtent {
    /** The type and spacing of a list are taken from so many of its first lines. */
    private static final int SAMPLE = 40;

    /** No entry's remainder at the top of a column is longer. */
    private static final int LONGEST_REMAINDER = 10;

    /** A list has a year or an address at least once in so many lines. */
    private static final int LINES_PER_DATE = 7;

    /** In characters. The lines of a narrower column count for less. */
    private static final int USUAL_LINE = 55;

    /** In ems. */
    private static final float WIDEST_INDENT = 5;

    static final Pattern INVERTED_NAME =
            Pattern.compile("\\p{Lu}[\\p{L}’'-]+(?:,? \\p{Lu}{1,3}[.,; ]|, \\p{Lu}\\p{Ll}+[., ])");

    private final List<PdfLine> lines;
    private final int first;
    private final float size;
    private final float leading;
    private final float widestStep;

    PdfListExtent(List<PdfLine> lines, int first) {
        this.lines = lines;
        this.first = first;
        size = Measures.commonest(lines.subList(first, Math.min(lines.size(), first + 5)), PdfLine::size);
        List<Integer> sample = IntStream.range(first + 1, Math.min(lines.size(), first + SAMPLE))
                .takeWhile(at -> lines.get(at).hasSize(size) || at < first + 3)
                .filter(at -> lines.get(at - 1).isAbove(lines.get(at)) && !isForeign(at))
                .boxed()
                .toList();
        leading = sample.isEmpty() ? 1.2f * size : Measures.quantile(sample, this::step, 0.2);
        // An empty line may part entries; more space parts the list from something else.
        List<Integer> within =
                sample.stream().filter(at -> step(at) < 2 * leading + size).toList();
        widestStep = Math.max(leading, Measures.quantile(within, this::step, 0.9)) + 0.5f * size;
    }

    /** The lines of the entry whose label is at {@code start}, given where the next label is. */
    List<Integer> between(int start, int next) {
        int end = Scan.forward(start + 1, next, i -> follows(i, widestStep));
        int resumed = next;
        while (resumed > end && follows(resumed, widestStep + leading / 2) && !isForeign(resumed - 1)) {
            resumed--;
        }
        boolean adjoinsNext = resumed < next
                && !opensBackMatter(lines.get(resumed - 1))
                && next - resumed <= 2 * LONGEST_REMAINDER
                && ((resumed == end && lines.get(end - 1).isAbove(lines.get(end)))
                        || lines.get(next - 1).left() > lines.get(next).left() + size / 2
                        || isUnfinished(lines.subList(start, end), lines.get(resumed)));
        return IntStream.concat(
                        IntStream.range(start, end),
                        adjoinsNext ? IntStream.range(resumed, next) : remainder(start, end, next))
                .boxed()
                .toList();
    }

    /** No label ends the last entry, so it runs as far as lines are set like the later lines of the others. */
    List<Integer> lastEntry(List<Integer> starts) {
        int start = starts.get(starts.size() - 1);
        long hanging = starts.stream()
                .filter(at -> at + 1 < lines.size() && follows(at + 1, widestStep))
                .filter(at -> lines.get(at + 1).left() > lines.get(at).left() + size / 2)
                .count();
        boolean hangs = hanging * 3 > starts.size();
        int end = start + 1;
        while (end < lines.size()
                && follows(end, hangs ? widestStep : leading + size / 3)
                && (hangs ? lines.get(end).left() > lines.get(start).left() + size / 2 : !isForeign(end))) {
            end++;
        }
        return IntStream.concat(IntStream.range(start, end), remainder(start, end, lines.size()))
                .boxed()
                .toList();
    }

    /** The rest of an entry that ran out of room: the first lines in the list's type in a later column. */
    private IntStream remainder(int start, int end, int limit) {
        PdfLine last = lines.get(end - 1);
        for (int from = end; from < limit && lines.get(from).page() <= last.page() + 2; from = endOfStretch(from)) {
            int to = Math.min(limit, endOfStretch(from));
            PdfLine top = lines.get(from);
            if (opensBackMatter(top)) {
                break;
            }
            if (hasListSize(from, to) && !isForeign(from)) {
                boolean goesOn = !last.isAbove(top)
                        && !top.isBold()
                        && to - from <= LONGEST_REMAINDER
                        && isUnfinished(lines.subList(start, end), top);
                return goesOn ? IntStream.range(from, to) : IntStream.empty();
            }
        }
        return IntStream.empty();
    }

    /** The lines of a list without labels. */
    BitSet unnumbered() {
        BitSet taken = new BitSet();
        boolean interrupted = false;
        int from = first;
        while (from < lines.size()
                && !PdfReferenceList.isHeading(lines.get(from))
                && (!taken.isEmpty() || from - first < LONGEST_REMAINDER)) {
            int to = endOfStretch(from);
            PdfLine top = lines.get(from);
            boolean history = opensHistory(top) && (lines.get(from - 1).isAbove(top) || to - from < LONGEST_REMAINDER);
            boolean subheading = !interrupted
                    && to == from + 1
                    && to < lines.size()
                    && PdfEntryStarts.isSubheading(top)
                    && isEntries(to, endOfStretch(to));
            if (subheading
                    || (!history
                            && (taken.isEmpty() ? isEntries(from, to) : carriesOn(taken, from, to, interrupted)))) {
                taken.set(from, to);
                interrupted = false;
            } else {
                interrupted |= history
                        || opensBackMatter(top)
                        || (top.size() > 1.15f * size && to == from + 1)
                        || PdfParagraphs.isOwnCitation(top)
                        || (top.hasSize(size) && to - from > 3 && !isForeign(from));
            }
            from = to;
        }
        return taken;
    }

    private boolean carriesOn(BitSet taken, int from, int to, boolean interrupted) {
        List<PdfLine> stretch = lines.subList(from, to);
        PdfLine last = lines.get(taken.length() - 1);
        PdfLine top = stretch.get(0);
        if (interrupted || top.page() > last.page() + 1) {
            long named = stretch.stream()
                    .filter(line -> INVERTED_NAME.matcher(line.text()).lookingAt())
                    .count();
            boolean opensNear = top.page() <= last.page() + 1
                    && stretch.size() > 1
                    && INVERTED_NAME.matcher(top.text()).lookingAt();
            return isEntries(from, to) && (named > 1 || opensNear) && (named + 1) * LINES_PER_DATE >= stretch.size();
        }
        if (isEntries(from, to)) {
            return true;
        }
        // What has no date is the remainder of an entry, or a work in press between two others.
        return hasListSize(from, to)
                && !isForeign(from)
                && stretch.size() <= LONGEST_REMAINDER
                && ((!last.isAbove(top) && isUnfinished(List.of(last), top))
                        || (taken.get(from - 1)
                                && !top.isBold()
                                && to < lines.size()
                                && isEntries(to, endOfStretch(to))));
    }

    /** An entry that starts at the foot of a column may have its date in the next. */
    private boolean isEntries(int from, int to) {
        boolean atFoot = to < lines.size() && !lines.get(to - 1).isAbove(lines.get(to));
        long dated = lines.subList(from, to).stream()
                .filter(line -> PdfReferenceList.isDated(List.of(line)))
                .count();
        boolean opensEntry = atFoot
                && (from == first || lines.get(from - 1).isAbove(lines.get(from)))
                && lines.get(to - 1).lastChar() != '.';
        int length = lines.subList(from, to).stream()
                .mapToInt(line -> Math.min(line.text().length(), USUAL_LINE))
                .sum();
        boolean enough = (dated > 0 || opensEntry) && (dated + 2) * LINES_PER_DATE * USUAL_LINE >= length;
        return hasListSize(from, to) && !isForeign(from) && enough;
    }

    /** A line of names in small capitals, or of an address, has a size of its own. */
    private boolean hasListSize(int from, int to) {
        return lines.subList(from, to).stream()
                                .filter(line -> line.hasSize(size))
                                .count()
                        * 3
                >= to - from;
    }

    /** One line with wide gaps makes no table. */
    private boolean isRow(int at) {
        return lines.get(at).hasCells()
                && ((at > 0 && lines.get(at - 1).hasCells())
                        || (at + 1 < lines.size() && lines.get(at + 1).hasCells()))
                && !isJustified(at);
    }

    /** In a narrow column, spaces stretch as far as cells lie apart. Such a line ends where the text above it does. */
    private boolean isJustified(int at) {
        PdfLine line = lines.get(at);
        for (int above = at - 1;
                above >= Math.max(first, at - LINES_PER_DATE)
                        && lines.get(above).isAbove(line);
                above--) {
            PdfLine text = lines.get(above);
            if (!text.hasCells() && text.hasSizeOf(line) && Math.abs(text.right() - line.right()) < size / 6) {
                return !PdfParagraphs.isCaption(text);
            }
        }
        return false;
    }

    /** A stretch is lines of one kind, one directly below the other. */
    private int endOfStretch(int from) {
        int to = from + 1;
        while (to < lines.size()
                && follows(to, widestStep)
                && !PdfReferenceList.isHeading(lines.get(to))
                && isRow(to) == isRow(from)
                && !(PdfParagraphs.isCaption(lines.get(from))
                        && (step(to) > leading + 1
                                || lines.get(to - 1).right() + size
                                        < lines.get(to).right()))
                && !(isForeign(to)
                        && !isRow(to)
                        && (step(to) > leading + 1 || lines.get(to).isBold()))) {
            to++;
        }
        return to;
    }

    /** Whether a line stands directly below the one before, in the same type. */
    private boolean follows(int at, float farthest) {
        PdfLine above = lines.get(at - 1);
        PdfLine line = lines.get(at);
        // An address may be set in another font, at another size.
        boolean alike = Math.abs(line.size() - above.size()) < size / (step(at) < leading + 1 ? 4 : 14);
        return above.isAbove(line)
                && step(at) <= farthest
                && alike
                && Math.abs(line.left() - above.left()) < WIDEST_INDENT * size;
    }

    private static boolean isUnfinished(List<PdfLine> entry, PdfLine next) {
        PdfLine last = entry.get(entry.size() - 1);
        boolean closed = ".]".indexOf(last.lastChar()) >= 0
                || (Character.isLetterOrDigit(last.lastChar())
                        && StringUtils.containsAny(last.last().text(), "/:"));
        return !closed || !Character.isUpperCase(next.text().charAt(0)) || !PdfReferenceList.isDated(entry);
    }

    private boolean isForeign(int at) {
        PdfLine line = lines.get(at);
        return opensBackMatter(line)
                || PdfReferenceList.isHeading(line)
                || PdfParagraphs.isOwnCitation(line)
                || PdfParagraphs.isCaption(line)
                || isRow(at)
                || line.text().startsWith("©");
    }

    /** A heading of its own, or one that is run in before a colon. */
    private static boolean opensBackMatter(PdfLine line) {
        String opening = StringUtils.substringBefore(line.text(), ':');
        Headings.Topic topic = Headings.topic(opening);
        return !line.opensInLowerCase()
                && StringUtils.countMatches(opening, ' ') < 6
                && !StringUtils.containsAny(opening, ",(")
                && !PdfEntryStarts.YEAR.matcher(opening).find()
                && (topic == Headings.Topic.BACK_MATTER
                        || topic == Headings.Topic.BODY
                        || topic == Headings.Topic.NOTES);
    }

    /** "Received 3 May 2020", "Associate Editor: Kei Ito" */
    private static boolean opensHistory(PdfLine line) {
        String words = Folding.words(line.text()) + " ";
        return !line.opensInLowerCase()
                && Lexicon.ARTICLE_HISTORY.phrasesFrom(StringUtils.substringBefore(words, ' ')).stream()
                        .anyMatch(phrase -> words.startsWith(String.join(" ", phrase) + " "));
    }

    private float step(int at) {
        return lines.get(at).baseline() - lines.get(at - 1).baseline();
    }
}

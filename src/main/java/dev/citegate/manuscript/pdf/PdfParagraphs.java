package dev.citegate.manuscript.pdf;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.manuscript.Headings;
import dev.citegate.manuscript.pdf.PdfParagraph.Kind;
import dev.citegate.manuscript.transcript.TextRun;
import dev.citegate.text.Folding;
import dev.citegate.text.Mark;
import dev.citegate.text.Scan;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Groups lines into headings and paragraphs by their type, spacing and indents. */
final class PdfParagraphs {
    private static final float LEAST_INDENT = 4;
    private static final float WIDEST_INDENT = 50;
    private static final int NEIGHBOURS = 10;
    private static final int LONGEST_HEADING = 120;

    private static final List<String> UNFINISHED = List.of(",", ";", "&", "(", " and", " et", " al.");

    private static final Pattern CAPTION =
            Pattern.compile("(\\p{L}{1,9}+)\\.? ?[A-Z]?[\\dIVX]+(?:[.:|]| [|\\p{Lu}\\p{IsHan}(]|$)");

    /** A paragraph is taken up again within so many pages of floats. */
    private static final int LONGEST_INTERRUPTION = 3;

    private final List<PdfLine> lines;
    private final float bodySize;
    private final Map<Integer, Float> leadings = new HashMap<>();
    /** Where columns start, on even and on odd pages. */
    private final List<TreeSet<Float>> margins = List.of(new TreeSet<>(), new TreeSet<>());

    private final List<PdfParagraph> paragraphs = new ArrayList<>();

    private PdfParagraphs(List<PdfLine> lines) {
        this.lines = lines;
        List<PdfLine> full =
                lines.stream().filter(line -> line.text().length() > 30).toList();
        // The small type of a review's tables and references may fill more lines than its text.
        List<PdfLine> sample = full.isEmpty() ? lines : full;
        bodySize =
                sample.stream().collect(Collectors.groupingBy(PdfLine::size, Collectors.counting())).entrySet().stream()
                        .filter(size -> size.getValue() * 5 > sample.size() && size.getValue() > NEIGHBOURS)
                        .map(Map.Entry::getKey)
                        .reduce(Measures.commonest(sample, PdfLine::size), Math::max);
        full.forEach(line -> margins.get(line.page() % 2).add((float) Math.floor(line.left())));
        Map<Integer, List<Float>> steps = new HashMap<>();
        for (int i = 1; i < lines.size(); i++) {
            PdfLine above = lines.get(i - 1);
            if (above.isAbove(lines.get(i)) && !endsEarly(i - 1)) {
                steps.computeIfAbsent(Math.round(above.size()), absent -> new ArrayList<>())
                        .add((float) Math.round(lines.get(i).baseline() - above.baseline()));
            }
        }
        steps.forEach((size, own) -> leadings.put(size, Measures.commonest(own, step -> step)));
    }

    /** What interrupts a reference list, or trails it without a heading of its own, is put before it. */
    static List<PdfParagraph> of(List<PdfLine> lines, PdfLinks links) {
        PdfParagraphs grouping = new PdfParagraphs(lines);
        List<PdfReferenceList> lists = PdfReferenceList.in(lines, links);
        int at = 0;
        for (int index = 0; index < lists.size(); index++) {
            PdfReferenceList list = lists.get(index);
            int next = index + 1 < lists.size() ? lists.get(index + 1).start() : lines.size();
            int end = Scan.forward(list.taken().length(), next, i -> list.headed() && !grouping.isHeading(i));
            grouping.add(at, list.start());
            int from = list.start() + (list.headed() ? 1 : 0);
            while ((from = list.taken().nextClearBit(from)) < end) {
                int to = list.taken().nextSetBit(from);
                grouping.add(from, to < 0 ? end : to);
                from = to < 0 ? end : to;
            }
            if (list.headed()) {
                grouping.paragraphs.add(new PdfParagraph(Kind.LIST_HEADING, List.of(lines.get(list.start()))));
            }
            grouping.paragraphs.addAll(list.entries());
            at = end;
        }
        grouping.add(at, lines.size());
        return grouping.rejoined();
    }

    static boolean isCaption(PdfLine line) {
        Matcher caption = CAPTION.matcher(line.text());
        return caption.lookingAt() && Lexicon.CAPTION_WORD.matches(caption.group(1));
    }

    /** Whether a line opens the publisher's note on how to cite this very paper. */
    static boolean isOwnCitation(PdfLine line) {
        int colon = line.text().indexOf(':');
        return colon > 0
                && !line.opensInLowerCase()
                && Lexicon.HOW_TO_CITE.matches(line.text().substring(0, colon));
    }

    private void add(int from, int to) {
        int start = from;
        for (int at = from + 1; at <= to; at++) {
            if (at == to
                    || isHeading(at) != isHeading(start)
                    || isOwnCitation(lines.get(at))
                    || opensParagraph(at, start)) {
                List<PdfLine> own = lines.subList(start, at);
                Kind kind = isHeading(start) ? Kind.HEADING : Kind.TEXT;
                if (!isOwnCitation(own.get(0)) || own.size() > NEIGHBOURS) {
                    paragraphs.add(new PdfParagraph(
                            isTable(own) || PdfReferenceList.headsColumn(lines, start) ? Kind.TABLE : kind, own));
                }
                start = at;
            }
        }
    }

    /** A bracketed number on its own is the last cell of a row, and cites the row's source. */
    private static boolean isTable(List<PdfLine> lines) {
        return lines.stream().filter(PdfLine::hasCells).count() * 2 > lines.size()
                || (lines.size() == 1
                        && PdfLabel.isAlone(lines.get(0))
                        && lines.get(0).lastChar() == ')');
    }

    /** Joins the halves of each paragraph that a table, figure or box has parted in the middle of a sentence. */
    private List<PdfParagraph> rejoined() {
        List<PdfParagraph> joined = new ArrayList<>();
        int open = -1;
        for (PdfParagraph paragraph : paragraphs) {
            boolean prose = paragraph.kind() == Kind.TEXT
                    && paragraph.first().hasSize(bodySize)
                    && !isCaption(paragraph.first());
            if (prose && open >= 0 && resumes(joined.get(open).last(), paragraph.first())) {
                joined.set(open, joined.get(open).followedBy(paragraph));
            } else {
                joined.add(paragraph);
                open = prose && paragraph.lines().size() > 1 ? joined.size() - 1 : open;
            }
        }
        return joined;
    }

    private static boolean resumes(PdfLine last, PdfLine next) {
        return !isClosed(last)
                && next.page() - last.page() <= LONGEST_INTERRUPTION
                && (next.opensInLowerCase() || isUnfinished(last.text(), next.text()));
    }

    private static boolean isClosed(PdfLine line) {
        List<TextRun> end = line.last().runs();
        return (".?!:。”)]".indexOf(line.lastChar()) >= 0 && !line.text().endsWith(" al."))
                || end.get(end.size() - 1).has(Mark.SUPERSCRIPT);
    }

    private boolean isHeading(int at) {
        PdfLine line = lines.get(at);
        String text = line.text();
        if (text.length() > LONGEST_HEADING
                || text.chars().filter(Character::isLetter).count() < 2
                || ".,;".indexOf(text.charAt(text.length() - 1)) >= 0) {
            return false;
        }
        boolean standsAlone = at + 1 == lines.size() || endsEarly(at) || !line.hasSizeOf(lines.get(at + 1));
        return line.size() > bodySize * 1.15f
                || (standsAlone && line.isBold() && !line.opensInLowerCase())
                || (!line.opensInLowerCase() && Headings.topic(text) == Headings.Topic.REFERENCES);
    }

    private boolean opensParagraph(int at, int start) {
        PdfLine above = lines.get(at - 1);
        PdfLine line = lines.get(at);
        if (isCaption(line)
                && !line.opensInLowerCase()
                && (!above.isAbove(line) || line.baseline() - above.baseline() > 1.2f * leadingOf(above) + 1)) {
            return true;
        }
        // A line of nothing but raised numbers has their size.
        if (!above.hasSizeOf(line) && line.hasLetters() && above.hasLetters()) {
            return true;
        }
        boolean closed = isClosed(above);
        boolean runsOn = (!closed && line.opensInLowerCase()) || isUnfinished(above.text(), line.text());

        if (above.isAbove(line) && line.baseline() - above.baseline() > leadingOf(above) * (runsOn ? 2 : 1.2f) + 1) {
            return true;
        }
        float shift = indent(at) - indent(at - 1);
        return (endsEarly(at - 1) && !runsOn)
                || (closed && !runsOn && (shift > LEAST_INDENT || (shift < -LEAST_INDENT && at - 1 > start)));
    }

    private float leadingOf(PdfLine line) {
        return leadings.getOrDefault(Math.round(line.size()), line.size() * 1.2f);
    }

    /** Words that are tied together move down as one, and leave a short line in the middle of a sentence. */
    private static boolean isUnfinished(String above, String below) {
        boolean inBrackets = above.lastIndexOf('(') > above.lastIndexOf(')') && below.indexOf(')') >= 0;
        return inBrackets || UNFINISHED.stream().anyMatch(above::endsWith);
    }

    /** Whether the next line's first word would have fitted at the end of this one. */
    private boolean endsEarly(int at) {
        PdfLine line = lines.get(at);
        float edge = line.right();
        for (PdfLine near : lines.subList(Math.max(0, at - NEIGHBOURS), Math.min(lines.size(), at + NEIGHBOURS))) {
            if (Math.abs(near.left() - line.left()) < WIDEST_INDENT && (near.hasSizeOf(line) || line.isBold())) {
                edge = Math.max(edge, near.right());
            }
        }
        PdfLine next = lines.get(at + 1);
        float word =
                Folding.hasHan(next.text()) ? 2 * next.size() : next.first().right() - next.left();
        return line.right() + word + line.size() < edge;
    }

    private float indent(int at) {
        PdfLine line = lines.get(at);
        Float margin = margins.get(line.page() % 2).ceiling(line.left() - WIDEST_INDENT);
        return margin == null ? 0 : Math.max(0, Math.round(line.left() - margin));
    }
}

package dev.citegate.manuscript.pdf;

import dev.citegate.manuscript.Headings;
import dev.citegate.text.Folding;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Groups lines into headings and paragraphs by their type, spacing and indents. */
final class PdfParagraphs {
    private static final float LEAST_INDENT = 4;
    private static final float WIDEST_INDENT = 50;
    private static final int NEIGHBOURS = 10;
    private static final int LONGEST_HEADING = 120;

    private static final List<String> UNFINISHED = List.of(",", ";", "&", "(", " and", " et", " al.");

    enum Kind {
        HEADING,
        TEXT,
        /** Part of a reference list that no indents divide, so it may hold several entries. */
        ENTRIES
    }

    record Paragraph(Kind kind, List<PdfLine> lines) {}

    private final List<PdfLine> lines;
    private final float bodySize;
    private final Map<Integer, Float> leadings = new HashMap<>();
    /** Where columns start, on even and on odd pages. */
    private final List<TreeSet<Float>> margins = List.of(new TreeSet<>(), new TreeSet<>());

    private final List<Paragraph> paragraphs = new ArrayList<>();

    private PdfParagraphs(List<PdfLine> lines) {
        this.lines = lines;
        List<PdfLine> full =
                lines.stream().filter(line -> line.text().length() > 30).toList();
        bodySize = PdfGlyphs.commonest(full.isEmpty() ? lines : full, PdfLine::size);
        full.forEach(line -> margins.get(line.page() % 2).add((float) Math.floor(line.left())));
        Map<Integer, List<Float>> steps = new HashMap<>();
        for (int i = 1; i < lines.size(); i++) {
            PdfLine above = lines.get(i - 1);
            if (above.isAbove(lines.get(i)) && !endsEarly(i - 1)) {
                steps.computeIfAbsent(Math.round(above.size()), absent -> new ArrayList<>())
                        .add((float) Math.round(lines.get(i).baseline() - above.baseline()));
            }
        }
        steps.forEach((size, own) -> leadings.put(size, PdfGlyphs.commonest(own, step -> step)));
    }

    static List<Paragraph> of(List<PdfLine> lines) {
        PdfParagraphs grouping = new PdfParagraphs(lines);
        boolean inList = false;
        int at = 0;
        while (at < lines.size()) {
            boolean heading = grouping.isHeading(at);
            int end = at + 1;
            while (end < lines.size() && grouping.isHeading(end) == heading) {
                end++;
            }
            grouping.divide(at, end, heading ? Kind.HEADING : inList ? Kind.ENTRIES : Kind.TEXT);
            if (heading) {
                inList = grouping.leadsToEntries(end - 1, inList);
            }
            at = end;
        }
        return grouping.paragraphs;
    }

    private boolean leadsToEntries(int heading, boolean inList) {
        Headings.Topic topic = Headings.topic(lines.get(heading).text());
        return topic == Headings.Topic.REFERENCES
                || topic == Headings.Topic.SOURCES
                || (inList && topic == Headings.Topic.GROUP);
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
                || (standsAlone && line.isBold() && !Character.isLowerCase(text.charAt(0)))
                || (!Character.isLowerCase(text.charAt(0)) && Headings.topic(text) == Headings.Topic.REFERENCES);
    }

    private void divide(int from, int to, Kind kind) {
        float hanging = kind == Kind.ENTRIES ? hangingIndent(from, to) : 0;
        int start = from;
        for (int at = from + 1; at <= to; at++) {
            if (at == to || (hanging > 0 ? opensEntry(at, hanging) : opensParagraph(at, start))) {
                paragraphs.add(new Paragraph(hanging > 0 ? Kind.TEXT : kind, lines.subList(start, at)));
                start = at;
            }
        }
    }

    /** How far the later lines of entries are indented; 0 if they are not. */
    private float hangingIndent(int from, int to) {
        List<Integer> indented = IntStream.range(from + 1, to)
                .filter(at -> indent(at) > indent(from) + LEAST_INDENT)
                .boxed()
                .toList();
        long runOn = indented.stream().filter(at -> !endsEarly(at - 1)).count();
        return runOn * 2 > indented.size() && indented.size() * 10 > to - from
                ? PdfGlyphs.commonest(indented, this::indent)
                : 0;
    }

    private boolean opensEntry(int at, float hanging) {
        return indent(at) < hanging - LEAST_INDENT - 1
                && (indent(at - 1) >= hanging - LEAST_INDENT - 1
                        || endsEarly(at - 1)
                        || !Character.isLowerCase(lines.get(at).text().charAt(0))
                        || lines.get(at - 1).text().endsWith("."));
    }

    private boolean opensParagraph(int at, int start) {
        PdfLine above = lines.get(at - 1);
        PdfLine line = lines.get(at);
        // A line of nothing but raised numbers has their size.
        if (!above.hasSizeOf(line)
                && line.text().chars().anyMatch(Character::isLetter)
                && above.text().chars().anyMatch(Character::isLetter)) {
            return true;
        }
        boolean closed = ".?!:。”)]".indexOf(above.text().charAt(above.text().length() - 1)) >= 0
                || above.runs().get(above.runs().size() - 1).marks() != 0;
        boolean runsOn =
                (!closed && Character.isLowerCase(line.text().charAt(0))) || isUnfinished(above.text(), line.text());
        float leading = leadings.getOrDefault(Math.round(above.size()), above.size() * 1.2f);
        if (above.isAbove(line) && line.baseline() - above.baseline() > leading * (runsOn ? 2 : 1.2f) + 1) {
            return true;
        }
        float shift = indent(at) - indent(at - 1);
        return (endsEarly(at - 1) && !runsOn)
                || (closed && !runsOn && (shift > LEAST_INDENT || (shift < -LEAST_INDENT && at - 1 > start)));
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
        float word = Folding.hasHan(next.text()) ? 2 * next.size() : next.firstWord();
        return line.right() + word + line.size() < edge;
    }

    private float indent(int at) {
        PdfLine line = lines.get(at);
        Float margin = margins.get(line.page() % 2).ceiling(line.left() - WIDEST_INDENT);
        return margin == null ? 0 : Math.max(0, Math.round(line.left() - margin));
    }
}

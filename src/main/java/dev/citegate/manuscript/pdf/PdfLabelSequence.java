package dev.citegate.manuscript.pdf;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Follows the numbers of a reference list through whatever stands between its entries. */
final class PdfLabelSequence {
    /** How many lines further on a better label for the same entry is looked for. */
    private static final int LOOK_AHEAD = 14;

    /** An author may skip a number, or use one twice. */
    private static final int LARGEST_SLIP = 5;

    private static final float LEAST_INDENT = 3;

    /** What follows a page or volume number that happens to open a line. */
    private static final Pattern TAIL =
            Pattern.compile("(?i)\\[?(?:doi|https?|pmid|pubmed|crossref|epub)\\b|[\\d(:;,]");

    private final List<PdfLine> lines;
    private final PdfLabel first;
    private final float size;

    private PdfLabelSequence(List<PdfLine> lines, int start, PdfLabel first) {
        this.lines = lines;
        this.first = first;
        this.size = lines.get(start).size();
    }

    /** The lines that open an entry, if the line at {@code start} is the first. */
    static List<Integer> from(List<PdfLine> lines, int start) {
        return PdfLabel.of(lines.get(start))
                .map(first -> new PdfLabelSequence(lines, start, first).follow(start))
                .orElse(List.of());
    }

    private List<Integer> follow(int start) {
        List<Integer> starts = new ArrayList<>(List.of(start));
        int number = first.number();
        for (int at = start + 1; at < lines.size(); at++) {
            int last = starts.get(starts.size() - 1);
            int found = numberAt(at);
            if (found == 1 && number > 1 && at - last > 1 && PdfReferenceList.isHeading(lines.get(at - 1))) {
                break;
            }
            boolean near = at - last <= LOOK_AHEAD;
            boolean next = found == number + 1 && !hasBetter(at, found) && (near || opensDatedEntry(at));
            if (next || (found > 0 && Math.abs(found - number) <= LARGEST_SLIP && isSlip(at, last, number))) {
                starts.add(at);
                number = found;
            }
        }
        return starts;
    }

    /** The number of a line that could open an entry; 0 if it could not. */
    private int numberAt(int at) {
        PdfLine line = lines.get(at);
        Optional<PdfLabel> label = PdfLabel.of(line).filter(own -> own.form().equals(first.form()));
        boolean possible = label.isPresent()
                && Math.abs(line.size() - size) < size / 5
                && !label.get().rest().isEmpty()
                && (!first.form().isEmpty() || !TAIL.matcher(label.get().rest()).lookingAt() || isOutdented(at));
        return possible ? label.orElseThrow().number() : 0;
    }

    /** Whether the same number opens a line soon after, with more right to be the label. */
    private boolean hasBetter(int at, int number) {
        for (int other = at + 1; other < Math.min(lines.size(), at + LOOK_AHEAD); other++) {
            if (numberAt(other) == number) {
                return "-–:,(".indexOf(lines.get(at - 1).lastChar()) >= 0 || (isOutdented(other) && !isOutdented(at));
            }
        }
        return false;
    }

    /** Whether a number out of sequence is a label all the same: it lines up with one, and the right one does not come. */
    private boolean isSlip(int at, int last, int number) {
        PdfLine line = lines.get(at);
        boolean aligned = Math.abs(line.left() - lines.get(last).left()) < LEAST_INDENT || isOutdented(at);
        if (!aligned || at - last > LOOK_AHEAD || !opensDatedEntry(at)) {
            return false;
        }
        for (int other = at + 1; other < Math.min(lines.size(), at + LOOK_AHEAD); other++) {
            if (numberAt(other) > 0) {
                return numberAt(other) == numberAt(at) + 1 || (isOutdented(at) && numberAt(other) != number + 1);
            }
        }
        return isOutdented(at);
    }

    private boolean isOutdented(int at) {
        return at + 1 < lines.size()
                && lines.get(at).isAbove(lines.get(at + 1))
                && lines.get(at + 1).left() > lines.get(at).left() + LEAST_INDENT;
    }

    private boolean opensDatedEntry(int at) {
        return !lines.get(at).hasCells() && PdfReferenceList.isDated(lines.subList(at, Math.min(lines.size(), at + 8)));
    }
}

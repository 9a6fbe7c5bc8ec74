package dev.citegate.manuscript.pdf;

import java.util.ArrayList;
import java.util.List;

/** Puts the lines of a page in reading order. Most files draw them in that order; some draw across both columns. */
final class PdfColumns {
    private static final int MOST_COLUMN_CHANGES = 4;
    private static final int MOST_WORDS = 100;

    /** A page with more is a chart or a table. */
    private static final int MOST_LINES = 600;

    private PdfColumns() {}

    static List<PdfLine> inReadingOrder(List<PdfLine> page) {
        float left = page.stream().map(PdfLine::left).reduce(Float.MAX_VALUE, Math::min);
        float right = page.stream().map(PdfLine::right).reduce(0f, Math::max);
        // Table cells are narrower than this, and do not count.
        List<PdfLine> wide =
                page.stream().filter(line -> line.width() > (right - left) / 4).toList();
        float gutter = Measures.commonest(
                wide.stream()
                        .filter(line -> line.left() > left + (right - left) * 0.4f)
                        .toList(),
                line -> (float) Math.floor(line.left()));
        float edge = gutter - 3 * Measures.commonest(wide, PdfLine::size);
        float divide =
                wide.stream().map(PdfLine::left).filter(start -> start >= edge).reduce(gutter, Math::min) - 1;
        List<PdfLine> labelled = withLabels(page);
        return PdfFrames.inReadingOrder(
                gutter > 0 && changes(wide, divide) > MOST_COLUMN_CHANGES
                        ? joined(byColumn(labelled, divide), divide)
                        : joined(labelled, 0));
    }

    /** Puts each list label before its line. Some programs draw it after the line, or all labels first. */
    private static List<PdfLine> withLabels(List<PdfLine> page) {
        List<PdfLine> lines = new ArrayList<>(page);
        for (PdfLine label : page.size() > MOST_LINES ? List.<PdfLine>of() : page) {
            if (PdfLabel.isAlone(label)) {
                lines.stream()
                        .filter(line -> label.isLevelWith(line)
                                // The figures on the axis of a chart are smaller than the text beside it.
                                && line.left() - label.right()
                                        < (label.size() < 0.85f * line.size() ? 2 : 4) * line.size()
                                && line.words().size() > 2)
                        .findFirst()
                        .filter(line -> lines.stream()
                                .noneMatch(left -> left.isLevelWith(label)
                                        && line.left() - label.right() > label.left() - left.right()))
                        .ifPresent(line -> {
                            lines.set(lines.indexOf(line), label.joinedTo(line));
                            lines.remove(label);
                        });
            }
        }
        return lines;
    }

    private static int changes(List<PdfLine> lines, float divide) {
        int changes = 0;
        for (int i = 1; i < lines.size(); i++) {
            changes += lines.get(i - 1).right() < divide
                            && lines.get(i).left() >= divide
                            && lines.get(i - 1).width() > divide / 2
                    ? 1
                    : 0;
        }
        return changes;
    }

    /** Left column before right, between the lines that span both. */
    private static List<PdfLine> byColumn(List<PdfLine> page, float divide) {
        List<PdfLine> ordered = new ArrayList<>();
        List<PdfLine> rightColumn = new ArrayList<>();
        for (PdfLine line : page) {
            if (line.left() < divide && line.right() > divide) {
                ordered.addAll(rightColumn);
                rightColumn.clear();
            }
            (line.left() >= divide ? rightColumn : ordered).add(line);
        }
        ordered.addAll(rightColumn);
        return ordered;
    }

    /** Joins the pieces of a line that wide spaces parted. */
    private static List<PdfLine> joined(List<PdfLine> pieces, float divide) {
        List<PdfLine> lines = new ArrayList<>();
        for (PdfLine piece : pieces) {
            PdfLine last = lines.isEmpty() ? null : lines.get(lines.size() - 1);
            if (last != null
                    && last.isLevelWith(piece)
                    && (last.left() < divide) == (piece.left() < divide)
                    && last.words().size() < MOST_WORDS) {
                lines.set(lines.size() - 1, last.joinedTo(piece));
            } else {
                lines.add(piece);
            }
        }
        return lines;
    }
}

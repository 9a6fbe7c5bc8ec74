package dev.citegate.manuscript.pdf;

import dev.citegate.manuscript.markdown.TextRun;
import dev.citegate.text.Mark;
import java.util.ArrayList;
import java.util.List;

/**
 * Text on one baseline of a page. Distances are in points from the top left.
 *
 * @param size the font size of most of it
 * @param firstWord the width of its first word
 */
record PdfLine(
        List<TextRun> runs,
        String text,
        int page,
        float left,
        float right,
        float baseline,
        float size,
        float firstWord) {
    float width() {
        return right - left;
    }

    boolean isBold() {
        return runs.stream().allMatch(run -> run.has(Mark.BOLD) || run.text().isBlank());
    }

    /** Whether another goes on to the right of this one. */
    boolean isLevelWith(PdfLine next) {
        return page == next.page
                && next.left >= right - 1
                && Math.abs(next.baseline - baseline) < Math.max(size, next.size) / 2;
    }

    /** Whether another stands lower in the same column. */
    boolean isAbove(PdfLine next) {
        return page == next.page
                && next.baseline > baseline
                && next.left < right + 4 * size
                && left < next.right + 4 * size;
    }

    boolean hasSizeOf(PdfLine other) {
        return Math.abs(size - other.size) < size / 14;
    }

    boolean isSmallerThan(PdfLine other) {
        return size < other.size && !hasSizeOf(other);
    }

    PdfLine with(List<TextRun> other) {
        return new PdfLine(other, TextRun.text(other), page, left, right, baseline, size, firstWord);
    }

    PdfLine joinedTo(PdfLine next) {
        List<TextRun> both = new ArrayList<>(runs);
        both.add(TextRun.plain(" "));
        both.addAll(next.runs);
        PdfLine longer = next.text.length() > text.length() ? next : this;
        return new PdfLine(
                both, text + " " + next.text, page, left, next.right, longer.baseline, longer.size, firstWord);
    }
}

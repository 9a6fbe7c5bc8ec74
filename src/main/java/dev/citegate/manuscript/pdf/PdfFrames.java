package dev.citegate.manuscript.pdf;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Orders the text frames of a page. Layout programs draw them in the order in which they were placed. */
final class PdfFrames {
    /** A page with more is a chart or a table. */
    private static final int MOST_FRAMES = 200;

    /** In ems. */
    private static final float WIDEST_STEP = 4;

    /** Lines that were drawn one below the other. */
    private record Frame(List<PdfLine> lines, float left, float right, float top, float bottom) {
        static Frame of(List<PdfLine> lines) {
            return new Frame(
                    lines,
                    lines.stream().map(PdfLine::left).reduce(Float.MAX_VALUE, Math::min),
                    Measures.quantile(lines, PdfLine::right, 0.9),
                    lines.get(0).baseline(),
                    lines.get(lines.size() - 1).baseline());
        }

        /** Above the other in its column, or beside it to the left. */
        boolean precedes(Frame other) {
            boolean sameColumn = left < other.right && other.left < right;
            return sameColumn
                    ? bottom < other.top
                    : right <= other.left && top <= other.bottom + 1 && other.top <= bottom + 1;
        }
    }

    private PdfFrames() {}

    /** Keeps the order of drawing except where the geometry forbids it. */
    static List<PdfLine> inReadingOrder(List<PdfLine> page) {
        List<Frame> frames = frames(page);
        if (frames.size() > MOST_FRAMES) {
            return page;
        }
        List<PdfLine> ordered = new ArrayList<>();
        BitSet taken = new BitSet();
        for (int frame = 0; frame < frames.size(); frame++) {
            take(frames, frame, taken, ordered);
        }
        return ordered;
    }

    private static void take(List<Frame> frames, int frame, BitSet taken, List<PdfLine> ordered) {
        if (taken.get(frame)) {
            return;
        }
        taken.set(frame);
        for (int other = 0; other < frames.size(); other++) {
            if (frames.get(other).precedes(frames.get(frame))) {
                take(frames, other, taken, ordered);
            }
        }
        ordered.addAll(frames.get(frame).lines);
    }

    private static List<Frame> frames(List<PdfLine> page) {
        List<Frame> frames = new ArrayList<>();
        int start = 0;
        for (int at = 1; at <= page.size(); at++) {
            PdfLine above = page.get(at - 1);
            if (at == page.size()
                    || !above.isAbove(page.get(at))
                    || page.get(at).baseline() - above.baseline() > WIDEST_STEP * above.size()) {
                frames.add(Frame.of(page.subList(start, at)));
                start = at;
            }
        }
        return frames;
    }
}

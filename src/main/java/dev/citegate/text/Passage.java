package dev.citegate.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;

/**
 * Text as a reader sees it, which remembers where each character stands in the source.
 *
 * <p>Markup and comments are gone, escapes are resolved, a line break or a narrow space is one space, and code or maths is one {@link
 * #OBJECT}. Scanners and parsers read {@link #text()} and turn the indexes they find into source spans.
 */
public final class Passage {
    /** Stands for what holds no citation text: code, maths, an image, the call of a footnote. */
    public static final char OBJECT = '\uFFFC';

    private static final int FONT_BITS = Mark.FONT.stream().mapToInt(Mark::bit).sum();

    /** Characters from {@code index} on that share their marks. If verbatim, each has its own source offset. */
    private record Run(int index, int sourceStart, int sourceEnd, int marks, boolean verbatim) {}

    private final String text;
    private final Run[] runs;

    /** The marks that any run has. Most passages have few, and are asked about all. */
    private final int marks;

    private Passage(String text, Run[] runs, int marks) {
        this.marks = marks;
        this.text = text;
        this.runs = runs;
    }

    /** Text without markup that is its own source. */
    public static Passage of(String plain) {
        return new Builder().append(plain, new Span(0, plain.length()), 0).build();
    }

    public String text() {
        return text;
    }

    public int length() {
        return text.length();
    }

    /** From the first visible character to the last, in the source. */
    public Span span() {
        return source(0, length());
    }

    /** The source of the characters {@code from..to}, with any markup between them but none around them. */
    public Span source(int from, int to) {
        if (runs.length == 0) {
            return Span.at(0);
        }
        if (from == to) {
            return Span.at(from == 0 ? sourceStart(0) : sourceEnd(from - 1));
        }
        return new Span(sourceStart(from), sourceEnd(to - 1));
    }

    /** The source of what stands at some indexes. */
    public Span source(Span indexes) {
        return source(indexes.start(), indexes.end());
    }

    /** The source of a match in {@link #text()}. */
    public Span source(MatchResult match) {
        return source(match.start(), match.end());
    }

    /** The indexes of what a source span shows. */
    public Span indexes(Span source) {
        return new Span(indexAt(source.start()), indexAt(source.end()));
    }

    /** The index of the first character at or after a source offset, or the length if there is none. */
    public int indexAt(int sourceOffset) {
        int low = 0;
        int high = runs.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (runs[middle].sourceEnd <= sourceOffset) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        if (low == runs.length) {
            return length();
        }
        Run run = runs[low];
        return run.verbatim ? run.index + Math.max(0, sourceOffset - run.sourceStart) : run.index;
    }

    /** The visible text within a source span. */
    public String text(Span source) {
        return text.substring(indexAt(source.start()), indexAt(source.end()));
    }

    public boolean has(Mark mark, int index) {
        return (marks & mark.bit()) != 0
                && index >= 0
                && index < length()
                && (runs[runAt(index)].marks & mark.bit()) != 0;
    }

    /** The marks of a character, as a set of {@link Mark#bit()}. */
    public int marksAt(int index) {
        return index >= 0 && index < length() ? runs[runAt(index)].marks : 0;
    }

    /** Those of its marks that are among {@link Mark#FONT}. */
    public int fontAt(int index) {
        return marksAt(index) & FONT_BITS;
    }

    /** The longest stretches that carry a mark, as indexes into {@link #text()}. */
    public List<Span> stretches(Mark mark) {
        if ((marks & mark.bit()) == 0) {
            return List.of();
        }
        List<Span> found = new ArrayList<>();
        for (int r = 0; r < runs.length; r++) {
            if ((runs[r].marks & mark.bit()) != 0) {
                int start = runs[r].index;
                while (r + 1 < runs.length && (runs[r + 1].marks & mark.bit()) != 0) {
                    r++;
                }
                found.add(new Span(start, endOf(r)));
            }
        }
        return found;
    }

    public Passage slice(int from, int to) {
        return new Builder().append(this, from, to).build();
    }

    /** The same text, further on in the source. */
    public Passage shifted(int by) {
        Run[] moved = Arrays.stream(runs)
                .map(run -> new Run(run.index, run.sourceStart + by, run.sourceEnd + by, run.marks, run.verbatim))
                .toArray(Run[]::new);
        return new Passage(text, moved, marks);
    }

    @Override
    public String toString() {
        return text;
    }

    private int sourceStart(int index) {
        Run run = runs[runAt(index)];
        return run.verbatim ? run.sourceStart + index - run.index : run.sourceStart;
    }

    private int sourceEnd(int index) {
        Run run = runs[runAt(index)];
        return run.verbatim ? run.sourceStart + index - run.index + 1 : run.sourceEnd;
    }

    private int endOf(int run) {
        return run + 1 < runs.length ? runs[run + 1].index : length();
    }

    private int runAt(int index) {
        int low = 0;
        int high = runs.length - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (runs[middle].index <= index) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }

    /** Collects a passage from pieces given in source order. */
    public static final class Builder {
        private final List<String> pieces = new ArrayList<>();
        private final List<Run> runs = new ArrayList<>();
        private int length;
        private int allMarks;

        /**
         * Adds what a source span shows. If both have one length they map character by character; otherwise, as for
         * an entity or a code span, they map only as wholes.
         *
         * @param marks a set of {@link Mark#bit()}
         */
        public Builder append(CharSequence visible, Span source, int marks) {
            if (!visible.isEmpty()) {
                runs.add(new Run(length, source.start(), source.end(), marks, visible.length() == source.length()));
                pieces.add(Folding.withPlainSpaces(visible.toString()));
                length += visible.length();
                allMarks |= marks;
            }
            return this;
        }

        public Builder append(Passage passage, int from, int to) {
            int index = from;
            for (int r = from < to ? passage.runAt(from) : 0; index < to; r++) {
                int end = Math.min(to, passage.endOf(r));
                append(passage.text.substring(index, end), passage.source(index, end), passage.runs[r].marks);
                index = end;
            }
            return this;
        }

        public int length() {
            return length;
        }

        public Passage build() {
            String text = pieces.size() == 1 ? pieces.get(0) : String.join("", pieces);
            return new Passage(text, runs.toArray(new Run[runs.size()]), allMarks);
        }
    }
}

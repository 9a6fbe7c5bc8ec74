package dev.citegate.text;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Turns UTF-16 offsets into lines and columns. LF, CRLF and a lone CR each end a line. */
public final class Lines {
    /** So many characters are copied at a time, since a library may be a large part of the heap. */
    private static final int CHUNK = 1 << 20;

    private final String text;
    private final int[] starts;
    private final int[] lowSurrogates;

    public Lines(String text) {
        IntStream.Builder lineStarts = IntStream.builder().add(text.startsWith("\uFEFF") ? 1 : 0);
        IntStream.Builder surrogates = IntStream.builder();
        for (int from = 0; from < text.length(); from += CHUNK) {
            char[] chars =
                    text.substring(from, Math.min(text.length(), from + CHUNK)).toCharArray();
            for (int i = nextNotable(chars, 0); i < chars.length; i = nextNotable(chars, i + 1)) {
                char c = chars[i];
                if (c == '\n' || (c == '\r' && !text.startsWith("\n", from + i + 1))) {
                    lineStarts.add(from + i + 1);
                } else if (Character.isLowSurrogate(c)) {
                    surrogates.add(from + i);
                }
            }
        }
        this.text = text;
        this.starts = lineStarts.build().toArray();
        this.lowSurrogates = surrogates.build().toArray();
    }

    public Position position(int offset) {
        int line = line(offset);
        int codePoints = codePointsBefore(offset);
        return new Position(line, Math.max(0, codePoints - codePointsBefore(starts[line - 1])) + 1, codePoints);
    }

    public int line(int offset) {
        return Math.max(1, countBelow(starts, offset + 1));
    }

    public int count() {
        return starts.length;
    }

    /** A line, counted from 1, without its line end. */
    public Span span(int line) {
        int start = starts[line - 1];
        int end = line < starts.length ? starts[line] : text.length();
        while (end > start && (text.charAt(end - 1) == '\n' || text.charAt(end - 1) == '\r')) {
            end--;
        }
        return new Span(start, end);
    }

    /** The line end that the text uses, for lines that a correction adds. */
    public String separator() {
        return starts.length < 2 ? "\n" : text.substring(span(1).end(), starts[1]);
    }

    /** Past all that can neither end a line nor be a surrogate. */
    private static int nextNotable(char[] chars, int from) {
        int at = from;
        while (at < chars.length && chars[at] > '\r' && chars[at] < Character.MIN_LOW_SURROGATE) {
            at++;
        }
        return at;
    }

    private int codePointsBefore(int offset) {
        return offset - countBelow(lowSurrogates, offset);
    }

    private static int countBelow(int[] sorted, int limit) {
        int found = Arrays.binarySearch(sorted, limit);
        return found >= 0 ? found : -found - 1;
    }
}

package dev.citegate.text;

import java.util.function.IntPredicate;

/** Finds where a run ends: of characters, or of anything that has an index. */
public final class Scan {
    private Scan() {}

    /** The first index from {@code from} on that is not in the run, or else the limit. */
    public static int forward(int from, int limit, IntPredicate inRun) {
        int at = from;
        while (at < limit && inRun.test(at)) {
            at++;
        }
        return at;
    }

    /** Where the run starts that ends before {@code end}; no lower than the floor. */
    public static int back(int end, int floor, IntPredicate inRun) {
        int at = end;
        while (at > floor && inRun.test(at - 1)) {
            at--;
        }
        return at;
    }

    /** The offset after the characters of a kind that start at an offset. */
    public static int past(String text, int from, IntPredicate kind) {
        return forward(from, text.length(), i -> kind.test(text.charAt(i)));
    }

    public static int past(String text, int from, String characters) {
        return forward(from, text.length(), i -> characters.indexOf(text.charAt(i)) >= 0);
    }

    /** The offset before the characters of a kind that end at an offset. */
    public static int before(String text, int end, IntPredicate kind) {
        return back(end, 0, i -> kind.test(text.charAt(i)));
    }

    public static int before(String text, int end, String characters) {
        return back(end, 0, i -> characters.indexOf(text.charAt(i)) >= 0);
    }

    /** The offset of the next line end, or the length. */
    public static int lineEnd(String text, int from) {
        return past(text, from, c -> c != '\n' && c != '\r');
    }

    /** How many characters two texts share at their starts. */
    public static int sharedHead(String one, String other) {
        return forward(0, Math.min(one.length(), other.length()), i -> one.charAt(i) == other.charAt(i));
    }

    /** How many they share at their ends, beyond the {@link #sharedHead}. */
    public static int sharedTail(String one, String other) {
        int most = Math.min(one.length(), other.length()) - sharedHead(one, other);
        return forward(0, most, i -> one.charAt(one.length() - 1 - i) == other.charAt(other.length() - 1 - i));
    }
}

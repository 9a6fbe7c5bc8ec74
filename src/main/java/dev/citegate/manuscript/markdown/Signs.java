package dev.citegate.manuscript.markdown;

import java.util.BitSet;

/** Where a source has characters that may be inline Markdown. One pass finds them, so that readers can skip the prose. */
final class Signs {
    private static final boolean[] IS_SIGN = new boolean[Byte.MAX_VALUE + 1];

    static {
        // The ends of lines and table cells count too, so that no search runs far past its range.
        "*_`[]<\\&^~$|\r\n".chars().forEach(sign -> IS_SIGN[sign] = true);
    }

    private final BitSet offsets;

    Signs(char[] source) {
        offsets = new BitSet(source.length);
        for (int at = 0; at < source.length; at++) {
            if (source[at] <= Byte.MAX_VALUE && IS_SIGN[source[at]]) {
                offsets.set(at);
            }
        }
    }

    /** The first sign of a range, or its end. */
    int next(int from, int to) {
        int at = offsets.nextSetBit(from);
        return at < 0 || at > to ? to : at;
    }
}

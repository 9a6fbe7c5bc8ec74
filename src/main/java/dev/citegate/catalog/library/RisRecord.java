package dev.citegate.catalog.library;

import dev.citegate.text.Scan;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** The tagged lines of one RIS record. A line without a tag continues the one above. */
final class RisRecord {
    private static final int TAG_LENGTH = 2;

    private final String text;

    /** Where each tag stands, and last where the record ends. */
    private final int[] tags;

    RisRecord(String text, int start, int end) {
        this.text = text;
        IntStream.Builder found = IntStream.builder();
        for (int line = start; line < end; line = nextLine(text, line)) {
            int tag = skipBlanks(text, line);
            if (valueStart(text, tag) > 0) {
                found.add(tag);
            }
        }
        tags = found.add(end).build().toArray();
    }

    static int nextLine(String text, int from) {
        int end = text.indexOf('\n', from);
        return end < 0 ? text.length() : end + 1;
    }

    static boolean hasTag(String text, int line, String tag) {
        int at = skipBlanks(text, line);
        return text.regionMatches(true, at, tag, 0, TAG_LENGTH) && valueStart(text, at) > 0;
    }

    /** The value of the first of these tags that the record has, or empty. */
    String first(String... wanted) {
        for (String tag : wanted) {
            for (int i = 0; i + 1 < tags.length; i++) {
                if (is(i, tag)) {
                    return value(i);
                }
            }
        }
        return "";
    }

    List<String> all(String... wanted) {
        return IntStream.range(0, tags.length - 1)
                .filter(i -> Arrays.stream(wanted).anyMatch(tag -> is(i, tag)))
                .mapToObj(this::value)
                .filter(value -> !value.isEmpty())
                .toList();
    }

    private boolean is(int line, String tag) {
        int at = tags[line];
        return Character.toUpperCase(text.charAt(at)) == tag.charAt(0)
                && Character.toUpperCase(text.charAt(at + 1)) == tag.charAt(1);
    }

    private String value(int line) {
        String value =
                text.substring(valueStart(text, tags[line]), tags[line + 1]).strip();
        return value.indexOf('\n') < 0 ? value : StringUtils.normalizeSpace(value);
    }

    /** What follows the hyphen, or -1 if no tag stands here. */
    private static int valueStart(String text, int tag) {
        int gap = tag + TAG_LENGTH;
        int dash = text.startsWith("  ", gap) ? gap + 2 : gap + 1;
        boolean dashed = dash < text.length() && text.charAt(gap) == ' ' && "-–".indexOf(text.charAt(dash)) >= 0;
        if (!dashed || !Character.isLetter(text.charAt(tag)) || !Character.isLetterOrDigit(text.charAt(tag + 1))) {
            return -1;
        }
        return dash == gap + 2 || Character.isUpperCase(text.charAt(tag)) ? dash + 1 : -1;
    }

    private static int skipBlanks(String text, int from) {
        return Scan.past(text, from, " \t\uFEFF");
    }
}

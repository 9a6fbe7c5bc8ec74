package dev.citegate.work;

import dev.citegate.text.Scan;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Digital object identifiers: finding them in text, and comparing them. */
public final class Doi {
    private static final Pattern WELL_FORMED = Pattern.compile("10\\.\\d{4,9}(?:\\.\\d+)*+/\\S+");
    private static final Pattern IN_TEXT =
            Pattern.compile("(?<![\\d.])10\\.\\d{4,9}(?:\\.\\d+)*+/[^\\s\"“”\\uFFFC，。；）]+");
    private static final String OPENERS = "([<{";
    private static final String CLOSERS = ")]>}";

    private Doi() {}

    public static boolean isWellFormed(String doi) {
        return WELL_FORMED.matcher(doi).matches();
    }

    /** The form in which DOIs are compared: they do not depend on letter case. */
    public static String key(String doi) {
        return doi.toLowerCase(Locale.ROOT);
    }

    /** The first DOI in a text such as a link or a labelled field, bare; or empty. */
    public static String in(String text) {
        List<Span> found = find(text);
        return found.isEmpty() ? "" : found.get(0).of(text);
    }

    /** Where bare DOIs stand in a text, without the punctuation of the sentence around them. */
    public static List<Span> find(String text) {
        List<Span> found = new ArrayList<>();
        Matcher matcher = IN_TEXT.matcher(text);
        while (matcher.find()) {
            Span span = new Span(matcher.start(), end(text, matcher.start(), matcher.end()));
            if (isWellFormed(span.of(text))) {
                found.add(span);
            }
        }
        return found;
    }

    /** A DOI may hold brackets, but only in pairs: one that closes nothing belongs to the sentence. */
    private static int end(String text, int start, int limit) {
        int depth = 0;
        int end = start;
        while (end < limit && (depth > 0 || CLOSERS.indexOf(text.charAt(end)) < 0)) {
            char c = text.charAt(end++);
            depth += OPENERS.indexOf(c) >= 0 ? 1 : CLOSERS.indexOf(c) >= 0 ? -1 : 0;
        }
        return Scan.before(text, end, ".,;:'’*");
    }
}

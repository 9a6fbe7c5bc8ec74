package dev.citegate.manuscript.markdown;

import dev.citegate.manuscript.Lock;
import dev.citegate.text.Folding;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds the syntax that Markdown's dialects add, which reads as prose to CommonMark and must not be edited. */
final class MarkdownLocks {
    private record Delimiters(String open, String close, Lock.Kind kind) {}

    private static final List<Delimiters> DELIMITERS = List.of(
            new Delimiters("[[", "]]", Lock.Kind.WIKI_LINK),
            new Delimiters("{{", "}}", Lock.Kind.TEMPLATE),
            new Delimiters("{%", "%}", Lock.Kind.TEMPLATE),
            new Delimiters("<%", "%>", Lock.Kind.TEMPLATE),
            new Delimiters("\\(", "\\)", Lock.Kind.MATHS),
            new Delimiters("\\[", "\\]", Lock.Kind.MATHS),
            new Delimiters("\\begin{", "\\end{", Lock.Kind.MATHS),
            new Delimiters("<math", "</math>", Lock.Kind.MATHS));

    private static final int LONGEST = 2000;
    /** Converters escape the brackets of "[1, 2]" and "[Data set]", and some tools double those of a number. */
    private static final Pattern NUMBERS = Pattern.compile("[\\d\\s,;–\\\\\\[\\]-]++(?:pp?\\.[\\d\\s–-]++)?");

    private static final Pattern MATHS_SIGN = Pattern.compile("[=^_{+<>]|\\\\\\p{L}|\\p{L}\\(");
    private static final Pattern LABEL = Pattern.compile("\\[([^\\[\\]]{1,200})](?!\\()");

    private MarkdownLocks() {}

    /** The locks of a source that defines links for these labels. */
    static List<Lock> find(String source, List<String> labels) {
        List<Lock> locks = new ArrayList<>();
        DELIMITERS.forEach(delimiters -> addDelimited(source, delimiters, locks));
        Set<String> defined = labels.stream()
                .filter(label -> !NUMBERS.matcher(label).matches())
                .map(Folding::words)
                .collect(Collectors.toSet());
        if (!defined.isEmpty()) {
            for (Matcher label = LABEL.matcher(source); label.find(); ) {
                if (defined.contains(Folding.words(label.group(1)))) {
                    locks.add(new Lock(new Span(label.start(1), label.end(1)), Lock.Kind.LINK_LABEL));
                }
            }
        }

        return locks;
    }

    private static void addDelimited(String source, Delimiters delimiters, List<Lock> locks) {
        int close = 0;
        for (int open = source.indexOf(delimiters.open); open >= 0; open = source.indexOf(delimiters.open, open + 1)) {
            int from = open + delimiters.open.length();
            close = close >= from ? close : source.indexOf(delimiters.close, from);
            if (close < 0) {
                return;
            }
            if (close - from <= LONGEST && isSyntax(delimiters, source.substring(from, close))) {
                locks.add(new Lock(new Span(open, close + delimiters.close.length()), delimiters.kind));
                open = close;
            }
        }
    }

    private static boolean isSyntax(Delimiters delimiters, String content) {
        return switch (delimiters.open) {
            case "[[" ->
                !content.contains("\n")
                        && !content.contains("]")
                        && !NUMBERS.matcher(content).matches();
            case "\\[" -> MATHS_SIGN.matcher(content).find() || content.startsWith("\n") || content.startsWith("\r");
            case "\\(" -> !content.contains("\n\n") && !content.contains("\n\r\n");
            default -> true;
        };
    }
}

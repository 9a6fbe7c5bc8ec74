package dev.citegate.manuscript.markdown;

import dev.citegate.text.Span;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.Link;
import org.commonmark.node.Text;

/** Tells a citation that Markdown took for a link, such as {@code [1](#ref-1)}, from a link that has a number for its text. */
final class LinkedNumbers {
    private static final Pattern NUMBERS = Pattern.compile("\\d{1,3}(?:[,–-] ?\\d{1,3}){0,20}");
    private static final Pattern OTHER_TARGET = Pattern.compile("(?i)#(?:fig|tab|tbl|sec|eq|app|box|[fts]\\d)");
    private static final Pattern PAIR = Pattern.compile("\\[(\\d{1,3})]\\[(\\d{1,3})]");
    private static final int LOOK_BACK = 400;

    private LinkedNumbers() {}

    /** Whether it is "[2][3]", in which Markdown takes the second number for the target of the first. */
    static boolean isPair(String source, Span link) {
        Matcher pair = PAIR.matcher(source).region(link.start(), link.end());
        return pair.matches() && !pair.group(1).equals(pair.group(2));
    }

    /** Whether the link's brackets are the only ones that the citation has. */
    static boolean keepsBrackets(Link link, String source, Span span) {
        return link.getFirstChild() instanceof Text text
                && text.getNext() == null
                && NUMBERS.matcher(text.getLiteral()).matches()
                && !OTHER_TARGET.matcher(link.getDestination()).lookingAt()
                && !isEnclosed(source, span.start());
    }

    /** Whether a bracket is open before the link with only other links and separators between. */
    private static boolean isEnclosed(String source, int start) {
        int depth = 0;
        for (int at = start - 1; at >= Math.max(0, start - LOOK_BACK); at--) {
            char c = source.charAt(at);
            depth += c == ']' || c == ')' ? 1 : c == '[' || c == '(' ? -1 : 0;
            if (depth < 0 || (depth == 0 && (Character.isLetter(c) || c == '\n'))) {
                return depth < 0;
            }
        }
        return false;
    }
}

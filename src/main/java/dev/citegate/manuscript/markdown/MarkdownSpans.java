package dev.citegate.manuscript.markdown;

import dev.citegate.text.Scan;
import dev.citegate.text.Span;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Finds the emphasis and the links that reach into a piece of Markdown source. */
final class MarkdownSpans {
    private static final int LONGEST_LINK = 2000;
    private static final String ADDRESS = "]\\(((?:[^\\s()]++|\\([^\\s()]*+\\))++)(?: \"[^\"]*+\")?\\)";
    private static final Pattern LINK_END = Pattern.compile(ADDRESS);
    private static final Pattern LINK_REST = Pattern.compile("[.,;:*_”’\"']{0,5}" + ADDRESS);

    private MarkdownSpans() {}

    /** Widens a span of visible text over the emphasis, link and quotation mark that it opens or closes. */
    static Span balanced(String source, Span span) {
        return withLinks(source, withEmphasis(source, withLinks(source, withTags(source, span))));
    }

    /** Widens a span that ends within a superscript or subscript over the tag that closes it. */
    private static Span withTags(String source, Span span) {
        return Stream.of("sup>", "sub>")
                .filter(tag -> source.startsWith("</" + tag, span.end())
                        && span.of(source).contains("<" + tag))
                .map(tag -> new Span(span.start(), span.end() + ("</" + tag).length()))
                .findFirst()
                .orElse(span);
    }

    /** The addresses behind the links in a piece of source. */
    static List<String> linkTargets(String text) {
        return LINK_END.matcher(text)
                .results()
                .map(link -> StringUtils.strip(link.group(1), "<>"))
                .filter(address -> address.contains("://"))
                .toList();
    }

    /** Widens a span that starts or ends within the text of a link, if only punctuation of that text lies outside. */
    private static Span withLinks(String source, Span span) {
        String text = span.of(source);
        int start = span.start();
        int end = span.end();
        int close = text.indexOf("](");
        Matcher rest = LINK_REST.matcher(source).region(end, Math.min(source.length(), end + LONGEST_LINK));
        boolean closesLater = rest.lookingAt();
        if (close >= 0 ? text.lastIndexOf('[', close) < 0 : closesLater && text.indexOf('[') < 0) {
            int open = Scan.before(source, start, "*_“\"");
            start = source.startsWith("[", open - 1) ? open - 1 : start;
        }
        return new Span(
                start,
                closesLater && (start < span.start() || text.lastIndexOf('[') > text.lastIndexOf(']'))
                        ? rest.end()
                        : end);
    }

    static String withoutLinks(String text) {
        return LINK_END.matcher(text).replaceAll("");
    }

    private static Span withEmphasis(String source, Span span) {
        int start = span.start();
        int end = span.end();
        int left = Scan.before(source, start, "*_");
        int right = Scan.past(source, end, "*_");
        if (runs(source, start, end) % 2 == 1 || (left < start && right > end)) {
            start = left;
            end = right;
        }
        String text = source.substring(start, end);
        int open = StringUtils.countMatches(text, '“') - StringUtils.countMatches(text, '”');
        if (open < 0 && source.startsWith("“", start - 1)) {
            start--;
        }
        int close = source.startsWith(",", end) || source.startsWith(".", end) ? end + 1 : end;
        boolean closes = (open > 0 && source.startsWith("”", close))
                || (StringUtils.countMatches(text, '"') % 2 == 1 && source.startsWith("\"", close));
        return new Span(start, closes ? close + 1 : end);
    }

    private static int runs(String source, int from, int to) {
        int runs = 0;
        for (int i = from; i < to; i++) {
            runs += isEmphasis(source.charAt(i)) && (i == from || !isEmphasis(source.charAt(i - 1))) ? 1 : 0;
        }
        return runs;
    }

    private static boolean isEmphasis(char c) {
        return c == '*' || c == '_';
    }
}

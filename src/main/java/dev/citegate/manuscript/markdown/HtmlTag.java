package dev.citegate.manuscript.markdown;

import dev.citegate.text.Mark;
import dev.citegate.text.Scan;
import java.util.Locale;
import java.util.Set;

/** An opening or closing tag within Markdown. */
record HtmlTag(String name, boolean closing, String source) {
    private static final Set<String> BLOCKS = Set.of(
            "p",
            "div",
            "li",
            "ul",
            "ol",
            "dl",
            "dt",
            "dd",
            "table",
            "thead",
            "tbody",
            "tfoot",
            "tr",
            "td",
            "th",
            "caption",
            "h1",
            "h2",
            "h3",
            "h4",
            "h5",
            "h6",
            "blockquote",
            "figure",
            "figcaption",
            "section",
            "article",
            "aside",
            "header",
            "footer",
            "details",
            "summary",
            "center",
            "hr",
            "body",
            "html");
    private static final Set<String> INVISIBLE = Set.of(
            "span",
            "u",
            "s",
            "del",
            "ins",
            "small",
            "big",
            "font",
            "abbr",
            "mark",
            "q",
            "wbr",
            "col",
            "colgroup",
            "sc",
            "nobr");
    private static final Set<String> OPAQUE =
            Set.of("code", "kbd", "tt", "samp", "pre", "math", "svg", "script", "style");

    static HtmlTag of(String source) {
        boolean closing = source.startsWith("</");
        int start = closing ? 2 : 1;
        int end = Scan.past(source, start, Character::isLetterOrDigit);
        return new HtmlTag(source.substring(start, end).toLowerCase(Locale.ROOT), closing, source);
    }

    boolean isBlock() {
        return BLOCKS.contains(name);
    }

    /** Whether it is markup at all, and not an author's {@code <placeholder>}. */
    boolean isMarkup() {
        return closing || INVISIBLE.contains(name) || source.contains("=") || source.endsWith("/>");
    }

    /** Whether what it encloses is code or maths. */
    boolean isOpaque() {
        return OPAQUE.contains(name);
    }

    /** The mark that it sets, as a bit; or 0. */
    int mark() {
        return switch (name) {
            case "i", "em", "cite" -> Mark.ITALIC.bit();
            case "b", "strong" -> Mark.BOLD.bit();
            case "sup" -> Mark.SUPERSCRIPT.bit();
            case "sub" -> Mark.SUBSCRIPT.bit();
            case "a" -> closing || source.contains("href=") ? Mark.LINK.bit() : 0;
            default -> 0;
        };
    }

    /** The value of a quoted attribute, or empty. */
    String attribute(String attribute) {
        int at = source.indexOf(" " + attribute + "=");
        int quote = at + attribute.length() + 2;
        int end = at < 0 ? -1 : source.indexOf(source.charAt(quote), quote + 1);
        return end < 0 ? "" : source.substring(quote + 1, end);
    }
}

package dev.citegate.convert;

import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;

/**
 * Plain text with the stretches that are set apart, such as a species name or the 2 of CO₂. citeproc-java takes only
 * plain text, so these travel through it as characters of the private use area.
 */
final class Inline {
    /** Turns italics on or off. */
    static final char ITALIC = '\uE000';

    static final char SUP = '\uE001';
    static final char END_SUP = '\uE002';
    static final char SUB = '\uE003';
    static final char END_SUB = '\uE004';
    /** A hyphen that must not be taken for a range, as in "TR-3". */
    static final char HYPHEN = '\uE005';
    /** A name that stands for those which the source does not give. */
    static final String OTHERS = "\uE006";
    /** A name that stands for those left out before the last. */
    static final String ELLIPSIS = "\uE007";

    /** Opens what must not be read as a number. */
    static final char VERBATIM = '\uE008';

    private Inline() {}

    /**
     * Carries the marks of a field over to its new wording, if that differs only in letter case.
     *
     * @param original the field as the draft has it
     */
    static String marked(String text, Passage original) {
        if (!text.equalsIgnoreCase(original.text())) {
            return text;
        }
        // In an italic title, it is the upright words that are set apart.
        int last = text.length() - 1;
        int italics =
                original.stretches(Mark.ITALIC).stream().mapToInt(Span::length).sum();
        boolean inItalics = 2 * italics > last && (original.has(Mark.ITALIC, 0) || original.has(Mark.ITALIC, last));
        StringBuilder marked = new StringBuilder();
        boolean apart = false;
        for (int i = 0; i <= text.length(); i++) {
            edge(original, Mark.SUPERSCRIPT, i, i - 1, END_SUP, marked);
            edge(original, Mark.SUBSCRIPT, i, i - 1, END_SUB, marked);
            if (apart != (i <= last && original.has(Mark.ITALIC, i) != inItalics)) {
                apart = !apart;
                marked.append(ITALIC);
            }
            edge(original, Mark.SUPERSCRIPT, i - 1, i, SUP, marked);
            edge(original, Mark.SUBSCRIPT, i - 1, i, SUB, marked);
            if (i <= last) {
                marked.append(apart ? original.text().charAt(i) : text.charAt(i));
            }
        }
        return marked.toString();
    }

    private static void edge(Passage passage, Mark mark, int without, int with, char sign, StringBuilder to) {
        if (passage.has(mark, with) && !passage.has(mark, without)) {
            to.append(sign);
        }
    }

    /** Plain text as Markdown, with a backslash only where a character would be read as markup. */
    static String escape(String text) {
        StringBuilder escaped = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            switch (c) {
                case SUP -> escaped.append("<sup>");
                case END_SUP -> escaped.append("</sup>");
                case SUB -> escaped.append("<sub>");
                case END_SUB -> escaped.append("</sub>");
                case VERBATIM -> {}
                case HYPHEN -> escaped.append('-');
                default -> escaped.append(isMarkup(text, i) ? "\\" : "").append(c);
            }
        }
        return escaped.toString();
    }

    private static boolean isMarkup(String text, int at) {
        char before = at > 0 ? text.charAt(at - 1) : ' ';
        char after = at + 1 < text.length() ? text.charAt(at + 1) : ' ';
        return switch (text.charAt(at)) {
            case '*', '`', '\\' -> true;
            case '_' -> !(Character.isLetterOrDigit(before) && Character.isLetterOrDigit(after));
            case '<' -> Character.isLetter(after) || after == '/' || after == '!';
            case '[' -> after == '^' || after == '@';
            case ']' -> after == '(';
            case '$' -> text.indexOf('$') != text.lastIndexOf('$');
            default -> false;
        };
    }
}

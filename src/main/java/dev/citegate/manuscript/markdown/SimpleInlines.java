package dev.citegate.manuscript.markdown;

import java.util.List;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Node;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.SourceSpan;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.commonmark.parser.InlineParser;
import org.commonmark.parser.SourceLine;
import org.commonmark.parser.SourceLines;

/**
 * A short cut past the inline parser for the usual block: prose with unnested asterisks, formulas and raised or lowered text.
 * A block with anything else, or anything in doubt, goes to the full parser. Text and code get spans but no literal.
 */
final class SimpleInlines implements InlineParser {
    private static final int NOT_SIMPLE = -1;
    private static final List<String> TAGS = List.of("<sup>", "</sup>", "<sub>", "</sub>");

    private final char[] input;
    private final Signs signs;
    private final boolean hasDefinitions;
    private final InlineParser full;
    private SourceSpan line = SourceSpan.of(0, 0, 0, 0);
    private int lineStart;
    private int lineEnd;

    /** @param hasDefinitions whether the input may define links or notes, so that mere brackets can refer to one */
    SimpleInlines(char[] input, Signs signs, boolean hasDefinitions, InlineParser full) {
        this.input = input;
        this.signs = signs;
        this.hasDefinitions = hasDefinitions;
        this.full = full;
    }

    @Override
    public void parse(SourceLines lines, Node block) {
        for (SourceLine next : lines.getLines()) {
            if (block.getFirstChild() != null) {
                block.appendChild(new SoftLineBreak());
            }
            if (!readLine(next, block)) {
                while (block.getFirstChild() != null) {
                    block.getFirstChild().unlink();
                }
                full.parse(lines, block);
                return;
            }
        }
    }

    private boolean readLine(SourceLine next, Node block) {
        SourceSpan span = next.getSourceSpan();
        if (span == null
                || span.getLength() == 0
                || span.getLength() != next.getContent().length()) {
            return false;
        }
        line = span;
        lineStart = span.getInputIndex();
        lineEnd = lineStart + span.getLength();
        int at = input[lineStart] > ' ' && input[lineEnd - 1] > ' ' ? text(lineStart, block) : NOT_SIMPLE;
        while (at != NOT_SIMPLE && at < lineEnd) {
            at = emphasis(at, block);
            at = at == NOT_SIMPLE ? at : text(at, block);
        }
        return at == lineEnd;
    }

    /** Reads "*this*" or "**this**" where it can only open and close, and gives the offset after it. */
    private int emphasis(int open, Node parent) {
        int stars = at(open + 1) == '*' ? 2 : 1;
        if (!isBoundary(open - 1) || !Character.isLetterOrDigit(at(open + stars))) {

            return NOT_SIMPLE;
        }
        Node emphasis = stars == 1 ? new Emphasis() : new StrongEmphasis();
        int close = text(open + stars, emphasis);
        boolean closes = close != NOT_SIMPLE
                && at(close + stars - 1) == '*'
                && at(close - 1) > ' '
                && !Character.isSpaceChar(at(close - 1))
                && isBoundary(close + stars);

        return closes ? add(emphasis, open, close + stars, parent) : NOT_SIMPLE;
    }

    /** Reads text, formulas and tags up to the next asterisk or the end of the line, and gives that offset. */
    private int text(int from, Node parent) {
        int plain = from;
        int at = signs.next(from, lineEnd);
        while (at < lineEnd && input[at] != '*') {
            int end = input[at] == '$' ? endOfFormula(at) : at + tagAt(at).length();
            if (end > at) {
                add(new Text(""), plain, at, parent);
                plain = add(input[at] == '$' ? new Code("") : html(tagAt(at)), at, end, parent);
            } else if (isLiteral(at)) {
                end = input[at] == '\\' ? at + 2 : at + 1;
            } else {
                return NOT_SIMPLE;
            }
            at = signs.next(end, lineEnd);
        }
        return add(new Text(""), plain, at, parent);
    }

    /** Escapes, entities and Pandoc's raised and lowered text count as literal, since {@link MarkdownText} reads them. */
    private boolean isLiteral(int sign) {
        return switch (input[sign]) {
            case '&', '~', '|' -> true;
            case '\\' -> at(sign + 1) != ' ';
            case '^' -> at(sign + 1) != '[';
            case '[', ']' -> !hasDefinitions && at(sign + 1) != '(';
            case '_' -> Character.isLetterOrDigit(at(sign - 1)) && Character.isLetterOrDigit(at(sign + 1));
            case '<' -> isLessThan(sign);
            default -> false;
        };
    }

    /** Before a digit it could still open an e-mail address. */
    private boolean isLessThan(int sign) {
        int end = sign + 1;
        while (at(end) > ' ' && at(end) <= '~' && at(end) != '<' && at(end) != '@') {
            end++;
        }
        return at(end) != '@' && (end == sign + 1 || Character.isDigit(at(sign + 1)));
    }

    /** Past the formula that a dollar sign opens and the same line closes; otherwise the offset itself. */
    private int endOfFormula(int open) {
        int close = signs.next(open + 1, lineEnd);
        while (close < lineEnd && input[close] != '$') {
            close = signs.next(close + 1, lineEnd);
        }
        boolean closed = close > open + 1 && close < lineEnd && !Character.isDigit(at(close + 1));
        int before = open > lineStart ? Character.codePointBefore(input, open) : ' ';
        return closed && InlineMaths.isFormula(new String(input, open + 1, close - open - 1), before)
                ? close + 1
                : open;
    }

    private static Node html(String tag) {
        HtmlInline html = new HtmlInline();
        html.setLiteral(tag);
        return html;
    }

    private String tagAt(int start) {
        for (int t = 0; input[start] == '<' && t < TAGS.size(); t++) {
            String tag = TAGS.get(t);
            int matched = 1;
            while (matched < tag.length() && at(start + matched) == tag.charAt(matched)) {
                matched++;
            }
            if (matched == tag.length()) {
                return tag;
            }
        }
        return "";
    }

    /** Whether it is surely a space or punctuation, and no asterisk. */
    private boolean isBoundary(int offset) {
        char c = at(offset);
        return c <= '~'
                ? c >= ' ' && c != '*' && !Character.isLetterOrDigit(c)
                : "“”‘’‐–—\u00A0\u2009\u202F".indexOf(c) >= 0;
    }

    /** The ends of a line count as spaces. */
    private char at(int offset) {
        return offset >= lineStart && offset < lineEnd ? input[offset] : ' ';
    }

    private int add(Node node, int from, int to, Node parent) {
        if (from < to) {
            node.addSourceSpan(line.subSpan(from - lineStart, to - lineStart));
            parent.appendChild(node);
        }
        return to;
    }
}

package dev.citegate.manuscript.markdown;

import dev.citegate.manuscript.PassageWriter;
import dev.citegate.text.Mark;
import dev.citegate.text.Scan;
import dev.citegate.text.Span;
import java.util.HashMap;
import java.util.Map;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;

/** Writes literal Markdown text into a passage: resolves escapes and entities, and Pandoc's ^raised^ and ~lowered~ text. */
final class MarkdownText {
    private static final int LONGEST_ENTITY = 34;
    private static final int LONGEST_SUPERSCRIPT = 200;
    private static final int LONGEST_SUBSCRIPT = 8;

    private final String source;
    private final Map<String, String> entities = new HashMap<>();
    private int scriptEnd = -1;
    private int scriptMark;

    MarkdownText(String source) {
        this.source = source;
    }

    /** The mark of the raised or lowered text that is open at an offset, or 0. */
    int scriptAt(int offset) {
        return offset < scriptEnd ? scriptMark : 0;
    }

    void write(Span span, int marks, PassageWriter out) {
        int plain = span.start();
        for (int at = plain; at < span.end(); at = Math.max(plain, at + 1)) {
            char c = source.charAt(at);
            int end = endOfSyntax(at, span.end());
            if (end == at) {
                continue;
            }
            out.verbatim(plain, at, marks | scriptAt(plain));
            if (c == '\\' || c == '&') {
                String visible = c == '&'
                        ? entities.computeIfAbsent(source.substring(at, end), MarkdownText::entity)
                        : source.substring(at + 1, end);
                out.replaced(visible, new Span(at, end), marks | scriptAt(at));
            } else if (at != scriptEnd) {
                scriptEnd = closer(at);
                scriptMark = c == '^' ? Mark.SUPERSCRIPT.bit() : Mark.SUBSCRIPT.bit();
            }
            plain = end;
        }
        out.verbatim(plain, span.end(), marks | scriptAt(plain));
    }

    /** Where the escape, entity or delimiter at an offset ends; the offset itself if there is none. */
    private int endOfSyntax(int at, int limit) {
        return switch (source.charAt(at)) {
            case '\\' ->
                at + 1 < limit
                                && (isPunctuation(source.charAt(at + 1))
                                        || (at < scriptEnd && source.charAt(at + 1) == ' '))
                        ? at + 2
                        : at;
            case '&' -> endOfEntity(at, Math.min(limit, at + LONGEST_ENTITY));
            case '^', '~' -> at == scriptEnd || (at > scriptEnd && closer(at) > 0) ? at + 1 : at;
            default -> at;
        };
    }

    private int endOfEntity(int at, int limit) {
        int end = Scan.forward(
                at + 1, limit, i -> Character.isLetterOrDigit(source.charAt(i)) || source.charAt(i) == '#');
        return end > at + 1 && end < limit && source.charAt(end) == ';' ? end + 1 : at;
    }

    private int closer(int opener) {
        char delimiter = source.charAt(opener);
        if (opener > 0
                && (source.charAt(opener - 1) == delimiter || isNoteCall(opener) || source.charAt(opener - 1) == '/')) {
            return -1;
        }
        int limit = Math.min(source.length(), opener + (delimiter == '^' ? LONGEST_SUPERSCRIPT : LONGEST_SUBSCRIPT));
        for (int at = opener + 1; at < limit; at++) {
            char c = source.charAt(at);
            if (c == delimiter) {
                return at > opener + 1 && !isNoteCall(at) ? at : -1;
            }
            if (c == '\\') {
                at++;
            } else if (c > '\u2E80'
                    || (Character.isWhitespace(c)
                            && !(c == ' '
                                    && source.charAt(at - 1) == ','
                                    && Character.isDigit(source.charAt(opener + 1))))) {
                return -1;
            }
        }
        return -1;
    }

    private boolean isNoteCall(int caret) {
        return source.charAt(caret - 1) == '[';
    }

    private static boolean isPunctuation(char c) {
        return c > ' ' && c < 127 && !Character.isLetterOrDigit(c);
    }

    /** The parser's table of entities is not public, but it will read one for us. */
    private static String entity(String written) {
        Node read = Entities.PARSER.parse(written).getFirstChild().getFirstChild();
        return read instanceof Text text ? text.getLiteral() : written;
    }

    private static final class Entities {
        static final Parser PARSER = Parser.builder().build();
    }
}

package dev.citegate.manuscript.bibtex;

import dev.citegate.manuscript.bibtex.BibFault.Kind;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Finds the entries, strings and fields of BibTeX source, and copies none of their values. As in BibTeX, every brace
 * counts, after a backslash too. After a syntax error it goes on at the next line that starts with an at sign.
 */
final class BibParser {
    /** How far a value may run on past a line that looks like the next entry, before it is taken for unclosed. */
    private static final int LONGEST_OVERRUN = 4000;

    private static final String NOT_IN_NAMES = "\"#%'(),={}@";

    private static final Pattern UNOPENED = Pattern.compile("@[a-zA-Z]++[ \\[]++[^\\s,]++,\\s*+\\w++\\s*+=");
    private static final Pattern MORE_FIELDS = Pattern.compile("\\s*+,\\s*+\\w++\\s*+=");

    final List<BibEntry> entries = new ArrayList<>();
    final List<BibField> strings = new ArrayList<>();
    final List<BibFault> faults = new ArrayList<>();
    /** The lines that start with a percent sign between entries. */
    final List<Span> comments = new ArrayList<>();

    private final String text;
    private final Map<String, String> names = new HashMap<>();
    private int at;
    private int limit;
    private int block;
    /** A comment may hold any number of entries, until one is found that is never closed. */
    private boolean inComment;

    private boolean leftCommentOpen;

    BibParser(String text) {
        this.text = text;
    }

    void read(Span range) {
        at = range.start();
        limit = range.end();
        while (at < limit) {
            switch (text.charAt(at)) {
                case '@' -> block();
                case '%' -> comments.add(comment());
                default -> at++;
            }
        }
    }

    /** The strings that a value joins, each with its braces or quotation marks if it has any. */
    static List<Span> parts(String text, BibField field) {
        BibParser parser = new BibParser(text);
        parser.at = field.valueStart();
        parser.limit = field.end();
        List<Span> parts = new ArrayList<>(1);
        do {
            parser.skipBlanks();
            int start = parser.at;
            parser.part();
            parts.add(new Span(start, parser.at));
        } while (parser.accept('#'));
        return parts;
    }

    private void block() {
        block = at++;
        skipBlanks();
        String type = name();
        skipBlanks();
        char opener = peek();
        if (type.isEmpty() || (opener != '{' && opener != '(')) {
            if (UNOPENED.matcher(text).region(block, limit).lookingAt()) {
                fail(Kind.NO_BRACE, block, endOfLine(block));
            }
            at = block + 1;
            return;
        }
        char closer = opener == '{' ? '}' : ')';
        if (type.equals("comment")) {
            inComment = !leftCommentOpen;
            int end = opener == '{' ? endOfGroup(at, '}') : -1;
            inComment = false;
            leftCommentOpen |= opener == '{' && end < 0;
            at = end < 0 ? at + 1 : end;
            return;
        }
        at++;
        boolean closed = switch (type) {
            case "preamble" -> value() >= 0 && (accept(closer) || fail(Kind.UNCLOSED_ENTRY, block, block + 1));
            case "string" -> fields(strings, closer);
            default -> entry(type, closer);
        };
        if (!closed) {
            at = nextBlock();
        }
    }

    private boolean entry(String type, char closer) {
        skipBlanks();
        int start = at;
        while (at < limit && ",=\r\n".indexOf(peek()) < 0 && peek() != closer && !opensComment(start)) {
            at++;
        }
        boolean keyless = peek() == '=';
        int end = keyless ? start : at;
        while (end > start && isBlank(text.charAt(end - 1))) {
            end--;
        }
        Span key = new Span(start, end);
        at = end;
        if (key.isEmpty()) {
            fail(Kind.NO_KEY, block, start);
        } else if (hasBlank(key) || (!accept(',') && peek() != closer)) {
            fail(Kind.SPACE_IN_KEY, start, end);
        }
        List<BibField> fields = new ArrayList<>();
        boolean whole = fields(fields, closer)
                && (!MORE_FIELDS.matcher(text).region(at, limit).lookingAt() || fail(Kind.CLOSED_EARLY, at - 1, at));
        int last = whole
                ? at
                : fields.isEmpty() ? end : fields.get(fields.size() - 1).end();
        entries.add(new BibEntry(type, key.of(text), key, new Span(block, last), List.copyOf(fields), whole));
        return whole;
    }

    private boolean opensComment(int keyStart) {
        return peek() == '%' && at > keyStart && isBlank(text.charAt(at - 1));
    }

    private boolean hasBlank(Span span) {
        for (int i = span.start(); i < span.end(); i++) {
            if (isBlank(text.charAt(i))) {
                return true;
            }
        }
        return false;
    }

    /** Reads up to and past the closer, or says that it could not. */
    private boolean fields(List<BibField> fields, char closer) {
        BibField unparted = null;
        while (!accept(closer)) {
            if (accept(',')) {
                unparted = null;
                continue;
            }
            int start = at;
            if (at >= limit || peek() == '@') {
                return fail(Kind.UNCLOSED_ENTRY, block, endOfLine(block));
            }
            String name = name();
            if (name.isEmpty() || !accept('=')) {
                return fail(Kind.NO_FIELD, start, endOfLine(start));
            }
            if (unparted != null) {
                fail(Kind.NO_COMMA, unparted.start(), unparted.end());
            }
            skipComments();
            int valueStart = at;
            int end = value();
            if (end < 0) {
                return false;
            }
            unparted = new BibField(name, start, valueStart, end);
            fields.add(unparted);
        }
        return true;
    }

    /** Where the value ends, or -1 after a fault. */
    private int value() {
        int end;
        do {
            skipBlanks();
            int start = at;
            if (!part()) {
                fail(peek() == '{' || peek() == '"' ? Kind.UNCLOSED_VALUE : Kind.NO_VALUE, start, endOfLine(start));
                return -1;
            }
            end = at;
        } while (accept('#'));
        return end;
    }

    private boolean part() {
        int start = at;
        char first = peek();
        if (first == '{' || first == '"') {
            at = Math.max(at, endOfGroup(at, first == '{' ? '}' : '"'));
        } else {
            skipName();
        }
        return at > start;
    }

    /** After the closer of what opens at an offset, or -1. */
    private int endOfGroup(int open, char closer) {
        int stop = limit;
        int depth = 0;
        for (int i = open + 1; i < stop && depth >= 0; i++) {
            char c = text.charAt(i);
            if (c == closer && depth == 0) {
                if (c != '"' || !isAccent(i)) {
                    return i + 1;
                }
                fail(Kind.BARE_QUOTE, i - 1, i + 2);
            } else if (c == '{' || c == '}') {
                depth += c == '{' ? 1 : -1;
            } else if (c == '@' && isLineEnd(text.charAt(i - 1)) && !inComment) {
                stop = Math.min(stop, i + LONGEST_OVERRUN);
            }
        }
        return -1;
    }

    private boolean isAccent(int quote) {
        return text.charAt(quote - 1) == '\\'
                && quote + 1 < limit
                && (Character.isLetter(text.charAt(quote + 1)) || "{\\".indexOf(text.charAt(quote + 1)) >= 0);
    }

    private int nextBlock() {
        int line = endOfLine(block);
        while (line < limit) {
            at = line;
            skipBlanks();
            if (peek() == '@') {
                return at;
            }
            line = endOfLine(at);
        }
        return limit;
    }

    private String name() {
        int start = at;
        skipName();
        return names.computeIfAbsent(text.substring(start, at), name -> name.toLowerCase(Locale.ROOT));
    }

    private void skipName() {
        while (at < limit && !isBlank(text.charAt(at)) && NOT_IN_NAMES.indexOf(text.charAt(at)) < 0) {
            at++;
        }
    }

    private boolean accept(char wanted) {
        skipComments();
        boolean found = peek() == wanted;
        at += found ? 1 : 0;
        return found;
    }

    private void skipComments() {
        for (skipBlanks(); peek() == '%'; skipBlanks()) {
            faults.add(new BibFault(Kind.COMMENT, comment(), block));
        }
    }

    private Span comment() {
        int start = at;
        at = endOfLine(at);
        return new Span(start, at);
    }

    private void skipBlanks() {
        while (at < limit && isBlank(text.charAt(at))) {
            at++;
        }
    }

    private int endOfLine(int from) {
        int end = from;
        while (end < limit && !isLineEnd(text.charAt(end))) {
            end++;
        }
        return end;
    }

    private char peek() {
        return at < limit ? text.charAt(at) : '\0';
    }

    private boolean fail(Kind kind, int from, int to) {
        faults.add(new BibFault(kind, new Span(from, to), block));
        return false;
    }

    private static boolean isLineEnd(char c) {
        return c == '\n' || c == '\r';
    }

    private static boolean isBlank(char c) {
        return c <= ' ' || c == '\u00A0';
    }
}

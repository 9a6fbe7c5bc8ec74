package dev.citegate.manuscript.latex;

import dev.citegate.text.Span;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Finds the ends of things in LaTeX source. A search that fails is remembered, so that none is made twice. */
final class LatexSource {
    private static final int LONGEST_OPTION = 500;

    private final String text;
    private final Map<Integer, Integer> groupEnds = new HashMap<>();
    private final Set<String> exhausted = new HashSet<>();

    LatexSource(String text) {
        this.text = text;
        Deque<Integer> open = new ArrayDeque<>();
        for (int at = 0; at < text.length(); at = next(at)) {
            if (text.charAt(at) == '{') {
                open.push(at);
            } else if (text.charAt(at) == '}' && !open.isEmpty()) {
                groupEnds.put(open.pop(), at + 1);
            }
        }
    }

    /** Steps over one character, an escaped one, or a comment. */
    private int next(int at) {
        return switch (text.charAt(at)) {
            case '\\' -> text.startsWith("\\url{", at) ? endOfAddress(at) : at + 2;
            case '%' -> endOfLine(at);
            default -> at + 1;
        };
    }

    /** A percent sign in an address opens no comment. */
    int endOfAddress(int from) {
        int at = from;
        while (at < text.length() && text.charAt(at) != '}' && !Character.isWhitespace(text.charAt(at))) {
            at++;
        }
        return Math.min(text.length(), at + 1);
    }

    char charAt(int at) {
        return at < text.length() ? text.charAt(at) : '\0';
    }

    int endOfLine(int from) {
        int at = from;
        while (at < text.length() && text.charAt(at) != '\n' && text.charAt(at) != '\r') {
            at++;
        }
        return at;
    }

    int skipSpace(int from) {
        int at = from;
        while (Character.isWhitespace(charAt(at))) {
            at++;
        }
        return at;
    }

    /** The end of the command whose backslash is at an offset, with its star. */
    int endOfName(int backslash) {
        int at = backslash + 1;
        while (charAt(at) < 128 && Character.isLetter(charAt(at))) {
            at++;
        }
        return at == backslash + 1 ? Math.min(text.length(), at + 1) : charAt(at) == '*' ? at + 1 : at;
    }

    /** After the bracketed options that follow an offset. */
    int afterOptions(int from) {
        int end = from;
        while (charAt(skipSpace(end)) == '[') {
            int at = skipSpace(end);
            int limit = Math.min(text.length(), at + LONGEST_OPTION);
            while (at < limit && text.charAt(at) != ']') {
                at = groupEnds.getOrDefault(at, at + 1);
            }
            if (at >= limit) {
                break;
            }
            end = at + 1;
        }
        return end;
    }

    /** The braced argument that follows an offset and any options, with its braces; empty if there is none. */
    Span argument(int from) {
        int options = afterOptions(from);
        int open = skipSpace(options);
        Integer end = groupEnds.get(open);
        return end == null ? Span.at(options) : new Span(open, end);
    }

    /** What stands within an argument's braces. */
    String content(Span argument) {
        return argument.isEmpty()
                ? ""
                : text.substring(argument.start() + 1, argument.end() - 1).strip();
    }

    /** After the next closer; -1 if there is none. Offsets must be asked for in rising order. */
    int after(String closer, int from) {
        int at = exhausted.contains(closer) ? -1 : text.indexOf(closer, from);
        while (at > 0 && closer.charAt(0) == '$' && text.charAt(at - 1) == '\\') {
            at = text.indexOf(closer, at + 1);
        }
        if (at < 0) {
            exhausted.add(closer);
        }
        return at < 0 ? -1 : at + closer.length();
    }
}

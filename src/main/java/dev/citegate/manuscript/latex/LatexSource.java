package dev.citegate.manuscript.latex;

import dev.citegate.text.Scan;
import dev.citegate.text.Span;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds the ends of things in LaTeX source. A search that fails is remembered, so that none is made twice. */
final class LatexSource {
    private static final int LONGEST_OPTION = 500;
    private static final Pattern NEW_VERBATIM = Pattern.compile(
            "(?m)^\\h*+\\\\(?:lstnewenvironment|(?:Define|Custom)VerbatimEnvironment|excludecomment)\\{(\\w++)}");

    private final String text;
    private final Map<Integer, Integer> groupEnds = new HashMap<>();
    /** For each closer, an offset after which there is none. */
    private final Map<String, Integer> exhausted = new HashMap<>();

    private final Set<String> ownVerbatim;

    LatexSource(String text) {
        this(text, new HashSet<>());
    }

    /** The author's own verbatim environments are added to a set that the files of a project share. */
    LatexSource(String text, Set<String> ownVerbatim) {
        this.text = text;
        this.ownVerbatim = ownVerbatim;
        if (text.contains("nvironment{") || text.contains("comment{")) {
            NEW_VERBATIM.matcher(text).results().forEach(defined -> ownVerbatim.add(defined.group(1)));
        }
        Deque<Integer> open = new ArrayDeque<>();
        for (int at = 0; at < text.length(); at = next(at)) {
            if (text.charAt(at) == '{') {
                open.push(at);
            } else if (text.charAt(at) == '}' && !open.isEmpty()) {
                groupEnds.put(open.pop(), at + 1);
            }
        }
    }

    /** Steps over one character, an escaped one, a comment or verbatim text. */
    private int next(int at) {
        return switch (text.charAt(at)) {
            case '\\' -> Math.max(at + 2, endOfVerbatim(at));
            case '%' -> endOfLine(at);
            default -> at + 1;
        };
    }

    /** After the address or verbatim text that the command at an offset opens; the offset itself if it opens none. */
    int endOfVerbatim(int at) {
        if (text.startsWith("\\url{", at) || text.startsWith("\\href{", at)) {
            return endOfAddress(at);
        }
        if (text.startsWith("\\begin{", at)) {
            int end = endOfAddress(at);
            String environment = text.substring(at + "\\begin{".length(), Math.max(at + "\\begin{".length(), end - 1));
            return (LatexCommands.isVerbatim(environment) || ownVerbatim.contains(environment))
                    ? Math.max(at, after("\\end{" + environment + "}", end))
                    : at;
        }
        if (!text.startsWith("\\verb", at)
                && !text.startsWith("\\lstinline", at)
                && !text.startsWith("\\mintinline", at)) {
            return at;
        }
        int open = endOfName(at);
        if (!LatexCommands.INLINE_VERBATIM.contains(name(at))) {
            return at;
        }
        open = charAt(open) == '[' && !name(at).equals("verb") ? afterOptions(open) : open;
        open = name(at).equals("mintinline") ? endOfAddress(open) : open;
        int end = after(charAt(open) == '{' ? "}" : String.valueOf(charAt(open)), open + 1);
        return end < 0 || end - open > LONGEST_OPTION ? at : end;
    }

    /** After the branch that {@code \iffalse} hides, given the end of that command. */
    int endOfFalseBranch(int from) {
        int depth = 0;
        int limit = from >= exhausted.getOrDefault("\\fi", Integer.MAX_VALUE) ? from : text.length();
        for (int at = nextCommand(from, limit); at < limit; at = nextCommand(endOfName(at), limit)) {
            String name = name(at);
            if (depth == 0 && (name.equals("fi") || name.equals("else"))) {
                return endOfName(at);
            }
            // Tests such as \ifthenelse take braces, and have no \fi.
            boolean opens = name.startsWith("if") && !name.equals("iff") && charAt(skipSpace(endOfName(at))) != '{';
            depth += opens || name.equals("iffalse") ? 1 : name.equals("fi") ? -1 : 0;
        }
        exhausted.merge("\\fi", from, Math::min);
        return from;
    }

    /** The next backslash outside a comment, or the limit. */
    int nextCommand(int from, int to) {
        int at = from;
        while (at < to && text.charAt(at) != '\\') {
            at = text.charAt(at) == '%' ? endOfLine(at) : at + 1;
        }
        return Math.min(at, to);
    }

    /** After the word that follows an offset on its line, as a file's name may follow {@code \input}. */
    int endOfWord(int from) {
        return Scan.past(text, charAt(from) == ' ' ? from + 1 : from, c -> c > ' ' && "{}%\\".indexOf(c) < 0);
    }

    /** The next opening brace, if one is near. */
    int nextBrace(int from) {
        int at = Scan.forward(from, Math.min(text.length(), from + LONGEST_OPTION), i -> text.charAt(i) != '{');
        return charAt(at) == '{' ? at : from;
    }

    String text(Span span) {
        return span.of(text);
    }

    /** The name of the command at an offset, without backslash and star. */
    String name(int backslash) {
        int end = endOfName(backslash);
        return text.substring(backslash + 1, end > backslash + 2 && text.charAt(end - 1) == '*' ? end - 1 : end);
    }

    /** As {@link #endOfName}, for the name that a definition gives, which may hold at signs. */
    int endOfDefinedName(int backslash) {
        int at = charAt(backslash) == '\\' ? endOfName(backslash) : backslash;
        while (at > backslash && (charAt(at) == '@' || Character.isLetter(charAt(at)))) {
            at++;
        }
        return at;
    }

    /** A percent sign in an address opens no comment. */
    int endOfAddress(int from) {
        int at = Scan.forward(
                from, text.length(), i -> text.charAt(i) != '}' && !Character.isWhitespace(text.charAt(i)));
        return Math.min(text.length(), at + 1);
    }

    char charAt(int at) {
        return at < text.length() ? text.charAt(at) : '\0';
    }

    int endOfLine(int from) {
        return Scan.lineEnd(text, from);
    }

    int skipSpace(int from) {
        return Scan.past(text, from, Character::isWhitespace);
    }

    /** The end of the command whose backslash is at an offset, with its star. */
    int endOfName(int backslash) {
        int at = Scan.past(text, backslash + 1, c -> c < 128 && Character.isLetter(c));
        return at == backslash + 1 ? Math.min(text.length(), at + 1) : charAt(at) == '*' ? at + 1 : at;
    }

    /** The bracketed option that follows an offset, with its brackets; empty if there is none. */
    Span option(int from) {
        return enclosed(from, '[', ']');
    }

    Span enclosed(int from, char opener, char closer) {
        int open = nextArgument(from);
        int at = open;
        int limit = charAt(open) == opener ? Math.min(text.length(), open + LONGEST_OPTION) : open;
        while (at < limit && text.charAt(at) != closer) {
            at = groupEnds.getOrDefault(at, at + 1);
        }
        return at < limit ? new Span(open, at + 1) : Span.at(from);
    }

    /** After the bracketed options that follow an offset. */
    int afterOptions(int from) {
        int end = from;
        for (Span option = option(end); !option.isEmpty(); option = option(end)) {
            end = option.end();
        }
        return end;
    }

    /** The group that follows an offset, with its braces; empty if there is none. */
    Span group(int from) {
        int open = nextArgument(from);
        Integer end = groupEnds.get(open);
        return end == null ? Span.at(from) : new Span(open, end);
    }

    /** The group that follows an offset and any options; empty if there is none. */
    Span argument(int from) {
        return group(afterOptions(from));
    }

    /** A span with the rest of the groups that open in it, so that it can be moved. */
    Span withClosers(Span span) {
        int depth = 0;
        int at = span.start();
        int limit = Math.min(text.length(), span.end() + LONGEST_OPTION);
        while (at < span.end() || (depth > 0 && at < limit)) {
            char c = text.charAt(at);
            depth += c == '{' ? 1 : c == '}' ? -1 : 0;
            at += c == '\\' ? 2 : 1;
        }
        return depth == 0 && at <= limit ? new Span(span.start(), at) : span;
    }

    /** After all the options and groups that follow an offset. */
    int afterGroups(int from) {
        int end = from;
        for (Span group = argument(end); !group.isEmpty(); group = argument(end)) {
            end = group.end();
        }
        return end;
    }

    /** TeX looks past spaces, comments and one line end for an argument, but not into the next paragraph. */
    private int nextArgument(int from) {
        int at = from;
        int lineEnds = 0;
        while (at < text.length() && lineEnds < 2 && (text.charAt(at) <= ' ' || text.charAt(at) == '%')) {
            lineEnds = text.charAt(at) == '%' ? 0 : lineEnds + (text.charAt(at) == '\n' ? 1 : 0);
            at = text.charAt(at) == '%' ? endOfLine(at) : at + 1;
        }
        return lineEnds < 2 ? at : from;
    }

    /** What stands within an argument's braces or brackets. */
    String content(Span argument) {
        return argument.isEmpty()
                ? ""
                : text.substring(argument.start() + 1, argument.end() - 1).strip();
    }

    /** After the next closer; -1 if there is none. */
    int after(String closer, int from) {
        int at = from >= exhausted.getOrDefault(closer, Integer.MAX_VALUE) ? -1 : text.indexOf(closer, from);
        while (at > 0 && closer.charAt(0) == '$' && text.charAt(at - 1) == '\\') {
            at = text.indexOf(closer, at + 1);
        }
        if (at < 0) {
            exhausted.merge(closer, from, Math::min);
        }
        return at < 0 ? -1 : at + closer.length();
    }
}

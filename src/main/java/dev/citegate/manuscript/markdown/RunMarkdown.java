package dev.citegate.manuscript.markdown;

import dev.citegate.text.Mark;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/**
 * Writes one run as Markdown that reads back as the same text, with as few escapes as that takes.
 *
 * @param before the character that precedes it in the Markdown
 * @param next what follows it
 * @param lineBreak how a line break is written here
 */
record RunMarkdown(char before, TextRun next, boolean opensLine, String lineBreak) {
    private static final Pattern LIST_NUMBER = Pattern.compile("\\d{1,3}[.)] +(?=[\\p{L}“\"])");
    private static final Pattern ENTITY = Pattern.compile("&#?\\w{1,32};");

    String of(TextRun run) {
        if (run.has(Mark.NOTE_CALL)) {
            return "[^" + run.text() + "]";
        }
        if ((run.marks() & TextRun.CODE) != 0) {
            return (before == '`' ? " `" : "`")
                    + run.text().replace('`', '\'').replace('\n', ' ').replace("|", "\\|") + "`";
        }
        String text = escaped(run.text());
        if (run.has(Mark.SUPERSCRIPT) || run.has(Mark.SUBSCRIPT)) {
            text = tagged(run.has(Mark.SUPERSCRIPT) ? "sup" : "sub", text);
        }
        if (!run.target().isEmpty()) {
            String target = run.target()
                    .replace("<", "%3C")
                    .replace(">", "%3E")
                    .replace("|", "%7C")
                    .replace("\\", "%5C");
            text = (before == '!' || before == ']' ? "<span></span>[" : "[")
                    + text.replace("[", "\\[").replace("]", "\\]") + "](<" + target + ">)";
        }
        return emphasised(text, run.has(Mark.ITALIC), run.has(Mark.BOLD));
    }

    /** Asterisks work only where they touch no other, and not between a letter and punctuation. */
    private String emphasised(String text, boolean italic, boolean bold) {
        char after = next.text().isEmpty() ? ' ' : next.text().charAt(0);
        boolean opens = before != '*' && (Character.isLetterOrDigit(text.charAt(0)) || isBoundary(before));
        boolean closes = Character.isLetterOrDigit(text.charAt(text.length() - 1)) || isBoundary(after);
        if (opens && closes) {
            String stars = (italic ? "*" : "") + (bold ? "**" : "");
            return stars + text + stars;
        }
        String inner = italic ? tagged("i", text) : text;
        return bold ? tagged("b", inner) : inner;
    }

    private static boolean isBoundary(char c) {
        return Character.isWhitespace(c) || ".,;:!?()[]\"“”‘’>。，（）".indexOf(c) >= 0;
    }

    private static String tagged(String tag, String text) {
        return "<" + tag + ">" + text + "</" + tag + ">";
    }

    private String escaped(String text) {
        StringJoiner lines = new StringJoiner(lineBreak);
        boolean opens = opensLine;
        for (String line :
                text.lines().map(String::strip).filter(line -> !line.isEmpty()).toList()) {
            StringBuilder escaped = new StringBuilder();
            int opener = opens ? blockOpener(line) : -1;
            for (int i = 0; i < line.length(); i++) {
                escaped.append(i == opener || isSyntax(line, i) ? "\\" : "").append(line.charAt(i));
            }
            lines.add(escaped);
            opens = true;
        }
        return lines.toString();
    }

    /** The character that would make a line a heading, quotation or list; or -1. A typed list number may stay one. */
    private static int blockOpener(String line) {
        if (LIST_NUMBER.matcher(line).lookingAt()) {
            return -1;
        }
        int at = 0;
        while (at < line.length() && line.charAt(at) >= '0' && line.charAt(at) <= '9') {
            at++;
        }
        return at < line.length() && (at == 0 ? "#>+-=:" : ".)").indexOf(line.charAt(at)) >= 0 ? at : -1;
    }

    private boolean isSyntax(String line, int at) {
        char previous = at == 0 ? before : line.charAt(at - 1);
        char following = at + 1 < line.length() ? line.charAt(at + 1) : '<';
        return switch (line.charAt(at)) {
            case '\\', '*', '`', '^', '~', '$', '|' -> true;
            case '_' -> !Character.isLetterOrDigit(previous) || !Character.isLetterOrDigit(following);
            case '<' -> following != ' ' && !Character.isDigit(following);
            case '&' -> ENTITY.matcher(line).region(at, line.length()).lookingAt();
            case '(', ':' -> previous == ']';
            case '#' -> previous == ' ' && lineBreak.equals(" ");
            default -> false;
        };
    }
}

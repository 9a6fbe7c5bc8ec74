package dev.citegate.manuscript.transcript;

import dev.citegate.manuscript.Contents;
import dev.citegate.manuscript.Hyperlink;
import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.regex.Pattern;

/** Makes a passage of one paragraph's runs, and writes them as Markdown with as few escapes as will do. */
final class RunWriter {
    private static final Pattern ENTITY = Pattern.compile("&#?\\w{1,32};");
    private static final Pattern NUMBERS = Pattern.compile("[\\d,– -]+");
    private static final String OBJECT = String.valueOf(Passage.OBJECT);

    private final StringBuilder source;
    private final Contents contents;
    private final String lineBreak;
    private final IntConsumer turnPage;
    private final Passage.Builder text = new Passage.Builder();
    private final Passage.Builder origin = new Passage.Builder();
    private String all = "";
    private boolean opensLine;

    /**
     * @param lineBreak how a line break is written here
     * @param numbered whether the paragraph's first word is meant to open an item of a list
     */
    RunWriter(StringBuilder source, Contents contents, String lineBreak, boolean numbered, IntConsumer turnPage) {
        this.source = source;
        this.contents = contents;
        this.lineBreak = lineBreak;
        this.turnPage = turnPage;
        this.opensLine = !numbered;
    }

    Transcript.Written write(List<TextRun> runs) {
        all = TextRun.text(runs);
        int start = 0;
        int written = 0;
        for (TextRun run : TextRun.merged(runs)) {
            Span core = stripped(start, start + run.text().length());
            start += run.text().length();
            if (!core.isEmpty()) {
                if (text.length() > 0 && written < core.start()) {
                    gap(new Span(written, core.start()), 0);
                }
                turnPage.accept(run.page());
                run(run, core);
                written = core.end();
            }
        }
        return new Transcript.Written(text.build(), origin.build());
    }

    private void run(TextRun run, Span core) {
        char before = last();
        if (run.has(Mark.NOTE_CALL)) {
            contents.call(core.of(all), add(OBJECT, "[^" + core.of(all) + "]", core, run.marks()));
        } else if ((run.marks() & TextRun.CODE) != 0) {
            source.append(before == '`' ? "<span></span>" : "");
            String code = core.of(all).replace('`', '\'').replace('\n', ' ').replace("|", "\\|");
            add(OBJECT, "`" + code + "`", core, 0);
        } else {
            emphasised(run, core, before);
        }
        opensLine = false;
    }

    /** Asterisks work only where they touch no other, and not between a letter and punctuation. */
    private void emphasised(TextRun run, Span core, char before) {
        boolean bare = run.target().isEmpty() && !run.has(Mark.SUPERSCRIPT) && !run.has(Mark.SUBSCRIPT);
        boolean opens = before != '*' && ((bare && isLetterOrDigit(core.start())) || isBoundary(before));
        boolean closes = (bare && isLetterOrDigit(core.end() - 1))
                || core.end() == all.length()
                || isBoundary(all.charAt(core.end()));
        String stars = (run.has(Mark.ITALIC) ? "*" : "") + (run.has(Mark.BOLD) ? "**" : "");
        source.append(opens && closes ? stars : tag(run, Mark.BOLD, "<b>") + tag(run, Mark.ITALIC, "<i>"));
        linked(run, core);
        source.append(opens && closes ? stars : tag(run, Mark.ITALIC, "</i>") + tag(run, Mark.BOLD, "</b>"));
    }

    private void linked(TextRun run, Span core) {
        if (run.target().isEmpty()) {
            lines(run, core, run.marks());
            return;
        }
        String target = run.target()
                .replace("<", "%3C")
                .replace(">", "%3E")
                .replace("|", "%7C")
                .replace("\"", "%22")
                .replace("\\", "%5C");
        // The brackets of a link around a number would pass for a citation's.
        boolean html =
                last() == '!' || last() == ']' || NUMBERS.matcher(core.of(all)).matches();
        int start = source.length();
        source.append(html ? "<a href=\"" + target + "\">" : "[");
        lines(run, core, run.marks() | Mark.LINK.bit());
        source.append(html ? "</a>" : "](<" + target + ">)");
        contents.hyperlinks.add(new Hyperlink(new Span(start, source.length()), target));
    }

    private void lines(TextRun run, Span core, int marks) {
        source.append(tag(run, Mark.SUPERSCRIPT, "<sup>")).append(tag(run, Mark.SUBSCRIPT, "<sub>"));
        for (int from = core.start(); from < core.end(); ) {
            int end = all.indexOf('\n', from);
            Span line = stripped(from, end < 0 ? core.end() : Math.min(end, core.end()));
            escaped(line, marks);
            from = line.end() == core.end()
                    ? core.end()
                    : stripped(line.end(), core.end()).start();
            if (from > line.end()) {
                gap(new Span(line.end(), from), marks);
            }
        }
        source.append(tag(run, Mark.SUBSCRIPT, "</sub>")).append(tag(run, Mark.SUPERSCRIPT, "</sup>"));
    }

    private void escaped(Span line, int marks) {
        int opener = opensLine ? blockOpener(line) : -1;
        int plain = line.start();
        for (int at = plain; at < line.end(); at++) {
            if (at == opener || isSyntax(at, at == plain ? last() : all.charAt(at - 1), line, marks)) {
                verbatim(new Span(plain, at), marks);
                plain = at + 1;
                add(all.substring(at, plain), "\\" + all.charAt(at), new Span(at, plain), marks);
            }
        }
        verbatim(new Span(plain, line.end()), marks);
    }

    /** The character that would make a line a heading, quotation or list; or -1. */
    private int blockOpener(Span line) {
        int at = line.start();
        while (at < line.end() && all.charAt(at) >= '0' && all.charAt(at) <= '9') {
            at++;
        }
        return at < line.end() && (at == line.start() ? "#>+-=:" : ".)").indexOf(all.charAt(at)) >= 0 ? at : -1;
    }

    private boolean isSyntax(int at, char previous, Span line, int marks) {
        char following = at + 1 < line.end() ? all.charAt(at + 1) : '<';
        return switch (all.charAt(at)) {
            case '\\', '*', '`', '^', '~', '$', '|' -> true;
            case '_' -> !Character.isLetterOrDigit(previous) || !Character.isLetterOrDigit(following);
            case '<' -> following != ' ' && !Character.isDigit(following);
            case '&' -> ENTITY.matcher(all).region(at, line.end()).lookingAt();
            case '(', ':' -> previous == ']';
            case '[', ']' -> (marks & Mark.LINK.bit()) != 0;
            case '#' -> previous == ' ' && lineBreak.equals(" ");
            default -> false;
        };
    }

    private void gap(Span space, int marks) {
        opensLine = space.of(all).contains("\n");
        boolean breaks = opensLine && !lineBreak.equals(" ");
        add(" ", breaks ? lineBreak : " ", space, breaks ? marks | Mark.LINE_BREAK.bit() : marks);
    }

    private void verbatim(Span span, int marks) {
        add(span.of(all), span.of(all), span, marks);
    }

    private Span add(String visible, String written, Span from, int marks) {
        Span span = new Span(source.length(), source.append(written).length());
        text.append(visible, span, marks);
        origin.append(visible, from, marks);
        return span;
    }

    private Span stripped(int from, int to) {
        int start = from;
        int end = to;
        while (start < end && Character.isWhitespace(all.charAt(start))) {
            start++;
        }
        while (end > start && Character.isWhitespace(all.charAt(end - 1))) {
            end--;
        }
        return new Span(start, end);
    }

    private char last() {
        return source.isEmpty() ? ' ' : source.charAt(source.length() - 1);
    }

    private boolean isLetterOrDigit(int at) {
        return Character.isLetterOrDigit(all.charAt(at));
    }

    private static boolean isBoundary(char c) {
        return Character.isWhitespace(c) || ".,;:!?()[]\"“”‘’>。，（）".indexOf(c) >= 0;
    }

    private static String tag(TextRun run, Mark mark, String tag) {
        return run.has(mark) ? tag : "";
    }
}

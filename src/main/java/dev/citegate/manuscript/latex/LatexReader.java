package dev.citegate.manuscript.latex;

import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.Contents;
import dev.citegate.manuscript.Frame;
import dev.citegate.manuscript.Hyperlink;
import dev.citegate.manuscript.Lock;
import dev.citegate.manuscript.Marker;
import dev.citegate.manuscript.PassageWriter;
import dev.citegate.manuscript.RawBlock;
import dev.citegate.manuscript.bibtex.LatexText;
import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import dev.citegate.text.Scan;
import dev.citegate.text.Span;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Reads the text that LaTeX prints. A citing command stays as it is typed, and a macro that cites shows as one. */
public final class LatexReader {
    private static final int MAX_NESTING = 20;
    private static final Pattern CITING = Pattern.compile("\\\\\\w++\\*?(?:\\[[^]]*+]){0,2}\\{[^{}#]++}");
    private static final String SYNTAX = "\\%${}~&`'-\r\n";

    private final String source;
    private final LatexSource latex;
    private final LatexCitations citations;
    private final Contents contents;
    private final int depth;
    private final Deque<Integer> outerMarks = new ArrayDeque<>();
    private PassageWriter out;
    private Frame frame;
    private Frame around;
    private int start = -1;
    private int marks;
    private int argumentMark;

    private LatexReader(String source, LatexCitations citations, Contents contents, Frame frame, int depth) {
        this.source = source;
        this.latex = citations.latex();
        this.citations = citations;
        this.contents = contents;
        this.frame = frame;
        this.around = frame;
        this.depth = depth;
        this.out = new PassageWriter(source);
    }

    public static Contents read(String source) {
        Contents contents = new Contents();
        new LatexReader(
                        source,
                        new LatexCitations(new LatexSource(source), new LatexMacros()),
                        contents,
                        Frame.PARAGRAPH,
                        0)
                .read(source.startsWith("\uFEFF") ? 1 : 0, source.length());
        return contents;
    }

    private void read(int from, int to) {
        int at = from;
        while (at < to) {
            int plain = at;
            at = Scan.forward(at, to, i -> SYNTAX.indexOf(source.charAt(i)) < 0);
            out.verbatim(plain, at, marks);
            at = at < to ? syntax(at) : at;
        }
        finish(Frame.PARAGRAPH);
    }

    /** Reads what starts with a special character, and returns where it ends. */
    private int syntax(int at) {
        switch (source.charAt(at)) {
            case '\\' -> {
                return command(at, latex.endOfName(at));
            }
            case '%' -> {
                int end = latex.endOfLine(at);
                contents.markers.add(new Marker(
                        new Span(at, end), source.substring(at + 1, end).strip()));
                return end;
            }
            case '$' -> {
                return source.startsWith("$$", at) ? opaque(at, at + 2, "$$") : opaque(at, at + 1, "$");
            }
            case '\r', '\n' -> {
                return lineEnd(at);
            }
            case '{' -> {
                outerMarks.push(marks);
                marks |= argumentMark;
                argumentMark = 0;
            }
            case '}' -> marks = outerMarks.isEmpty() ? 0 : outerMarks.pop();
            case '~' -> out.replaced(" ", new Span(at, at + 1), marks);
            case '&' -> finish(around);
            default -> {
                return ligature(at);
            }
        }
        return at + 1;
    }

    private int ligature(int at) {
        for (List<String> pair :
                List.of(List.of("---", "—"), List.of("--", "–"), List.of("``", "“"), List.of("''", "”"))) {
            if (source.startsWith(pair.get(0), at)) {
                return print(pair.get(1), at, at + pair.get(0).length());
            }
        }
        out.verbatim(at, at + 1, marks);
        return at + 1;
    }

    private int lineEnd(int at) {
        int end = latex.skipSpace(at);
        int secondLine = at + (source.startsWith("\r\n", at) ? 2 : 1);
        if (secondLine < end
                && source.substring(secondLine, end).chars().anyMatch(c -> c == '\n' || c == '\r')
                && !frame.label().startsWith("{")) {
            finish(around);
        } else {
            out.lineBreak(new Span(at, end), marks);
        }
        return end;
    }

    private int command(int at, int end) {
        String name = latex.name(at);
        int verbatim = name.equals("url") || name.equals("href") ? at : latex.endOfVerbatim(at);
        if (verbatim > at) {
            return name.equals("begin") ? item(at, verbatim, "") : print(String.valueOf(Passage.OBJECT), at, verbatim);
        }
        int unprinted = citations.endOfUnprinted(at);
        if (unprinted > at) {
            return unprinted;
        }
        int cited = citations.write(at, out, marks);
        if (cited > at) {
            return cited;
        }
        if (citations.macros().includes(name)) {
            return citedWithin(
                    end,
                    citations
                            .macros()
                            .call(latex, name, end)
                            .map(LatexMacros.Call::reach)
                            .orElse(end));
        }
        if (LatexCommands.HEADINGS.containsKey(name)) {
            finish(around);
            citedWithin(end, latex.afterOptions(end));
            finish(around);
            return nested(end, around.enter(Block.Kind.HEADING, LatexCommands.HEADINGS.get(name), ""));
        }
        return switch (name) {
            case "begin" -> begin(at, latex.argument(end));
            case "end" -> end(latex.argument(end));
            case "footnote", "endnote" -> footnote(at, end);
            case "item" -> citedWithin(item(at, end, "-"), latex.afterOptions(end));
            case "bibitem" ->
                latex.argument(end).isEmpty()
                        ? end
                        : item(
                                at,
                                latex.argument(end).end(),
                                latex.argument(end).of(source));
            case "title", "author", "bibliography", "addbibresource" -> declare(name, latex.argument(end));
            case "(" -> opaque(at, end, "\\)");
            case "[" -> opaque(at, end, "\\]");
            case "ref", "eqref", "pageref", "autoref", "cref", "Cref", "texttt" ->
                opaque(at, end, latex.argument(end).end());
            case "input" ->
                latex.argument(end).isEmpty()
                        ? latex.endOfWord(end)
                        : latex.argument(end).end();
            case "url" -> address(end);
            case "href" -> link(at, end);
            case "\\", " ", "\n", "\r", ",", ";", "quad", "newblock" -> space(at, end);
            case "par", "caption" -> item(at, end, "");
            default -> other(name, at, end);
        };
    }

    private int other(String name, int at, int end) {
        int silent = LatexCommands.silentArguments(name);
        if (silent >= 0) {
            int after = latex.afterOptions(end);
            for (int i = 0; i < silent; i++) {
                after = latex.charAt(after) == '\\'
                        ? latex.endOfName(after)
                        : latex.argument(after).end();
            }
            return after;
        }
        if (!LatexCommands.symbol(name).isEmpty()) {
            return print(
                    LatexCommands.symbol(name), at, name.equals("doi") && latex.charAt(end) == '{' ? enter(end) : end);
        }
        boolean braced = latex.charAt(end) == '{' && latex.charAt(end + 2) == '}';
        int letter = braced || latex.charAt(end) == ' ' ? end + 1 : end;
        String accented = LatexCommands.accented(name, latex.charAt(letter));
        if (!accented.isEmpty()) {
            return print(accented, at, letter + (braced ? 2 : 1));
        }
        argumentMark = LatexCommands.markOfArgument(name);
        marks |= LatexCommands.markOfRest(name);
        return end;
    }

    private int begin(int at, Span argument) {
        String environment = latex.content(argument);
        String kind = StringUtils.stripEnd(environment, "*");
        if (LatexCommands.OPAQUE.contains(kind)) {
            return opaque(at, argument.end(), "\\end{" + environment + "}");
        }
        if (kind.startsWith("quot")) {
            around = around.enter(Block.Kind.QUOTATION, 0, "");
        } else if (kind.startsWith("tabular") || kind.equals("longtable")) {
            around = around.enter(Block.Kind.TABLE_CELL, 0, "");
        }
        finish(around);
        if (kind.equals("document")) {
            // A title, an abstract or a glossary in the preamble may cite. Its other words are settings.
            contents.blocks.removeIf(block -> !CITING.matcher(block.text()).find());
            contents.blocks.replaceAll(LatexReader::citationsOf);
        } else if (kind.equals("thebibliography") || kind.equals("abstract")) {
            Span span = new Span(at, argument.end());
            Passage title = new Passage.Builder()
                    .append(kind.equals("abstract") ? "Abstract" : "References", span, 0)
                    .build();
            contents.blocks.add(new RawBlock(Block.Kind.HEADING, span, title, 2, ""));
        }
        int end = latex.charAt(argument.end()) == '[' ? latex.afterOptions(argument.end()) : argument.end();
        while (latex.charAt(end) == '{' && !latex.argument(end).isEmpty()) {
            end = latex.argument(end).end();
        }
        return citedWithin(argument.end(), end);
    }

    /** Shows just the citations of a stretch whose words are no prose. */
    private int citedWithin(int from, int to) {
        int at = latex.nextCommand(from, to);
        while (at < to) {
            int end = Math.max(latex.endOfVerbatim(at), citations.endOfUnprinted(at));
            end = end > at ? end : citations.write(at, out, marks);
            at = end > to ? end : latex.nextCommand(Math.max(end, latex.endOfName(at)), to);
        }
        return Math.max(at, to);
    }

    /** Only in an entry of the list does a link lead to a source. */
    private int link(int at, int open) {
        if (latex.charAt(open) != '{') {
            return open;
        }
        int end = latex.endOfAddress(open);
        Span words = latex.group(end);
        contents.locks.add(new Lock(new Span(at, end), Lock.Kind.ADDRESS));
        if (!words.isEmpty() && frame.label().startsWith("{")) {
            String target = LatexText.verbatim(source.substring(open, end));
            contents.hyperlinks.add(new Hyperlink(new Span(words.start() + 1, words.end() - 1), target));
            argumentMark = Mark.LINK.bit();
        }
        return end;
    }

    private int end(Span argument) {
        around = around.enter(Block.Kind.PARAGRAPH, 0, "");
        finish(around);
        return latex.content(argument).equals("document") ? source.length() : argument.end();
    }

    private int item(int at, int end, String label) {
        finish(label.isEmpty() ? around : around.enter(Block.Kind.LIST_ITEM, 1, label));
        start = label.isEmpty() ? -1 : at;
        return end;
    }

    private int footnote(int at, int end) {
        String label = Integer.toString(++contents.inlineNotes);
        Span call = new Span(at, latex.argument(end).end());
        out.object(call, marks | Mark.NOTE_CALL.bit());
        contents.call(label, call);
        return nested(end, new Frame(Block.Kind.NOTE, 0, label));
    }

    private int nested(int from, Frame inner) {
        Span argument = latex.argument(from);
        if (!argument.isEmpty() && depth < MAX_NESTING) {
            new LatexReader(source, citations, contents, inner, depth + 1)
                    .read(argument.start() + 1, argument.end() - 1);
        }
        return argument.end();
    }

    private int declare(String command, Span argument) {
        contents.frontMatter = LatexPreamble.with(contents.frontMatter, command, latex.content(argument));
        return citedWithin(argument.start(), argument.end());
    }

    private static RawBlock citationsOf(RawBlock block) {
        Passage.Builder cited = new Passage.Builder();
        CITING.matcher(block.text())
                .results()
                .forEach(found -> cited.append(block.passage(), found.start(), found.end()));
        Passage passage = cited.build();
        return new RawBlock(Block.Kind.PARAGRAPH, passage.span(), passage, 0, "");
    }

    private int address(int open) {
        if (latex.charAt(open) != '{') {
            return open;
        }
        int end = latex.endOfAddress(open);
        out.verbatim(open + 1, Math.max(open + 1, end - 1), marks);
        return end;
    }

    private int opaque(int at, int from, String closer) {
        int end = latex.after(closer, from);
        return end < 0 ? from : opaque(at, from, end);
    }

    /** Shows a formula or code as one object, and then the citations in it. */
    private int opaque(int at, int from, int end) {
        boolean cites = source.substring(from, end).contains("cite");
        if (!cites) {
            contents.locks.add(new Lock(new Span(at, end), Lock.Kind.MATHS));
        }
        return citedWithin(print(String.valueOf(Passage.OBJECT), at, cites ? from : end), end);
    }

    private int space(int at, int end) {
        if (around.kind() == Block.Kind.TABLE_CELL && source.startsWith("\\\\", at)) {
            finish(around);
        }
        out.lineBreak(new Span(at, end), marks);
        return end;
    }

    /** Steps into a group, so that its brace belongs to the command before it. */
    private int enter(int brace) {
        outerMarks.push(marks);
        return brace + 1;
    }

    private int print(String visible, int from, int to) {
        out.replaced(visible, new Span(from, to), marks);
        return to;
    }

    private void finish(Frame next) {
        Passage passage = out.build();
        if (!out.isEmpty() && !passage.text().equals(String.valueOf(Passage.OBJECT))) {
            Span span = start < 0
                    ? passage.span()
                    : latex.withClosers(passage.span().cover(Span.at(start)));
            contents.blocks.add(new RawBlock(frame.kind(), span, passage, frame.level(), frame.label()));
        }
        out = new PassageWriter(source);
        frame = next;
        start = -1;
    }
}

package dev.citegate.manuscript.typst;

import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.Frame;
import dev.citegate.manuscript.Lock;
import dev.citegate.manuscript.Marker;
import dev.citegate.manuscript.PassageWriter;
import dev.citegate.manuscript.RawBlock;
import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import dev.citegate.text.Scan;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Reads Typst's markup, and of its code just the citations, files and content. A citation shows as {@code [@key]}. */
final class TypstReader {
    private static final int MAX_NESTING = 40;
    private static final String SYNTAX = "\\/`$#@<[]*_~\r\n";
    private static final String LABEL = "[\\p{L}\\p{N}_:.-]++";
    private static final Pattern LINE_START = Pattern.compile("[ \\t]*+(=++|[-+]|\\d++\\.)[ \\t]++");
    private static final Pattern BLANK_LINE = Pattern.compile("(?>\\R)[ \\t]*+\\R");
    private static final Pattern LABELLED = Pattern.compile("<(" + LABEL + ")>");
    private static final Pattern REFERENCE = Pattern.compile("@(" + LABEL + ")");
    private static final Pattern SUPPLEMENT = Pattern.compile("\\[([^\\[\\]@#\\r\\n]{0,80}+)]");
    private static final Pattern NAME =
            Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_-]*+(?:\\.\\p{L}[\\p{L}\\p{N}_-]*+){0,9}");
    private static final Pattern CITED =
            Pattern.compile("\\((?:[^()<]{0,200}+<(" + LABEL + ")>|[^()]{0,200}?label\\(\"([^\"]{1,200}+)\")");
    private static final Pattern PATH = Pattern.compile("[ (]*+\"([^\"\\r\\n]++)\"(?! *\\+)");
    private static final Pattern TERM = Pattern.compile(":\\s*+\"(" + LABEL + ")\"");
    private static final Pattern FIRST_ARGUMENT = Pattern.compile("\\(\\s*+<(" + LABEL + ")>");
    private static final Pattern ATTRIBUTED = Pattern.compile(":\\s*+<(" + LABEL + ")>");
    /** The functions that take a label which need not exist. */
    private static final Set<String> SELECTING =
            Set.of("query", "locate", "counter", "selector", "link", "str", "at", "before", "after", "and", "or");

    private static final Set<String> STATEMENTS =
            Set.of("let", "set", "show", "import", "include", "if", "for", "while", "context", "return");

    private final String source;
    private final Set<String> labels;
    private final TypstScan found = new TypstScan();
    private final List<String> included = new ArrayList<>();
    private PassageWriter out;
    private Frame frame = Frame.PARAGRAPH;
    private int marks;
    private int at;
    private int depth;
    private boolean inBibliography;

    private TypstReader(String source, Set<String> labels) {
        this.source = source;
        this.labels = labels;
        this.out = new PassageWriter(source);
        this.at = source.startsWith("\uFEFF") ? 1 : 0;
    }

    /** Reads a source in which a reference to one of these labels is no citation. */
    static TypstScan read(String source, Set<String> labels) {
        TypstReader reader = new TypstReader(source, labels);
        reader.lineStart();
        while (reader.at < source.length()) {
            reader.markup();
        }
        reader.finish();
        reader.placeIncluded(source.length());
        return reader.found;
    }

    /** Up to and past the bracket that closes this content. */
    private void markup() {
        int brackets = 0;
        while (at < source.length()) {
            int plain = at;
            at = Scan.past(source, at, c -> SYNTAX.indexOf(c) < 0);
            out.verbatim(plain, at, marks);
            brackets += peek() == '[' ? 1 : peek() == ']' ? -1 : 0;
            if (brackets < 0 || at == source.length()) {
                at = Math.min(source.length(), at + 1);
                return;
            }
            if (!skipComment()) {
                syntax();
            }
        }
    }

    private void syntax() {
        int start = at;
        switch (source.charAt(at++)) {
            case '\\' -> {
                if (peek() == '@') {
                    // Shown as it is, it would be read as a citation.
                    out.object(new Span(start, ++at), marks);
                } else if (peek() > ' ') {
                    out.replaced(String.valueOf(source.charAt(at++)), new Span(start, at), marks);
                }
            }
            case '`', '$' -> opaque(start);
            case '#' -> expression(start);
            case '@' -> reference(start);
            case '<' -> label(start);
            case '*' -> toggle(Mark.BOLD, start);
            case '_' -> toggle(Mark.ITALIC, start);
            case '~' -> out.replaced(" ", new Span(start, at), marks);
            case '\r', '\n' -> lineEnd(start);
            default -> out.verbatim(start, at, marks);
        }
    }

    private void lineEnd(int start) {
        if (depth == 0) {
            placeIncluded(start);
        }
        at += source.startsWith("\r\n", start) ? 1 : 0;
        if (frame.kind() == Block.Kind.HEADING
                || (frame.kind() != Block.Kind.NOTE
                        && matcher(BLANK_LINE, start).lookingAt())) {
            finish();
        } else {
            out.lineBreak(new Span(start, at), marks);
        }
        lineStart();
    }

    private void lineStart() {
        Matcher sign = matcher(LINE_START, at);
        if (sign.lookingAt() && frame.kind() != Block.Kind.NOTE) {
            finish();
            frame = sign.group(1).startsWith("=")
                    ? new Frame(Block.Kind.HEADING, sign.group(1).length(), "")
                    : new Frame(Block.Kind.LIST_ITEM, 1, sign.group(1));
            at = sign.end();
        }
    }

    private void toggle(Mark mark, int start) {
        if (start > 0 && Character.isLetterOrDigit(source.charAt(start - 1)) && Character.isLetterOrDigit(peek())) {
            out.verbatim(start, at, marks);
        } else {
            marks ^= mark.bit();
        }
    }

    private void label(int start) {
        Matcher label = matcher(LABELLED, start);
        if (label.lookingAt()) {
            found.labels.add(label.group(1));
            at = label.end();
        } else {
            out.verbatim(start, at, marks);
        }
    }

    private void reference(int start) {
        Matcher reference = matcher(REFERENCE, start);
        String key = reference.lookingAt() ? StringUtils.stripEnd(reference.group(1), ".:") : "";
        boolean mail = key.contains(".") && start > 0 && Character.isLetterOrDigit(source.charAt(start - 1));
        if (key.isEmpty() || mail) {
            out.verbatim(start, at, marks);
            return;
        }
        at += key.length();
        if (labels.contains(key) || labels.contains(StringUtils.substringBefore(key, ':'))) {
            out.object(new Span(start, at), marks);
            return;
        }
        out.replaced("[", Span.at(start), marks);
        out.verbatim(start, at, marks);
        Matcher page = matcher(SUPPLEMENT, at);
        if (page.lookingAt()) {
            out.replaced(", " + page.group(1).replace('~', ' '), new Span(at, page.end()), marks);
            at = page.end();
        }
        out.replaced("]", Span.at(at), marks);
    }

    /** What follows a hash: a statement up to its line's end, or a call with its arguments and content. */
    private void expression(int start) {
        Matcher name = matcher(NAME, at);
        String word = name.lookingAt() ? name.group() : "";
        if (STATEMENTS.contains(word)) {
            code('\n');
            return;
        }
        if (word.equals("footnote") && source.startsWith("[", name.end())) {
            at = name.end() + 1;
            footnote(start);
            return;
        }
        if (!word.isEmpty()) {
            word(name);
        }
        while ("([{".indexOf(peek()) >= 0) {
            nested(source.charAt(at++));
        }
    }

    private void footnote(int start) {
        PassageWriter outer = out;
        Frame around = frame;
        String label = Integer.toString(++found.contents.inlineNotes);
        out = new PassageWriter(source);
        frame = new Frame(Block.Kind.NOTE, 0, label);
        nested('[');
        finish();
        out = outer;
        frame = around;
        out.object(new Span(start, at), marks | Mark.NOTE_CALL.bit());
        found.contents.call(label, new Span(start, at));
    }

    private void nested(char opener) {
        if (depth < MAX_NESTING) {
            depth++;
            if (opener == '[') {
                markup();
            } else {
                code(opener == '(' ? ')' : '}');
            }
            depth--;
        }
    }

    /** Up to and past a closer; or up to the end of a statement's line. */
    private void code(char closer) {
        boolean statement = closer == '\n';
        boolean outer = inBibliography;
        while (at < source.length() && peek() != closer && !(statement && "];\r".indexOf(peek()) >= 0)) {
            if (!skipComment()) {
                token();
            }
        }
        at += statement || at == source.length() ? 0 : 1;
        inBibliography = outer;
    }

    private void token() {
        char c = peek();
        Matcher name = Character.isLetter(c) ? matcher(NAME, at) : null;
        if (name != null && name.lookingAt()) {
            word(name);
            return;
        }
        int start = at++;
        switch (c) {
            case '"' -> string(start);
            case '`', '$' -> opaque(start);
            case '(', '{' -> nested(c);
            case '[' -> {
                out.lineBreak(Span.at(start), marks);
                nested(c);
            }
            default -> {}
        }
    }

    private void word(Matcher name) {
        int start = at;
        at = name.end();
        Matcher path = matcher(PATH, at);
        Matcher term = matcher(TERM, at);
        switch (name.group()) {
            case "cite" -> cite(start);
            case "attribution" -> labelled(ATTRIBUTED, start);
            case "include" -> included.add(path.lookingAt() ? path.group(1) : "");
            case "import" -> {
                if (path.lookingAt() && !path.group(1).startsWith("@")) {
                    included.add(path.group(1));
                }
            }
            case "label" -> found.labels.addAll(path.lookingAt() ? Set.of(path.group(1)) : Set.of());
            // The terms of a glossary are referred to as labels are.
            case "key" -> found.labels.addAll(term.lookingAt() ? Set.of(term.group(1)) : Set.of());
            case "full" ->
                found.listsAll |= inBibliography
                        && source.substring(at, Scan.lineEnd(source, at)).matches(": *true.*");
            case "bibliography" -> {
                if (peek() == '(') {
                    inBibliography = true;
                    nested(source.charAt(at++));
                    inBibliography = false;
                }
            }
            default -> {
                if (!SELECTING.contains(StringUtils.substringAfterLast("." + name.group(), '.'))) {
                    labelled(FIRST_ARGUMENT, start);
                }
            }
        }
    }

    /** A label that the document does not define can only be a key, handed to a quotation or a function that cites. */
    private void labelled(Pattern argument, int start) {
        Matcher label = matcher(argument, at);
        if (label.lookingAt() && !labels.contains(label.group(1))) {
            out.replaced("[@", new Span(start, label.start(1)), marks);
            out.verbatim(label.start(1), label.end(1), marks);
            out.replaced("]", new Span(label.end(1), label.end()), marks);
        }
    }

    /** Text that is included within an expression is put after it, where it is read as markup. */
    private void placeIncluded(int end) {
        included.forEach(path -> found.includes.add(new TypstScan.Include(path, end)));
        included.clear();
    }

    private void cite(int start) {
        Matcher cited = matcher(CITED, at);
        if (cited.lookingAt()) {
            int group = cited.group(1) != null ? 1 : 2;
            out.replaced("[@", new Span(start, cited.start(group)), marks);
            out.verbatim(cited.start(group), cited.end(group), marks);
            // The rest of the call is read as if it opened here, so that its key is not taken for a label.
            at = cited.end();
            out.replaced("]", new Span(cited.end(group), at), marks);
            for (int open = 0; open < group; open++) {
                nested('(');
            }
        }
    }

    private void string(int start) {
        while (at < source.length() && source.charAt(at) != '"') {
            at += source.charAt(at) == '\\' ? 2 : 1;
        }
        at = Math.min(at, source.length());
        String text = source.substring(start + 1, at);
        at = Math.min(at + 1, source.length());
        if (text.endsWith(".bib") || (inBibliography && (text.endsWith(".yml") || text.endsWith(".yaml")))) {
            found.libraries.add(text);
        }
    }

    /** Raw text or a formula. One that is never closed is an error in Typst, and runs to the end here. */
    private void opaque(int start) {
        char sign = source.charAt(start);
        while (sign == '`' && peek() == '`') {
            at++;
        }
        String closer = source.substring(start, at);
        int end = closer.equals("``") ? start : source.indexOf(closer, at);
        while (end > 0 && sign == '$' && source.charAt(end - 1) == '\\') {
            end = source.indexOf(closer, end + 1);
        }
        at = end < 0 ? source.length() : end + closer.length();
        found.contents.locks.add(new Lock(new Span(start, at), Lock.Kind.MATHS));
        out.object(new Span(start, at), marks);
    }

    /** Also steps over an address, whose slashes open no comment and whose at signs cite nothing. */
    private boolean skipComment() {
        int start = at;
        if (source.startsWith("http://", at - 5) || source.startsWith("https://", at - 6)) {
            at = Scan.past(source, at, c -> c > ' ' && c != ']' && c != ')');
            out.verbatim(start, at, marks);
        } else if (source.startsWith("//", at)) {
            at = Scan.lineEnd(source, at);
            found.contents.markers.add(new Marker(
                    new Span(start, at), source.substring(start + 2, at).strip()));
        } else if (source.startsWith("/*", at)) {
            int open = 0;
            do {
                int step = source.startsWith("/*", at) ? 1 : source.startsWith("*/", at) ? -1 : 0;
                open += step;
                at += step == 0 ? 1 : 2;
            } while (open > 0 && at < source.length());
        }
        return at > start;
    }

    private void finish() {
        Passage passage = out.build();
        if (!out.isEmpty() && !passage.text().equals(String.valueOf(Passage.OBJECT))) {
            found.contents.blocks.add(
                    new RawBlock(frame.kind(), passage.span(), passage, frame.level(), frame.label()));
        }
        out = new PassageWriter(source);
        frame = Frame.PARAGRAPH;
        marks = 0;
    }

    private Matcher matcher(Pattern pattern, int offset) {
        return pattern.matcher(source).region(offset, source.length());
    }

    private char peek() {
        return at < source.length() ? source.charAt(at) : '\0';
    }
}

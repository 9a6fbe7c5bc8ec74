package dev.citegate.manuscript.markdown;

import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.text.Edit;
import dev.citegate.text.Intent;
import dev.citegate.text.Lines;
import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The Markdown or HTML around marked text. */
record Delimiters(String open, String close) {
    private static final List<Mark> ENCLOSING =
            List.of(Mark.ITALIC, Mark.BOLD, Mark.LINK, Mark.SUBSCRIPT, Mark.SUPERSCRIPT);

    /** The ways to set a mark: first the usual one, and last the one for an HTML block. */
    static List<Delimiters> of(Mark mark) {
        return switch (mark) {
            case ITALIC -> List.of(signs("*"), signs("_"), tags("i"), tags("em"));
            case BOLD -> List.of(signs("**"), signs("__"), tags("b"), tags("strong"));
            case SUPERSCRIPT -> List.of(tags("sup"), signs("^"), tags("sup"));
            case SUBSCRIPT -> List.of(tags("sub"), signs("~"), tags("sub"));
            case LINK -> List.of(new Delimiters("<", ">"));
            default -> List.of(signs(""));
        };
    }

    /** The edits that set or clear a mark; none if that cannot be done safely. */
    static List<Edit> edits(Manuscript manuscript, Span span, Intent.SetMark set) {
        Passage passage = manuscript.blockAt(span.start()).map(Block::passage).orElse(null);
        if (passage == null || span.isEmpty() || !passage.span().contains(span)) {
            return List.of();
        }
        Span shown = passage.indexes(span);
        return set.on()
                ? set(manuscript, passage, shown, set.mark())
                : clear(manuscript.source(), passage, shown, set.mark());
    }

    /** A span with the delimiters of a mark that stand right around it. One that is escaped is text. */
    static Span enclosing(String source, Span span, Mark mark) {
        return of(mark).stream()
                .filter(kind ->
                        source.regionMatches(true, span.start() - kind.open.length(), kind.open, 0, kind.open.length())
                                && source.regionMatches(true, span.end(), kind.close, 0, kind.close.length()))
                .map(kind -> new Span(span.start() - kind.open.length(), span.end() + kind.close.length()))
                .filter(whole -> !source.startsWith("\\", whole.start() - 1))
                .findFirst()
                .orElse(span);
    }

    /** As the line has it elsewhere; within an HTML block, asterisks would be printed. */
    private static List<Edit> set(Manuscript manuscript, Passage passage, Span shown, Mark mark) {
        Span span = passage.source(shown);
        Lines lines = manuscript.lines();
        Span line = lines.span(lines.line(span.start())).cover(lines.span(lines.line(span.end())));
        boolean crosses = ENCLOSING.stream()
                .anyMatch(other -> passage.has(other, shown.start()) != passage.has(other, shown.end() - 1));
        boolean touches = passage.has(mark, shown.start() - 1) || passage.has(mark, shown.end());
        boolean withinWord = isInWord(passage, shown.start() - 1) || isInWord(passage, shown.end());
        boolean starred = mark == Mark.ITALIC || mark == Mark.BOLD;
        if (crosses || touches || (starred && (withinWord || passage.text(line).contains("*")))) {
            return List.of();
        }
        String opening = line.of(manuscript.source()).stripLeading();
        boolean html = Stream.of("<li", "<p", "<div", "<ol", "<ul").anyMatch(opening::startsWith);
        Delimiters kind = passage.stretches(mark).stream()
                .flatMap(stretch -> around(manuscript.source(), passage, stretch, mark).stream())
                .findFirst()
                .orElse(of(mark).get(html ? of(mark).size() - 1 : 0));
        return List.of(Edit.insert(span.start(), kind.open), Edit.insert(span.end(), kind.close));
    }

    /** Removes a stretch of a mark, or ends it earlier. */
    private static List<Edit> clear(String source, Passage passage, Span shown, Mark mark) {
        Span stretch = passage.stretches(mark).stream()
                .filter(marked -> marked.contains(shown) && marked.end() == shown.end())
                .findFirst()
                .orElse(null);
        Delimiters kind =
                stretch == null ? null : around(source, passage, stretch, mark).orElse(null);
        if (kind == null) {
            return List.of();
        }
        Span span = passage.source(shown);
        return List.of(
                shown.equals(stretch)
                        ? Edit.delete(new Span(span.start() - kind.open.length(), span.start()))
                        : Edit.insert(
                                passage.source(shown.start(), shown.start()).start(), kind.close),
                Edit.delete(new Span(span.end(), span.end() + kind.close.length())));
    }

    private static Optional<Delimiters> around(String source, Passage passage, Span stretch, Mark mark) {
        Span span = passage.source(stretch);
        return of(mark).stream()
                .filter(kind -> source.startsWith(kind.open, span.start() - kind.open.length())
                        && source.startsWith(kind.close, span.end()))
                .findFirst();
    }

    private static boolean isInWord(Passage passage, int index) {
        return index >= 0
                && index < passage.length()
                && Character.isLetterOrDigit(passage.text().charAt(index));
    }

    private static Delimiters signs(String sign) {
        return new Delimiters(sign, sign);
    }

    private static Delimiters tags(String name) {
        return new Delimiters("<" + name + ">", "</" + name + ">");
    }
}

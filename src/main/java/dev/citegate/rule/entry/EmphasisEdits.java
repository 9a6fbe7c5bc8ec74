package dev.citegate.rule.entry;

import dev.citegate.text.Edit;
import dev.citegate.text.Lines;
import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Edits the Markdown or HTML around visible text. An empty list of edits means that it cannot be done safely. */
final class EmphasisEdits {
    private record Emphasis(String open, String close) {}

    private static final Emphasis STAR = new Emphasis("*", "*");
    private static final Emphasis HTML = new Emphasis("<em>", "</em>");
    private static final List<Emphasis> KINDS =
            List.of(STAR, new Emphasis("_", "_"), HTML, new Emphasis("<i>", "</i>"));
    private static final Pattern CLOSERS = Pattern.compile(
            "(?:[*_>}]|</(?:em|i|b|strong|a)>|]\\((?:[^()\\n]++|\\([^()\\n]*+\\)){0,9}\\)|]\\[[^]\\n]*+]|]){0,6}");

    private EmphasisEdits() {}

    /** The offset after the emphasis and link syntax that closes at an offset. */
    static int afterClosers(String source, int offset) {
        Matcher closers = CLOSERS.matcher(source).region(offset, source.length());
        return closers.lookingAt() ? closers.end() : offset;
    }

    static List<Edit> italicise(StyledEntry entry, Span visible) {
        Passage passage = entry.passage();
        Span span = entry.source(visible);
        boolean crossesMarkup = Stream.of(Mark.BOLD, Mark.LINK, Mark.SUBSCRIPT, Mark.SUPERSCRIPT)
                .anyMatch(mark -> passage.has(mark, visible.start()) != passage.has(mark, visible.end() - 1));
        boolean touchesItalics =
                passage.has(Mark.ITALIC, visible.start() - 1) || passage.has(Mark.ITALIC, visible.end());
        boolean withinWord = Character.isLetterOrDigit(entry.charAt(visible.start() - 1))
                || Character.isLetterOrDigit(entry.charAt(visible.end()));
        if (crossesMarkup || touchesItalics || withinWord || entry.text().contains("*")) {
            return List.of();
        }
        Emphasis emphasis = emphasisFor(entry);
        return List.of(Edit.insert(span.start(), emphasis.open), Edit.insert(span.end(), emphasis.close));
    }

    /** Ends a stretch of italics earlier, or removes it if {@code end} is not within it. */
    static List<Edit> endItalics(StyledEntry entry, Span stretch, int end) {
        Span span = entry.source(stretch);
        return emphasisAround(entry, stretch)
                .map(emphasis -> List.of(
                        end > stretch.start()
                                ? Edit.insert(entry.source(Span.at(end)).start(), emphasis.close)
                                : Edit.delete(new Span(span.start() - emphasis.open.length(), span.start())),
                        Edit.delete(new Span(span.end(), span.end() + emphasis.close.length()))))
                .orElse(List.of());
    }

    /** As the entry has it elsewhere; within an HTML block, asterisks would be printed. */
    private static Emphasis emphasisFor(StyledEntry entry) {
        Lines lines = entry.draft().manuscript().lines();
        String line = lines.span(lines.line(entry.passage().span().start()))
                .of(entry.draft().source())
                .stripLeading();
        boolean html = Stream.of("<li", "<p", "<div", "<ol", "<ul").anyMatch(line::startsWith);
        return entry.passage().stretches(Mark.ITALIC).stream()
                .flatMap(stretch -> emphasisAround(entry, stretch).stream())
                .findFirst()
                .orElse(html ? HTML : STAR);
    }

    private static Optional<Emphasis> emphasisAround(StyledEntry entry, Span stretch) {
        String source = entry.draft().source();
        Span span = entry.source(stretch);
        return KINDS.stream()
                .filter(kind -> source.startsWith(kind.open, span.start() - kind.open.length())
                        && source.startsWith(kind.close, span.end()))
                .findFirst();
    }
}

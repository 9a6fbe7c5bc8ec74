package dev.citegate.manuscript.compare;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.DeltaType;
import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The differences between two versions of a paragraph, in whole words, as a person would make them. */
public final class WordDiff {
    /** A stretch of the old text, and the one of the new text that stands for it. */
    public record Stretch(Span old, Span now, boolean equal) {}

    /**
     * One version.
     *
     * @param source what its passage points into, which tells one formula or note from another
     */
    public record Version(Passage passage, String source) {}

    /** @param fixed whether it must be kept if it possibly can: a note's call, a formula, a field's result */
    private record Token(String key, Span span, boolean fixed) {}

    private static final String FILLERS = " .,;:";

    private final List<Stretch> stretches = new ArrayList<>();
    private final List<Token> olds;
    private final List<Token> nows;
    private final Version before;
    private final Version after;

    private WordDiff(Version before, Version after, List<String> wholes) {
        this.before = before;
        this.after = after;
        this.olds = tokens(before, wholes);
        this.nows = tokens(after, wholes);
    }

    /**
     * Both texts from end to end.
     *
     * @param wholes texts that count as one word
     */
    public static List<Stretch> of(Version before, Version after, List<String> wholes) {
        WordDiff diff = new WordDiff(before, after, wholes);
        List<Integer> oldFixed = fixed(diff.olds);
        List<Integer> nowFixed = fixed(diff.nows);
        int old = 0;
        int now = 0;
        for (AbstractDelta<String> delta : deltas(
                oldFixed.stream().map(diff.olds::get).toList(),
                nowFixed.stream().map(diff.nows::get).toList())) {
            for (int i = 0;
                    delta.getType() == DeltaType.EQUAL && i < delta.getSource().size();
                    i++) {
                int oldAt = oldFixed.get(delta.getSource().getPosition() + i);
                int nowAt = nowFixed.get(delta.getTarget().getPosition() + i);
                diff.compare(new Span(old, oldAt), new Span(now, nowAt));
                diff.add(new Span(oldAt, oldAt + 1), new Span(nowAt, nowAt + 1), true);
                old = oldAt + 1;
                now = nowAt + 1;
            }
        }
        diff.compare(new Span(old, diff.olds.size()), new Span(now, diff.nows.size()));
        return diff.stretches.stream().flatMap(diff::trimmed).toList();
    }

    private void compare(Span old, Span now) {
        for (AbstractDelta<String> delta :
                deltas(olds.subList(old.start(), old.end()), nows.subList(now.start(), now.end()))) {
            add(
                    new Span(0, delta.getSource().size())
                            .shifted(old.start() + delta.getSource().getPosition()),
                    new Span(0, delta.getTarget().size())
                            .shifted(now.start() + delta.getTarget().getPosition()),
                    delta.getType() == DeltaType.EQUAL);
        }
    }

    /** Two changes with a mere space or sign between them read better as one. */
    private void add(Span oldTokens, Span nowTokens, boolean equal) {
        Stretch stretch = new Stretch(text(olds, oldTokens, before), text(nows, nowTokens, after), equal);
        int count = stretches.size();
        int joined = count > 0 && stretches.get(count - 1).equal == equal
                ? 1
                : !equal
                                && count > 1
                                && isFiller(stretches.get(count - 1))
                                && !areOpposite(stretches.get(count - 2), stretch)
                        ? 2
                        : 0;
        List<Stretch> last = stretches.subList(count - joined, count);
        Stretch first = last.isEmpty() ? stretch : last.get(0);
        last.clear();
        stretches.add(new Stretch(first.old.cover(stretch.old), first.now.cover(stretch.now), equal));
    }

    /** One only deletes and the other only inserts, as when a citation before a stop becomes a note after it. */
    private static boolean areOpposite(Stretch one, Stretch other) {
        return (one.now.isEmpty() && other.old.isEmpty()) || (one.old.isEmpty() && other.now.isEmpty());
    }

    /** A change that ends as the old text did leaves that space or sign alone. */
    private Stream<Stretch> trimmed(Stretch change) {
        int shared = 0;
        while (!change.equal
                && shared < Math.min(change.old.length(), change.now.length())
                && isSameSign(change.old.end() - shared - 1, change.now.end() - shared - 1)) {
            shared++;
        }
        Span old = new Span(change.old.end() - shared, change.old.end());
        Span now = new Span(change.now.end() - shared, change.now.end());
        return shared == 0
                ? Stream.of(change)
                : Stream.of(
                        new Stretch(
                                new Span(change.old.start(), old.start()),
                                new Span(change.now.start(), now.start()),
                                false),
                        new Stretch(old, now, true));
    }

    private boolean isSameSign(int old, int now) {
        char sign = before.passage.text().charAt(old);
        return FILLERS.indexOf(sign) >= 0
                && sign == after.passage.text().charAt(now)
                && before.passage.has(Mark.LINE_BREAK, old) == after.passage.has(Mark.LINE_BREAK, now);
    }

    private boolean isFiller(Stretch kept) {
        String text = kept.old.of(before.passage.text());
        return text.length() <= 2 && text.chars().allMatch(c -> FILLERS.indexOf(c) >= 0);
    }

    private static Span text(List<Token> tokens, Span range, Version version) {
        int length = version.passage.length();
        return new Span(
                range.start() < tokens.size() ? tokens.get(range.start()).span.start() : length,
                range.end() < tokens.size() ? tokens.get(range.end()).span.start() : length);
    }

    private static List<AbstractDelta<String>> deltas(List<Token> olds, List<Token> nows) {
        return DiffUtils.diff(
                        olds.stream().map(Token::key).toList(),
                        nows.stream().map(Token::key).toList(),
                        true)
                .getDeltas();
    }

    private static List<Integer> fixed(List<Token> tokens) {
        return IntStream.range(0, tokens.size())
                .filter(index -> tokens.get(index).fixed)
                .boxed()
                .toList();
    }

    private static List<Token> tokens(Version version, List<String> wholes) {
        String text = version.passage.text();
        List<Token> tokens = new ArrayList<>();
        for (int at = 0;
                at < text.length();
                at = tokens.get(tokens.size() - 1).span.end()) {
            int whole = wholeAt(text, at, wholes);
            Span span = new Span(at, whole > 0 ? at + whole : endOfWord(text, at));
            boolean object = whole == 0 && text.charAt(at) == Passage.OBJECT;
            String key = object
                    ? Passage.OBJECT + version.passage.source(at, at + 1).of(version.source)
                    : whole == 0 && version.passage.has(Mark.LINE_BREAK, at) ? "\n" : span.of(text);
            // A raised citation is typed anew, not pieced together from the signs of the old one.
            boolean raised = whole == 0 && !object && version.passage.has(Mark.SUPERSCRIPT, at);
            tokens.add(new Token(raised ? "^" + key : key, span, object || whole > 0));
        }
        return tokens;
    }

    private static int wholeAt(String text, int at, List<String> wholes) {
        int longest = 0;
        for (String whole : wholes) {
            longest = text.startsWith(whole, at) ? Math.max(longest, whole.length()) : longest;
        }
        return longest;
    }

    /** A number is a word of its own even if it clings to one, as a raised number or a year's letter does. */
    private static int endOfWord(String text, int start) {
        int first = text.codePointAt(start);
        int end = start + Character.charCount(first);
        while (end < text.length()
                && ((isLetter(first) && isLetter(text.codePointAt(end)))
                        || (Character.isDigit(first) && Character.isDigit(text.charAt(end))))) {
            end += Character.charCount(text.codePointAt(end));
        }
        return end;
    }

    private static boolean isLetter(int c) {
        return (Character.isLetter(c) && !Character.isIdeographic(c))
                || Character.getType(c) == Character.NON_SPACING_MARK;
    }
}

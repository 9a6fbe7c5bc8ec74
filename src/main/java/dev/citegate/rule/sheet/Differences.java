package dev.citegate.rule.sheet;

import com.github.difflib.DiffUtils;
import com.github.difflib.algorithm.myers.MyersDiff;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.DeltaType;
import dev.citegate.csl.EntryComparison;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.text.Edit;
import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** The stretches in which an entry differs from its rendering, and the edits that close them. */
final class Differences {
    /** A DOI or an address is one token, so that no edit reaches into it. */
    private static final Pattern TOKEN = Pattern.compile(
            "(?:10\\.\\d{4,9}/|(?:https?://|www\\.)(?!(?:dx\\.)?doi\\.org))\\S*[^\\s.,;>\\]]|[\\p{L}\\p{M}\\d]++|(?s:.)");

    /** An entry that differs in more places is set anew, and so gets the sheet's no-break spaces and quotation marks too. */
    private static final int FEW = 3;

    /** A stretch of the entry, and what stands for it in the rendering; both as indexes. */
    record Stretch(Span own, Span set) {}

    private record Token(String text, int marks, Span at) {
        boolean isLike(Token other) {
            return text.equals(other.text) && marks == other.marks;
        }
    }

    private final EntryComparison comparison;
    private final Passage entry;
    private final Passage expected;
    private final List<Stretch> stretches;

    /** @param marksCount whether the format shows italics and bold */
    Differences(EntryComparison comparison, boolean marksCount) {
        this.comparison = comparison;
        entry = comparison.entry();
        expected = marksCount
                ? comparison.expected().text()
                : Passage.of(comparison.expected().text().text());
        List<Stretch> found = between(tokens(entry, true, false), tokens(expected, true, false));
        stretches = found.size() > FEW ? between(tokens(entry, true, true), tokens(expected, true, true)) : found;
    }

    /** What the style does otherwise, as the predicate of a sentence. */
    String told() {
        return DifferenceWording.of(comparison, between(tokens(entry, false, false), tokens(expected, false, false)));
    }

    Span place() {
        return entry.source(
                stretches.get(0).own.start(),
                stretches.get(stretches.size() - 1).own.end());
    }

    /** None if a link, a comment or markup that opens the entry is in the way. */
    Optional<List<Edit>> edits(Manuscript manuscript) {
        List<Edit> edits = new ArrayList<>();
        for (Stretch stretch : stretches) {
            int from = stretch.own.start();
            int to = stretch.own.end();
            Span source = entry.source(from, to);
            boolean afterClosers = from == to ? entry.has(Mark.LINK, from - 1) : entry.fontAt(from) != 0;
            int start =
                    !afterClosers ? source.start() : entry.source(from, from).start();
            if (afterClosers && entry.has(Mark.LINK, from - 1)) {
                start = manuscript.markup().afterClosers(manuscript.source(), start);
            }
            int end = from < to && entry.fontAt(to - 1) != 0
                    ? entry.source(to, Math.min(to + 1, entry.length())).start()
                    : Math.max(start, source.end());
            if (to == entry.length() && entry.fontAt(to - 1) != 0) {
                end = manuscript.markup().afterClosers(manuscript.source(), end);
            }
            Span span = new Span(start, end);
            if ((from == 0 && afterClosers)
                    || IntStream.range(from, to).anyMatch(at -> entry.has(Mark.LINK, at))
                    || !manuscript.markersIn(span).isEmpty()) {
                return Optional.empty();
            }
            edits.add(
                    Edit.replace(span, manuscript.markup().of(expected.slice(stretch.set.start(), stretch.set.end()))));
        }
        return Optional.of(edits);
    }

    /** Only unmarked tokens part two stretches, so an edit replaces italics whole or not at all. */
    private static List<Stretch> between(List<Token> own, List<Token> set) {
        List<Stretch> found = new ArrayList<>();
        int ownStart = 0;
        int setStart = 0;
        boolean differs = false;
        for (AbstractDelta<Token> delta : DiffUtils.diff(own, set, new MyersDiff<>(Token::isLike), null, true)
                .getDeltas()) {
            differs |= delta.getType() != DeltaType.EQUAL;
            for (int i = 0;
                    delta.getType() == DeltaType.EQUAL && i < delta.getSource().size();
                    i++) {
                Token left = own.get(delta.getSource().getPosition() + i);
                Token right = set.get(delta.getTarget().getPosition() + i);
                if (left.marks == 0) {
                    if (differs) {
                        found.add(
                                new Stretch(new Span(ownStart, left.at.start()), new Span(setStart, right.at.start())));
                    }
                    differs = false;
                    ownStart = left.at.end();
                    setStart = right.at.end();
                }
            }
        }
        return found;
    }

    /** An empty token closes the row, so that a difference at the end has something after it. */
    private static List<Token> tokens(Passage text, boolean withMarks, boolean exact) {
        List<Token> tokens = new ArrayList<>();
        TOKEN.matcher(EntryComparison.typed(text.text()))
                .results()
                .forEach(match -> tokens.add(new Token(
                        exact && StringUtils.containsOnly(match.group(), " \"")
                                ? text.text().substring(match.start(), match.end())
                                : match.group(),
                        withMarks ? text.fontAt(match.start()) | text.fontAt(match.end() - 1) : 0,
                        new Span(match.start(), match.end()))));
        tokens.add(new Token("", 0, Span.at(text.length())));
        return tokens;
    }
}

package dev.citegate.report.html;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.Chunk;
import dev.citegate.audit.Audit;
import dev.citegate.audit.Change;
import dev.citegate.audit.Redline;
import dev.citegate.audit.Redline.Run;
import dev.citegate.audit.Redlines;
import dev.citegate.report.View;
import dev.citegate.rule.Finding;
import dev.citegate.text.Counts;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * The corrections as before and after. Those that are alike share a row, unless the author may choose among them.
 *
 * @param made whether they are in a corrected draft, rather than on offer
 */
record HtmlCorrections(boolean made, boolean choosable, int count, List<Row> rows, Map<Fault, String> rowIds) {
    private static final int FEWEST_OF_A_KIND = 3;
    private static final int MOST_TOKENS = 1000;
    private static final Pattern TOKEN = Pattern.compile("[\\p{L}\\p{M}\\p{N}&&\\P{IsHan}]++|.", Pattern.DOTALL);

    /**
     * One correction.
     *
     * @param choice the id by which it is declined
     * @param story stands in for before and after, as when an entry has moved
     */
    record Row(
            String id,
            String choice,
            Anchors.PlaceList places,
            List<Stretch> before,
            List<Stretch> after,
            String story,
            List<Phrase> basis,
            String rule) {}

    record Stretch(MarkedText.Piece piece, boolean changed) {}

    record Fault(String rule, int offset) {}

    /** A rule, and how many corrections it makes. */
    record Kind(String rule, long count) {}

    /** The rules whose corrections can be unticked at once, the busiest first. */
    public List<Kind> kinds() {
        return rows.stream()
                .collect(Collectors.groupingBy(Row::rule, LinkedHashMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .filter(kind -> kind.getValue() >= FEWEST_OF_A_KIND)
                .map(kind -> new Kind(kind.getKey(), kind.getValue()))
                .sorted(Comparator.comparingLong(Kind::count).reversed())
                .toList();
    }

    public boolean any() {
        return count > 0;
    }

    public String counted() {
        return Counts.of(count, "correction");
    }

    Optional<String> rowOf(Finding finding) {
        return Optional.ofNullable(
                rowIds.get(new Fault(finding.rule(), finding.span().start())));
    }

    static HtmlCorrections of(Audit audit, View view, boolean choosable, Anchors anchors, HtmlManuscript manuscript) {
        List<Redline> redlines = Redlines.of(audit);
        Map<Object, List<Redline>> alike = redlines.stream()
                .collect(Collectors.groupingBy(
                        redline -> choosable ? redline : wording(redline), LinkedHashMap::new, Collectors.toList()));
        List<Row> rows = new ArrayList<>();
        Map<Fault, String> rowIds = new HashMap<>();
        for (List<Redline> group : alike.values()) {
            String id = anchors.id("correction", rows.size() + 1);
            List<Span> words = group.stream().map(HtmlCorrections::words).toList();
            Row row = row(id, group.get(0), anchors.places(words));
            words.forEach(span -> manuscript.markCorrection(span, new HtmlManuscript.Corrected(id, row.basis)));
            group.forEach(redline ->
                    rowIds.putIfAbsent(new Fault(row.rule, redline.change().offset()), id));
            rows.add(row);
        }
        return new HtmlCorrections(view == View.CORRECTED, choosable, redlines.size(), rows, rowIds);
    }

    private static List<Object> wording(Redline redline) {
        Change change = redline.change();
        return List.of(change.rule(), change.story(), change.basis(), redline.before(), redline.after());
    }

    /** An insertion is shown at the character that it follows. */
    private static Span words(Redline redline) {
        Span span = redline.span();
        return span.isEmpty() && span.start() > redline.change().offset()
                ? new Span(span.start() - 1, span.end())
                : span;
    }

    private static Row row(String id, Redline redline, Anchors.PlaceList places) {
        Change change = redline.change();
        List<Run> before = tokens(redline.before());
        List<Run> after = tokens(redline.after());
        List<AbstractDelta<Run>> deltas =
                change.story().isEmpty() ? DiffUtils.diff(before, after).getDeltas() : List.of();
        return new Row(
                id,
                redline.id(),
                places,
                stretches(before, deltas.stream().map(AbstractDelta::getSource)),
                stretches(after, deltas.stream().map(AbstractDelta::getTarget)),
                change.story().matches("(?s)\\p{Ll}+(?: (?!\\p{Lu}).*)?")
                        ? StringUtils.capitalize(change.story())
                        : change.story(),
                Phrase.of(change.basis()),
                change.rule());
    }

    private static List<Run> tokens(List<Run> runs) {
        List<Run> tokens = runs.stream()
                .flatMap(run -> TOKEN.matcher(run.text()).results().map(token -> new Run(token.group(), run.marks())))
                .collect(Collectors.toCollection(ArrayList::new));
        if (tokens.size() > MOST_TOKENS) {
            tokens.subList(MOST_TOKENS, tokens.size()).clear();
            tokens.add(new Run("…", Set.of()));
        }
        return tokens;
    }

    private static List<Stretch> stretches(List<Run> tokens, Stream<Chunk<Run>> changes) {
        BitSet changed = new BitSet();
        changes.forEach(chunk -> changed.set(chunk.getPosition(), chunk.getPosition() + chunk.size()));
        List<Stretch> stretches = new ArrayList<>();
        int next = 0;
        while (next < tokens.size()) {
            int first = next;
            StringBuilder text = new StringBuilder();
            while (next < tokens.size()
                    && changed.get(next) == changed.get(first)
                    && tokens.get(next).marks().equals(tokens.get(first).marks())) {
                text.append(tokens.get(next++).text());
            }
            List<String> tags = MarkedText.tags(tokens.get(first).marks()::contains);
            stretches.add(new Stretch(new MarkedText.Piece(text.toString(), tags, "", ""), changed.get(first)));
        }
        return stretches;
    }
}

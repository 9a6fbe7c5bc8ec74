package dev.citegate.report.html;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.Chunk;
import dev.citegate.audit.Audit;
import dev.citegate.audit.Change;
import dev.citegate.report.View;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/**
 * The corrections as before and after. Those that are alike share a row.
 *
 * @param made whether they are in a corrected draft, rather than on offer
 */
record HtmlCorrections(boolean made, int count, List<Row> rows) {
    private static final int LONGEST_SIDE = 1000;
    private static final int LONGEST_MOVED = 90;
    private static final Pattern TOKEN = Pattern.compile("[\\p{L}\\p{M}\\p{N}&&\\P{IsHan}]++|.", Pattern.DOTALL);

    /** A {@code story} stands in for {@code after}, as when an entry has moved. */
    record Row(
            String id,
            Anchors.PlaceList places,
            List<Stretch> before,
            List<Stretch> after,
            String story,
            List<Phrase> basis,
            String rule) {}

    record Stretch(String text, boolean changed) {}

    static HtmlCorrections of(Audit audit, View view, Anchors anchors, HtmlManuscript manuscript) {
        List<Change> changes = audit.changes();
        Map<List<String>, List<Change>> alike = changes.stream()
                .collect(Collectors.groupingBy(
                        change ->
                                List.of(change.rule(), change.before(), change.after(), change.story(), change.basis()),
                        LinkedHashMap::new,
                        Collectors.toList()));
        List<Row> rows = new ArrayList<>();
        for (List<Change> group : alike.values()) {
            String id = anchors.id("correction", rows.size() + 1);
            List<Integer> offsets = group.stream().map(Change::offset).toList();
            offsets.forEach(offset -> manuscript.markCorrection(offset, id));
            rows.add(row(id, group.get(0), anchors.places(offsets)));
        }
        return new HtmlCorrections(view == View.CORRECTED, changes.size(), rows);
    }

    private static Row row(String id, Change change, Anchors.PlaceList places) {
        boolean told = !change.story().isEmpty();
        List<String> before = tokens(change.before(), told ? LONGEST_MOVED : LONGEST_SIDE);
        List<String> after = tokens(told ? "" : change.after(), LONGEST_SIDE);
        List<AbstractDelta<String>> deltas =
                told ? List.of() : DiffUtils.diff(before, after).getDeltas();
        return new Row(
                id,
                places,
                stretches(before, deltas.stream().map(AbstractDelta::getSource).toList()),
                stretches(after, deltas.stream().map(AbstractDelta::getTarget).toList()),
                change.story(),
                Phrase.of(change.basis()),
                change.rule());
    }

    private static List<String> tokens(String text, int longest) {
        return TOKEN.matcher(StringUtils.abbreviate(text.strip(), "…", longest))
                .results()
                .map(MatchResult::group)
                .toList();
    }

    private static List<Stretch> stretches(List<String> tokens, List<Chunk<String>> changes) {
        List<Stretch> stretches = new ArrayList<>();
        int copied = 0;
        for (Chunk<String> change : changes) {
            stretches.add(new Stretch(String.join("", tokens.subList(copied, change.getPosition())), false));
            stretches.add(new Stretch(String.join("", change.getLines()), true));
            copied = change.getPosition() + change.size();
        }
        stretches.add(new Stretch(String.join("", tokens.subList(copied, tokens.size())), false));
        return stretches.stream().filter(stretch -> !stretch.text().isEmpty()).toList();
    }
}

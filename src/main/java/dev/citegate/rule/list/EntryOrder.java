package dev.citegate.rule.list;

import dev.citegate.citation.Family;
import dev.citegate.reference.Entry;
import dev.citegate.reference.RefList;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.Fix;
import dev.citegate.rule.FormatRule;
import dev.citegate.style.ListOrder;
import dev.citegate.style.Profile;
import dev.citegate.text.Folding;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Entries stand in alphabetical order, and Chinese ones by the strokes of the surname. */
public final class EntryOrder implements FormatRule {
    /** Past this many, the list as a whole is unsorted. */
    private static final int MOST_TOLD_APART = 20;

    @Override
    public String id() {
        return "list-order";
    }

    @Override
    public List<Finding> check(Draft draft) {
        Profile style = draft.profile().orElse(null);
        if (style == null || style.family() == Family.NUMERIC) {
            return style != null && draft.isTypeset() ? byFirstCitation(draft, style) : List.of();
        }
        List<Finding> findings = new ArrayList<>();
        for (List<Entry> group : groups(draft.references())) {
            List<EntryRun> runs = EntryRun.of(group);
            findings.addAll(check(draft, style, runs));
            latinFirst(style, runs).ifPresent(findings::add);
            runs.stream()
                    .filter(run -> run.entries().size() > 1)
                    .forEach(run -> findings.addAll(withinRun(draft, style, run)));
        }
        return findings;
    }

    /** LaTeX numbers a hand-written list as it stands. Many that look like IEEE are alphabetical, so it needs naming. */
    private List<Finding> byFirstCitation(Draft draft, Profile style) {
        if (!draft.styleChoice().isNamed() || draft.references().parts().size() > 1) {
            return List.of();
        }
        List<EntryRun> runs = EntryRun.of(draft.entries());
        return check(draft, style, runs, Sorting.byFirstCitation(runs, draft.citations()));
    }

    /** A journal may ask for this order, so it is only flagged. */
    private Optional<Finding> latinFirst(Profile style, List<EntryRun> runs) {
        List<EntryRun> sorted = style.isChinese() ? Sorting.of(runs, style).sorted() : List.of();
        if (sorted.isEmpty() || isChinese(sorted.get(0)) || !isChinese(sorted.get(sorted.size() - 1))) {
            return Optional.empty();
        }
        return Optional.of(
                warning(sorted.get(0).head().span(), "Entries in Latin script stand before the Chinese ones.")
                        .suggesting("Put the Chinese entries first, unless the journal asks otherwise."));
    }

    private static boolean isChinese(EntryRun run) {
        return Folding.hasHan(ListOrder.heading(run.work()));
    }

    /** A line without a digit that is no reference may be a sub-heading, so nothing moves across it. */
    static List<List<Entry>> groups(RefList list) {
        List<List<Entry>> groups = new ArrayList<>();
        for (List<Entry> group :
                list.parts().stream().flatMap(part -> part.groups().stream()).toList()) {
            int start = 0;
            for (int i = 0; i <= group.size(); i++) {
                if (i == group.size() || mayBeHeading(group.get(i))) {
                    groups.add(group.subList(start, i));
                    start = i + 1;
                }
            }
        }
        return groups;
    }

    private static boolean mayBeHeading(Entry entry) {
        return !entry.isParsed() && entry.text().chars().noneMatch(Character::isDigit);
    }

    /** The entry that spells the names out must stay on top, so a move that involves it is left to the author. */
    private List<Finding> withinRun(Draft draft, Profile style, EntryRun run) {
        if (!run.entries().stream()
                .allMatch(entry -> entry.work().authors().equals(run.work().authors()))) {
            return List.of();
        }

        List<EntryRun> entries = run.singly();
        List<EntryRun> sorted = Sorting.of(entries, style).sorted();
        if (sorted.isEmpty() || sorted.get(0).position() == 0) {
            return check(draft, style, entries);
        }
        return List.of(warning(
                        sorted.get(0).head().span(),
                        "This is the author's first work in the order of " + style.title() + ".")
                .suggesting("Move it up, with the name in place of its dash."));
    }

    private List<Finding> check(Draft draft, Profile style, List<EntryRun> runs) {
        return check(draft, style, runs, Sorting.of(runs, style));
    }

    private List<Finding> check(Draft draft, Profile style, List<EntryRun> runs, Sorting sorting) {
        if (sorting.misplaced().isEmpty()) {
            return List.of();
        }
        List<Finding> findings = new ArrayList<>();
        for (Moves.Batch batch : new Moves(draft.manuscript(), runs, sorting).batches()) {
            String story = batch.moves().stream()
                    .map(move -> move.run().name() + " moved " + move.place())
                    .collect(Collectors.joining("; "));
            String order = style.family() == Family.NUMERIC
                    ? "entries stand in the order of their first citations"
                    : Folding.hasHan(story)
                            ? "Chinese entries stand together, by the strokes of the surname"
                            : "entries stand in alphabetical order";
            int count = batch.moves().size();
            Fix fix = new Fix(
                    batch.edits(),
                    style.title() + ": " + order,
                    count > MOST_TOLD_APART ? count + " entries moved into order" : story);
            faults(batch.moves())
                    .forEach(finding -> findings.add(
                            fix.edits().isEmpty() ? finding.suggesting("Move it by hand.") : finding.fixedBy(fix)));
        }
        return findings;
    }

    private List<Finding> faults(List<Moves.Move> moves) {
        if (moves.size() > MOST_TOLD_APART) {
            Span all = moves.stream()
                    .map(move -> move.run().head().span())
                    .reduce(Span::cover)
                    .orElseThrow();
            return List.of(error(
                    all, "The list is not in order: " + moves.size() + " entries from here on belong elsewhere."));
        }
        return moves.stream()
                .map(move -> error(
                        move.run().head().span(),
                        move.run().name() + " is out of order: it belongs " + move.place() + "."))
                .toList();
    }
}

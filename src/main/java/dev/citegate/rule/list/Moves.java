package dev.citegate.rule.list;

import dev.citegate.manuscript.Capability;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.reference.Entry;
import dev.citegate.text.Edit;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The edits that move whole runs of a group, with their markers. */
final class Moves {
    /**
     * One misplaced run.
     *
     * @param place where it belongs: "after Ito (2020)"
     */
    record Move(EntryRun run, String place, List<Edit> edits) {}

    /** Moves that are made together; without edits if they cannot be made. */
    record Batch(List<Move> moves, List<Edit> edits) {
        static Batch of(List<Move> moves) {
            return new Batch(
                    moves, moves.stream().flatMap(move -> move.edits.stream()).toList());
        }
    }

    private final Manuscript manuscript;
    private final String source;
    private final List<EntryRun> runs;
    private final Sorting sorting;
    private final int firstStaying;

    Moves(Manuscript manuscript, List<EntryRun> runs, Sorting sorting) {
        this.manuscript = manuscript;
        this.source = manuscript.source();
        this.runs = runs;
        this.sorting = sorting;
        this.firstStaying = runs.stream()
                .filter(run -> !sorting.moves(run))
                .findFirst()
                .orElseThrow()
                .position();
    }

    /** Each move on its own, except that those whose edits meet go together, so that one pass sorts any list. */
    List<Batch> batches() {
        List<Move> moves = moves();
        // Where a typesetter numbers the list, a label is a key even if it is all digits.
        if (manuscript.has(Capability.CONVERSION)
                && runs.stream().flatMap(run -> run.entries().stream()).allMatch(Moves::isNumbered)) {
            return List.of(new Batch(moves, refill()));
        }
        Map<Integer, Long> movesAtOffset = moves.stream()
                .flatMap(Moves::ends)
                .collect(Collectors.groupingBy(offset -> offset, Collectors.counting()));
        List<Batch> batches = new ArrayList<>();
        List<Move> meeting = new ArrayList<>();
        for (Move move : moves) {
            if (ends(move).anyMatch(offset -> movesAtOffset.getOrDefault(offset, 0L) > 1)) {
                meeting.add(move);
            } else {
                batches.add(Batch.of(List.of(move)));
            }
        }
        if (!meeting.isEmpty()) {
            batches.add(Batch.of(meeting));
        }
        return batches;
    }

    private List<Move> moves() {
        List<EntryRun> sorted = sorting.sorted();
        List<Move> moves = new ArrayList<>();
        EntryRun anchor =
                sorted.stream().filter(run -> !sorting.moves(run)).findFirst().orElseThrow();
        boolean after = false;
        for (int i = 0; i < sorted.size(); i++) {
            EntryRun run = sorted.get(i);
            if (sorting.moves(run)) {
                String place = i == 0
                        ? "before " + sorted.get(1).name()
                        : "after " + sorted.get(i - 1).name();
                moves.add(new Move(run, place, edits(run, anchor, after)));
            } else {
                anchor = run;
                after = true;
            }
        }
        return moves;
    }

    private static Stream<Integer> ends(Move move) {
        return move.edits.stream()
                .flatMap(edit -> Stream.of(edit.span().start(), edit.span().end()))
                .distinct();
    }

    private static boolean isNumbered(Entry entry) {
        return entry.label()
                .filter(label -> label.text().chars().allMatch(Character::isDigit))
                .isPresent();
    }

    /** Cuts a run out with the gap on its inner side and sets it next to one that stays; empty if the gap holds text. */
    private List<Edit> edits(EntryRun run, EntryRun anchor, boolean after) {
        int neighbour = run.position() < firstStaying ? run.position() + 1 : run.position() - 1;
        Span extent = run.extent();
        Span other = runs.get(neighbour).extent();
        Span gap = new Span(Math.min(extent.end(), other.end()), Math.max(extent.start(), other.start()));
        String separator = gap.of(source);
        if (!manuscript.markup().onlyParts(separator)) {
            return List.of();
        }
        int place = after ? anchor.extent().end() : anchor.extent().start();
        Edit text = Edit.move(extent, Span.at(place), extent.of(source));
        Edit parting = Edit.insert(place, separator);
        return List.of(Edit.delete(extent.cover(gap)), after ? parting : text, after ? text : parting);
    }

    /** Sorts a numbered list in one step, since the numbers stay where they are. */
    private List<Edit> refill() {
        List<Entry> wanted =
                sorting.sorted().stream().flatMap(run -> run.entries().stream()).toList();
        List<Entry> slots =
                wanted.stream().sorted(Comparator.comparingInt(Entry::index)).toList();
        List<Edit> edits = new ArrayList<>();
        for (int i = 0; i < slots.size(); i++) {
            Entry entry = wanted.get(i);
            Span extent = entry.extent();
            Span label = entry.label().orElseThrow().span();
            if (entry.index() != slots.get(i).index()) {
                String text = source.substring(extent.start(), label.start())
                        + slots.get(i).label().orElseThrow().text()
                        + source.substring(label.end(), extent.end());
                edits.add(Edit.move(extent, slots.get(i).extent(), text));
            }
        }
        return List.copyOf(edits);
    }
}

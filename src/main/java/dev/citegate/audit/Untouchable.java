package dev.citegate.audit;

import dev.citegate.citation.Citation;
import dev.citegate.convert.ConversionGap;
import dev.citegate.manuscript.Capability;
import dev.citegate.manuscript.Layout;
import dev.citegate.manuscript.ManagedText;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.manuscript.Pin;
import dev.citegate.manuscript.compare.Reordering;
import dev.citegate.reference.Entry;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.Fix;
import dev.citegate.text.Edit;
import dev.citegate.text.Sorted;
import dev.citegate.text.Span;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Leaves to the author what a tracked change cannot do: edit a field, or move a paragraph that something is tied to. */
final class Untouchable {
    private static final int LONGEST_PROPOSAL = 600;
    private static final int MOST_EXTRA_MOVES = 3;
    private static final String BY_HAND =
            "Put the list in order by hand, with Cut and Paste: a tracked move would lose a"
                    + " comment, a link's target or something else that is tied to an entry.";

    private Untouchable() {}

    /** The findings, with advice in place of such fixes. */
    static List<Finding> advise(List<Finding> findings, Manuscript manuscript) {
        if (!manuscript.has(Capability.TRACKED_CHANGES)) {
            return findings;
        }
        List<Finding> advised =
                findings.stream().map(finding -> advise(finding, manuscript)).toList();
        Layout layout = manuscript.layout();
        if (arePossible(
                advised.stream()
                        .flatMap(finding -> moves(finding, manuscript))
                        .distinct()
                        .toList(),
                layout)) {
            return advised;
        }
        return advised.stream()
                .map(finding -> moves(finding, manuscript).allMatch(move -> isFree(move, layout))
                        ? finding
                        : finding.withoutFix().suggesting(BY_HAND))
                .toList();
    }

    /** The program that writes some of the draft's citations or entries, which are then not ours to convert. */
    static Optional<ManagedText> firstField(Draft draft) {
        return Stream.concat(
                        draft.citations().citations().stream().map(Citation::span),
                        draft.entries().stream().map(Entry::span))
                .flatMap(span -> fields(span, draft.manuscript()))
                .findFirst();
    }

    /** A list that cannot be reordered is rewritten where it stands, so what is tied to an entry ends up on another. */
    static Stream<ConversionGap> leftBehind(List<Edit> conversion, Draft draft) {
        Layout layout = draft.manuscript().layout();
        List<Edit> moves = conversion.stream()
                .filter(edit ->
                        edit.moves() && draft.references().covers(edit.origin().start()))
                .toList();
        if (Reordering.moves(order(moves, layout), pins(layout)).isPresent()) {
            return Stream.empty();
        }
        return moves.stream()
                .map(Edit::origin)
                .filter(entry -> layout.placeOf(entry.start())
                        .filter(place -> place.pin() == Pin.TIED)
                        .isPresent())
                .map(entry -> new ConversionGap(
                        entry,
                        "A comment, a tracked change or a link's target is tied to this entry, and in a Word file it stays behind when the list is put in its new order.",
                        "Move it to the entry's new place by hand."));
    }

    private static Finding advise(Finding finding, Manuscript manuscript) {
        List<Edit> edits = finding.fix().map(Fix::edits).orElse(List.of());
        Optional<ManagedText> field = (edits.isEmpty()
                        ? Stream.of(finding.span())
                        : edits.stream().map(Edit::span))
                .flatMap(span -> fields(span, manuscript))
                .findFirst();
        if (field.isEmpty()) {
            return finding;
        }
        String advice = finding.fix()
                .map(fix -> proposal(fix, field.get().span().cover(finding.span()), manuscript.source()))
                .orElse(finding.suggestion());
        return finding.withoutFix().suggesting((advice + " " + remedy(field.get(), edits)).strip());
    }

    private static Stream<Edit> moves(Finding finding, Manuscript manuscript) {
        return finding.fix().stream()
                .flatMap(fix -> fix.edits().stream())
                .filter(edit -> edit.moves() && isWholeBlock(edit.origin(), manuscript));
    }

    /** A pinned entry can stay while others move round it, but not if that sets half the list moving. */
    private static boolean arePossible(List<Edit> moves, Layout layout) {
        if (moves.isEmpty()) {
            return true;
        }
        int[] order = order(moves, layout);
        int fewest = Reordering.moves(order, old -> Pin.NONE).orElseThrow().cardinality();
        return Reordering.moves(order, pins(layout))
                .filter(moved -> moved.cardinality() <= fewest + MOST_EXTRA_MOVES)
                .isPresent();
    }

    private static boolean isFree(Edit move, Layout layout) {
        return placesIn(move.origin(), layout).allMatch(index -> pins(layout).apply(index) == Pin.NONE)
                && placesIn(move.origin().cover(move.span()), layout)
                        .noneMatch(index -> pins(layout).apply(index) == Pin.FIXED);
    }

    private static IntStream placesIn(Span span, Layout layout) {
        return IntStream.range(
                Math.max(0, Sorted.countUpTo(layout.places(), Layout.Place::start, span.start()) - 1),
                Sorted.countUpTo(layout.places(), Layout.Place::start, span.end() - 1));
    }

    /** The indexes of the paragraphs in their order after some moves. */
    private static int[] order(List<Edit> moves, Layout layout) {
        int[] offsets = layout.places().stream().mapToInt(Layout.Place::start).toArray();
        for (Edit move : moves) {
            // What is put in at the start of a paragraph goes before it.
            int target = move.span().start() - (move.span().isEmpty() ? 1 : 0);
            placesIn(move.origin(), layout).forEach(index -> offsets[index] = target);
        }
        return IntStream.range(0, offsets.length)
                .boxed()
                .sorted(Comparator.comparingInt(index -> offsets[index]))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    private static IntFunction<Pin> pins(Layout layout) {
        return index -> layout.places().get(index).pin();
    }

    /** A list is written anew from end to end, so what is added at the edge of an entry is lost too. */
    private static Stream<ManagedText> fields(Span span, Manuscript manuscript) {
        if (manuscript.locks().isEmpty()) {
            return Stream.empty();
        }
        Layout layout = manuscript.layout();
        return Stream.concat(
                layout.managedIn(span).stream(),
                manuscript
                        .blockAt(span.start())
                        .filter(block -> span.start() <= block.span().end())
                        .stream()
                        .flatMap(block -> layout.managedIn(block.span()).stream())
                        .filter(field -> field.kind() == ManagedText.Kind.LIST));
    }

    private static boolean isWholeBlock(Span span, Manuscript manuscript) {
        return manuscript
                .blockAt(span.start())
                .filter(block -> span.contains(block.passage().span()))
                .isPresent();
    }

    /** The field as a fix would leave it, unless that moves text or only lays it out. */
    private static String proposal(Fix fix, Span field, String source) {
        Span shown = fix.edits().stream().map(Edit::span).reduce(field, Span::cover);
        if (!fix.story().isEmpty() || shown.length() > LONGEST_PROPOSAL) {
            return "";
        }
        List<Edit> within = fix.edits().stream()
                .map(edit -> Edit.replace(edit.span().shifted(-shown.start()), edit.replacement()))
                .toList();
        return "It should read “" + Edit.apply(shown.of(source), within) + "”.";
    }

    private static String remedy(ManagedText field, List<Edit> edits) {
        String undone = ", whose next refresh would undo an edit here.";
        if (field.kind() == ManagedText.Kind.CROSS_REFERENCE) {
            return "This is a cross-reference: change what it points to, and update the field with F9.";
        }
        if (edits.stream().anyMatch(Edit::laysOut)) {
            return "Change the list's paragraph style, or the citation style in " + field.manager() + undone;
        }
        return (field.kind() == ManagedText.Kind.LIST ? "Change the item" : "Change the citation, its item")
                + " or the citation style in " + field.manager() + undone;
    }
}

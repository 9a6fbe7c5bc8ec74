package dev.citegate.referee;

import dev.citegate.citation.Citation;
import dev.citegate.citation.Cite;
import dev.citegate.citation.Link;
import dev.citegate.citation.Pointer;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.manuscript.Note;
import dev.citegate.referee.Objection.Harm;
import dev.citegate.reference.Entry;
import dev.citegate.text.Folding;
import dev.citegate.text.Scan;
import dev.citegate.text.Span;
import dev.citegate.work.Work;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/** Every place that cites a work cites the same work afterwards. */
final class WorksKept {
    /** A citation may move across this much punctuation. */
    private static final int DRIFT = 8;

    /** The citations that a reader meets together. Those of a note are met at its call. */
    private record Placed(Span place, List<Citation> citations) {}

    private final Snapshot before;
    private final OffsetMap offsets;
    private final Counterparts counterparts;
    private final List<Placed> earlier;
    private final List<Placed> later;

    WorksKept(Snapshot before, Snapshot after, OffsetMap offsets, Counterparts counterparts) {
        this.before = before;
        this.offsets = offsets;
        this.counterparts = counterparts;
        this.earlier = placed(before);
        this.later = placed(after);
    }

    List<Objection> objections() {
        List<Objection> objections = new ArrayList<>();
        for (Placed placed : earlier) {
            Span around = withPunctuation(placed.place);
            Span moved = offsets.after(around);
            List<Cite> now = citesAt(later, moved);
            for (Citation citation : placed.citations) {
                citation.cites().stream()
                        .filter(cite -> now.stream().noneMatch(other -> agree(cite, other)))
                        .flatMap(cite ->
                                objection(citation, cite, citesAt(earlier, widened(around, moved)), now).stream())
                        .findFirst()
                        .ifPresent(objections::add);
            }
        }
        return objections;
    }

    /** A citation that has become part of a longer one meets the works of its old neighbours there. */
    private Span widened(Span around, Span moved) {
        Span whole = Neighbours.touching(later, Placed::place, moved).stream()
                .map(Placed::place)
                .reduce(moved, Span::cover);
        return new Span(
                Math.max(0, around.start() - (moved.start() - whole.start())),
                around.end() + whole.end() - moved.end());
    }

    private Optional<Objection> objection(Citation citation, Cite lost, List<Cite> then, List<Cite> now) {
        List<Span> places = Stream.concat(Stream.of(citation.span()), lost.link().entry().map(Entry::span).stream())
                .toList();
        String named =
                "the citation at " + before.manuscript().place(citation.span().start());
        boolean foreign =
                now.stream().anyMatch(other -> other.isExact() && then.stream().noneMatch(cite -> agree(cite, other)));
        boolean listed = lost.link().entry().isPresent();
        boolean numberWithoutEntry = lost.link() instanceof Link.Orphan
                && lost.pointer() instanceof Pointer.Numeric
                && !before.references().isEmpty();
        if (foreign && (listed || numberWithoutEntry)) {
            return Optional.of(new Objection(Harm.DRAFT, places, named + " would lead to another work"));
        }
        return lost.link()
                .work()
                .filter(work -> !now.isEmpty() || !isNamedInSentence(citation, work))
                .map(work -> new Objection(
                        Harm.UNCERTAIN_CITATION, places, named + " would no longer be read as " + work.shortName()));
    }

    /** MLA cites a whole work by its author's name alone. */
    private static boolean isNamedInSentence(Citation citation, Work work) {
        return citation.form() == Citation.Form.NARRATIVE && !work.creators().isEmpty();
    }

    private boolean agree(Cite then, Cite now) {
        if (then.link() instanceof Link.Listed was && now.link() instanceof Link.Listed is) {
            return counterparts.areOneWork(was.target(), is.target());
        }
        return then.link()
                .work()
                .flatMap(was -> now.link().work().filter(is -> areAlike(was, is)))
                .isPresent();
    }

    /** For a work that has an entry on one side only. */
    private static boolean areAlike(Work was, Work is) {
        String title = Folding.key(was.title());
        String later = Folding.key(is.title());
        return title.isEmpty()
                || later.isEmpty()
                || later.startsWith(title)
                || title.startsWith(later)
                || (!was.url().isEmpty() && was.url().equals(is.url()))
                || (!was.doi().isEmpty() && was.doi().equalsIgnoreCase(is.doi()));
    }

    private Span withPunctuation(Span span) {
        String source = before.manuscript().source();
        IntPredicate punctuation = i -> isPunctuation(source.charAt(i));
        return new Span(
                Scan.back(span.start(), Math.max(0, span.start() - DRIFT), punctuation),
                Scan.forward(span.end(), Math.min(source.length(), span.end() + DRIFT), punctuation));
    }

    private static boolean isPunctuation(char c) {
        return !Character.isLetterOrDigit(c) && c != '\n' && c != '|';
    }

    private static List<Cite> citesAt(List<Placed> all, Span span) {
        return Neighbours.touching(all, Placed::place, span).stream()
                .flatMap(placed -> placed.citations.stream())
                .flatMap(citation -> citation.cites().stream())
                .toList();
    }

    private static List<Placed> placed(Snapshot draft) {
        Map<Integer, List<Span>> calls = new HashMap<>();
        for (Note note : draft.manuscript().notes()) {
            note.blocks().forEach(block -> calls.put(block.number(), note.calls()));
        }
        List<Placed> single = draft.citations().citations().stream()
                .flatMap(citation -> calls.getOrDefault(citation.block().number(), List.of(citation.span())).stream()
                        .map(place -> new Placed(place, List.of(citation))))
                .sorted(Comparator.comparing(Placed::place))
                .toList();
        List<Placed> groups = new ArrayList<>();
        for (int from = 0, to; from < single.size(); from = to) {
            Span place = single.get(from).place;
            for (to = from + 1; to < single.size() && adjoins(draft.manuscript(), place, single.get(to).place); to++) {
                place = place.cover(single.get(to).place);
            }
            groups.add(new Placed(
                    place,
                    single.subList(from, to).stream()
                            .flatMap(each -> each.citations.stream())
                            .toList()));
        }
        return groups;
    }

    /** As in "[1], [2]", with any hidden markers between them. */
    private static boolean adjoins(Manuscript manuscript, Span first, Span second) {
        Span gap = new Span(Math.min(first.end(), second.start()), second.start());
        int hidden = manuscript.markersIn(gap).stream()
                .mapToInt(marker -> marker.span().length())
                .sum();
        return gap.length() - hidden <= 2 && !gap.of(manuscript.source()).contains("\n\n");
    }
}

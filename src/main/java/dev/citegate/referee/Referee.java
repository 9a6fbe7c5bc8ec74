package dev.citegate.referee;

import dev.citegate.manuscript.Manuscript;
import dev.citegate.manuscript.Marker;
import dev.citegate.manuscript.bibtex.BibDatabase;
import dev.citegate.manuscript.bibtex.BibEntry;
import dev.citegate.referee.Objection.Harm;
import dev.citegate.text.Edit;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Every edit of one draft passes here: first for where it reaches, then for what the edited text says. */
public final class Referee {
    private final Snapshot before;
    private @Nullable LockedText locked;

    public Referee(Snapshot before) {
        this.before = before;
    }

    /** What edits that are made together would change, although no correction may. */
    public List<Objection> trespasses(List<Edit> edits) {
        // Most drafts have nothing to correct, and so never need their locks.
        if (locked == null) {
            locked = new LockedText(before);
        }
        List<Objection> breaches = locked.breaches(edits);
        return breaches.isEmpty() ? LabelsKept.moves(before, edits) : breaches;
    }

    /**
     * What the edited draft has lost.
     *
     * @param edits those that made it, in source order
     * @param vouched the places where a verified record supplied the new words
     */
    public List<Objection> losses(List<Edit> edits, List<Span> vouched, Snapshot after) {
        Counterparts counterparts = new Counterparts(before.references(), after.references());
        List<Objection> objections = new ArrayList<>();
        if (!markersOf(before.manuscript()).equals(markersOf(after.manuscript()))) {
            objections.add(new Objection(Harm.DRAFT, List.of(), "a hidden marker would be lost"));
        }
        if (!isAsReadable(
                before.manuscript().project().database(),
                after.manuscript().project().database())) {
            objections.add(new Objection(Harm.DRAFT, List.of(), "the library would no longer read as it does"));
        }
        objections.addAll(EntriesKept.objections(before.references(), counterparts, vouched));
        objections.addAll(ParagraphsKept.objections(before, edits, after));
        objections.addAll(LabelsKept.objections(before, counterparts));
        objections.addAll(new WorksKept(before, after, new OffsetMap(edits), counterparts).objections());
        return objections;
    }

    /** The same keys in the same order, no field fewer, and no new syntax error. */
    private static boolean isAsReadable(BibDatabase was, BibDatabase is) {
        return was.entries().size() == is.entries().size()
                && is.faults().size() <= was.faults().size()
                && IntStream.range(0, was.entries().size()).allMatch(i -> {
                    BibEntry old = was.entries().get(i);
                    BibEntry now = is.entries().get(i);
                    return old.key().equals(now.key())
                            && old.fields().size() <= now.fields().size();
                });
    }

    private static List<String> markersOf(Manuscript manuscript) {
        return manuscript.markers().stream().map(Marker::content).sorted().toList();
    }
}

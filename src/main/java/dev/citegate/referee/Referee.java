package dev.citegate.referee;

import dev.citegate.manuscript.Manuscript;
import dev.citegate.manuscript.Marker;
import dev.citegate.referee.Objection.Harm;
import dev.citegate.text.Edit;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.List;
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
        return locked.breaches(edits);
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
        objections.addAll(EntriesKept.objections(before.references(), counterparts, vouched));
        objections.addAll(LabelsKept.objections(before, counterparts));
        objections.addAll(new WorksKept(before, after, new OffsetMap(edits), counterparts).objections());
        return objections;
    }

    private static List<String> markersOf(Manuscript manuscript) {
        return manuscript.markers().stream().map(Marker::content).sorted().toList();
    }
}

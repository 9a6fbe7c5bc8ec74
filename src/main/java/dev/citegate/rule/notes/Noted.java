package dev.citegate.rule.notes;

import dev.citegate.citation.Citation;
import dev.citegate.citation.Cite;
import dev.citegate.citation.Family;
import dev.citegate.citation.Link;
import dev.citegate.citation.Pointer;
import dev.citegate.reference.Entry;
import dev.citegate.reference.Field;
import dev.citegate.reference.Reading;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.FormatRule;
import dev.citegate.style.Profile;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import dev.citegate.work.Work;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** One work as a note cites it. */
record Noted(Draft draft, Citation citation, Cite cite, Pointer.InNote pointer) {
    /** All of them in the order in which their notes are called, if the draft is held to a style of notes. */
    static List<Noted> all(Draft draft) {
        if (!applies(draft)) {
            return List.of();
        }
        List<Noted> all = new ArrayList<>();
        for (Citation citation : draft.citations().citations()) {
            for (Cite cite : citation.cites()) {
                if (cite.pointer() instanceof Pointer.InNote pointer) {
                    all.add(new Noted(draft, citation, cite, pointer));
                }
            }
        }
        all.sort(Comparator.comparingInt(Noted::call));
        return all;
    }

    /** Where the text calls the note. */
    int call() {
        List<Span> calls = pointer.note().calls();
        return (calls.isEmpty() ? cite.span() : calls.get(0)).start();
    }

    boolean is(Pointer.InNote.Length length) {
        return pointer.length() == length;
    }

    /** Whether the note was read so surely that a rule may judge and edit its parts. */
    boolean isClean() {
        return pointer.reading().quality() == Reading.Quality.CLEAN;
    }

    /** The work as the note itself describes it. */
    Work written() {
        return pointer.reading().work();
    }

    /** The bibliography entry, if it agrees in names and year and was read surely. */
    Optional<Entry> entry() {
        return cite.entryIf(Link.Agreement.EXACT).filter(Entry::isClean);
    }

    Optional<Span> span(Field field) {
        return Optional.ofNullable(pointer.reading().spans().get(field));
    }

    Passage passage() {
        return citation.block().passage();
    }

    /** The indexes of what a source span shows. */
    Span shown(Span source) {
        return passage().indexes(source);
    }

    Finding retyped(Finding finding, Span source, String wanted, String requirement) {
        return FormatRule.retyped(finding, passage(), draft.source(), shown(source), wanted, basis(requirement));
    }

    Profile style() {
        return draft.styleChoice().profile();
    }

    String basis(String requirement) {
        return style().title() + ": " + requirement;
    }

    static boolean applies(Draft draft) {
        return draft.profile()
                .filter(style -> style.family() == Family.NOTES && style.entries() != Profile.EntryCheck.BY_SHEET)
                .isPresent();
    }
}

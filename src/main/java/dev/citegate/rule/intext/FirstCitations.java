package dev.citegate.rule.intext;

import dev.citegate.rule.Draft;
import dev.citegate.style.CitationForm;
import dev.citegate.text.Span;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** Where each work is first cited, for a style that names more of its authors there. */
record FirstCitations(Set<Span> places) {
    static FirstCitations of(Draft draft) {
        Map<Integer, Span> byEntry = new HashMap<>();
        CitationForm form = draft.styleChoice().profile().citations();
        if (form.firstEtAlFrom() > form.etAlFrom()) {
            Cited.all(draft)
                    .filter(cited -> !cited.standsAlone())
                    .forEach(cited -> cited.cite()
                            .link()
                            .entry()
                            .ifPresent(entry -> byEntry.putIfAbsent(
                                    entry.index(), cited.cite().span())));
        }
        return new FirstCitations(Set.copyOf(byEntry.values()));
    }

    /** From how many authors on the names may be shortened here. */
    int mayShortenFrom(Cited cited) {
        return cited.form().etAlFrom(places.contains(cited.cite().span()));
    }

    /** From how many authors on they must be. A table or an abstract may start afresh. */
    int mustShortenFrom(Cited cited) {
        return cited.standsAlone() ? cited.form().etAlFrom(true) : mayShortenFrom(cited);
    }
}

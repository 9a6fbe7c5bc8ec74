package dev.citegate.rule.draft;

import dev.citegate.reference.Entry;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.crossref.CrossReferenceRule;
import dev.citegate.text.Counts;
import dev.citegate.text.Ids;
import java.util.List;

/** There is a reference list, and no citation was read: either the text has none, or it cites in an unknown way. */
public final class UncitedList implements CrossReferenceRule {
    public static final String ID = Ids.of(UncitedList.class);

    @Override
    public List<Finding> check(Draft draft) {
        List<Entry> entries = draft.entries();
        if (entries.isEmpty() || !draft.citations().isEmpty()) {
            return List.of();
        }
        return List.of(error(
                        entries.get(0).span(),
                        "The reference list has " + Counts.of(entries.size(), "entry")
                                + ", but no citation was read in the text, so the list was neither cross-checked nor reordered.")
                .suggesting("Cite the works where they are used. If the text does cite them, write the citations in a"
                        + " usual form, such as (Ito, 2020) or [1]. For a list on its own, give --ignore " + ID + "."));
    }
}

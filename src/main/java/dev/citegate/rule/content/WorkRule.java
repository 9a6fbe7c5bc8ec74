package dev.citegate.rule.content;

import dev.citegate.reference.Entry;
import dev.citegate.rule.Draft;
import java.util.List;

/** A rule on what an entry says, however it is written, which therefore holds in BibTeX files too. */
interface WorkRule extends ContentRule {
    @Override
    default List<Entry> entries(Draft draft) {
        return draft.references().all();
    }
}

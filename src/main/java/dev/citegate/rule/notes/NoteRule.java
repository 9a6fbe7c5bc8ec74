package dev.citegate.rule.notes;

import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.FormatRule;
import java.util.List;
import java.util.Optional;

/** A rule that judges each work of a note on its own. */
interface NoteRule extends FormatRule {
    Optional<Finding> check(Noted noted);

    @Override
    default List<Finding> check(Draft draft) {
        return Noted.all(draft).stream().flatMap(noted -> check(noted).stream()).toList();
    }
}

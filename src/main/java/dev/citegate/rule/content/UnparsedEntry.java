package dev.citegate.rule.content;

import dev.citegate.reference.Entry;
import dev.citegate.reference.Stubs;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import java.util.Optional;

/** An entry that cannot be read as a reference is kept, and said to be unchecked. */
public final class UnparsedEntry implements ContentRule {

    @Override
    public Optional<Finding> check(Entry entry, Draft draft) {
        if (entry.isParsed() || Stubs.isStub(entry)) {
            return Optional.empty();
        }
        return Optional.of(
                warning(entry.span(), "This entry could not be read as a reference, so its form was not checked.")
                        .suggesting("Give its author, year, title and source, or move it out of the list."));
    }
}

package dev.citegate.rule.crossref;

import dev.citegate.citation.Family;
import dev.citegate.reference.Entry;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import java.util.List;

/** One number or key on two entries. */
final class DuplicateLabel implements CrossReferenceRule {

    @Override
    public List<Finding> check(Draft draft) {
        if (draft.citations()
                .family()
                .filter(family -> family != Family.NUMERIC && family != Family.KEYS)
                .isPresent()) {
            return List.of();
        }
        return Twins.by(draft, DuplicateLabel::label).stream()
                .map(pair -> error(
                                pair.second().span(),
                                "Two entries have the label " + label(pair.second())
                                        + ", so a citation of it could mean either.")
                        .suggesting("Give this one or " + CiteNames.of(draft, pair.first())
                                + " a label of its own, and correct its citations."))
                .toList();
    }

    private static String label(Entry entry) {
        return entry.label().map(Entry.Label::text).orElse("");
    }
}

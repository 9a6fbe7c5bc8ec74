package dev.citegate.rule.completeness;

import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.verify.claim.Omission;
import java.util.List;

/** A paragraph of background cites nothing. */
final class UncitedParagraph implements CompletenessRule {

    @Override
    public List<Finding> check(Draft draft) {
        return draft.omissions().stream()
                .filter(omission -> omission.kind() == Omission.Kind.PARAGRAPH)
                .map(omission -> MissingCitationAdvice.offered(
                        note(
                                omission.span(),
                                "This paragraph cites nothing, in a part of the paper that rests on sources."),
                        omission,
                        draft))
                .toList();
    }
}

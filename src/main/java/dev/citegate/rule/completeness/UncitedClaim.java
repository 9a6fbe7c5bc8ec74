package dev.citegate.rule.completeness;

import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.text.Span;
import dev.citegate.verify.claim.Omission;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** A sentence of a kind that needs a source has none. */
final class UncitedClaim implements CompletenessRule {
    private static final int LONGEST_EXTRACT = 70;

    @Override
    public List<Finding> check(Draft draft) {
        return draft.omissions().stream()
                .flatMap(omission ->
                        finding(omission)
                                .map(finding -> MissingCitationAdvice.offered(finding, omission, draft))
                                .stream())
                .toList();
    }

    private Optional<Finding> finding(Omission omission) {
        Span span = omission.span();
        String words = "“" + StringUtils.abbreviate(omission.text(), "…", LONGEST_EXTRACT) + "” ";
        return switch (omission.kind()) {
            case STATISTIC -> Optional.of(warning(span, words + "gives a statistic without a citation."));
            case APPEAL_TO_RESEARCH -> Optional.of(warning(span, words + "appeals to research without citing it."));
            case TRUISM -> Optional.of(warning(span, words + "presents a specific finding as common knowledge."));
            case OWN_EARLIER_WORK ->
                Optional.of(warning(span, words + "refers to your earlier work without citing it."));
            case DEFINITION -> Optional.of(note(span, words + "gives a definition without a citation."));
            case PARAGRAPH -> Optional.empty();
        };
    }
}

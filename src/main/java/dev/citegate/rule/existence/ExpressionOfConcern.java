package dev.citegate.rule.existence;

import dev.citegate.catalog.Notice;
import dev.citegate.rule.Finding;
import java.util.stream.Stream;

/** A work that its journal has warned readers about. */
final class ExpressionOfConcern implements VerdictRule {

    @Override
    public Stream<Finding> check(JudgedWork checked) {
        return checked.verification().notices().stream()
                .filter(notice -> notice.kind() == Notice.Kind.EXPRESSION_OF_CONCERN)
                .limit(1)
                .map(notice -> warning(
                                checked.span(),
                                checked.name() + " received an expression of concern"
                                        + NoticeWording.details(notice, checked.draft()) + ".")
                        .suggesting("Find independent evidence for what you cite it for, or mention the concern."));
    }
}

package dev.citegate.rule.grounding;

import dev.citegate.rule.Category;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.Rule;
import dev.citegate.rule.Severity;
import dev.citegate.verify.claim.Grounding;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** Reports the claims that got one verdict. A claim is never rewritten. */
record ClaimRule(String id, Grounding.Verdict verdict, Severity severity) implements Rule {
    @Override
    public Category category() {
        return Category.GROUNDING;
    }

    @Override
    public List<Finding> check(Draft draft) {
        return draft.groundings().with(verdict).stream()
                .map(grounding -> new Finding(
                        id,
                        severity,
                        grounding.cite().span(),
                        grounding.source() + ": " + StringUtils.uncapitalize(grounding.reason()),
                        grounding.suggestion(),
                        Optional.empty()))
                .toList();
    }
}

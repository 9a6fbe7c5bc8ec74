package dev.citegate.rule.crossref;

import dev.citegate.citation.Citation;
import dev.citegate.citation.Cite;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A rule that judges each cite on its own. */
interface LinkRule extends CrossReferenceRule {
    Optional<Finding> check(Draft draft, Citation citation, Cite cite);

    @Override
    default List<Finding> check(Draft draft) {
        List<Finding> findings = new ArrayList<>();
        for (Citation citation : draft.citations().citations()) {
            citation.cites().forEach(cite -> check(draft, citation, cite).ifPresent(findings::add));
        }
        return findings;
    }
}

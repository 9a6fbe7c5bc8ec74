package dev.citegate.rule.existence;

import dev.citegate.catalog.link.LinkStatus;
import dev.citegate.rule.BuiltInRule;
import dev.citegate.rule.Category;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.PaperType;
import dev.citegate.verify.CitedLinks;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A cited page that is gone. A policy brief rests on such pages, and its readers have no library to turn to. */
final class BrokenLink implements BuiltInRule {

    @Override
    public Category category() {
        return Category.EXISTENCE;
    }

    @Override
    public List<Finding> check(Draft draft) {
        Map<String, LinkStatus> results = draft.verifications().coverage().links();
        if (results.isEmpty()) {
            return List.of();
        }
        boolean brief = draft.settings().paperType().equals(Optional.of(PaperType.POLICY_BRIEF));
        List<Finding> findings = new ArrayList<>();
        for (CitedLinks.Cited link : CitedLinks.in(draft.manuscript(), draft.references())) {
            LinkStatus status = results.get(link.url());
            if (status != null && status.outcome() == LinkStatus.Outcome.BROKEN) {
                String message = "The link " + link.url() + " is broken (" + status.reason() + ").";
                findings.add((brief ? warning(link.span(), message) : note(link.span(), message))
                        .suggesting("Give the page's new address, or that of an archived copy."));
            }
        }
        return findings;
    }
}

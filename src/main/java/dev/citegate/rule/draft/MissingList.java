package dev.citegate.rule.draft;

import dev.citegate.citation.Cite;
import dev.citegate.citation.Link;
import dev.citegate.citation.Pointer;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.crossref.CrossReferenceRule;
import dev.citegate.rule.crossref.CrossReferenceRules;
import dev.citegate.text.Counts;
import dev.citegate.text.Ids;
import java.util.List;

/** The text cites works, and there is neither a whole list nor a library to find them in. */
public final class MissingList implements CrossReferenceRule {
    public static final String ID = Ids.of(MissingList.class);

    @Override
    public List<Finding> check(Draft draft) {
        return CrossReferenceRules.whyListIsPartial(draft)
                .map(
                        reason -> List.of(
                                error(
                                                draft.entries().get(0).span(),
                                                "The reference list was probably not read whole from the PDF: " + reason
                                                        + ". Citations and entries were not cross-checked.")
                                        .suggesting(
                                                "Check the file that the PDF was made from. If the list is as short there, add the missing entries.")))
                .orElseGet(() -> absent(draft));
    }

    private List<Finding> absent(Draft draft) {
        if (!draft.references().isEmpty()
                || CrossReferenceRules.looksUpKeys(draft)
                || draft.citations().cites().anyMatch(cite -> cite.link().work().isPresent())) {
            return List.of();
        }
        List<Cite> lost = draft.citations()
                .cites()
                .filter(cite -> cite.link() instanceof Link.Orphan)
                .toList();
        if (lost.isEmpty()) {
            return List.of();
        }
        String advice = lost.get(0).pointer() instanceof Pointer.Key
                ? "Give the file that holds these keys with --library."
                : "Add a list under a heading such as “References”. `citegate run` drafts one for you to complete.";
        return List.of(error(
                        lost.get(0).span(),
                        "The text has " + Counts.of(lost.size(), "citation") + " but no reference list.")
                .suggesting(advice));
    }
}

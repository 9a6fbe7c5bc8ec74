package dev.citegate.audit;

import dev.citegate.catalog.Provider;
import dev.citegate.manuscript.Capability;
import dev.citegate.rule.Draft;
import dev.citegate.rule.crossref.CrossReferenceRules;
import dev.citegate.verify.claim.Grounding;
import dev.citegate.verify.claim.Groundings;
import java.util.ArrayList;
import java.util.List;

/** Says what an audit did not check, and what would let it. */
final class Unchecked {
    private Unchecked() {}

    static List<String> of(Review review, RecordRequirements brief) {
        Draft draft = review.original();
        List<String> unchecked = new ArrayList<>(draft.manuscript().project().unread());
        unchecked.addAll(draft.manuscript().layout().unread());
        if (draft.manuscript().project().isLibrary()) {
            // It has no text, so none was left unchecked.
            unchecked.addAll(draft.verifications().unchecked());
            return List.copyOf(unchecked);
        }
        if (draft.citations().isEmpty()) {
            unchecked.add("Cross-references: no in-text citations were found.");
        } else if (CrossReferenceRules.whyListIsPartial(draft).isPresent()) {
            unchecked.add("Cross-references: the reference list was not read whole; check the PDF's source file.");
        } else if (!CrossReferenceRules.canCrossCheck(draft)) {
            unchecked.add("Cross-references: no list or library holds the cited works; give a library with --library.");
        }
        if (draft.references().all().isEmpty()) {
            unchecked.add(
                    draft.manuscript().project().libraries().isEmpty()
                            ? "Entries, their order and their age: the draft has no reference list."
                            : "The library's entries: only those of the project's own BibTeX files are audited.");
        }
        if (review.current().profile().isEmpty()) {
            unchecked.add("Style rules: " + whyNoStyle(draft, brief) + ".");
        } else if (review.current().styleChoice().holdsListToItself()) {
            unchecked.add("The form of entries: they were compared only with each other; give --style "
                    + draft.styleChoice().profile().id() + " to hold them to it.");
        }
        if (draft.settings().authors().isEmpty()) {
            unchecked.add("Self-citation: the paper's authors are not named; give them with --author.");
        }
        if (draft.verifications().coverage().used().contains(Provider.BIBLIOGRAPHY)
                && draft.settings().literature().isEmpty()) {
            unchecked.add("The bibliography: no work could be read from it; name another with --bibliography.");
        }
        unchecked.addAll(draft.verifications().unchecked());
        Groundings groundings = draft.groundings();
        int open = groundings.with(Grounding.Verdict.UNVERIFIABLE).size();
        if (groundings.isEmpty() && !draft.citations().isEmpty()) {
            unchecked.add("Claims: no cited work's text or abstract is at hand; give the works with --sources.");
        } else if (open > 0) {
            unchecked.add("Claims: " + open + " of " + groundings.all().size()
                    + " could not be judged; --sources can supply the full texts.");
        }
        return List.copyOf(unchecked);
    }

    private static String whyNoStyle(Draft draft, RecordRequirements brief) {
        if ((!draft.manuscript().has(Capability.CONVERSION)
                        || !draft.references().stored().isEmpty()
                        || (draft.manuscript().project().isForPandoc() && CrossReferenceRules.looksUpKeys(draft)))
                && draft.references().isEmpty()) {
            return "the typesetter gives the citations and the list their form";
        }
        if (draft.styleChoice().isNamed()) {
            return "the draft has yet to be converted to "
                    + draft.styleChoice().profile().title();
        }
        return brief.citationFormat().isEmpty()
                ? "no style fits the draft; name one with --style"
                : "the record asks for “" + brief.citationFormat() + "”, which citegate has no rules for";
    }
}

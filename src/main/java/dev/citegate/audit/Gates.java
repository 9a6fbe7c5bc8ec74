package dev.citegate.audit;

import dev.citegate.citation.Citation;
import dev.citegate.citation.Cite;
import dev.citegate.citation.Link;
import dev.citegate.manuscript.Capability;
import dev.citegate.reference.Entry;
import dev.citegate.rule.Category;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.Phase;
import dev.citegate.rule.Places;
import dev.citegate.rule.Severity;
import dev.citegate.rule.crossref.CrossReferenceRules;
import dev.citegate.rule.draft.MissingList;
import dev.citegate.rule.draft.UncitedList;
import dev.citegate.rule.existence.ExistenceRules;
import dev.citegate.style.Profile;
import dev.citegate.text.Counts;
import dev.citegate.text.Edit;
import dev.citegate.text.Span;
import dev.citegate.verify.Verification;
import dev.citegate.verify.claim.Grounding;
import dev.citegate.verify.claim.Groundings;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Judges what is left after the corrections. */
final class Gates {
    private static final int MANY_ORPHANS = 5;
    private static final int MOST_NAMED = 25;

    /** A gate's outcome without its name. */
    private record Outcome(Gate.Status status, String detail) {
        static Outcome passed(String detail) {
            return new Outcome(Gate.Status.PASSED, detail);
        }

        static Outcome failed(String detail) {
            return new Outcome(Gate.Status.FAILED, detail);
        }

        static Outcome notChecked(String detail) {
            return new Outcome(Gate.Status.NOT_CHECKED, detail);
        }

        Gate named(String id, String title) {
            return new Gate(id, title, status, detail);
        }
    }

    private final Review review;
    private final Draft draft;
    private final List<Finding> remaining;
    private final Rulebook rulebook;

    private Gates(Review review, List<Finding> remaining, Rulebook rulebook) {
        this.review = review;
        this.draft = review.original();
        this.remaining = remaining;
        this.rulebook = rulebook;
    }

    static List<Gate> of(Review review, List<Finding> remaining, Rulebook rulebook) {
        Gates gates = new Gates(review, remaining, rulebook);
        return List.of(
                gates.crossReferences().named("no-orphans", "No orphans either way"),
                gates.format().named("no-format-errors", "No format error left"),
                gates.log().named("corrections-logged", "Every correction logged"),
                gates.flags().named("uncertainty-flagged", "Everything uncertain flagged"),
                gates.existence().named("sources-real", "No invented or retracted source"),
                gates.grounding().named("claims-supported", "No unsupported claim"));
    }

    private Outcome crossReferences() {
        List<Finding> orphans = remaining.stream()
                .filter(finding -> Metrics.ORPHAN_RULES.contains(finding.rule()))
                .toList();
        long others = errors(Category.CROSS_REFERENCE)
                .filter(finding -> !Metrics.ORPHAN_RULES.contains(finding.rule()))
                .count();
        if (CrossReferenceRules.whyListIsPartial(draft).isPresent()) {
            return Outcome.failed("The reference list was not read whole. Check the file that the PDF was made from.");
        }
        if (remaining.stream().anyMatch(finding -> finding.rule().equals(MissingList.ID))) {
            return Outcome.failed(
                    review.history().skeleton().isPresent()
                            ? "The draft had no reference list. Complete the one rebuilt at the end of the corrected draft."
                            : "The draft has no reference list. Add one, or give its library with --library.");
        }
        if (remaining.stream().anyMatch(finding -> finding.rule().equals(UncitedList.ID))) {
            return Outcome.failed(
                    "The draft has a reference list, but no citation was read in its text. Cite the works, in a usual form such as (Ito, 2020) or [1].");
        }
        if (orphans.size() > MANY_ORPHANS) {
            return Outcome.failed(
                    orphans.size() + " orphans: " + named(orphans)
                            + ". So many suggest that sources were lost or invented. Are they real? Confirm each, then add its entry or its citation, or remove it.");
        }
        if (!orphans.isEmpty()) {
            return Outcome.failed(Counts.of(orphans.size(), "orphan") + ": " + named(orphans)
                    + ". Add the missing entry or citation, or remove the orphan.");
        }
        if (others > 0) {
            return Outcome.failed(
                    "Text and list disagree in " + Counts.of(others, "place") + ". Check each against its source.");
        }
        if (draft.citations().isEmpty()) {
            return Outcome.notChecked("No citations were found.");
        }
        return CrossReferenceRules.canCrossCheck(draft)
                ? Outcome.passed("No orphan is left to resolve.")
                : Outcome.notChecked("There is nothing to look the citations up in.");
    }

    private Outcome format() {
        long left = errors(Category.FORMAT).count();
        Profile style = draft.styleChoice().profile();
        if (left == 0) {
            long warnings = remaining.stream()
                    .filter(finding -> finding.severity() == Severity.WARNING
                            && rulebook.categoryOf(finding.rule()) == Category.FORMAT)
                    .count();
            if (draft.references().isEmpty() && !draft.references().stored().isEmpty()) {
                return Outcome.passed("No error is left in the BibTeX entries"
                        + (warnings == 0 ? "." : ", only " + Counts.of(warnings, "warning") + "."));
            }
            return review.current().profile().isEmpty()
                    ? Outcome.notChecked("No style's rules were applied.")
                    : Outcome.passed("No error against " + style.title() + " is left"
                            + (warnings == 0 ? "." : ", only " + Counts.of(warnings, "warning") + "."));
        }
        FormatErrors errors = FormatErrors.of(draft, remaining, rulebook);
        String advice = errors.areWidespread() && draft.manuscript().has(Capability.CONVERSION)
                ? " They touch " + Counts.percent(errors.share())
                        + " of the citations and entries, so convert the whole draft: `citegate convert FILE --to "
                        + style.id() + "`."
                : " Correct the flagged items by hand.";
        return Outcome.failed(Counts.of(left, "format error") + " could not be corrected with certainty." + advice
                + (errors.suggestAnotherStyle()
                        ? " First make sure that " + style.title() + " is the style you meant."
                        : ""));
    }

    private Outcome log() {
        List<Edit> log =
                review.revision().corrections().stream().map(Correction::edit).toList();
        return Edit.apply(draft.source(), log).equals(review.current().source())
                ? Outcome.passed("The log, applied to the draft, gives the corrected draft.")
                : Outcome.failed(
                        "The log does not reproduce the corrected draft. Keep your own draft, and report this as a bug.");
    }

    /** An entry that was not understood, or a citation that fits several, must not pass in silence. */
    private Outcome flags() {
        Places flagged = Places.of(
                Stream.concat(review.firstFindings().reported().stream(), review.firstFindings().ignored().stream()));
        Stream<Span> entries =
                draft.entries().stream().filter(entry -> !entry.isParsed()).map(Entry::span);
        Stream<Span> cites = draft.citations()
                .cites()
                .filter(cite -> cite.link() instanceof Link.Ambiguous doubt
                        && doubt.candidates().stream().map(Entry::span).noneMatch(flagged::touch))
                .map(Cite::span);
        List<String> silent = Stream.concat(entries, cites)
                .filter(span -> !flagged.touch(span))
                .map(span -> draft.manuscript().place(span.start()))
                .toList();
        return silent.isEmpty()
                ? Outcome.passed("Nothing doubtful was changed or passed over.")
                : Outcome.failed("Look at " + String.join(", ", silent) + ": doubtful, and no rule says why.");
    }

    private Outcome existence() {
        long errors = errors(Category.EXISTENCE).count();
        if (errors > 0) {
            return Outcome.failed(
                    Counts.of(errors, "critical finding")
                            + " on invented, placeholder or retracted sources. Replace each source, or follow the choices given with it.");
        }
        long doubted = remaining.stream()
                .filter(finding ->
                        draft.settings().isStrict() && ExistenceRules.BLOCKING_IF_STRICT.contains(finding.rule()))
                .count();
        if (doubted > 0) {
            return Outcome.failed(
                    "The record asks for strict citation verification, and " + Counts.of(doubted, "warning")
                            + (doubted == 1 ? " tells" : " tell")
                            + " of a source that the bibliography lacks, that differs from its record, or that was not found. Settle each.");
        }
        int retracted = draft.verifications().retracted();
        if (retracted > 0
                && draft.settings().phase().filter(Phase::advisoryRetractions).isPresent()) {
            return Outcome.passed(Counts.of(retracted, "retracted source")
                    + " reported; under the record's advisory policy none blocks.");
        }
        long looked = draft.verifications().entries().stream()
                .filter(each -> each.status() != Verification.Status.UNCHECKED)
                .count();
        return looked == 0
                ? Outcome.notChecked("No source was compared with a record.")
                : Outcome.passed("None among the " + Counts.of(looked, "source") + " looked up.");
    }

    private Outcome grounding() {
        long errors = errors(Category.GROUNDING).count();
        if (errors > 0) {
            return Outcome.failed(Counts.of(errors, "unsupported claim")
                    + ": a possible fabrication. Find each in its source, or correct or remove it.");
        }
        Groundings groundings = draft.groundings();
        int judged = groundings.all().size()
                - groundings.with(Grounding.Verdict.UNVERIFIABLE).size();
        return judged == 0
                ? Outcome.notChecked("No claim was compared with its source.")
                : Outcome.passed("None is left among the " + Counts.of(judged, "claim") + " compared with a source.");
    }

    private Stream<Finding> errors(Category category) {
        return remaining.stream()
                .filter(finding ->
                        finding.severity() == Severity.ERROR && rulebook.categoryOf(finding.rule()) == category);
    }

    private String named(List<Finding> orphans) {
        String names = orphans.stream()
                .limit(MOST_NAMED)
                .map(orphan -> nameAt(orphan.span()) + " at "
                        + draft.manuscript().place(orphan.span().start()))
                .collect(Collectors.joining("; "));
        return orphans.size() > MOST_NAMED ? names + "; and " + (orphans.size() - MOST_NAMED) + " more" : names;
    }

    private String nameAt(Span span) {
        return draft.entries().stream()
                .filter(entry -> entry.span().contains(span))
                .map(entry -> entry.work().shortName())
                .findFirst()
                .or(() -> draft.citations().citations().stream()
                        .filter(citation -> citation.span().overlaps(span))
                        .map(citation -> StringUtils.abbreviate(
                                citation.block()
                                        .passage()
                                        .text(
                                                citation.form() == Citation.Form.NARRATIVE
                                                                && citation.cites()
                                                                                .size()
                                                                        == 1
                                                        ? citation.span()
                                                        : span),
                                "…",
                                60))
                        .findFirst())
                .orElse("a citation");
    }
}

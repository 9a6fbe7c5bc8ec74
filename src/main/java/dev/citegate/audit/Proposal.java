package dev.citegate.audit;

import dev.citegate.referee.Objection;
import dev.citegate.referee.Snapshot;
import dev.citegate.rule.Category;
import dev.citegate.rule.Finding;
import dev.citegate.rule.Fix;
import dev.citegate.rule.Severity;
import dev.citegate.style.StyleChoice;
import dev.citegate.text.Edit;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Edits that have been applied to the text, and that stand only if the referee finds nothing lost. */
public final class Proposal {
    /** What becomes of the edits, given the referee's objections. */
    sealed interface Outcome {
        /** They stand. */
        record Kept(History history) implements Outcome {}

        /** The text goes back to what it was. */
        record TakenBack(Review review) implements Outcome {}
    }

    private final Review before;
    private final History history;
    private final StyleChoice style;
    /** Where a verified record supplied the new words. */
    private final List<Span> vouched;

    private final Function<List<Objection>, Outcome> verdict;

    Proposal(
            Review before,
            History history,
            StyleChoice style,
            List<Span> vouched,
            Function<List<Objection>, Outcome> verdict) {
        this.before = before;
        this.history = history;
        this.style = style;
        this.vouched = vouched;
        this.verdict = verdict;
    }

    static Proposal ofFixes(Review review, Rulebook rulebook) {
        Revision revision = review.revision();
        List<Finding> fixed = review.nextFixes();
        List<Revision.Step> steps = new ArrayList<>();
        List<History.Made> made = new ArrayList<>();
        List<Finding> doubts = new ArrayList<>();
        List<Span> vouched = new ArrayList<>();
        for (Finding finding : fixed) {
            Fix fix = finding.fix().orElseThrow();
            Category category = rulebook.categoryOf(finding.rule());
            List<Span> spans = fix.edits().stream().map(Edit::span).toList();
            fix.edits().forEach(edit -> steps.add(new Revision.Step(edit, finding.rule(), fix.basis())));
            made.add(new History.Made(
                    Fixes.told(finding, category, revision),
                    spans.stream().map(revision::toInput).reduce(Span::cover).orElseThrow(),
                    new History.Site(
                            revision.passCount(),
                            finding.span(),
                            fix.edits(),
                            ChosenCorrections.place(finding, revision))));
            vouched.addAll(category == Category.EXISTENCE ? spans : List.of());
            if (!fix.doubt().isEmpty()) {
                doubts.add(new Finding(
                        finding.rule(),
                        Severity.NOTE,
                        revision.toInput(finding.span()),
                        "This was corrected only as far as is certain.",
                        fix.doubt(),
                        Optional.empty()));
            }
        }
        History history = review.history().then(steps, made).withGaps(doubts);
        return new Proposal(
                review,
                history,
                review.current().styleChoice(),
                vouched,
                objections -> objections.isEmpty()
                        ? new Outcome.Kept(history)
                        : new Outcome.TakenBack(review.blaming(fixed, objections, rulebook)));
    }

    /** Puts the edited text before the referee. */
    Outcome judge(Snapshot after) {
        List<Objection> objections = before.referee().losses(edits(), vouched, after);
        return verdict.apply(objections);
    }

    Review before() {
        return before;
    }

    StyleChoice style() {
        return style;
    }

    List<Edit> edits() {
        return history.revision().lastEdits();
    }
}

package dev.citegate.audit;

import dev.citegate.referee.Objection;
import dev.citegate.referee.Referee;
import dev.citegate.referee.Snapshot;
import dev.citegate.rule.Category;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.verify.judge.Evidence;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An audit under way: the draft as it came, the draft as it now stands, and what was done in between. */
public final class Review {
    /** Fixes settle in three or four passes, and finding one bad fix among many takes a few more. */
    private static final int MOST_PASSES = 40;

    /** What is known of the input, and stays so whatever is corrected. */
    private record Start(Draft draft, Evidence evidence, Rulebook.Findings findings, Set<String> fixingRules) {}

    private final Start start;
    private final Draft current;
    private final Referee referee;
    private final List<Finding> open;
    private final History history;
    private final Refusals refusals;

    private Review(
            Start start, Draft current, Referee referee, List<Finding> open, History history, Refusals refusals) {
        this.start = start;
        this.current = current;
        this.referee = referee;
        this.open = open;
        this.history = history;
        this.refusals = refusals;
    }

    static Review begin(Draft draft, Evidence evidence, Rulebook.Findings findings, Rulebook rulebook) {
        Set<String> fixingRules = findings.reported().stream()
                .filter(finding -> finding.fix().isPresent())
                .map(Finding::rule)
                .collect(Collectors.toSet());
        return of(
                new Start(draft, evidence, findings, fixingRules),
                draft,
                findings,
                History.of(draft.source()),
                Refusals.NONE,
                rulebook);
    }

    /** The referee sees each fix as soon as it is proposed. */
    private static Review of(
            Start start,
            Draft draft,
            Rulebook.Findings findings,
            History history,
            Refusals earlier,
            Rulebook rulebook) {
        Referee referee = new Referee(new Snapshot(draft.manuscript(), draft.references(), draft.citations()));
        List<Finding> wanted = rulebook.chosen().among(findings.reported(), history.revision());
        Refusals refusals = earlier.screening(wanted, referee, history);
        return new Review(
                start,
                draft,
                referee,
                refusals.applyTo(wanted, history.revision(), rulebook),
                history.withoutCycles(wanted),
                refusals);
    }

    /** Whether another pass would change the text. */
    public boolean isCorrectable() {
        return revision().passCount() < MOST_PASSES && !nextFixes().isEmpty();
    }

    /** The findings whose fixes the next pass makes. */
    List<Finding> nextFixes() {
        return Fixes.compatible(
                open.stream().filter(finding -> !refusals.isPostponed(finding)).toList(), current.source());
    }

    Review next(History longer, Draft draft, Rulebook.Findings findings, Rulebook rulebook) {
        return of(start, draft, findings, longer, refusals.afterPass(), rulebook);
    }

    /** The same text, on which some of the fixes that were tried together are not tried again, or not yet. */
    Review blaming(List<Finding> tried, List<Objection> objections, Rulebook rulebook) {
        Refusals more = refusals.blaming(tried, objections, open, revision());
        return new Review(start, current, referee, more.applyTo(open, revision(), rulebook), history, more);
    }

    /** The same text, with a note of what became of an attempt to convert it or to rebuild its list. */
    Review with(History noted) {
        return new Review(start, current, referee, open, noted, refusals);
    }

    /** Corrections change how things are written. What the draft cites and claims is judged once, on the input. */
    boolean rechecks(String rule, Category category) {
        return category == Category.FORMAT || category == Category.EXISTENCE || start.fixingRules.contains(rule);
    }

    /** What is wrong in the input. A fix that was turned down has become a suggestion. */
    List<Finding> found(Rulebook rulebook) {
        return refusals.applyTo(start.findings.reported(), Revision.of(start.draft.source()), rulebook);
    }

    /** What is still wrong in the current text, placed in the input. */
    List<Finding> remaining(Rulebook rulebook) {
        Predicate<Finding> rechecked = finding -> rechecks(finding.rule(), rulebook.categoryOf(finding.rule()));
        Stream<Finding> settled = start.findings.reported().stream().filter(rechecked.negate());
        Stream<Finding> latest = open.stream()
                .filter(rechecked)
                .map(finding -> finding.at(revision().toInput(finding.span())).withoutFix())
                .filter(finding -> !history.isInSkeleton(finding.span()));
        return Stream.of(settled, latest, history.gaps().stream())
                .flatMap(Function.identity())
                .toList();
    }

    Draft original() {
        return start.draft;
    }

    Evidence evidence() {
        return start.evidence;
    }

    Rulebook.Findings firstFindings() {
        return start.findings;
    }

    Draft current() {
        return current;
    }

    Referee referee() {
        return referee;
    }

    /** The findings of the latest pass, placed in the current text. */
    List<Finding> open() {
        return open;
    }

    History history() {
        return history;
    }

    Revision revision() {
        return history.revision();
    }
}

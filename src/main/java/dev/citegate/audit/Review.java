package dev.citegate.audit;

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
    /** Fixes settle in three or four passes. The cap only stops two rules that undo each other. */
    private static final int MOST_PASSES = 20;

    /** What is known of the input, and stays so whatever is corrected. */
    private record Start(Draft draft, Evidence evidence, Rulebook.Findings findings, Set<String> fixingRules) {}

    private final Start start;
    private final Draft current;
    private final List<Finding> open;
    private final History history;

    private Review(Start start, Draft current, List<Finding> open, History history) {
        this.start = start;
        this.current = current;
        this.open = open;
        this.history = history;
    }

    static Review begin(Draft draft, Evidence evidence, Rulebook.Findings findings) {
        Set<String> fixingRules = findings.reported().stream()
                .filter(finding -> finding.fix().isPresent())
                .map(Finding::rule)
                .collect(Collectors.toSet());
        return new Review(
                new Start(draft, evidence, findings, fixingRules),
                draft,
                findings.reported(),
                History.of(draft.source()));
    }

    /** Whether another pass would change the text. */
    public boolean isCorrectable() {
        return revision().passCount() < MOST_PASSES
                && !Fixes.compatible(open, current.source()).isEmpty();
    }

    Review next(Proposal proposal, Draft draft, Rulebook.Findings findings) {
        return new Review(start, draft, findings.reported(), proposal.history());
    }

    Review withoutFixes() {
        return new Review(start, current, open.stream().map(Finding::withoutFix).toList(), history);
    }

    /** Corrections change how things are written. What the draft cites and claims is judged once, on the input. */
    boolean rechecks(String rule, Category category) {
        return category == Category.FORMAT || category == Category.EXISTENCE || start.fixingRules.contains(rule);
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

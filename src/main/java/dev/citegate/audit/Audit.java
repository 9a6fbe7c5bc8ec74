package dev.citegate.audit;

import com.google.common.base.Suppliers;
import dev.citegate.rule.Category;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** The outcome of one manuscript's audit. Immutable. Every span in it points into the input. */
public final class Audit {
    private final Review review;
    private final Rulebook rulebook;
    private final List<Finding> findings;
    private final List<Finding> remaining;
    private final Metrics metrics;
    private final List<Gate> gates;
    private final List<String> unchecked;
    private final Supplier<Scorecard> scorecard = Suppliers.memoize(() -> Grading.of(this, remaining()));

    private Audit(Review review, Rulebook rulebook, List<String> unchecked) {
        this.review = review;
        this.rulebook = rulebook;
        boolean corrected = review.revision().passCount() > 0;
        this.findings =
                inTextOrder(review.found(rulebook).stream().map(finding -> corrected ? finding : finding.withoutFix()));
        this.remaining = inTextOrder(review.remaining(rulebook).stream());
        this.metrics = Metrics.of(review, remaining, rulebook);
        this.gates = Gates.of(review, remaining, rulebook);
        this.unchecked = unchecked;
    }

    static Audit of(Review review, Rulebook rulebook, List<String> unchecked) {
        return new Audit(review, rulebook, unchecked);
    }

    /** The manuscript's path or name. */
    public String name() {
        return draft().manuscript().name();
    }

    /** Whether no gate failed. */
    public boolean passed() {
        return gates.stream().noneMatch(Gate::failed);
    }

    /** The draft as it came. */
    public Draft draft() {
        return review.original();
    }

    /** The draft after the corrections; of a single file, its spans point into {@link #correctedText()}. */
    public Draft correctedDraft() {
        return review.current();
    }

    /** The corrected main file. The other files of a project are those of the corrected draft's manuscript. */
    public String correctedText() {
        return review.current().manuscript().files().main().text();
    }

    /** Everything that is wrong in the input, correctable or not. */
    public List<Finding> findings() {
        return findings;
    }

    /** What is left for the author once the corrections are made. */
    public List<Finding> remaining() {
        return remaining;
    }

    /** Tells the line of the corrected draft on which the words of a finding now stand. */
    public ToIntFunction<Finding> correctedLines() {
        IntUnaryOperator moved = review.revision().toOutput();
        return finding -> correctedDraft()
                .manuscript()
                .locate(moved.applyAsInt(finding.span().start()))
                .position()
                .line();
    }

    /** How many findings an option or a comment waived. */
    public int ignored() {
        return review.firstFindings().ignored().size();
    }

    public List<Correction> corrections() {
        return review.revision().corrections();
    }

    /** The same corrections as a person would tell them, in text order. */
    public List<Change> changes() {
        return review.history().lasting().stream()
                .map(History.Made::change)
                .sorted(Comparator.comparingInt(Change::offset))
                .toList();
    }

    Review review() {
        return review;
    }

    public Metrics metrics() {
        return metrics;
    }

    public Scorecard scorecard() {
        return scorecard.get();
    }

    public List<Gate> gates() {
        return gates;
    }

    /** One sentence for each check that did not run. */
    public List<String> unchecked() {
        return unchecked;
    }

    public Category categoryOf(Finding finding) {
        return rulebook.categoryOf(finding.rule());
    }

    private static List<Finding> inTextOrder(Stream<Finding> findings) {
        return findings.sorted(Comparator.comparingInt(finding -> finding.span().start()))
                .toList();
    }
}

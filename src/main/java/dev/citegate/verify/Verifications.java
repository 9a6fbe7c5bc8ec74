package dev.citegate.verify;

import dev.citegate.reference.Entry;
import dev.citegate.verify.Verification.Problem;
import dev.citegate.verify.Verification.Status;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * The verdicts on all the works of a draft.
 *
 * @param verdicts one for each entry of the list, in its order; then one for each work cited without an entry
 */
public record Verifications(Mode mode, List<Verdict> verdicts, Coverage coverage) {

    /** What was verified. */
    public enum Mode {
        LIST,
        /** There is no list, so the identifiers, keys, full notes and author-year citations of the text. */
        IN_TEXT
    }

    public record Verdict(Subject subject, Verification verification, SourceMaterial material) {}

    public Verification of(Entry entry) {
        return verdicts.get(entry.index() - 1).verification();
    }

    /** The verdicts on the entries of the list, in its order. */
    public List<Verification> entries() {
        return verdicts.stream()
                .filter(verdict -> verdict.subject().entry().isPresent())
                .map(Verdict::verification)
                .toList();
    }

    public int count(Status status) {
        return count(verification -> verification.status() == status);
    }

    public int count(Problem problem) {
        return count(verification -> verification.problem().equals(Optional.of(problem)));
    }

    public int retracted() {
        return count(verification -> verification.retraction().isPresent());
    }

    /** Absent if nothing was checked, since a score of 0 would read as a pass. */
    public Optional<IntegrityScore> score() {
        return count(Status.UNCHECKED) == verdicts.size() && retracted() == 0
                ? Optional.empty()
                : Optional.of(IntegrityScore.of(this));
    }

    /** What was not checked and which option would check it, a sentence each. */
    public List<String> unchecked() {
        return UncheckedWorks.of(this);
    }

    private int count(Predicate<Verification> test) {
        return (int) verdicts.stream().map(Verdict::verification).filter(test).count();
    }
}

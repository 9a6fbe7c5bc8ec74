package dev.citegate.rule.existence;

import dev.citegate.rule.BuiltInRule;
import dev.citegate.rule.Category;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.verify.Literature;
import dev.citegate.verify.Verification;
import dev.citegate.verify.Verifications;
import dev.citegate.verify.judge.Verifier;
import dev.citegate.work.Work;
import java.util.List;

/** An entry that the workspace's bibliography lacks, so that the literature phase never saw its work. */
final class NotInBibliography implements BuiltInRule {

    @Override
    public Category category() {
        return Category.EXISTENCE;
    }

    @Override
    public List<Finding> check(Draft draft) {
        Literature literature = draft.settings().literature();
        return draft.verifications().verdicts().stream()
                .filter(verdict -> !literature.isEmpty()
                        && verdict.verification()
                                .problem()
                                .filter(Verification.Problem.PLACEHOLDER::equals)
                                .isEmpty())
                .map(Verifications.Verdict::subject)
                .filter(subject -> subject.isDescribed() && !Verifier.holds(literature, subject))
                .map(subject -> warning(subject.span(), subject.name() + " is not in the workspace's bibliography.")
                        .suggesting(advice(subject.work(), literature)))
                .toList();
    }

    private static String advice(Work work, Literature literature) {
        return work.creators().stream()
                .limit(1)
                .flatMap(first -> literature.by(first.family(), work.issued().year()).stream())
                .filter(namesake -> !namesake.work().title().isEmpty())
                .findFirst()
                .map(namesake -> "By this author and of this year it has “"
                        + namesake.work().title() + "”. Cite that work, or add this one there.")
                .orElse("If you have read it, add it to the bibliography. If not, cite a work that is there.");
    }
}

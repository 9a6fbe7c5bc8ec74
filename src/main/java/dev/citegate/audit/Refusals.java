package dev.citegate.audit;

import dev.citegate.referee.Objection;
import dev.citegate.referee.Referee;
import dev.citegate.rule.Category;
import dev.citegate.rule.Finding;
import dev.citegate.rule.Fix;
import dev.citegate.rule.Severity;
import dev.citegate.text.Span;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/**
 * The fixes that the referee has turned down.
 *
 * @param reasons each a clause that can follow "because"
 * @param postponed fixes that sit out one pass, so that the blame for some harm can be narrowed down
 */
record Refusals(Map<Fault, String> reasons, Set<Fix> postponed) {
    static final Refusals NONE = new Refusals(Map.of(), Set.of());

    private static final int LONGEST_SUGGESTION = 200;

    /** What a finding is known by from pass to pass. */
    record Fault(String rule, Span inInput) {
        static Fault of(Finding finding, Revision revision) {
            return new Fault(finding.rule(), revision.toInput(finding.span()));
        }
    }

    /** Adds the fixes that reach into locked text, or that were made before and have been undone. */
    Refusals screening(List<Finding> findings, Referee referee, History history) {
        Map<Fault, String> more = new HashMap<>(reasons);
        for (Finding finding : findings) {
            finding.fix()
                    .flatMap(fix -> history.hasMade(finding)
                            ? Optional.of("another correction would undo it")
                            : referee.trespasses(fix.edits()).stream()
                                    .findFirst()
                                    .map(Objection::reason))
                    .ifPresent(reason -> more.put(Fault.of(finding, history.revision()), reason));
        }
        return new Refusals(more, postponed);
    }

    /**
     * Refuses a fix that alone can have done some harm. Of several suspects, half are postponed, so that one bad fix
     * costs the draft none of its others.
     *
     * @param open all findings, of which several may share a fix
     */
    Refusals blaming(List<Finding> tried, List<Objection> objections, List<Finding> open, Revision revision) {
        List<Fix> fixes =
                tried.stream().flatMap(finding -> finding.fix().stream()).toList();
        Map<Fix, String> guilty = new HashMap<>();
        Set<Fix> later = new HashSet<>(postponed);
        // Harm far from every fix may be the cause of the rest, so that nobody near can be convicted.
        boolean remote =
                objections.stream().anyMatch(objection -> near(objection, fixes).isEmpty());
        for (Objection objection : objections) {
            List<Fix> suspects = remote ? fixes : near(objection, fixes);
            if (suspects.size() == 1) {
                guilty.putIfAbsent(suspects.get(0), objection.reason());
            } else {
                later.addAll(suspects.subList(suspects.size() / 2, suspects.size()));
            }
        }
        Map<Fault, String> more = new HashMap<>(reasons);
        for (Finding finding : open) {
            finding.fix().map(guilty::get).ifPresent(reason -> more.put(Fault.of(finding, revision), reason));
        }
        return new Refusals(more, guilty.isEmpty() ? later : Set.of());
    }

    Refusals afterPass() {
        return new Refusals(reasons, Set.of());
    }

    boolean isPostponed(Finding finding) {
        return !postponed.isEmpty() && finding.fix().filter(postponed::contains).isPresent();
    }

    /** The findings, each refused fix turned into a suggestion. */
    List<Finding> applyTo(List<Finding> findings, Revision revision, Rulebook rulebook) {
        if (reasons.isEmpty()) {
            return findings;
        }
        return findings.stream()
                .map(finding -> finding.fix()
                        .map(fix -> reasons.get(Fault.of(finding, revision)))
                        .map(reason -> flagged(finding, reason, revision, rulebook.categoryOf(finding.rule())))
                        .orElse(finding))
                .toList();
    }

    private static List<Fix> near(Objection objection, List<Fix> fixes) {
        return fixes.stream()
                .filter(fix -> fix.edits().stream().anyMatch(edit -> objection.concerns(edit.span())))
                .toList();
    }

    /** A doubted correction casts doubt on the fault of form too, so that is an error no longer. */
    private static Finding flagged(Finding finding, String reason, Revision revision, Category category) {
        Change change = Fixes.told(finding, category, revision);
        String proposal = change.story().isEmpty()
                ? "“" + StringUtils.abbreviate(StringUtils.normalizeSpace(change.after()), "…", LONGEST_SUGGESTION)
                        + "”"
                : StringUtils.abbreviate(change.story(), "…", LONGEST_SUGGESTION);
        return new Finding(
                finding.rule(),
                category == Category.FORMAT && finding.severity() == Severity.ERROR
                        ? Severity.WARNING
                        : finding.severity(),
                finding.span(),
                finding.message(),
                "Not corrected, because " + reason + ". If it is right, correct it by hand: " + proposal + ".",
                Optional.empty());
    }
}

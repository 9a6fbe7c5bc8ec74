package dev.citegate.audit;

import dev.citegate.citation.Cite;
import dev.citegate.citation.Link;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.Severity;
import dev.citegate.rule.crossref.CrossReferenceRules;
import dev.citegate.text.Span;
import dev.citegate.verify.Subject;
import dev.citegate.verify.Verification;
import dev.citegate.verify.Verifications;
import dev.citegate.verify.claim.Grounding;
import dev.citegate.verify.claim.Groundings;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Grades each reference by the findings on its entry and on its citations. */
public final class Grading {
    private final Map<Scorecard.Column, Places> errors = new EnumMap<>(Scorecard.Column.class);
    private final Map<Scorecard.Column, Places> warnings = new EnumMap<>(Scorecard.Column.class);
    private final Groundings groundings;

    private Grading(Audit audit, List<Finding> all) {
        groundings = audit.draft().groundings();
        for (Scorecard.Column column : Scorecard.Column.values()) {
            List<Finding> findings = all.stream()
                    .filter(finding -> audit.categoryOf(finding) == column.category())
                    .toList();
            errors.put(column, Places.of(findings.stream().filter(finding -> finding.severity() == Severity.ERROR)));
            warnings.put(
                    column, Places.of(findings.stream().filter(finding -> finding.severity() == Severity.WARNING)));
        }
    }

    public static Scorecard of(Audit audit, List<Finding> findings) {
        Grading grading = new Grading(audit, findings);
        List<Scorecard.Column> columns = Stream.of(Scorecard.Column.values())
                .filter(column -> ran(column, audit))
                .toList();
        return new Scorecard(
                columns,
                audit.draft().verifications().verdicts().stream()
                        .map(verdict -> grading.row(verdict, columns))
                        .toList());
    }

    private static boolean ran(Scorecard.Column column, Audit audit) {
        Draft draft = audit.draft();
        return switch (column) {
            case CROSS_REFERENCE -> !draft.citations().isEmpty() && CrossReferenceRules.canCrossCheck(draft);
            case FORMAT -> audit.correctedDraft().profile().isPresent();
            case EXISTENCE -> draft.verifications().score().isPresent();
            case GROUNDING -> !draft.groundings().isEmpty();
        };
    }

    private Scorecard.Row row(Verifications.Verdict verdict, List<Scorecard.Column> columns) {
        Subject subject = verdict.subject();
        List<Span> places = Stream.concat(
                        Stream.of(subject.span()), subject.cites().stream().map(Cite::span))
                .toList();
        Map<Scorecard.Column, Scorecard.Grade> grades = new EnumMap<>(Scorecard.Column.class);
        for (Scorecard.Column column : columns) {
            Scorecard.Grade unflagged = switch (column) {
                case CROSS_REFERENCE ->
                    subject.cites().stream().anyMatch(cite -> cite.link() instanceof Link.Orphan)
                            ? Scorecard.Grade.BAD
                            : Scorecard.Grade.GOOD;
                case FORMAT -> Scorecard.Grade.GOOD;
                case EXISTENCE -> existence(verdict.verification());
                case GROUNDING ->
                    groundings.worstOf(subject.cites()).map(Grading::grounding).orElse(Scorecard.Grade.UNKNOWN);
            };
            // The works of a range share one span, but each has its own verdict.
            grades.put(
                    column,
                    column == Scorecard.Column.GROUNDING ? unflagged : unflagged.worse(flagged(column, places)));
        }
        return new Scorecard.Row(subject, verdict.verification(), Collections.unmodifiableMap(grades));
    }

    private Scorecard.Grade flagged(Scorecard.Column column, List<Span> places) {
        if (places.stream().anyMatch(Objects.requireNonNull(errors.get(column))::touch)) {
            return Scorecard.Grade.BAD;
        }
        return places.stream().anyMatch(Objects.requireNonNull(warnings.get(column))::touch)
                ? Scorecard.Grade.DOUBTFUL
                : Scorecard.Grade.GOOD;
    }

    private static Scorecard.Grade grounding(Grounding.Verdict verdict) {
        return switch (verdict) {
            case GROUNDED -> Scorecard.Grade.GOOD;
            case PLAUSIBLE -> Scorecard.Grade.PLAUSIBLE;
            case UNVERIFIABLE -> Scorecard.Grade.UNKNOWN;
            case QUESTIONABLE -> Scorecard.Grade.DOUBTFUL;
            case UNSUPPORTED -> Scorecard.Grade.BAD;
        };
    }

    private static Scorecard.Grade existence(Verification verification) {
        return switch (verification.confidence()) {
            case VERIFIED -> Scorecard.Grade.GOOD;
            case LIKELY_VALID -> Scorecard.Grade.PLAUSIBLE;
            case UNCERTAIN -> Scorecard.Grade.DOUBTFUL;
            case LIKELY_FABRICATED -> Scorecard.Grade.BAD;
            case CANNOT_VERIFY -> Scorecard.Grade.UNKNOWN;
        };
    }
}

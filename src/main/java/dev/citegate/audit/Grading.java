package dev.citegate.audit;

import dev.citegate.citation.Citation;
import dev.citegate.citation.Cite;
import dev.citegate.citation.Link;
import dev.citegate.citation.Pointer;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.Places;
import dev.citegate.rule.Severity;
import dev.citegate.rule.crossref.CrossReferenceRules;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import dev.citegate.verify.Subject;
import dev.citegate.verify.Verification;
import dev.citegate.verify.Verifications;
import dev.citegate.verify.claim.Grounding;
import dev.citegate.verify.claim.Groundings;
import dev.citegate.work.Work;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Grades each reference by the findings on its entry and on its citations. */
public final class Grading {
    private static final Verification NO_ENTRY = new Verification(
            Verification.Status.UNCHECKED,
            Verification.Confidence.CANNOT_VERIFY,
            Verification.DoiState.UNCHECKED,
            Optional.empty(),
            Optional.empty(),
            List.of(),
            List.of(),
            "",
            "It has no entry.");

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
                Stream.concat(
                                audit.draft().verifications().verdicts().stream()
                                        .map(verdict ->
                                                grading.row(verdict.subject(), verdict.verification(), columns)),
                                orphans(audit.draft(), findings).map(orphan -> grading.row(orphan, NO_ENTRY, columns)))
                        .toList());
    }

    /** A work that is cited and not listed has no verdict, but must not be missing from the count. */
    private static Stream<Subject> orphans(Draft draft, List<Finding> findings) {
        Places reported =
                Places.of(findings.stream().filter(finding -> finding.rule().equals("orphan-citation")));
        Places counted = Places.over(draft.verifications().verdicts().stream()
                .map(Verifications.Verdict::subject)
                .filter(subject -> subject.entry().isEmpty())
                .flatMap(subject -> subject.cites().stream())
                .map(Cite::span));
        Map<String, List<Cite>> byName = new LinkedHashMap<>();
        for (Citation citation : draft.citations().citations()) {
            citation.cites().stream()
                    .filter(cite -> cite.link() instanceof Link.Orphan
                            && reported.touch(cite.span())
                            && !counted.touch(cite.span()))
                    .forEach(cite -> byName.computeIfAbsent(nameOf(cite, citation), name -> new ArrayList<>())
                            .add(cite));
        }
        return byName.entrySet().stream()
                .map(named -> new Subject(
                        Subject.Kind.AUTHOR_YEAR,
                        Work.builder().build(),
                        named.getKey(),
                        false,
                        Optional.empty(),
                        named.getValue(),
                        named.getValue().get(0).span()));
    }

    private static String nameOf(Cite cite, Citation citation) {
        if (cite.pointer() instanceof Pointer.Numeric numeric) {
            return "[" + numeric.number() + "]";
        }
        Passage text = citation.block().passage();
        return cite.pointer() instanceof Pointer.AuthorDate dated
                ? text.text(dated.authors().span()) + " " + dated.date().label()
                : text.text(cite.span());
    }

    private static boolean ran(Scorecard.Column column, Audit audit) {
        Draft draft = audit.draft();
        return switch (column) {
            case CROSS_REFERENCE -> !draft.citations().isEmpty() && CrossReferenceRules.canCrossCheck(draft);
            case FORMAT ->
                audit.correctedDraft().profile().isPresent()
                        || !draft.references().stored().isEmpty();
            case EXISTENCE -> draft.verifications().score().isPresent();
            case GROUNDING -> !draft.groundings().isEmpty();
        };
    }

    private Scorecard.Row row(Subject subject, Verification verification, List<Scorecard.Column> columns) {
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
                case EXISTENCE -> existence(verification);
                case GROUNDING ->
                    groundings.worstOf(subject.cites()).map(Grading::grounding).orElse(Scorecard.Grade.UNKNOWN);
            };
            // The works of a range share one span, but each has its own verdict.
            grades.put(
                    column,
                    column == Scorecard.Column.GROUNDING ? unflagged : unflagged.worse(flagged(column, places)));
        }
        return new Scorecard.Row(subject, verification, Collections.unmodifiableMap(grades));
    }

    private Scorecard.Grade flagged(Scorecard.Column column, List<Span> places) {
        if (places.stream().anyMatch(Objects.requireNonNull(errors.get(column))::touch)) {
            return Scorecard.Grade.BAD;
        }
        return places.stream().anyMatch(Objects.requireNonNull(warnings.get(column))::touch)
                ? Scorecard.Grade.DOUBTFUL
                : Scorecard.Grade.GOOD;
    }

    public static Scorecard.Grade grounding(Grounding.Verdict verdict) {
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

package dev.citegate.report.html;

import dev.citegate.audit.Audit;
import dev.citegate.audit.Gate;
import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.Headings;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.report.ReportWording;
import dev.citegate.report.View;
import dev.citegate.rule.Draft;
import dev.citegate.rule.marker.HandOff;
import dev.citegate.text.Ids;
import dev.citegate.text.Passage;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Everything that {@code document.mustache} shows of one audit. All its strings are plain text. */
record HtmlDocument(
        String id,
        String language,
        Head head,
        List<ReportWording.Figure> summary,
        String gatesTitle,
        List<GateRow> gates,
        HtmlFindings findings,
        HtmlCorrections corrections,
        List<HtmlManuscript.Row> manuscript,
        Optional<HtmlVerification> verification,
        Optional<HtmlClaims> claims,
        Optional<YearChart> years,
        List<List<Phrase>> unchecked) {

    record Head(
            String title,
            String name,
            LocalDate today,
            String style,
            String status,
            String outcome,
            List<Phrase> verdict) {}

    record GateRow(String title, String status, String result, List<Phrase> detail) {
        static GateRow of(Gate gate, Function<String, List<Phrase>> advice) {
            String status = Ids.of(gate.status());
            return new GateRow(gate.title(), status, status.replace('-', ' '), advice.apply(gate.detail()));
        }
    }

    /** A {@code served} page speaks of no command, and lets the author choose among the corrections. */
    static HtmlDocument of(Audit audit, View view, boolean served) {
        Draft draft = audit.draft();
        Function<String, List<Phrase>> advice = served ? FormAdvice::of : Phrase::of;
        Anchors anchors = new Anchors(draft.manuscript());
        HtmlManuscript manuscript = new HtmlManuscript(draft, audit.findings(), anchors);
        Optional<HtmlClaims> claims = HtmlClaims.of(draft.groundings(), anchors, manuscript);
        HtmlCorrections corrections = HtmlCorrections.of(audit, view, served, anchors, manuscript);
        HtmlFindings findings = HtmlFindings.of(audit, view, corrections, anchors, manuscript, advice);
        Optional<HtmlVerification> verification = HtmlVerification.of(audit, view, anchors);
        return new HtmlDocument(
                anchors.prefix(),
                Scripts.language(draft.manuscript()),
                new Head(
                        title(draft.manuscript()),
                        audit.name(),
                        draft.settings().today(),
                        ReportWording.style(audit),
                        Ids.of(view.outcome(audit)),
                        view.outcome(audit).title(),
                        Phrase.of((served ? verdict(audit) : ReportWording.verdict(audit, view))
                                + HandOff.verdict(audit.correctedDraft())
                                        .map(" "::concat)
                                        .orElse(""))),
                ReportWording.summary(audit),
                view == View.AS_IS ? "Quality gates, once it is corrected" : "Quality gates",
                audit.gates().stream().map(gate -> GateRow.of(gate, advice)).toList(),
                findings,
                corrections,
                manuscript.rows(),
                verification,
                claims,
                YearChart.of(draft),
                Stream.concat(audit.unchecked().stream(), ReportWording.leftToFormatter(audit).stream())
                        .map(advice)
                        .toList());
    }

    private static String verdict(Audit audit) {
        return "The file has " + ReportWording.tally(audit, View.AS_IS) + "."
                + (audit.changes().isEmpty()
                        ? ""
                        : " The corrections leave " + ReportWording.tally(audit, View.CORRECTED) + ".");
    }

    private static String title(Manuscript manuscript) {
        if (!manuscript.frontMatter().title().isBlank()) {
            return manuscript.frontMatter().title();
        }
        return manuscript.blocks().stream()
                .limit(1)
                .filter(block -> block.kind() == Block.Kind.HEADING && block.level() == 1)
                .filter(block -> Headings.topic(block.text()) == Headings.Topic.OTHER)
                .map(block -> block.text().replace(String.valueOf(Passage.OBJECT), ""))
                .findFirst()
                .orElse(manuscript.name());
    }
}

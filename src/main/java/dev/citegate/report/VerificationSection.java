package dev.citegate.report;

import dev.citegate.audit.Audit;
import dev.citegate.audit.Scorecard;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.rule.Draft;
import dev.citegate.text.Ids;
import dev.citegate.verify.claim.Grounding;
import dev.citegate.verify.claim.Groundings;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The verification report within the Markdown audit: health, integrity, and a row for each reference. */
final class VerificationSection {
    private static final int LONGEST_PASSAGE = 160;

    private VerificationSection() {}

    static void write(Audit audit, View view, Markdown page) {
        Scorecard card = view.scorecard(audit);
        if (card.health().isEmpty()) {
            page.paragraph("There is nothing to score.");
            return;
        }
        int health = card.health().getAsInt();
        page.paragraph("**Health: " + health + "%** `" + VerificationWording.bar(health) + "` "
                + VerificationWording.healthBasis(card));
        page.bullets(VerificationWording.integrity(audit.draft().verifications()).stream()
                .map(Markdown::text)
                .toList());
        boolean looked = card.columns().contains(Scorecard.Column.EXISTENCE);
        List<String> header = new ArrayList<>(List.of("Reference"));
        Stream.of(Scorecard.Column.values()).map(Scorecard.Column::title).forEach(header::add);
        header.addAll(looked ? List.of("Overall", "Confidence", "DOI") : List.of("Overall"));
        page.table(header, card.rows().stream().map(row -> cells(row).subList(0, header.size())));
        page.paragraph(VerificationWording.legend() + ".");
        claims(audit.draft(), page);
    }

    /** The worst first. Those that nothing could be said of are only counted. */
    private static void claims(Draft draft, Markdown page) {
        Groundings groundings = draft.groundings();
        if (groundings.isEmpty()) {
            return;
        }
        page.heading(3, "Claims");
        page.paragraph(Stream.of(Grounding.Verdict.values())
                .map(verdict ->
                        verdict.title() + ": " + groundings.with(verdict).size())
                .collect(Collectors.joining(", ", "", ".")));
        List<List<String>> rows = groundings.all().stream()
                .filter(grounding -> grounding.verdict() != Grounding.Verdict.UNVERIFIABLE)
                .sorted(Comparator.comparing(Grounding::verdict).reversed())
                .map(grounding -> cells(grounding, draft.manuscript()))
                .toList();
        if (!rows.isEmpty()) {
            page.table(List.of("Where", "Source", "Verdict", "Reason", "Passage"), rows.stream());
        }
    }

    private static List<String> cells(Grounding grounding, Manuscript manuscript) {
        return Stream.of(
                        manuscript.place(grounding.claim().start()),
                        grounding.source(),
                        grounding.verdict().title(),
                        grounding.reason(),
                        grounding
                                .passage()
                                .map(passage -> "“" + StringUtils.abbreviate(passage.text(), "…", LONGEST_PASSAGE)
                                        + "” (" + passage.place() + ")")
                                .orElse(""))
                .map(Markdown::text)
                .toList();
    }

    private static List<String> cells(Scorecard.Row row) {
        List<String> cells = new ArrayList<>(List.of(Markdown.text(VerificationWording.name(row.subject()))));
        for (Scorecard.Column column : Scorecard.Column.values()) {
            cells.add(row.grades().getOrDefault(column, Scorecard.Grade.UNKNOWN).symbol());
        }
        cells.add(VerificationWording.title(row.overall()));
        cells.add(VerificationWording.confidence(row.verification()));
        cells.add(Ids.of(row.verification().doi()));
        return cells;
    }
}

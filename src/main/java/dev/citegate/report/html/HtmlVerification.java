package dev.citegate.report.html;

import dev.citegate.audit.Audit;
import dev.citegate.audit.Scorecard;
import dev.citegate.citation.Cite;
import dev.citegate.reference.Entry;
import dev.citegate.report.VerificationWording;
import dev.citegate.report.View;
import dev.citegate.text.Ids;
import dev.citegate.verify.Subject;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The health figure, and the table of references behind it.
 *
 * @param looked whether any source was looked up, so that confidence and DOI say something
 */
record HtmlVerification(
        int health,
        String basis,
        List<String> integrity,
        List<String> columns,
        boolean looked,
        List<Row> rows,
        String legend) {

    /** {@code target} is the entry, or else where the work is first cited. */
    record Row(
            String name,
            Optional<String> target,
            int timesCited,
            List<Cell> cells,
            String overall,
            String confidence,
            String doi) {}

    record Cell(String grade, String symbol, String meaning) {}

    static Optional<HtmlVerification> of(Audit audit, View view, Anchors anchors) {
        Scorecard card = view.scorecard(audit);
        return card.health().stream()
                .mapToObj(health -> new HtmlVerification(
                        health,
                        VerificationWording.healthBasis(card),
                        VerificationWording.integrity(audit.draft().verifications()),
                        Stream.of(Scorecard.Column.values())
                                .map(Scorecard.Column::title)
                                .toList(),
                        card.columns().contains(Scorecard.Column.EXISTENCE),
                        card.rows().stream().map(row -> row(row, anchors)).toList(),
                        VerificationWording.legend()))
                .findFirst();
    }

    private static Row row(Scorecard.Row row, Anchors anchors) {
        Subject subject = row.subject();
        return new Row(
                VerificationWording.name(subject),
                subject.entry()
                        .map(Entry::span)
                        .or(() -> subject.cites().stream().map(Cite::span).findFirst())
                        .map(span -> anchors.at(span.start())),
                subject.cites().size(),
                Stream.of(Scorecard.Column.values())
                        .map(column -> row.grades().getOrDefault(column, Scorecard.Grade.UNKNOWN))
                        .map(grade -> new Cell(Ids.of(grade), grade.symbol(), grade.meaning()))
                        .toList(),
                VerificationWording.title(row.overall()),
                VerificationWording.confidence(row.verification()),
                Ids.of(row.verification().doi()));
    }
}

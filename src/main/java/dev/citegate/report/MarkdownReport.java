package dev.citegate.report;

import dev.citegate.audit.Audit;
import dev.citegate.audit.Change;
import dev.citegate.audit.Gate;
import dev.citegate.reference.Entry;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Severity;
import dev.citegate.rule.marker.HandOff;
import dev.citegate.text.Counts;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The Citation Audit Report, for the author, the formatter and the peer reviewer. */
public record MarkdownReport(View view) implements Report {
    private static final int LONGEST_QUOTE = 300;
    private static final int LONG_RUN = 10;

    @Override
    public String document(Audit audit) {
        Markdown page = new Markdown().heading(1, "Citation Audit Report");
        page.paragraph(
                "**" + view.outcome(audit).title() + ".** " + Markdown.message(ReportWording.verdict(audit, view)));
        page.bullets(audit.gates().stream()
                .filter(Gate::failed)
                .map(gate -> Markdown.message(gate.detail()))
                .toList());
        HandOff.verdict(audit.correctedDraft()).ifPresent(page::paragraph);
        page.paragraph("Draft: " + Markdown.code(audit.name()) + ", audited on "
                + audit.draft().settings().today() + ".");
        page.paragraph("Style: " + Markdown.text(ReportWording.style(audit)));
        page.heading(2, "Summary")
                .table(
                        List.of("Measure", "Result"),
                        ReportWording.summary(audit).stream().map(figure -> List.of(figure.label(), figure.value())));
        corrections(audit, page.heading(2, "Corrections Made"));
        flagged(audit, page.heading(2, "Items Flagged for Review"));
        matrix(audit, page.heading(2, "Cross-reference Matrix"));
        VerificationSection.write(audit, view, page.heading(2, "Verification"));
        gates(audit, page.heading(2, "Quality Gates"));
        notChecked(audit, page.heading(2, "Not Checked"));
        list(audit.correctedDraft(), page.heading(2, "Corrected Reference List"));
        return page.toString();
    }

    @Override
    public String separator() {
        return "\n---\n\n";
    }

    private void corrections(Audit audit, Markdown page) {
        if (audit.changes().isEmpty()) {
            page.paragraph("None.");
            return;
        }
        if (view == View.AS_IS) {
            page.paragraph("The draft is unchanged. These are the corrections that `citegate fix` would make.");
        }
        // A long run of one kind stands apart, so that it does not bury the corrections that deserve a look.
        Map<String, List<Change>> byBasis = audit.changes().stream()
                .collect(Collectors.groupingBy(Change::basis, LinkedHashMap::new, Collectors.toList()));
        byBasis.values().removeIf(run -> run.size() < LONG_RUN);
        List<Change> others = audit.changes().stream()
                .filter(change -> !byBasis.containsKey(change.basis()))
                .toList();
        if (!others.isEmpty()) {
            table(others, audit, page);
        }
        byBasis.forEach((basis, run) ->
                table(run, audit, page.heading(3, Markdown.message(basis) + " (" + run.size() + " times)")));
    }

    private static void table(List<Change> changes, Audit audit, Markdown page) {
        Map<List<String>, List<Integer>> offsetsByRow = new LinkedHashMap<>();
        for (Change change : changes) {
            List<String> row = List.of(
                    change.before().isBlank()
                            ? "nothing"
                            : quote(change.before(), change.story().isEmpty() ? LONGEST_QUOTE : 60),
                    !change.story().isEmpty()
                            ? Markdown.text(change.story())
                            : change.after().isBlank() ? "removed" : quote(change.after(), LONGEST_QUOTE),
                    Markdown.message(change.basis()) + " (`" + change.rule() + "`)");
            offsetsByRow.computeIfAbsent(row, key -> new ArrayList<>()).add(change.offset());
        }
        page.table(
                List.of("Location", "Original", "Corrected", "Rule basis"),
                offsetsByRow.entrySet().stream()
                        .map(row -> Stream.concat(
                                        Stream.of(Repeats.places(
                                                row.getValue().stream(),
                                                audit.draft().manuscript())),
                                        row.getKey().stream())
                                .toList()));
    }

    private static void flagged(Audit audit, Markdown page) {
        if (audit.remaining().isEmpty()) {
            page.paragraph("None.");
        }
        List<Repeats> all = Repeats.of(audit.remaining());
        for (Severity severity : Severity.values()) {
            List<Repeats> group = all.stream()
                    .filter(repeats -> repeats.first().severity() == severity)
                    .toList();
            if (!group.isEmpty()) {
                page.heading(3, ReportWording.group(severity))
                        .table(
                                List.of("Location", "Issue", "Suggested action"),
                                group.stream()
                                        .map(repeats -> List.of(
                                                repeats.places(audit.draft().manuscript()),
                                                Markdown.message(repeats.message()) + " (`"
                                                        + repeats.first().rule() + "`)",
                                                Markdown.message(repeats.first().suggestion()))));
            }
        }
        if (audit.ignored() > 0) {
            page.paragraph("Ignored on request: " + Counts.of(audit.ignored(), "finding") + ".");
        }
    }

    private static void matrix(Audit audit, Markdown page) {
        List<CrossReferences.Row> rows = CrossReferences.of(audit.draft());
        if (rows.isEmpty()) {
            page.paragraph("The draft names no works.");
            return;
        }
        page.table(
                List.of("Work", "Times cited", "In the list", "Status"),
                rows.stream()
                        .map(row -> List.of(
                                Markdown.text(row.work()),
                                String.valueOf(row.timesCited()),
                                row.listed() ? "yes" : "no",
                                row.status())));
    }

    private void gates(Audit audit, Markdown page) {
        if (view == View.AS_IS && !audit.changes().isEmpty()) {
            page.paragraph("The gates judge the draft as it would be once corrected.");
        }
        page.table(
                List.of("Gate", "Result", "Detail"),
                audit.gates().stream()
                        .map(gate -> List.of(
                                gate.title(),
                                switch (gate.status()) {
                                    case PASSED -> "✓ passed";
                                    case FAILED -> "✗ failed";
                                    case NOT_CHECKED -> "— not checked";
                                },
                                Markdown.message(gate.detail()))));
    }

    private static void notChecked(Audit audit, Markdown page) {
        List<String> items = Stream.concat(audit.unchecked().stream(), ReportWording.leftToFormatter(audit).stream())
                .map(Markdown::message)
                .toList();
        if (items.isEmpty()) {
            page.paragraph("Every check ran.");
        }
        page.bullets(items);
    }

    private static void list(Draft draft, Markdown page) {
        if (draft.references().isEmpty()) {
            page.paragraph(
                    draft.references().stored().isEmpty()
                            ? "The draft has no reference list."
                            : "The list is printed from the draft's BibTeX files.");
        }
        for (Entry entry : draft.entries()) {
            page.paragraph(entry.label()
                            .map(label -> "\\[" + Markdown.text(label.text()) + "] ")
                            .orElse("")
                    + Markdown.styled(entry.passage()));
        }
    }

    private static String quote(String source, int longest) {
        return Markdown.code(StringUtils.abbreviate(source, "…", longest));
    }
}

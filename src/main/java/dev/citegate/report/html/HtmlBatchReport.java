package dev.citegate.report.html;

import dev.citegate.audit.Audit;
import dev.citegate.report.BatchSummary;
import dev.citegate.report.Outcome;
import dev.citegate.report.Report;
import dev.citegate.report.View;
import dev.citegate.text.Counts;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.apache.commons.lang3.Strings;

/** The audits of one batch in one file, which opens on their index and shows one at a time. */
public final class HtmlBatchReport implements Report {
    private static final Comparator<Line> WORST_FIRST = Comparator.<Line>comparingLong(line -> -line.counts.errors())
            .thenComparing(line -> line.outcome == Outcome.PASSED)
            .thenComparingLong(line -> -line.counts.warnings())
            .thenComparingLong(line -> -line.counts.notes())
            .thenComparing(line -> line.counts.path());

    private final View view;
    private final Queue<Line> lines = new ConcurrentLinkedQueue<>();

    record Line(String id, String language, HtmlDocument.Head head, Outcome outcome, BatchSummary.Audited counts) {}

    record Contents(String files, List<Failure> failures, List<Line> lines) {}

    public HtmlBatchReport(View view) {
        this.view = view;
    }

    @Override
    public String opening() {
        return HtmlTemplates.opening("All files", true);
    }

    @Override
    public String document(Audit audit) {
        HtmlDocument document = HtmlDocument.of(audit, view, false);
        lines.add(new Line(
                document.id(),
                document.language(),
                document.head(),
                view.outcome(audit),
                BatchSummary.Audited.of(audit, view)));
        return HtmlTemplates.document(document);
    }

    @Override
    public String closing(List<Failure> failures) {
        return HtmlTemplates.index(new Contents(
                        Counts.of(lines.size() + failures.size(), "file"),
                        failures.stream()
                                .map(HtmlBatchReport::withoutRepeatedPath)
                                .toList(),
                        lines.stream().sorted(WORST_FIRST).toList()))
                + HtmlTemplates.closing();
    }

    private static Failure withoutRepeatedPath(Failure failure) {
        return new Failure(failure.path(), Strings.CS.removeStart(failure.message(), failure.path() + ": "));
    }
}

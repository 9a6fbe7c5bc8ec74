package dev.citegate.report.html;

import dev.citegate.audit.Audit;
import dev.citegate.report.Report;
import dev.citegate.report.View;
import java.util.List;

/** The audit as one page that needs no other file and no network. Several documents share a page. */
public record HtmlReport(View view) implements Report {
    @Override
    public String opening() {
        return HtmlTemplates.opening();
    }

    @Override
    public String document(Audit audit) {
        return HtmlTemplates.document(HtmlDocument.of(audit, view));
    }

    @Override
    public String closing(List<Failure> failures) {
        return HtmlTemplates.closing(failures);
    }
}

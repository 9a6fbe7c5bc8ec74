package dev.citegate.report.html;

import dev.citegate.audit.Audit;
import dev.citegate.report.Report;
import dev.citegate.report.View;

/** One audit as a page that needs no other file and no network. */
public record HtmlReport(View view) implements Report {
    @Override
    public String document(Audit audit) {
        HtmlDocument document = HtmlDocument.of(audit, view, false);
        return HtmlTemplates.opening(document.head().title(), false)
                + HtmlTemplates.document(document)
                + HtmlTemplates.closing();
    }

    /** The audit of a file as it is, for another page to take in. Each correction has a box whose value is its id. */
    public static String article(Audit audit) {
        return HtmlTemplates.document(HtmlDocument.of(audit, View.AS_IS, true));
    }
}

package dev.citegate.cli;

import dev.citegate.report.GithubReport;
import dev.citegate.report.JsonReport;
import dev.citegate.report.MarkdownReport;
import dev.citegate.report.Report;
import dev.citegate.report.SarifReport;
import dev.citegate.report.TextReport;
import dev.citegate.report.View;
import dev.citegate.report.html.HtmlBatchReport;
import dev.citegate.report.html.HtmlReport;

/** The values of {@code --format}. */
enum OutputFormat {
    TEXT,
    MARKDOWN,
    JSON,
    HTML,
    SARIF,
    GITHUB;

    Report report(int files) {
        return switch (this) {
            case TEXT -> new TextReport(View.AS_IS);
            case MARKDOWN -> new MarkdownReport(View.AS_IS);
            case JSON -> new JsonReport(View.AS_IS);
            case HTML -> files > 1 ? new HtmlBatchReport(View.AS_IS) : new HtmlReport(View.AS_IS);
            case SARIF -> new SarifReport(Version.number());
            case GITHUB -> new GithubReport();
        };
    }
}

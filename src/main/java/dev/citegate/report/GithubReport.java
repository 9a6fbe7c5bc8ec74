package dev.citegate.report;

import dev.citegate.audit.Audit;
import dev.citegate.manuscript.Capability;
import dev.citegate.manuscript.Location;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.rule.Finding;
import dev.citegate.rule.Severity;
import dev.citegate.text.Counts;
import dev.citegate.text.Ids;
import dev.citegate.text.Position;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Workflow commands, which GitHub Actions shows as annotations on the changed lines. */
public final class GithubReport implements Report {
    private static final int MOST_SHOWN = 10;

    private final Map<Severity, Integer> totals = new ConcurrentHashMap<>();

    @Override
    public String document(Audit audit) {
        audit.findings().forEach(finding -> totals.merge(finding.severity(), 1, Integer::sum));
        String ignored = audit.ignored() == 0
                ? ""
                : "Ignored on request in " + data(audit.name()) + ": " + Counts.of(audit.ignored(), "finding") + ".\n";
        return audit.findings().stream()
                .map(finding -> annotation(finding, audit.draft().manuscript()))
                .collect(Collectors.joining("", "", ignored));
    }

    /** Ends with a plain line, since one more annotation could be among those that GitHub leaves out. */
    @Override
    public String closing(List<Failure> failures) {
        String total = Stream.of(Severity.values())
                .map(severity -> Counts.of(totals.getOrDefault(severity, 0), Ids.of(severity)))
                .collect(Collectors.joining(", "));
        String end = "citegate: " + total + " in all."
                + (totals.values().stream().anyMatch(count -> count > MOST_SHOWN)
                        ? " GitHub annotates only the first ten of each kind; this log has them all."
                        : "");
        return failures.stream()
                .map(failure -> "::error file=" + property(failure.path()) + "::" + data(failure.message()) + "\n")
                .collect(Collectors.joining("", "", end + "\n"));
    }

    private static String annotation(Finding finding, Manuscript manuscript) {
        String level = finding.severity() == Severity.NOTE ? "notice" : Ids.of(finding.severity());
        Location at = manuscript.locate(finding.span().start());
        Position position = at.position();
        boolean extracted = !manuscript.has(Capability.LINE_NUMBERS);
        String message = (extracted ? manuscript.place(finding.span().start()) + ": " : "") + finding.message() + " "
                + finding.suggestion();
        return "::" + level + " file=" + property(at.file())
                + (extracted ? "" : ",line=" + position.line() + ",col=" + position.column())
                + ",title=" + property(finding.rule()) + "::" + data(message.strip()) + "\n";
    }

    private static String data(String text) {
        return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A");
    }

    private static String property(String text) {
        return data(text).replace(":", "%3A").replace(",", "%2C");
    }
}

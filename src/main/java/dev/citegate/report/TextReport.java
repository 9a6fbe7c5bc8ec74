package dev.citegate.report;

import dev.citegate.audit.Audit;
import dev.citegate.manuscript.Capability;
import dev.citegate.manuscript.Location;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.rule.Finding;
import dev.citegate.text.Counts;
import dev.citegate.text.Ids;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Findings as {@code file:line:column}, which editors and terminals can jump to. */
public record TextReport(View view) implements Report {
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\u2028\\u2029]");

    @Override
    public String document(Audit audit) {
        List<String> lines =
                new ArrayList<>(lines(view.findings(audit), audit.draft().manuscript()));
        lines.add(summary(audit));
        audit.unchecked().forEach(sentence -> lines.add("    Not checked: " + sentence));
        return lines.stream().map(TextReport::printable).collect(Collectors.joining("\n", "", "\n"));
    }

    @Override
    public String separator() {
        return "\n";
    }

    /** Each finding with its suggestion, repeats folded. */
    public static List<String> lines(List<Finding> findings, Manuscript manuscript) {
        List<String> lines = new ArrayList<>();
        for (Repeats repeats : Repeats.of(findings)) {
            Finding first = repeats.first();
            lines.add(where(first, manuscript) + ": " + Ids.of(first.severity()) + ": " + repeats.message() + " ["
                    + first.rule() + (first.fix().isPresent() ? ", fixable]" : "]"));
            if (!first.suggestion().isEmpty()) {
                lines.add("    " + first.suggestion());
            }
            if (repeats.findings().size() > 1) {
                lines.add("    At " + repeats.places(manuscript) + ".");
            }
        }
        return lines;
    }

    /** One line that a manuscript's own characters can neither break nor turn into terminal commands. */
    public static String printable(String text) {
        return CONTROL.matcher(text).replaceAll(" ");
    }

    private static String where(Finding finding, Manuscript manuscript) {
        if (!manuscript.has(Capability.LINE_NUMBERS)) {
            return manuscript.name() + ":" + manuscript.place(finding.span().start());
        }
        Location at = manuscript.locate(finding.span().start());
        return at.file() + ":" + at.position().line() + ":" + at.position().column();
    }

    private String summary(Audit audit) {
        long fixable = view.findings(audit).stream()
                .filter(finding -> finding.fix().isPresent())
                .count();
        return audit.name() + ": " + ReportWording.tally(audit, view) + " in "
                + Counts.of(audit.metrics().citations(), "citation") + " and "
                + Counts.of(audit.metrics().entries(), "entry") + " (" + ReportWording.styleInBrief(audit) + ")."
                + (fixable > 0 ? " `citegate fix` corrects " + fixable + "." : "");
    }
}

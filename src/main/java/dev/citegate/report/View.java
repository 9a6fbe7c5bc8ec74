package dev.citegate.report;

import dev.citegate.audit.Audit;
import dev.citegate.audit.Grading;
import dev.citegate.audit.Scorecard;
import dev.citegate.rule.Finding;
import dev.citegate.rule.Severity;
import java.util.List;

/** Whether a report tells of a draft that stays as it is, or of one whose corrections have been made. */
public enum View {
    AS_IS,
    CORRECTED;

    public List<Finding> findings(Audit audit) {
        return this == AS_IS ? audit.findings() : audit.remaining();
    }

    /** Of a draft as it is, any error fails it. Once it is corrected, the gates decide. */
    public Outcome outcome(Audit audit) {
        if (this == AS_IS ? count(audit, Severity.ERROR) > 0 : !audit.passed()) {
            return Outcome.FAILED;
        }
        boolean audited = audit.scorecard().health().isPresent()
                || (audit.draft().manuscript().project().isLibrary()
                        && !audit.draft().references().stored().isEmpty());
        return audited ? Outcome.PASSED : Outcome.NOT_CHECKED;
    }

    public Scorecard scorecard(Audit audit) {
        return Grading.of(audit, findings(audit));
    }

    public long count(Audit audit, Severity severity) {
        return findings(audit).stream()
                .filter(finding -> finding.severity() == severity)
                .count();
    }
}

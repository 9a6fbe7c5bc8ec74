package dev.citegate.rule.completeness;

import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.Fix;
import dev.citegate.text.Edit;
import dev.citegate.verify.claim.Omission;
import java.util.stream.Collectors;

/** What can be done about a missing citation: works to read, and a mark in the text for those who ask for it. */
final class MissingCitationAdvice {
    private MissingCitationAdvice() {}

    static Finding offered(Finding finding, Omission omission, Draft draft) {
        Finding advised = finding.suggesting(advice(omission));
        return draft.settings().markUncited() && !omission.marked()
                ? advised.fixedBy(Fix.of(
                        "--mark-uncited: a missing citation is marked",
                        Edit.insert(markAt(omission, draft.source()), " " + Omission.MARK)))
                : advised;
    }

    private static String advice(Omission omission) {
        return omission.leads().isEmpty()
                ? "Cite the source, or make plain that the point is your own."
                : omission.leads().stream()
                        .map(lead -> lead.label() + " (from " + lead.origin().title() + ")")
                        .collect(Collectors.joining("; ", "Cite the source. Worth reading for it: ", "."));
    }

    /** Before the closing period, where a citation would go; but never within a quotation. */
    private static int markAt(Omission omission, String source) {
        int end = omission.span().end();
        return source.charAt(end - 1) == '.' && !omission.text().endsWith("..") && source.charAt(end - 2) != '\\'
                ? end - 1
                : end;
    }
}

package dev.citegate.report;

import dev.citegate.audit.Audit;
import dev.citegate.audit.Gate;
import dev.citegate.audit.Metrics;
import dev.citegate.manuscript.Capability;
import dev.citegate.rule.Severity;
import dev.citegate.style.StyleChoice;
import dev.citegate.text.Counts;
import dev.citegate.text.Ids;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The sentences that every format says alike. */
public final class ReportWording {
    private static final String NOT_CHECKED = "not checked";

    private ReportWording() {}

    /** One row of the summary. */
    public record Figure(String label, String value) {}

    /** "2 errors, 1 warning, 0 notes". */
    public static String tally(Audit audit, View view) {
        return Stream.of(Severity.values())
                        .map(severity -> Counts.of(view.count(audit, severity), Ids.of(severity)))
                        .collect(Collectors.joining(", "))
                + (audit.ignored() > 0 ? ", " + audit.ignored() + " ignored" : "");
    }

    public static String styleInBrief(Audit audit) {
        if (isFromBibtex(audit)) {
            return "from BibTeX";
        }
        StyleChoice choice = audit.draft().styleChoice();
        return choice.profile().title()
                + switch (choice.chosenBy()) {
                    case OPTION -> "";
                    case RECORD -> ", from the record";
                    case DETECTED -> ", detected";
                    case ASSUMED -> " assumed, not enforced";
                };
    }

    /** Which style the draft was held to, and why. */
    public static String style(Audit audit) {
        if (isFromBibtex(audit) && audit.draft().styleChoice().chosenBy() == StyleChoice.Origin.ASSUMED) {
            return "The references come from BibTeX, and are given their style when they are typeset.";
        }
        StyleChoice choice = audit.draft().styleChoice();
        String why = switch (choice.chosenBy()) {
            case OPTION -> ", as you chose.";
            case RECORD -> ", as the Paper Configuration Record asks.";
            case DETECTED -> ", detected from the draft.";
            case ASSUMED -> " is assumed, since no style that citegate checks applies; no style fixes were made.";
        };
        String evidence = StringUtils.stripEnd(choice.detection().evidence(), ".");
        return choice.profile().title() + why + (evidence.isEmpty() ? "" : " Evidence: " + evidence + ".");
    }

    private static boolean isFromBibtex(Audit audit) {
        return audit.draft().references().isEmpty()
                && !audit.draft().references().stored().isEmpty();
    }

    /** The heading that findings of a severity stand under. */
    static String group(Severity severity) {
        return switch (severity) {
            case ERROR -> "Critical";
            case WARNING -> "Warning";
            case NOTE -> "Style";
        };
    }

    /** What follows the {@link Outcome}. */
    public static String verdict(Audit audit, View view) {
        long failed = audit.gates().stream().filter(Gate::failed).count();
        long untried = audit.gates().stream()
                .filter(gate -> gate.status() == Gate.Status.NOT_CHECKED)
                .count();
        String gates = failed + " of " + Counts.of(audit.gates().size(), "gate");
        String corrections = Counts.of(audit.changes().size(), "correction");
        if (view == View.AS_IS) {
            return "The file has " + tally(audit, view) + "."
                    + (audit.changes().isEmpty()
                            ? ""
                            : " `citegate fix` would make " + corrections + " and leave " + tally(audit, View.CORRECTED)
                                    + ".")
                    + (failed == 0 ? "" : " In Phase 5a it would fail " + gates + ".");
        }
        return (failed == 0 ? "No gate failed" : gates + " failed")
                + (untried > 0 ? ", and " + untried + " could not be checked. " : ". ")
                + "citegate made " + corrections + ". Left for you: " + tally(audit, view) + ".";
    }

    /** The nine rows that the peer reviewer reads. */
    public static List<Figure> summary(Audit audit) {
        Metrics metrics = audit.metrics();
        boolean styled = audit.correctedDraft().profile().isPresent()
                || isFromBibtex(audit)
                || metrics.formatErrorsFlagged() > 0;
        return List.of(
                new Figure("In-text citations", String.valueOf(metrics.citations())),
                new Figure("Reference entries", String.valueOf(metrics.entries())),
                new Figure("Orphan citations", count(metrics.orphanCitations())),
                new Figure("Orphan references", count(metrics.orphanReferences())),
                new Figure("Format errors corrected", String.valueOf(metrics.formatErrorsCorrected())),
                new Figure(
                        "Format errors flagged", styled ? String.valueOf(metrics.formatErrorsFlagged()) : NOT_CHECKED),
                new Figure("Missing DOIs", count(metrics.missingDois())),
                new Figure(
                        "Self-citation ratio",
                        metrics.selfCitations()
                                .map(own -> Counts.percent(own.ratio()) + " (" + own.own() + " of "
                                        + Counts.of(own.all(), "citation") + "; "
                                        + own.entries().size() + " of " + Counts.of(metrics.entries(), "entry") + ")")
                                .orElse("unknown")),
                new Figure(
                        "Sources from the last " + Metrics.RECENT_YEARS + " years",
                        metrics.recentShare().isPresent()
                                ? Counts.percent(metrics.recentShare().getAsDouble())
                                : NOT_CHECKED));
    }

    /** What no check of a text file can see. It is the formatter's, so it does not count as unchecked. */
    public static Optional<String> leftToFormatter(Audit audit) {
        return audit.draft().manuscript().has(Capability.PARAGRAPH_LAYOUT)
                ? Optional.empty()
                : Optional.of("Hanging indent and double spacing are left to the formatter.");
    }

    private static String count(OptionalInt count) {
        return count.isPresent() ? String.valueOf(count.getAsInt()) : NOT_CHECKED;
    }
}

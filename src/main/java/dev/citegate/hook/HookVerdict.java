package dev.citegate.hook;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.citegate.report.Json;
import dev.citegate.report.TextReport;
import dev.citegate.workspace.HookOptions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/**
 * What the hook says of a write.
 *
 * @param report plain text, and empty when all is well
 */
public record HookVerdict(boolean blocks, String report) {
    /** Agents cut a hook's output short, and the ways out must not be what is lost. */
    private static final int MOST_SHOWN = 20;

    /** The verdict on several writes that are made or refused together. */
    public HookVerdict and(HookVerdict other) {
        return new HookVerdict(blocks || other.blocks, report + other.report);
    }

    static HookVerdict of(List<Violation> violations, TriggeredWrite write) {
        CorpusProject project = write.project();
        List<Violation> gravestFirst = violations.stream()
                .sorted(Comparator.comparing(Violation::level).thenComparing(Violation::line))
                .toList();
        List<String> lines = new ArrayList<>();
        for (Violation violation : gravestFirst.subList(0, Math.min(MOST_SHOWN, violations.size()))) {
            lines.add(project.nameOf(write.file()) + ":" + violation.line() + ": "
                    + (violation.level() == HookOptions.Level.BLOCK ? "blocked: " : "warning: ") + violation.message());
            violation.details().forEach(detail -> lines.add("  " + detail));
        }
        if (violations.size() > MOST_SHOWN) {
            lines.add("… and " + (violations.size() - MOST_SHOWN) + " more.");
        }
        List<Violation> blocking = violations.stream()
                .filter(violation -> violation.level() == HookOptions.Level.BLOCK)
                .toList();
        if (blocking.stream().anyMatch(violation -> violation.fault() == HookOptions.Fault.UNKNOWN_SOURCE)) {
            String corpus = project.nameOf(project.corpus());
            lines.addAll(List.of(
                    "For each unknown source, do one of these:",
                    "  1. Add the source to " + corpus + "/sources/ or " + corpus + "/findings/.",
                    "  2. Remove the citation.",
                    "  3. List it in " + corpus + "/" + CorpusProject.WANTED + " as a source still to be fetched."));
        }
        return new HookVerdict(
                !blocking.isEmpty(),
                lines.stream().map(line -> TextReport.printable(line) + "\n").collect(Collectors.joining()));
    }

    /**
     * The warnings as an agent takes them from a hook that exits with 0: once for its user and once for its model. It
     * holds no permission decision, since "allow" would skip the user's own approval of the write.
     */
    public String forAgent(String event) {
        String message = "citegate: " + report.strip();
        ObjectNode reply = Json.object().put("systemMessage", message);
        reply.putObject("hookSpecificOutput").put("hookEventName", event).put("additionalContext", message);
        return Json.print(reply) + "\n";
    }
}

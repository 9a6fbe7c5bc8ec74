package dev.citegate.cli;

import dev.citegate.audit.Audit;
import dev.citegate.audit.Gate;
import dev.citegate.pipeline.Citegate;
import dev.citegate.pipeline.PhaseOutput;
import dev.citegate.report.ReportWording;
import dev.citegate.report.TextReport;
import dev.citegate.report.View;
import dev.citegate.rule.marker.HandOff;
import dev.citegate.workspace.Options;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code citegate run}. */
@Command(description = "Run Phase 5a on a workspace or a plain draft folder. Writes only phase5_citations/.")
final class RunCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    ProjectOptions project = new ProjectOptions();

    @Mixin
    AuditOptions given = new AuditOptions();

    RunCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Options options = given.resolve(project.folder);
        try (Citegate citegate = Citegate.with(options)
                .progress(terminal::tell)
                .profileAdvisor(new StyleQuestion(terminal))
                .start()) {
            PhaseOutput output = citegate.run(project.request());
            terminal.print(summary(output));
            return Exit.of(!output.audit().passed(), !output.audit().unchecked().isEmpty(), options)
                    .code();
        }
    }

    static String summary(PhaseOutput output) {
        Audit audit = output.audit();
        return Stream.of(
                        Stream.of(
                                View.CORRECTED.outcome(audit).title() + ": " + audit.name(),
                                ReportWording.verdict(audit, View.CORRECTED)),
                        audit.gates().stream().filter(Gate::failed).map(gate -> "  - " + gate.detail()),
                        HandOff.verdict(audit.correctedDraft()).stream(),
                        Stream.of(output.whyNotTracked()).filter(line -> !line.isEmpty()),
                        output.trackedDraft().map(file -> "With tracked changes: " + file.normalize()).stream(),
                        Stream.of(
                                "Corrected draft: " + output.correctedDraft().normalize(),
                                "Audit: " + output.report().normalize(),
                                "Page: " + output.html().normalize()))
                .flatMap(Function.identity())
                .map(TextReport::printable)
                .collect(Collectors.joining("\n", "", "\n"));
    }
}

package dev.citegate.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.audit.Audit;
import dev.citegate.manuscript.formats.Endings;
import dev.citegate.pipeline.Citegate;
import dev.citegate.report.TextReport;
import dev.citegate.report.View;
import dev.citegate.rule.Finding;
import dev.citegate.rule.Severity;
import dev.citegate.workspace.CorrectedFiles;
import dev.citegate.workspace.Options;
import dev.citegate.workspace.WriteGuard;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code citegate convert}. */
@Command(description = "Print a manuscript in another citation style.")
final class ConvertCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "FILE", description = "The manuscript, which stays as it is.")
    Path file = Path.of("");

    @Option(
            names = "--to",
            required = true,
            paramLabel = "STYLE",
            description = "One of citegate's styles, a CSL style's id such as nature, or a CSL file.")
    String target = "";

    @Option(names = "--output", paramLabel = "FILE", description = "Write it here instead of printing it.")
    Optional<Path> output = Optional.empty();

    @Mixin
    AuditOptions given = new AuditOptions();

    ConvertCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Options options = given.resolve();
        output.ifPresent(named -> WriteGuard.requireNotAmong(named, List.of(file)));
        try (Citegate citegate = Citegate.with(options).progress(terminal::tell).start()) {
            boolean tracked = output.filter(named -> Endings.asksForTracking(file.toString(), named.toString()))
                    .isPresent();
            Audit audit = tracked ? citegate.convertForTracking(file, target) : citegate.convert(file, target);
            terminal.write(
                    output.map(new CorrectedFiles(file, audit, UTF_8)::mainContent)
                            .orElse(out -> out.write(audit.correctedText().getBytes(UTF_8))),
                    output);
            List<Finding> toSee = audit.remaining().stream()
                    .filter(finding -> finding.severity() != Severity.NOTE)
                    .toList();
            TextReport.lines(toSee, audit.draft().manuscript()).forEach(terminal::tell);
            return Exit.of(View.CORRECTED, audit, options).code();
        }
    }
}

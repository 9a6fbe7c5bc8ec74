package dev.citegate.cli;

import dev.citegate.report.Report;
import dev.citegate.report.View;
import dev.citegate.text.Ids;
import dev.citegate.workspace.WriteGuard;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code citegate check}. */
@Command(description = "Report the faults of files, folders or pasted text. Changes none of them.")
final class CheckCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(
            paramLabel = "PATH",
            arity = "1..*",
            description = "A manuscript, a folder of them, or - for standard input.")
    List<Path> paths = new ArrayList<>();

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "text (default), markdown, json, html, sarif or github.")
    String format = "text";

    @Option(names = "--output", paramLabel = "FILE", description = "Write the report here instead of printing it.")
    Optional<Path> output = Optional.empty();

    @Option(names = "--summary", paramLabel = "CSV", description = "Also write one row for each file here.")
    Optional<Path> summary = Optional.empty();

    @Mixin
    AuditOptions given = new AuditOptions();

    CheckCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        OutputFormat chosen = Ids.parse(OutputFormat.class, format, "format");
        Batch batch = new Batch(terminal, given.resolve(), paths);
        Report report = chosen.report(batch.files().size());
        Stream.concat(output.stream(), summary.stream())
                .forEach(file -> WriteGuard.requireNotAmong(file, batch.files()));
        terminal.write(out -> batch.run(report, View.AS_IS, (file, audit) -> {}, out), output);
        if (summary.isPresent()) {
            terminal.write(out -> out.write(batch.summary().csv()), summary);
        }
        if (batch.files().size() > 1) {
            terminal.tell(batch.summary().sentence());
        }
        return batch.exit().code();
    }
}

package dev.citegate.cli;

import dev.citegate.manuscript.formats.Endings;
import dev.citegate.report.BatchSummary;
import dev.citegate.report.DiffReport;
import dev.citegate.report.Report;
import dev.citegate.report.TextReport;
import dev.citegate.report.View;
import dev.citegate.text.Counts;
import dev.citegate.text.InputException;
import dev.citegate.workspace.CorrectedFiles;
import dev.citegate.workspace.Options;
import dev.citegate.workspace.WriteGuard;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code citegate fix}. */
@Command(description = "Print the corrections that are certain as a diff, or apply them.")
final class FixCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(
            paramLabel = "PATH",
            arity = "1..*",
            description = "A manuscript, a folder of them, or - for standard input.")
    List<Path> paths = new ArrayList<>();

    @Option(names = "--in-place", description = "Correct the files, and report what is left.")
    boolean inPlace;

    @Option(
            names = "--output",
            paramLabel = "FILE",
            description = "Write the corrected manuscript here instead; for a project, name a folder.")
    Optional<Path> output = Optional.empty();

    @Option(names = "--mark-uncited", description = "Insert [CITATION NEEDED] after claims that lack a citation.")
    boolean markUncited;

    @Mixin
    AuditOptions given = new AuditOptions();

    FixCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        if (inPlace && paths.contains(Batch.PASTED)) {
            throw new InputException(
                    "standard input cannot be corrected in place; give --output, or neither for a diff");
        }
        Options options = given.resolve().toBuilder().markUncited(markUncited).build();
        Batch batch = new Batch(terminal, options, paths);
        Report report = writes() ? new TextReport(View.CORRECTED) : new DiffReport();
        Batch.Action action = action(batch.files(), options.encoding());
        terminal.write(out -> batch.run(report, View.CORRECTED, action, out), Optional.empty());
        BatchSummary summary = batch.summary();
        if (summary.failures().size() < batch.files().size()) {
            boolean tracked = writes()
                    && batch.files().stream()
                            .anyMatch(file -> Endings.asksForTracking(
                                    file.toString(), output.orElse(file).toString()));
            terminal.tell(
                    outcome(summary) + (tracked ? " In Word, see the tracked changes and comments by citegate." : ""));
        }
        return batch.exit().code();
    }

    private boolean writes() {
        return inPlace || output.isPresent();
    }

    private Batch.Action action(List<Path> files, Charset encoding) {
        if (output.isEmpty()) {
            WriteGuard.clearLeftoversBeside(inPlace ? files : List.of());
            return inPlace ? (file, audit) -> new CorrectedFiles(file, audit, encoding).replace() : (file, audit) -> {};
        }
        Path named = output.get();
        if (inPlace || files.size() > 1) {
            throw new InputException("--output takes one manuscript, and goes without --in-place");
        }
        WriteGuard.requireNotAmong(named, files);
        WriteGuard.clearLeftoversBeside(List.of(named));
        return (file, audit) -> new CorrectedFiles(file, audit, encoding).writeTo(named);
    }

    private String outcome(BatchSummary summary) {
        String corrections = Counts.of(summary.corrections(), "correction");
        String done = summary.corrections() == 0
                ? "Nothing to correct."
                : corrections + (writes() ? " made." : " to make with --in-place.");
        String left = summary.errors() == 0
                ? " No error is left."
                : " That leaves " + Counts.of(summary.errors(), "error") + " to fix by hand.";
        int failed = summary.failures().size();
        return done + left + (failed == 0 ? "" : " " + Counts.of(failed, "file") + " failed.");
    }
}

package dev.citegate.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.citegate.audit.Rulebook;
import dev.citegate.pipeline.Submitter;
import dev.citegate.report.BatchSummary;
import dev.citegate.report.JsonReport;
import dev.citegate.report.ReportStream;
import dev.citegate.report.View;
import dev.citegate.text.InputException;
import dev.citegate.workspace.ManuscriptFiles;
import dev.citegate.workspace.Options;
import dev.citegate.workspace.WriteGuard;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code citegate submit}. */
@Command(description = "Have workers audit manuscripts, and print the JSON that check would.")
final class SubmitCommand implements Callable<Integer> {
    private static final ObjectMapper JSON = new ObjectMapper();

    private final Terminal terminal;
    private final List<BatchSummary.Row> rows = new ArrayList<>();
    private Exit exit = Exit.FINE;

    @Parameters(paramLabel = "PATH", arity = "1..*", description = "A manuscript, or a folder of them.")
    List<Path> paths = new ArrayList<>();

    @Option(names = "--output", paramLabel = "FILE", description = "Write the audits here instead of printing them.")
    Optional<Path> output = Optional.empty();

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "Give up when no audit has come for this long. Default: 600.")
    int timeout = 600;

    @Mixin
    BrokerOptions where = new BrokerOptions();

    @Mixin
    AuditOptions given = new AuditOptions();

    SubmitCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        if (timeout < 1) {
            throw new InputException("--timeout takes a number of seconds from 1");
        }
        Options options = given.resolve();
        options.ignore().forEach(Rulebook.standard()::known);
        if (options.online()
                || options.checkLinks()
                || !options.libraries().isEmpty()
                || options.sources().or(options::retractions).isPresent()) {
            terminal.tell("Libraries, sources, retractions and look-ups are each worker's own; yours are not sent.");
        }
        List<Path> files = paths.stream()
                .flatMap(path -> ManuscriptFiles.under(path, options.encoding(), terminal::tell).stream())
                .distinct()
                .toList();
        output.ifPresent(file -> WriteGuard.requireNotAmong(file, files));
        try (Submitter submitter = new Submitter(where.broker(), Duration.ofSeconds(timeout))) {
            terminal.write(out -> collect(submitter, files, options, out), output);
        }
        terminal.tell(new BatchSummary(rows).sentence());
        return exit.code();
    }

    private void collect(Submitter submitter, List<Path> files, Options options, OutputStream out) throws IOException {
        ReportStream stream = new ReportStream(new JsonReport(View.AS_IS), out);
        ProgressBar bar = new ProgressBar(terminal, files.size());
        submitter.submit(files, options, answer -> {
            bar.erase();
            if (answer instanceof Submitter.Answer.Audited audited) {
                stream.add(audited.document());
                tally(JSON.readTree(audited.document()), options);
            } else if (answer instanceof Submitter.Answer.Failed failed) {
                terminal.tell("citegate: " + failed.failure().message());
                rows.add(new BatchSummary.Unread(failed.failure()));
                exit = Exit.COULD_NOT_RUN;
            }
            bar.show(rows.size());
        });
        bar.erase();
        stream.finish(new BatchSummary(rows).failures());
    }

    private void tally(JsonNode document, Options options) {
        BatchSummary.Audited row = BatchSummary.Audited.of(document);
        rows.add(row);
        exit = exit.worse(Exit.of(row.errors() > 0, !document.path("unchecked").isEmpty(), options));
    }
}

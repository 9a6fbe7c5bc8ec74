package dev.citegate.cli;

import dev.citegate.audit.Audit;
import dev.citegate.pipeline.Citegate;
import dev.citegate.report.BatchSummary;
import dev.citegate.report.Report;
import dev.citegate.report.ReportStream;
import dev.citegate.report.View;
import dev.citegate.text.InputException;
import dev.citegate.workspace.Inputs;
import dev.citegate.workspace.ManuscriptFiles;
import dev.citegate.workspace.Options;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/**
 * Audits many manuscripts on every core, and reports them in the order given. A bad file is told and passed over.
 * Only a few audits are held at a time, so memory does not grow with the batch.
 */
final class Batch {
    /** The path that stands for standard input. */
    static final Path PASTED = Path.of("-");

    private static final int AHEAD_PER_THREAD = 4;

    /** While one paper waits for a registry, others can use the core. */
    private static final int THREADS_PER_CORE_ONLINE = 4;

    /** What a command does with an audit, on the thread that made it, besides reporting it. */
    interface Action {
        void accept(Path file, Audit audit);
    }

    private record Result(String rendered, BatchSummary.Row row, Exit exit) {}

    private final Terminal terminal;
    private final Options options;
    private final List<Path> files;
    private final Map<Path, Path> foundIn = new LinkedHashMap<>();
    /** The files of the projects that were corrected so far. Two papers may share a library. */
    private final Set<Path> corrected = new HashSet<>();

    private final List<BatchSummary.Row> rows = new ArrayList<>();
    private Exit exit = Exit.FINE;

    Batch(Terminal terminal, Options options, List<Path> paths) {
        this.terminal = terminal;
        this.options = options;
        for (Path path : paths) {
            ManuscriptFiles.under(path, options.encoding(), terminal::tell)
                    .forEach(file -> foundIn.putIfAbsent(file, path));
        }
        this.files = List.copyOf(foundIn.keySet());
    }

    List<Path> files() {
        return files;
    }

    void run(Report report, View view, Action action, OutputStream out) throws IOException {
        Citegate.Builder builder = Citegate.with(options).progress(terminal::tell);
        if (files.size() == 1 && !files.contains(PASTED)) {
            builder.profileAdvisor(new StyleQuestion(terminal));
        }
        int threads = Runtime.getRuntime().availableProcessors() * (options.online() ? THREADS_PER_CORE_ONLINE : 1);
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try (Citegate citegate = builder.start()) {
            Iterator<Path> waiting = files.iterator();
            Deque<CompletableFuture<Result>> running = new ArrayDeque<>();
            ReportStream stream = new ReportStream(report, out);
            ProgressBar bar = new ProgressBar(terminal, files.size());
            while (waiting.hasNext() || !running.isEmpty()) {
                while (waiting.hasNext() && running.size() < threads * AHEAD_PER_THREAD) {
                    Path file = waiting.next();
                    running.add(CompletableFuture.supplyAsync(() -> audit(citegate, file, report, view, action), pool));
                }
                Result result = running.remove().join();
                bar.erase();
                stream.add(result.rendered);
                tally(result);
                bar.show(rows.size());
            }
            bar.erase();
            // A lone file that could not be read has had its one line, and gets no empty report after it.
            if (files.size() > 1 || exit != Exit.COULD_NOT_RUN) {
                stream.finish(summary().failures());
            }
        } finally {
            pool.shutdownNow();
        }
    }

    BatchSummary summary() {
        return new BatchSummary(rows);
    }

    Exit exit() {
        return exit;
    }

    private void tally(Result result) {
        if (result.row instanceof BatchSummary.Unread unread) {
            terminal.tell("citegate: " + unread.failure().message());
        }
        rows.add(result.row);
        exit = exit.worse(result.exit);
    }

    private Audit check(Citegate citegate, Path file) {
        Path given = foundIn.getOrDefault(file, file);
        return Files.isDirectory(given) ? citegate.check(file, given) : citegate.check(file);
    }

    /** Projects are corrected one at a time, and one whose files another has corrected is first read again. */
    private synchronized Audit inTurn(Citegate citegate, Path file, Audit first, Action action) {
        List<Path> parts = first.draft().manuscript().files().all().stream()
                .map(part -> file.toAbsolutePath().resolveSibling(part.path()).normalize())
                .toList();
        Audit audit = parts.stream().anyMatch(corrected::contains) ? check(citegate, file) : first;
        action.accept(file, audit);
        corrected.addAll(audit.corrections().isEmpty() ? List.of() : parts);
        return audit;
    }

    private Result audit(Citegate citegate, Path file, Report report, View view, Action action) {
        try {
            Audit audit = file.equals(PASTED)
                    ? citegate.check("<stdin>", Inputs.bytesOf("standard input", terminal.in()))
                    : check(citegate, file);
            if (view == View.CORRECTED
                    && audit.draft().manuscript().files().all().size() > 1) {
                audit = inTurn(citegate, file, audit, action);
            } else {
                action.accept(file, audit);
            }
            return new Result(
                    report.document(audit), BatchSummary.Audited.of(audit, view), Exit.of(view, audit, options));
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
            String message = (e instanceof InputException ? "" : file + ": ") + Terminal.describe(e);
            terminal.trace(e);
            return new Result(
                    "", new BatchSummary.Unread(new Report.Failure(file.toString(), message)), Exit.COULD_NOT_RUN);
        }
    }
}

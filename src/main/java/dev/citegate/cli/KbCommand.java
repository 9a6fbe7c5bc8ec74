package dev.citegate.cli;

import dev.citegate.kb.Survey;
import dev.citegate.pipeline.Citegate;
import dev.citegate.pipeline.KbRoute;
import dev.citegate.workspace.Options;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code citegate kb}. */
@Command(description = "Spot-check a library of research notes for invented citations.")
final class KbCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "GLOB", description = "The notes: a glob, a folder or files. Default: library/**/*.md.")
    List<String> globs = new ArrayList<>();

    @Mixin
    AuditOptions given = new AuditOptions();

    KbCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Options options = given.resolve();
        Survey survey = KbRoute.run(Citegate.with(options).progress(terminal::tell), globs);
        terminal.print(survey.report());
        return Exit.of(survey.hasFaults(), survey.leftUnchecked(), options).code();
    }
}

package dev.citegate.hook;

import dev.citegate.workspace.ConfigFile;
import dev.citegate.workspace.HookOptions;
import dev.citegate.workspace.Options;
import java.nio.file.Path;
import java.util.Optional;

/** A write that is to be checked. Deciding this is all that a skipped write costs, so it loads no reader or route. */
public final class TriggeredWrite {
    private final CorpusProject project;
    private final Path file;
    private final Write.Text text;

    private TriggeredWrite(CorpusProject project, Path file, Write.Text text) {
        this.project = project;
        this.file = file;
        this.text = text;
    }

    /** Empty if the write is to be skipped. */
    public static Optional<TriggeredWrite> of(Write write) {
        Path file = write.file();
        Options options = ConfigFile.find(file).map(ConfigFile::read).orElseGet(Options::defaults);
        return CorpusProject.around(file, options.hook().orElseGet(HookOptions::defaults))
                .filter(project -> project.mayCheck(file))
                .map(project -> new TriggeredWrite(project, file, write.text(options.encoding())))
                .filter(TriggeredWrite::isTriggered);
    }

    CorpusProject project() {
        return project;
    }

    Path file() {
        return file;
    }

    Write.Text text() {
        return text;
    }

    private boolean isTriggered() {
        String content = text.content();
        return !content.replace('\uFEFF', ' ').isBlank()
                && content.indexOf('\0') < 0
                && project.isTriggeredBy(file, content);
    }
}

package dev.citegate.hook;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.manuscript.Manuscript;
import dev.citegate.manuscript.formats.Manuscripts;
import dev.citegate.workspace.ConfigFile;
import dev.citegate.workspace.HookOptions;
import dev.citegate.workspace.Options;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** A write that is to be checked. Deciding this is all that a skipped write costs, so it loads no reader or route. */
public final class TriggeredWrite {
    private final CorpusProject project;
    private final Write write;
    private final Write.Text text;
    private final Charset encoding;
    private final List<Write> together;

    private TriggeredWrite(CorpusProject project, Write write, Charset encoding, List<Write> together) {
        this.project = project;
        this.write = write;
        this.text = write.text(encoding);
        this.encoding = encoding;
        this.together = together;
    }

    /**
     * Empty if the write is to be skipped.
     *
     * @param together all the writes of its tool call
     */
    static Optional<TriggeredWrite> of(Write write, List<Write> together) {
        Options options = ConfigFile.find(write.file()).map(ConfigFile::read).orElseGet(Options::defaults);
        return CorpusProject.around(write.file(), options.hook().orElseGet(HookOptions::defaults))
                .filter(project -> project.mayCheck(write.file(), write.readAs()))
                .map(project -> new TriggeredWrite(project, write, options.encoding(), together))
                .filter(TriggeredWrite::isTriggered);
    }

    CorpusProject project() {
        return project;
    }

    Path file() {
        return write.file();
    }

    Write.Text text() {
        return text;
    }

    Manuscript read() {
        return Manuscripts.read(write.readAs().toString(), text.content().getBytes(UTF_8), UTF_8);
    }

    /** Each file that the tool call writes, with its text to come: one patch may add a source and cite it. */
    Map<Path, Supplier<String>> pending() {
        Map<Path, Supplier<String>> texts = new HashMap<>();
        together.forEach(
                each -> texts.put(each.file(), () -> each.text(encoding).content()));
        return texts;
    }

    private boolean isTriggered() {
        String content = text.content();
        return !content.replace('\uFEFF', ' ').isBlank()
                && content.indexOf('\0') < 0
                && project.isTriggeredBy(file(), content);
    }
}

package dev.citegate.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.audit.Audit;
import dev.citegate.audit.Job;
import dev.citegate.csl.CslSheets;
import dev.citegate.pipeline.AuditService;
import dev.citegate.pipeline.Citegate;
import dev.citegate.pipeline.PhaseOutput;
import dev.citegate.style.Profile;
import dev.citegate.text.InputException;
import dev.citegate.workspace.ConfigFile;
import dev.citegate.workspace.CorrectedFiles;
import dev.citegate.workspace.OptionValues;
import dev.citegate.workspace.Options;
import dev.citegate.workspace.Workspace;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Turns the tools' arguments into requests to the routes. Every path passes the allowed folders here. */
public final class Calls implements AutoCloseable {
    /** A manuscript as a tool was given it: a file, or text under a name. */
    record Sent(Optional<Path> file, String name, String text) {
        /** One entry of a list or of a BibTeX file, or an identifier. */
        static Sent reference(String entry) {
            return entry.strip().startsWith("@")
                    ? new Sent(Optional.empty(), "reference.bib", entry)
                    : new Sent(
                            Optional.empty(),
                            "reference.md",
                            "## References\n\n" + StringUtils.normalizeSpace(entry) + "\n");
        }

        boolean isMarkdown() {
            return name.endsWith(".md");
        }
    }

    /** What a call adds to the configuration. */
    record Choices(
            @Nullable String style,
            @Nullable String library,
            @Nullable String sources) {}

    private final AllowedFolders folders;
    private final UnaryOperator<Options> flags;
    private final AuditService service;
    private final boolean online;
    private final Set<Path> copies = ConcurrentHashMap.newKeySet();

    /**
     * Starts the routes.
     *
     * @param flags lays the command line, which may name any file, over a configuration
     */
    public Calls(AllowedFolders folders, UnaryOperator<Options> flags, Consumer<String> progress) {
        this.folders = folders;
        this.flags = flags;
        Options options = optionsAt(folders.roots().get(0));
        this.online = options.online();
        this.service = new AuditService(Citegate.with(options).progress(progress), folders::hold);
    }

    AllowedFolders folders() {
        return folders;
    }

    boolean isOnline() {
        return online;
    }

    Sent manuscript(@Nullable String path, @Nullable String text, @Nullable String name) {
        if (path != null && text == null) {
            Path file = folders.resolve(path);
            if (Files.isDirectory(file)) {
                throw new InputException(path + ": a folder; give the manuscript or its main file, or call run_phase");
            }
            return new Sent(Optional.of(file), path, "");
        }
        if (path == null && text != null) {
            return new Sent(Optional.empty(), Objects.requireNonNullElse(name, "manuscript.md"), text);
        }
        throw new InputException("give either path or text");
    }

    Audit check(Sent sent, Choices choices) {
        return audit(sent, new Job.Purpose.Correct(), options(sent, choices));
    }

    Audit convert(Sent sent, Profile style, Choices choices) {
        return audit(sent, new Job.Purpose.Convert(style, false), options(sent, choices));
    }

    Profile style(String name) {
        return OptionValues.style(CslSheets.isFile(name) ? folders.resolve(name).toString() : name);
    }

    PhaseOutput run(Workspace.Request request, Choices choices) {
        return service.run(request, options(request.root(), choices));
    }

    /** Writes the corrections into a file, or to a copy of it. A model may guess a name, so a copy replaces only an earlier copy. */
    void write(Path file, Audit audit, Optional<Path> copy) {
        CorrectedFiles corrected =
                new CorrectedFiles(file, audit, optionsAt(file).encoding());
        if (copy.isEmpty()) {
            corrected.replace();
        } else if (Files.exists(copy.get(), LinkOption.NOFOLLOW_LINKS) && !copies.contains(copy.get())) {
            throw new InputException(copy.get() + ": not written, because it exists; give a new name");
        } else {
            corrected.writeTo(copy.get());
            copies.add(copy.get());
        }
    }

    /** What was read from the text of a single reference. */
    static <T> T only(List<T> read) {
        if (read.size() != 1) {
            throw new InputException(
                    "reference: " + (read.isEmpty() ? "not read as a reference" : "give one at a time, or call check"));
        }
        return read.get(0);
    }

    @Override
    public void close() {
        service.close();
    }

    private Audit audit(Sent sent, Job.Purpose purpose, Options options) {
        return sent.file()
                .map(file -> service.audit(file, purpose, options))
                .orElseGet(() -> service.audit(
                        sent.name(),
                        sent.text().getBytes(UTF_8),
                        purpose,
                        options.toBuilder().encoding(UTF_8).build()));
    }

    private Options options(Sent sent, Choices choices) {
        return options(sent.file().orElse(folders.roots().get(0)), choices);
    }

    private Options options(Path place, Choices choices) {
        Options base = optionsAt(place);
        Options.Builder options = base.toBuilder();
        Optional.ofNullable(choices.style()).map(this::style).ifPresent(options::profile);
        Optional.ofNullable(choices.sources()).map(folders::resolve).ifPresent(options::sources);
        return options.libraries(Stream.concat(
                                Stream.ofNullable(choices.library()).map(folders::resolve), base.libraries().stream())
                        .toList())
                .build();
    }

    /** An agent can write a configuration, so one may name only allowed files, and has no say over the network or the cache. */
    private Options optionsAt(Path place) {
        Options found = ConfigFile.find(place)
                .filter(folders::hold)
                .map(file -> ConfigFile.readLocal(file, folders::admit))
                .orElseGet(Options::defaults);
        return flags.apply(found);
    }
}

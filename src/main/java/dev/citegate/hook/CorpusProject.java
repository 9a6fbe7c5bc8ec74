package dev.citegate.hook;

import dev.citegate.manuscript.Format;
import dev.citegate.workspace.Glob;
import dev.citegate.workspace.HookOptions;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** A project with a research corpus, and its choice of the writes to check. */
record CorpusProject(Path root, Path corpus, HookOptions options) {
    /** Where the sources that are still to be fetched are listed, in the corpus or at the root. */
    static final String WANTED = "TODO.md";

    private static final String USUAL_CORPUS = ".aiwg/research";

    /** Found from the file and not from the working folder, which an agent changes as it goes. */
    static Optional<CorpusProject> around(Path file, HookOptions options) {
        Optional<Path> root = options.root()
                .or(() -> Stream.iterate(file.getParent(), Objects::nonNull, Path::getParent)
                        .filter(folder ->
                                Files.isDirectory(folder.resolve(USUAL_CORPUS)) || Files.exists(folder.resolve(".git")))
                        .findFirst());
        return root.map(folder -> new CorpusProject(
                        folder,
                        options.corpus().orElse(folder.resolve(USUAL_CORPUS)).normalize(),
                        options))
                .filter(project -> options.corpus().isPresent() || Files.isDirectory(project.corpus));
    }

    static boolean isMarkdown(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        return Stream.of(".md", ".markdown", ".mdx", ".qmd", ".rmd").anyMatch(name::endsWith);
    }

    /** Whether a file is worth reading, to see if it {@link #isTriggeredBy triggers} the check. */
    boolean mayCheck(Path file, Path readAs) {
        return (isMarkdown(readAs) || watches(file))
                && !Format.of(file.toString()).isExtracted()
                && !covers(options.skipped(), file)
                && !wantedLists().contains(file);
    }

    boolean isTriggeredBy(Path file, String text) {
        return watches(file)
                || options.texts().orElse(List.of(RefIds.ANY, mentionPrefix())).stream()
                        .anyMatch(trigger ->
                                trigger.equals(RefIds.ANY) ? !RefIds.find(text).isEmpty() : text.contains(trigger));
    }

    List<Path> wantedLists() {
        return List.of(corpus.resolve(WANTED), root.resolve(WANTED));
    }

    /** How a mention of a file of the corpus starts. */
    String mentionPrefix() {
        return "@" + nameOf(corpus) + "/";
    }

    /** From the root, as the project's own files would write it. */
    String nameOf(Path path) {
        return root.relativize(path).toString().replace(File.separatorChar, '/');
    }

    private boolean watches(Path file) {
        return options.paths()
                .map(globs -> covers(globs, file))
                .orElseGet(() -> file.startsWith(root.resolve("docs")) || file.startsWith(corpus.resolve("findings")));
    }

    private boolean covers(List<Glob> globs, Path file) {
        Path relative = root.relativize(file);
        return globs.stream().anyMatch(glob -> glob.covers(relative));
    }
}

package dev.citegate.workspace;

import dev.citegate.manuscript.formats.ProjectHeads;
import dev.citegate.text.InputException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Finds the manuscripts that a command's paths stand for. */
public final class ManuscriptFiles {
    private static final List<String> ENDINGS =
            List.of(".md", ".markdown", ".qmd", ".rmd", ".txt", ".tex", ".typ", ".ipynb", ".docx", ".pdf");

    private ManuscriptFiles() {}

    /**
     * A file itself, or the manuscripts anywhere in a folder, in name order. A project counts once, by its main file.
     * BibTeX files count only in a folder that has nothing else.
     *
     * @param tell hears of the files that are left out
     */
    public static List<Path> under(Path path, Charset encoding, Consumer<String> tell) {
        if (Phases.nameOf(path).matches("_(?:quarto|bookdown)\\.ya?ml") && Files.isRegularFile(path)) {
            return under(path.resolveSibling("."), encoding, tell);
        }
        if (!Files.isDirectory(path)) {
            return List.of(path);
        }
        List<Path> found = walk(path, ManuscriptFiles::isManuscript);
        found = found.isEmpty() ? walk(path, file -> Phases.nameOf(file).endsWith(".bib")) : found;
        if (found.isEmpty()) {
            throw new InputException(
                    path + ": no manuscript (" + String.join(", ", ENDINGS) + ", .bib) in this folder");
        }
        ProjectHeads sorted = ProjectHeads.among(found, path, encoding, file -> true);
        if (!sorted.leftOut().isEmpty()) {
            String names = sorted.leftOut().stream().map(Path::toString).collect(Collectors.joining(", "));
            tell.accept("Left out, as no project here includes them: " + StringUtils.abbreviate(names, "…", 300));
        }
        return sorted.heads();
    }

    private static List<Path> walk(Path path, Predicate<Path> wanted) {
        List<Path> found = new ArrayList<>();
        try {
            // The trailing dot makes the walk enter a folder that was named through a link.
            Files.walkFileTree(path.resolve("."), new SimpleFileVisitor<>() {
                @Override
                public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                    return folder.endsWith(".") || !isSkipped(folder)
                            ? FileVisitResult.CONTINUE
                            : FileVisitResult.SKIP_SUBTREE;
                }

                @Override
                public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                    if (attributes.isRegularFile() && wanted.test(file) && !isSkipped(file)) {
                        found.add(file.normalize());
                    }
                    return FileVisitResult.CONTINUE;
                }
            });
        } catch (IOException e) {
            throw InputException.of(path, e);
        }
        return found.stream().sorted().toList();
    }

    public static boolean isManuscript(Path file) {
        return ENDINGS.stream().anyMatch(Phases.nameOf(file)::endsWith);
    }

    /** Whether a file or folder is a program's own, and holds no manuscript. */
    public static boolean isSkipped(Path path) {
        String name = Phases.nameOf(path);
        return name.startsWith(".")
                || name.startsWith("~$")
                || List.of("node_modules", "_book", "_site", "_freeze", "_extensions", "renv")
                        .contains(name)
                || name.equals(WriteGuard.PHASE_FOLDER);
    }
}

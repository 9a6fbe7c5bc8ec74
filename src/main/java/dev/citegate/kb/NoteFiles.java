package dev.citegate.kb;

import dev.citegate.text.InputException;
import dev.citegate.workspace.Glob;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * The notes that are to be checked.
 *
 * @param scope as the user gave it
 * @param library the folder whose log tells of the check
 */
public record NoteFiles(String scope, Path library, List<Path> notes) {
    private static final Path LIBRARY = Path.of("library");
    private static final String LOG = "log.md";
    private static final Set<String> NOT_NOTES = Set.of("_shelf-index.md", "_index.md", LOG);
    private static final String WILDCARDS = "*?[{";

    /**
     * Finds the notes.
     *
     * @param globs or files or folders; none for the whole library in the working folder
     */
    public static NoteFiles of(List<String> globs) {
        if (globs.isEmpty() && !Files.isDirectory(LIBRARY)) {
            throw new InputException(
                    "no knowledge base here: there is no library/ folder; run from the folder that holds it, or give a glob");
        }
        List<String> given = globs.isEmpty() ? List.of(LIBRARY + "/**/*.md") : globs;
        List<Path> notes = given.stream()
                .flatMap(glob -> matching(glob).stream())
                .distinct()
                .sorted()
                .toList();
        String scope = String.join(" ", given);
        if (notes.isEmpty()) {
            throw new InputException(scope + ": no notes match");
        }
        return new NoteFiles(scope, libraryOf(notes.get(0)).orElse(LIBRARY), notes);
    }

    Path log() {
        return library.resolve(LOG);
    }

    private static List<Path> matching(String glob) {
        int wildcard = Files.exists(Path.of(glob)) ? -1 : StringUtils.indexOfAny(glob, WILDCARDS);
        int split = wildcard < 0 ? glob.length() : glob.lastIndexOf('/', wildcard) + 1;
        Path base = Path.of(glob.substring(0, split));
        if (!Files.isDirectory(base)) {
            return Files.isRegularFile(base) && isNote(base) ? List.of(base.normalize()) : List.of();
        }
        Glob rest = new Glob(wildcard < 0 ? "**" : glob.substring(split));
        // The trailing dot makes the walk enter a folder that was named through a link.
        Path top = base.resolve(".");
        try (Stream<Path> files = Files.walk(top)) {
            return files.filter(file -> Files.isRegularFile(file) && rest.covers(top.relativize(file)))
                    .map(Path::normalize)
                    .filter(NoteFiles::isNote)
                    .toList();
        } catch (IOException e) {
            throw InputException.of(base, e);
        } catch (UncheckedIOException e) {
            throw InputException.of(base, Objects.requireNonNull(e.getCause()));
        }
    }

    private static boolean isNote(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        return name.endsWith(".md")
                && !NOT_NOTES.contains(name)
                && libraryOf(file)
                        .filter(library -> file.startsWith(library.resolve("raw")))
                        .isEmpty();
    }

    private static Optional<Path> libraryOf(Path file) {
        return Stream.iterate(file.getParent(), Objects::nonNull, Path::getParent)
                .filter(folder -> folder.endsWith(LIBRARY))
                .findFirst();
    }
}

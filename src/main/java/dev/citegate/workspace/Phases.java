package dev.citegate.workspace;

import dev.citegate.text.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The files of a project that Phase 5a may read. Later phases are never listed.
 *
 * @param earlier the files of phases 0 to 3
 * @param drafting the files of phase 4
 * @param loose the files in the root, and in {@code paper/} if the project has no phase folders
 */
record Phases(Path root, List<Path> earlier, List<Path> drafting, List<Path> loose) {
    private static final Pattern EARLIER = Pattern.compile("phase[0-3][a-z]?(?:[_-].*)?");
    private static final Pattern DRAFTING = Pattern.compile("phase4[a-z]?(?:[_-].*)?");

    static Phases of(Path root) {
        if (!Files.isDirectory(root)) {
            throw new InputException(root
                    + (Files.exists(root)
                            ? ": not a folder; give the project's folder, or use `citegate check` on a file"
                            : ": no such folder"));
        }
        List<Path> children = list(root);
        List<Path> earlier = filesIn(children, EARLIER.asMatchPredicate());
        List<Path> drafting = filesIn(children, DRAFTING.asMatchPredicate());
        Stream<Path> nested =
                earlier.isEmpty() && drafting.isEmpty() ? filesIn(children, "paper"::equals).stream() : Stream.empty();
        return new Phases(
                root,
                earlier,
                drafting,
                Stream.concat(children.stream().filter(Files::isRegularFile), nested)
                        .toList());
    }

    Phases only(Predicate<Path> kept) {
        return new Phases(
                root,
                earlier.stream().filter(kept).toList(),
                drafting.stream().filter(kept).toList(),
                loose.stream().filter(kept).toList());
    }

    /** In the order in which they are trusted. */
    List<Path> inputs() {
        return Stream.of(earlier, loose, drafting).flatMap(List::stream).toList();
    }

    static boolean isForDrafts(String folderName) {
        return folderName.equals("paper") || DRAFTING.matcher(folderName).matches();
    }

    static String nameOf(Path file) {
        return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    }

    private static List<Path> filesIn(List<Path> children, Predicate<String> folderName) {
        return children.stream()
                .filter(child -> folderName.test(nameOf(child)) && Files.isDirectory(child))
                .flatMap(folder -> list(folder).stream())
                .filter(Files::isRegularFile)
                .toList();
    }

    /** Leaves out hidden files and the lock files of word processors. */
    private static List<Path> list(Path folder) {
        try (Stream<Path> children = Files.list(folder)) {
            return children.filter(child ->
                            !nameOf(child).startsWith(".") && !nameOf(child).startsWith("~$"))
                    .map(Path::normalize)
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw InputException.of(folder, e);
        }
    }
}

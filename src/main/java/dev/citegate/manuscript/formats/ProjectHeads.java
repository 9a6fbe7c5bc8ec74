package dev.citegate.manuscript.formats;

import dev.citegate.manuscript.Format;
import dev.citegate.manuscript.Project;
import dev.citegate.manuscript.folder.ProjectFolder;
import dev.citegate.manuscript.quarto.SeparateList;
import dev.citegate.text.InputException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Which files of a folder are manuscripts of their own, and not parts of another.
 *
 * @param leftOut what lies in a project's folder and is neither read with it nor a document: figures, the typeset PDF,
 *     and fragments that nothing includes
 */
public record ProjectHeads(List<Path> heads, List<Path> leftOut) {
    private static final Pattern PART = Pattern.compile("\\\\documentclass(?:\\[[^]]*+])?\\{(?:subfiles|standalone)}");

    /** Sorts files that were found in a folder, and keeps their order. */
    public static ProjectHeads among(List<Path> files, Path folder, Charset charset, Predicate<Path> readable) {
        return among(files, file -> ProjectFolder.around(file, Optional.of(folder), readable), charset);
    }

    /** Likewise for files that may not be on disk, given the folder that each is read from. */
    public static ProjectHeads among(List<Path> files, Function<Path, ProjectFolder> around, Charset charset) {
        boolean hasList = files.stream().anyMatch(file -> SeparateList.NAMES.contains(nameOf(file)));
        Map<Path, List<Path>> parts = new HashMap<>();
        Set<Path> fragments = new HashSet<>();
        for (Path file : files.size() > 1 ? files : List.<Path>of()) {
            project(file, around.apply(file), charset, hasList).ifPresent(project -> {
                parts.put(
                        file,
                        project.files().all().stream()
                                .skip(1)
                                .map(part -> placeOf(file.resolveSibling(part.path())))
                                .toList());
                if (isFragment(file, project)) {
                    fragments.add(file);
                }
            });
        }
        // Of files that include one another, the document is the head, or else the one with the most parts.
        Set<Path> taken = new HashSet<>();
        Set<Path> homes = new HashSet<>();
        files.stream()
                .filter(file -> !parts.getOrDefault(file, List.of()).isEmpty())
                .sorted(Comparator.<Path, Boolean>comparing(fragments::contains)
                        .thenComparing(
                                file -> -parts.getOrDefault(file, List.of()).size()))
                .forEach(file -> {
                    if (!taken.contains(placeOf(file))) {
                        taken.addAll(parts.getOrDefault(file, List.of()));
                        if (!fragments.contains(file) && !isPlainMarkdown(file)) {
                            homes.add(placeOf(file).getParent());
                        }
                    }
                });
        Map<Boolean, List<Path>> byStray = files.stream()
                .filter(file -> !taken.contains(placeOf(file)))
                .collect(Collectors.partitioningBy(
                        file -> (fragments.contains(file) || Format.of(nameOf(file)) == Format.PDF)
                                && homes.stream().anyMatch(placeOf(file)::startsWith)));
        return new ProjectHeads(byStray.getOrDefault(false, List.of()), byStray.getOrDefault(true, List.of()));
    }

    /** A file that cannot be read stays a head, so that its audit says why. */
    private static Optional<Project> project(Path file, ProjectFolder around, Charset charset, boolean hasList) {
        Format format = Format.of(nameOf(file));
        if (format.isExtracted() || format == Format.TEXT) {
            return Optional.empty();
        }
        try {

            byte[] bytes = around.read(nameOf(file));
            String text = new String(bytes, charset);
            boolean alone =
                    isPlainMarkdown(file) && !hasList && !text.contains("{{<") && !text.contains("\nbibliography");
            return alone ? Optional.empty() : Optional.of(Manuscripts.project(file.toString(), bytes, charset, around));
        } catch (InputException unreadable) {
            return Optional.empty();
        }
    }

    private static boolean isFragment(Path file, Project project) {
        return switch (Format.of(nameOf(file))) {
            case LATEX ->
                !project.files().source().contains("\\documentclass")
                        || PART.matcher(project.files().main().text()).find();
            case TYPST -> !project.hasLibrary();
            default -> nameOf(file).startsWith("_");
        };
    }

    private static boolean isPlainMarkdown(Path file) {
        return nameOf(file).matches("(?i)(?!index\\.).*\\.(?:md|markdown)");
    }

    private static Path placeOf(Path file) {
        return file.toAbsolutePath().normalize();
    }

    private static String nameOf(Path file) {
        return String.valueOf(file.getFileName());
    }
}

package dev.citegate.workspace;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The inputs of Phase 5a in a project folder, with or without phase folders.
 *
 * @param bibliographies the annotated bibliographies and passports
 */
public record Workspace(Path root, Path draft, Optional<Path> paperRecord, List<Path> bibliographies) {
    private static final Pattern RECORD = Pattern.compile("(?:.*config|.*配置).*\\.(?:md|txt)");
    private static final Pattern YAML_RECORD = Pattern.compile("(?:.*config|.*配置).*\\.ya?ml");
    private static final Pattern PLAN = Pattern.compile(".*plan.*\\.md");
    private static final Pattern BIBLIOGRAPHY = Pattern.compile(
            ".*\\.bib|.*passport.*\\.ya?ml|(?:.*bibliograph.*|.*literature.search.*)\\.(?:md|json|ya?ml)|(?:references|refs)\\.json");

    /** A project folder, and the inputs that the user named instead of having them found. */
    public record Request(Path root, Optional<Path> draft, Optional<Path> paperRecord, List<Path> bibliographies) {
        public static Request of(Path root) {
            return new Request(root, Optional.empty(), Optional.empty(), List.of());
        }
    }

    public static Workspace find(Request request) {
        return find(request, file -> true);
    }

    /** Passes over the files that may not be read, such as links that lead elsewhere. */
    public static Workspace find(Request request, Predicate<Path> readable) {
        Phases phases = Phases.of(request.root()).only(readable);
        Path draft = request.draft().orElseGet(() -> DraftFinder.find(phases, readable));
        List<Path> others =
                phases.inputs().stream().filter(file -> !isSame(file, draft)).toList();
        return new Workspace(
                request.root(),
                draft,
                request.paperRecord().or(() -> findRecord(others)),
                request.bibliographies().isEmpty() ? named(others, BIBLIOGRAPHY).toList() : request.bibliographies());
    }

    /** Whether a folder directly under a project's root is one that its draft may be in. */
    public static boolean mayHoldDraft(Path folder) {
        return Phases.isForDrafts(Phases.nameOf(folder));
    }

    public static boolean isWhereDraftsAre(Path file, Path root) {
        Path folder = file.toAbsolutePath().normalize().getParent();
        return root.equals(folder) || (folder != null && root.equals(folder.getParent()) && mayHoldDraft(folder));
    }

    /** The draft's path within the project, so that an audit reads the same wherever the project lies. */
    public String draftName() {
        Path project = root.toAbsolutePath().normalize();
        Path file = draft.toAbsolutePath().normalize();
        return (file.startsWith(project) ? project.relativize(file) : draft)
                .toString()
                .replace(File.separatorChar, '/');
    }

    /** Where Phase 5a puts a file of this name. */
    public Path output(String name) {
        return root.resolve(WriteGuard.PHASE_FOLDER).resolve(name);
    }

    private static Optional<Path> findRecord(List<Path> files) {
        // Many tools have a config.yaml, and name an author and a language in it.
        return Stream.concat(named(files, RECORD), named(files, PLAN))
                .filter(file -> !PaperRecord.read(file).isEmpty())
                .findFirst()
                .or(() -> named(files, YAML_RECORD)
                        .filter(file -> !PaperRecord.read(file).citationFormat().isEmpty())
                        .findFirst());
    }

    private static Stream<Path> named(List<Path> files, Pattern pattern) {
        return files.stream()
                .filter(file -> pattern.matcher(Phases.nameOf(file)).matches());
    }

    private static boolean isSame(Path one, Path other) {
        return one.toAbsolutePath().normalize().equals(other.toAbsolutePath().normalize());
    }
}

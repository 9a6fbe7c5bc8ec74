package dev.citegate.manuscript;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.manuscript.FileMap.Owner;
import dev.citegate.manuscript.FileMap.Role;
import dev.citegate.manuscript.bibtex.BibDatabase;
import dev.citegate.manuscript.bibtex.BibUsage;
import dev.citegate.manuscript.folder.ProjectFolder;
import dev.citegate.text.InputException;
import dev.citegate.text.Lines;
import dev.citegate.text.Span;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.commons.lang3.StringUtils;

/** Joins a project's files into one source, as a format follows its includes. Each file is read once, so a loop ends. */
public final class ProjectAssembly {
    private static final int MOST_FILES = 2000;
    private static final int DEEPEST = 40;
    private static final int MOST_UNREAD = 50;

    private final ProjectFolder folder;
    private final Charset charset;
    private final List<ProjectFile> files = new ArrayList<>();
    private final Map<String, Integer> indexes = new HashMap<>();
    /** How much of each file is in the source. */
    private final List<Integer> taken = new ArrayList<>();

    private final Set<String> opened = new HashSet<>();
    private final List<Owner> owners = new ArrayList<>();
    private final List<String> pieces = new ArrayList<>();
    private final List<ProjectFile> databases = new ArrayList<>();
    private final List<Project.Attachment> libraries = new ArrayList<>();
    private final Set<String> unread = new LinkedHashSet<>();
    private BibUsage usage = BibUsage.ALONE;
    private boolean incomplete;
    private long size;
    private int depth;

    public ProjectAssembly(String name, String text, Charset charset, ProjectFolder folder) {
        this.folder = folder;
        this.charset = charset;
        add(ProjectFile.main(name, text));
    }

    public ProjectFile main() {
        return files.get(0);
    }

    /** Puts the next stretch of a file into the source: from where the last one ended, up to an offset. */
    public void take(ProjectFile file, int to, Role role) {
        int index = indexes.getOrDefault(file.path(), 0);
        int from = taken.get(index);
        Owner owner = new Owner(index, role);
        if (to > from || file.text().isEmpty()) {
            String text = file.text().substring(from, to);
            if (owners.isEmpty() || !owners.get(owners.size() - 1).equals(owner)) {
                owners.add(owner);
                pieces.add(text);
            } else {
                pieces.set(pieces.size() - 1, pieces.get(pieces.size() - 1) + text);
            }
            taken.set(index, to);
        }
    }

    /** Puts the rest of a file into the source. */
    public void takeRest(ProjectFile file, Role role) {
        take(file, file.text().length(), role);
    }

    /**
     * Opens the first of some paths that is there, and has it followed; or says why it could not.
     *
     * @param written the name as the author typed it
     * @param follow must take all of the file
     */
    public void include(String written, List<String> paths, Consumer<ProjectFile> follow) {
        Optional<ProjectFile> file = find("The file ", written, paths, ".").flatMap(this::open);
        if (file.isPresent() && depth == DEEPEST) {
            skipped("The file " + written + " lies more than " + DEEPEST + " includes deep.");
            takeRest(file.get(), Role.HIDDEN);
        } else if (file.isPresent()) {
            depth++;
            follow.accept(file.get());
            depth--;
        }
    }

    /** Adds the library at the first of some paths that is there; or says why it could not. */
    public void library(String written, List<String> paths) {
        ProjectFolder anywhere = folder.forLibraries();
        Optional<String> shared = paths.stream()
                .filter(path -> anywhere.identify(path).isPresent())
                .findFirst()
                .filter(path -> !has(path));
        if (shared.isPresent()) {
            libraries.add(new Project.Attachment(nameOf(shared.get()), () -> anywhere.read(shared.get())));
            unread.add("The library " + written
                    + " lies outside the project: keys were looked up in it, but its entries were not audited.");
            return;
        }
        Optional<String> found = find("The library ", written, paths, "; give it with --library.");
        if (found.filter(path -> Format.of(path) == Format.BIBTEX).isPresent()) {
            open(found.get()).ifPresent(databases::add);
        } else if (found.isPresent()) {
            bytes(found.get())
                    .ifPresent(bytes -> libraries.add(new Project.Attachment(nameOf(found.get()), () -> bytes)));
        }
    }

    /** Adds works that a file lists as CSL YAML. */
    public void inlineLibrary(String path, String yaml) {
        libraries.add(new Project.Attachment(nameOf(path) + ".yaml", () -> yaml.getBytes(UTF_8)));
    }

    public boolean has(String path) {
        return folder.identify(path).isPresent();
    }

    public List<String> list(String path) {
        return folder.list(path);
    }

    /** The text of a file that tells about the project and is no part of it, such as its settings. */
    public Optional<String> peek(String path) {
        try {
            return has(path) ? Optional.of(Decoding.text(path, folder.read(path), charset)) : Optional.empty();
        } catch (InputException unreadable) {
            return Optional.empty();
        }
    }

    public void use(BibUsage how) {
        usage = how;
    }

    /** Says that some text, which may hold citations, was not read. */
    public void skipped(String sentence) {
        incomplete = true;
        if (unread.size() < MOST_UNREAD) {
            unread.add(sentence);
        }
    }

    /** Call it once, at the end. */
    public Project build() {
        databases.forEach(file -> takeRest(file, Role.BIBTEX));
        String source = pieces.size() == 1 ? pieces.get(0) : String.join(FileMap.SEAM, pieces);
        FileMap map = FileMap.of(source, new Lines(source), files, owners);
        List<Span> bibtex = map.spans(Role.BIBTEX);
        BibDatabase database = BibDatabase.read(source, bibtex);
        if (!bibtex.isEmpty() && database.entries().isEmpty()) {
            skipped("The library " + map.fileAt(bibtex.get(0).start()).path() + " holds no BibTeX entry.");
        }
        BibUsage known = incomplete && usage.reach() == BibUsage.Reach.CITED
                ? new BibUsage(usage.processor(), usage.style(), BibUsage.Reach.CITED_AND_MORE, usage.alsoListed())
                : usage;
        return new Project(map, database, known, List.copyOf(libraries), List.copyOf(unread));
    }

    private Optional<String> find(String what, String written, List<String> paths, String advice) {
        Optional<String> found = paths.stream().filter(this::has).findFirst();
        if (found.isEmpty()) {
            boolean outside = folder != ProjectFolder.NONE && paths.stream().anyMatch(folder::isOutside);
            skipped(what + StringUtils.abbreviate(written, "…", 200) + ", which the draft names, "
                    + (outside ? "lies outside the project's folder or repository, and was not read" : "was not found")
                    + advice);
        }
        return found;
    }

    private Optional<ProjectFile> open(String path) {
        try {
            return bytes(path)
                    .map(bytes -> add(ProjectFile.of(nameOf(path), path, Decoding.text(path, bytes, charset))));
        } catch (InputException e) {
            skipped("The file " + e.getMessage() + ".");
            return Optional.empty();
        }
    }

    /** Nothing for a file that was read before. */
    private Optional<byte[]> bytes(String path) {
        folder.identify(main().path()).ifPresent(opened::add);
        if (!opened.add(folder.identify(path).orElse(path))) {
            return Optional.empty();
        }
        if (opened.size() > MOST_FILES || size > ProjectFolder.MAX_BYTES) {
            throw new InputException(path + ": past the limit of " + MOST_FILES + " files or "
                    + (ProjectFolder.MAX_BYTES >> 20) + " MB for one project");
        }
        byte[] bytes = folder.read(path);
        size += bytes.length;
        return Optional.of(bytes);
    }

    private ProjectFile add(ProjectFile file) {
        indexes.put(file.path(), files.size());
        files.add(file);
        taken.add(0);
        return file;
    }

    private String nameOf(String path) {
        String name = main().name();
        return ProjectFolder.resolve(
                name.substring(0, name.length() - main().path().length()), path);
    }
}

package dev.citegate.workspace;

import dev.citegate.text.InputException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * The only way in which citegate writes a file outside its cache. Each command gets a guard for its own scope, and a
 * file appears whole or not at all.
 */
public final class WriteGuard {
    /** The folder of Phase 5a, directly under the project's root. */
    public static final String PHASE_FOLDER = "phase5_citations";

    /** Decides where a requested path really is, or refuses it. */
    private interface Scope {
        Path admit(Path requested) throws IOException;
    }

    /** Produces the bytes of a file. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private final Scope scope;

    private WriteGuard(Scope scope) {
        this.scope = scope;
    }

    /** Admits the files under a project's {@link #PHASE_FOLDER}. */
    public static WriteGuard forPhase(Path root) {
        return forFolder(root.resolve(PHASE_FOLDER));
    }

    /** Admits the files under a folder, and follows no link to get there. */
    public static WriteGuard forFolder(Path named) {
        Path folder = named.toAbsolutePath();
        return new WriteGuard(requested -> {
            Path file = requested.toAbsolutePath();
            if (!file.startsWith(folder)
                    || file.equals(folder)
                    || hasDots(file.subpath(folder.getNameCount(), file.getNameCount()))) {
                throw refusal(requested, "it is outside " + named.getFileName());
            }
            for (Path step = file; step != null && step.startsWith(folder); step = step.getParent()) {
                Path shown = named.resolve(folder.relativize(step));
                if (Files.isSymbolicLink(step)) {
                    throw refusal(shown, "it is a symbolic link");
                }
                if (!step.equals(file) && Files.exists(step) && !Files.isDirectory(step)) {
                    throw refusal(shown, "it is a file, not a folder");
                }
            }
            StagedFile.clearLeftovers(Files.createDirectories(file.getParent()));
            return file;
        });
    }

    /** Admits one file that the user named. If that is a link, the link stays and its target is replaced. */
    public static WriteGuard forFile(Path named) {
        return forFiles(Set.of(named));
    }

    /** Admits the files of one project. */
    static WriteGuard forFiles(Set<Path> files) {
        return new WriteGuard(named -> {
            if (!files.contains(named)) {
                throw refusal(named, "only " + StringUtils.join(files, ", ") + " may be written");
            }
            if (Files.exists(named) && !Files.isRegularFile(named)) {
                throw refusal(named, "it is not a regular file");
            }
            if (Files.exists(named) && !Files.isWritable(named)) {
                throw new AccessDeniedException(named.toString());
            }
            return Files.exists(named) ? named.toRealPath() : named.toAbsolutePath();
        });
    }

    /** Refuses an output that would replace one of the inputs. */
    public static void requireNotAmong(Path output, List<Path> inputs) {
        try {
            for (Path input : inputs) {
                if (Files.exists(output) && Files.exists(input) && Files.isSameFile(output, input)) {
                    throw refusal(output, "it is one of the files being read");
                }
            }
        } catch (IOException e) {
            throw InputException.of(output, e);
        }
    }

    /** Deletes the temporary files that a run which was killed left in the folders of these files. */
    public static void clearLeftoversBeside(List<Path> files) {
        files.stream()
                .map(file -> file.toAbsolutePath().resolveSibling(""))
                .distinct()
                .forEach(StagedFile::clearLeftovers);
    }

    public void write(Path file, byte[] bytes) {
        write(file, out -> out.write(bytes));
    }

    public void write(Path file, Content content) {
        writeAll(Map.of(file, content));
    }

    /** Writes every file in full before any replaces its predecessor, so that a full disk leaves the old set whole. */
    public void writeAll(Map<Path, Content> files) {
        List<StagedFile> staged = new ArrayList<>();
        try {
            files.forEach((file, content) -> {
                StagedFile next = stage(file);
                staged.add(next);
                next.fill(content);
            });
            staged.forEach(StagedFile::publish);
        } finally {
            staged.forEach(StagedFile::discard);
        }
    }

    private StagedFile stage(Path file) {
        try {
            return new StagedFile(file, scope.admit(file));
        } catch (IOException e) {
            throw InputException.of(file, e);
        }
    }

    private static boolean hasDots(Path path) {
        return IntStream.range(0, path.getNameCount())
                .anyMatch(i -> path.getName(i).toString().matches("\\.\\.?"));
    }

    private static InputException refusal(Path file, String reason) {
        return new InputException(file + ": not written, because " + reason);
    }
}

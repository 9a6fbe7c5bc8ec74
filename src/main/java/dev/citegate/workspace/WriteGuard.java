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

    /** Admits the files directly in a project's {@link #PHASE_FOLDER}, and follows no link to get there. */
    public static WriteGuard forPhase(Path root) {
        Path folder = root.toAbsolutePath().resolve(PHASE_FOLDER);
        return new WriteGuard(requested -> {
            Path file = requested.toAbsolutePath();
            if (!folder.equals(file.getParent()) || file.endsWith("..") || file.endsWith(".")) {
                throw refusal(requested, "it is outside " + PHASE_FOLDER);
            }
            if (Files.isSymbolicLink(folder) || Files.isSymbolicLink(file)) {
                throw refusal(
                        Files.isSymbolicLink(folder) ? root.resolve(PHASE_FOLDER) : requested, "it is a symbolic link");
            }
            if (Files.exists(folder) && !Files.isDirectory(folder)) {
                throw refusal(root.resolve(PHASE_FOLDER), "it is a file, not a folder");
            }
            Files.createDirectories(folder);
            StagedFile.clearLeftovers(folder);
            return file;
        });
    }

    /** Admits one file that the user named. If that is a link, the link stays and its target is replaced. */
    public static WriteGuard forFile(Path named) {
        return new WriteGuard(requested -> {
            if (!requested.equals(named)) {
                throw refusal(requested, "only " + named + " may be written");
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

    private static InputException refusal(Path file, String reason) {
        return new InputException(file + ": not written, because " + reason);
    }
}

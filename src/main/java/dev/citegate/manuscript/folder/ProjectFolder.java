package dev.citegate.manuscript.folder;

import dev.citegate.text.InputException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.commons.lang3.StringUtils;

/** The files that a manuscript may have citegate open. A path starts at the main file's folder, with forward slashes. */
public interface ProjectFolder {
    /** For text that was sent or pasted, which opens no file. */
    ProjectFolder NONE = inMemory(Map.of(), "");

    /** The largest file that is read. A library with abstracts is far larger than any text. */
    int MAX_BYTES = 100 << 20;

    /**
     * The files of a manuscript on disk: those of its repository or Quarto project, or else of its own folder.
     *
     * @param given the folder that the user named, if the manuscript was found in one
     * @param readable a file that fails it counts as outside
     */
    static ProjectFolder around(Path main, Optional<Path> given, Predicate<Path> readable) {
        return new DiskFolder(main, given, readable);
    }

    /**
     * The files of an archive.
     *
     * @param files by their paths in it, with forward slashes
     */
    static ProjectFolder inMemory(Map<String, byte[]> files, String main) {
        return new MemoryFolder(files, main.substring(0, main.lastIndexOf('/') + 1));
    }

    /** Where a library may lie, which is only consulted. Authors share one among projects, so on disk that is wider. */
    default ProjectFolder forLibraries() {
        return this;
    }

    /** Whether a path, or a link on its way, leads out of the project. */
    boolean isOutside(String path);

    /** A name that is the same for every path to one file; absent if the project has no such file. */
    Optional<String> identify(String path);

    /** A file's bytes. One that is missing, unreadable or too large throws {@link InputException}. */
    byte[] read(String path);

    /** The names of the files in a folder, in order; none if the project has no such folder. */
    List<String> list(String folder);

    /** Joins two paths, and takes out the steps "." and "x/..". */
    static String resolve(String folder, String path) {
        String joined = path.startsWith("/") || folder.isEmpty() ? path : folder + "/" + path;
        Deque<String> steps = new ArrayDeque<>();
        for (String step : StringUtils.split(joined, '/')) {
            if (step.equals("..") && !steps.isEmpty() && !steps.peekLast().equals("..")) {
                steps.removeLast();
            } else if (!step.equals(".")) {
                steps.addLast(step);
            }
        }
        return (joined.startsWith("/") ? "/" : "") + String.join("/", steps);
    }

    /** The folder that holds a path. */
    static String parent(String path) {
        return path.substring(0, Math.max(0, path.lastIndexOf('/')));
    }
}

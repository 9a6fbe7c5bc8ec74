package dev.citegate.mcp;

import dev.citegate.text.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** The folders that the server was started for. Links are followed before a path is judged. */
public record AllowedFolders(List<Path> roots) {
    public static AllowedFolders of(List<Path> named) {
        for (Path folder : named) {
            if (!Files.isDirectory(folder.toAbsolutePath())) {
                throw new InputException(folder + ": no such folder");
            }
        }
        return new AllowedFolders(named.stream().map(AllowedFolders::real).toList());
    }

    public boolean hold(Path path) {
        Path real = real(path);
        return roots.stream().anyMatch(real::startsWith);
    }

    /** A path of a tool call, which starts from the first folder unless it is absolute. */
    Path resolve(String given) {
        return admit(roots.get(0).resolve(given));
    }

    /** The refusal is the same whether or not there is such a file. */
    Path admit(Path path) {
        if (!hold(path)) {
            throw new InputException(path + ": outside the folders that citegate mcp was started for: "
                    + roots.stream().map(Path::toString).collect(Collectors.joining(", ")));
        }
        return real(path);
    }

    /** For a file that is yet to be written, that of the nearest folder above it that exists. */
    private static Path real(Path path) {
        Path absolute = path.toAbsolutePath();
        try {
            return absolute.toRealPath();
        } catch (IOException missing) {
            Path parent = absolute.getParent();
            Path name = absolute.getFileName();
            if (parent == null || name == null || name.toString().equals("..")) {
                throw InputException.of(path, missing);
            }
            return real(parent).resolve(name);
        }
    }
}

package dev.citegate.manuscript.folder;

import dev.citegate.text.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The files under a project's root. Every path is followed through its links before it is judged. */
final class DiskFolder implements ProjectFolder {
    private static final List<String> REPOSITORY = List.of(".git", ".hg", ".svn", ".jj");
    private static final List<String> PROJECT = List.of("_quarto.yml", "_quarto.yaml", "_bookdown.yml", "typst.toml");

    private final Path base;
    private final Optional<Path> given;
    private final Predicate<Path> readable;
    private @Nullable Path root;

    DiskFolder(Path main, Optional<Path> given, Predicate<Path> readable) {
        this.readable = readable;
        this.base = main.toAbsolutePath().resolveSibling(".");
        this.given = given;
    }

    @Override
    public ProjectFolder forLibraries() {
        return new DiskFolder(base, Optional.ofNullable(base.getRoot()), readable);
    }

    @Override
    public boolean isOutside(String path) {
        return locate(path).filter(found -> !holds(found)).isPresent();
    }

    @Override
    public Optional<String> identify(String path) {
        return written(path)
                .filter(Files::isRegularFile)
                .flatMap(file -> inside(path))
                .map(Path::toString);
    }

    @Override
    public byte[] read(String path) {
        Path file = Path.of(identify(path).orElseThrow(() -> new InputException(path + ": no such file")));
        try (InputStream in = Files.newInputStream(file)) {
            if (Files.size(file) > MAX_BYTES) {
                throw new InputException(path + ": larger than the limit of " + (MAX_BYTES >> 20) + " MB");
            }
            return in.readNBytes(MAX_BYTES);
        } catch (IOException e) {
            throw InputException.of(path, e);
        }
    }

    @Override
    public List<String> list(String folder) {
        Optional<Path> found = inside(folder);
        if (found.isEmpty()) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(found.get())) {
            return files.map(file -> file.getFileName().toString()).sorted().toList();
        } catch (IOException notAFolder) {
            return List.of();
        }
    }

    private Optional<Path> inside(String path) {
        return locate(path).filter(this::holds);
    }

    private boolean holds(Path real) {
        return real.startsWith(root()) && readable.test(real);
    }

    private Optional<Path> locate(String path) {
        return written(path).map(DiskFolder::real);
    }

    private Optional<Path> written(String path) {
        try {
            return Optional.of(base.resolve(path));
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    /** The nearest repository or project above the main file, or the folder that the user named if that is wider. */
    private Path root() {
        if (root == null) {
            Path marked = nearest(REPOSITORY).or(() -> nearest(PROJECT)).orElse(real(base));
            root = given.map(DiskFolder::real).filter(marked::startsWith).orElse(marked);
        }
        return root;
    }

    private Optional<Path> nearest(List<String> signs) {
        return Stream.iterate(real(base), folder -> folder != null, Path::getParent)
                .filter(folder -> signs.stream().anyMatch(sign -> Files.exists(folder.resolve(sign))))
                .findFirst();
    }

    /** A path that leads to nothing is left as it is written. */
    private static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException missing) {
            return path.toAbsolutePath().normalize();
        }
    }
}

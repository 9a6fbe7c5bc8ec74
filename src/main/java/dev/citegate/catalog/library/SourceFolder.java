package dev.citegate.catalog.library;

import dev.citegate.catalog.CatalogRecord;
import dev.citegate.catalog.Provider;
import dev.citegate.text.InputException;
import dev.citegate.work.Work;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The user's PDFs and exported notes, matched to works by file name, DOI and first page. */
public final class SourceFolder {
    public static final SourceFolder EMPTY = new SourceFolder(Map.of());

    private static final List<String> EXTENSIONS = List.of(".pdf", ".md", ".markdown", ".txt");

    private record Version(Path file, long size, long modified) {
        Version(Path file) {
            this(file, file.toFile().length(), file.toFile().lastModified());
        }
    }

    private final Map<Version, SourceFile> byVersion;
    private final Collection<SourceFile> files;

    private SourceFolder(Map<Version, SourceFile> byVersion) {
        this.byVersion = byVersion;
        this.files = byVersion.values();
    }

    /** Lists a folder and its sub-folders, and reads no file yet. What this one has read and is unchanged carries over. */
    public SourceFolder listing(Path folder, Predicate<Path> readable, Consumer<String> progress) {
        if (Files.isRegularFile(folder)) {
            throw new InputException(folder + ": not a folder; --sources takes the folder that holds the files");
        }
        try (Stream<Path> tree = Files.walk(folder.toRealPath())) {
            Path root = folder.toRealPath();
            Map<Version, SourceFile> listed = new LinkedHashMap<>();
            tree.filter(file -> isSource(file) && (!Files.isSymbolicLink(file) || readable.test(file)))
                    .sorted()
                    .map(Version::new)
                    .forEach(version -> listed.put(
                            version,
                            byVersion.getOrDefault(
                                    version,
                                    new SourceFile(
                                            version.file(),
                                            root.relativize(version.file()).toString(),
                                            progress))));
            return new SourceFolder(listed);
        } catch (IOException e) {
            throw InputException.of(folder, e);
        } catch (UncheckedIOException e) {
            throw InputException.of(folder, Objects.requireNonNull(e.getCause()));
        }
    }

    /** A record of what a file's first page confirms. A file's name alone proves nothing. */
    public Optional<CatalogRecord> recordOf(Work work) {
        FoldedWork wanted = FoldedWork.of(work);
        return filesOf(wanted)
                .flatMap(file -> file.confirm(wanted).stream())
                .findFirst()
                .map(confirmed -> CatalogRecord.of(confirmed, Provider.SOURCES));
    }

    public Stream<SourceText> texts() {
        return files.stream().map(SourceFile::text);
    }

    /** The text of every file that is the work or notes on it. */
    public List<SourceText> textsOf(Work work) {
        return filesOf(FoldedWork.of(work))
                .map(SourceFile::text)
                .filter(text -> !text.pages().isEmpty())
                .toList();
    }

    /** First pages are slow to read, so the whole folder is searched only for a work that no file is named for. */
    private Stream<SourceFile> filesOf(FoldedWork wanted) {
        List<SourceFile> named =
                files.stream().filter(file -> file.isNamedFor(wanted)).toList();
        return named.isEmpty() ? files.stream().filter(file -> file.opensAs(wanted)) : named.stream();
    }

    private static boolean isSource(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        return !name.startsWith(".") && EXTENSIONS.stream().anyMatch(name::endsWith) && Files.isRegularFile(file);
    }
}

package dev.citegate.catalog.library;

import dev.citegate.catalog.CatalogRecord;
import dev.citegate.catalog.Provider;
import dev.citegate.text.InputException;
import dev.citegate.work.Work;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The user's PDFs and exported notes, matched to works by file name, DOI and first page. */
public final class SourceFolder {
    private static final List<String> EXTENSIONS = List.of(".pdf", ".md", ".markdown", ".txt");

    private final List<SourceFile> files;

    private SourceFolder(List<SourceFile> files) {
        this.files = files;
    }

    /** Lists the folder and its sub-folders, and reads no file yet. */
    public static SourceFolder open(Path folder, Consumer<String> progress) {
        if (Files.isRegularFile(folder)) {
            throw new InputException(folder + ": not a folder; --sources takes the folder that holds the files");
        }
        try (Stream<Path> tree = Files.walk(folder.toRealPath())) {
            Path root = folder.toRealPath();
            return new SourceFolder(tree.filter(SourceFolder::isSource)
                    .sorted()
                    .map(file -> new SourceFile(file, root.relativize(file).toString(), progress))
                    .toList());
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

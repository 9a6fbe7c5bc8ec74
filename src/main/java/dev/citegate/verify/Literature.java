package dev.citegate.verify;

import dev.citegate.catalog.CatalogRecord;
import dev.citegate.catalog.library.Library;
import dev.citegate.work.Work;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The works of a workspace's bibliography, from which its draft was to be written. */
public final class Literature {
    public static final Literature NONE = new Literature(List.of());

    private final List<Library> files;

    /** A file in which no work was found tells nothing of what the draft may cite. */
    public Literature(List<Library> files) {
        this.files = files.stream()
                .filter(file -> file.works().findAny().isPresent())
                .toList();
    }

    public boolean isEmpty() {
        return files.isEmpty();
    }

    /** The records that have a work's identifier, a title like its own, or its first author and year. */
    public Stream<CatalogRecord> like(Work work) {
        Stream<CatalogRecord> namesakes = work.creators().stream()
                .limit(1)
                .flatMap(first -> by(first.family(), work.issued().year()).stream());
        return Stream.concat(files.stream().flatMap(file -> file.candidates(work).stream()), namesakes);
    }

    /** The works of one first author and year. One that several files hold comes from the first of them. */
    public List<CatalogRecord> by(String family, int year) {
        return Library.byAuthorAndYear(files.stream(), family, year);
    }

    public Optional<Work> byKey(String key) {
        return files.stream().flatMap(file -> file.byKey(key).stream()).findFirst();
    }
}

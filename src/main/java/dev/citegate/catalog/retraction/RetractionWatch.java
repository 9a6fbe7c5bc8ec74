package dev.citegate.catalog.retraction;

import dev.citegate.catalog.Notice;
import dev.citegate.catalog.net.CacheFiles;
import dev.citegate.text.InputException;
import dev.citegate.work.Doi;
import dev.citegate.work.Work;
import java.io.IOException;
import java.net.URI;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** The Retraction Watch data, which works offline. Immutable. */
public final class RetractionWatch {
    /** To be raised when the index's layout, or the way that a row is read, changes. */
    private static final String INDEX_SUFFIX = ".v1.index";

    /** A smaller file is read as quickly as its index. */
    private static final long INDEXED_FROM_BYTES = 256 << 10;

    private final WatchIndex index;

    private RetractionWatch(WatchIndex index) {
        this.index = index;
    }

    /** Reads a copy of the data. The first reading leaves an index in the cache folder, which later ones use. */
    public static RetractionWatch load(Path csv, Path cacheDir) {
        return load(csv, csv.toString(), indexOf(csv, cacheDir));
    }

    /** The copy that {@link #download} left in the cache folder, if there is one. */
    public static Optional<RetractionWatch> downloaded(Path cacheDir) {
        Path csv = copyIn(cacheDir);
        return Files.exists(csv) ? Optional.of(load(csv, cacheDir)) : Optional.empty();
    }

    /**
     * Brings the cache folder's copy up to date. The old copy stays unless the new one is whole and readable.
     *
     * @param base a proxy or test server to ask instead of Crossref's repository
     * @return whether there was anything new
     */
    public static boolean download(Optional<URI> base, Path cacheDir) {
        Path csv = copyIn(cacheDir);
        // Moving a file keeps its size and time, so the index made while checking the download fits the final copy.
        return WatchDownload.update(base, csv, fetched -> load(fetched, "the download", indexOf(csv, cacheDir)));
    }

    /** All notices about a work, corrections and reinstatements too: {@link Notices#inForce} weighs them. */
    public List<Notice> noticesFor(Work work) {
        return Stream.of(Doi.key(work.doi()), work.pmid(), WatchRow.titleKey(work.title()))
                .filter(key -> !key.isEmpty())
                .flatMap(key -> index.candidates(key).stream())
                .filter(row -> row.isAbout(work))
                .map(WatchRow::notice)
                .distinct()
                .toList();
    }

    /** How recent the data is: the day of its latest notice. */
    public LocalDate date() {
        return index.date();
    }

    private static RetractionWatch load(Path csv, String name, Path indexFile) {
        try {
            BasicFileAttributes file = Files.readAttributes(csv, BasicFileAttributes.class);
            long stamp = 31 * file.lastModifiedTime().to(TimeUnit.NANOSECONDS) + file.size();
            boolean large = file.size() >= INDEXED_FROM_BYTES;
            Optional<WatchIndex> stored = large ? stored(indexFile, stamp) : Optional.empty();
            if (stored.isPresent()) {
                return new RetractionWatch(stored.get());
            }
            List<WatchRow> rows = WatchCsv.read(csv, name);
            LocalDate saved = LocalDate.ofInstant(file.lastModifiedTime().toInstant(), ZoneOffset.UTC);
            WatchIndex index = WatchIndex.build(rows, stamp, latestNotice(rows, saved));
            if (large) {
                store(index, indexFile);
            }
            return new RetractionWatch(index);
        } catch (IOException e) {
            throw InputException.of(name, e);
        }
    }

    /** A notice dated after the file was saved is a slip in the data. */
    private static LocalDate latestNotice(List<WatchRow> rows, LocalDate saved) {
        return rows.stream()
                .flatMap(row -> row.notice().date().stream())
                .filter(date -> !date.isAfter(saved))
                .max(Comparator.naturalOrder())
                .orElse(saved);
    }

    private static Optional<WatchIndex> stored(Path indexFile, long stamp) {
        try (FileChannel file = FileChannel.open(indexFile)) {
            return WatchIndex.of(file.map(FileChannel.MapMode.READ_ONLY, 0, file.size()), stamp);
        } catch (IOException notThere) {
            return Optional.empty();
        }
    }

    private static void store(WatchIndex index, Path indexFile) {
        try {
            CacheFiles.write(indexFile, index.bytes());
        } catch (IOException e) {
            // A cache folder that cannot be written costs the next run time, not its result.
        }
    }

    private static Path copyIn(Path cacheDir) {
        return cacheDir.resolve("retractions").resolve(WatchDownload.FILE_NAME);
    }

    private static Path indexOf(Path csv, Path cacheDir) {
        String path = csv.toAbsolutePath().normalize().toString();
        return copyIn(cacheDir).resolveSibling(Integer.toHexString(path.hashCode()) + INDEX_SUFFIX);
    }
}

package dev.citegate.server;

import dev.citegate.manuscript.folder.ProjectFolder;
import dev.citegate.text.InputException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.FilenameUtils;

/** A project as a zip file. It is unpacked into memory only, so that no path or link in it can lead anywhere. */
final class ProjectArchive {
    static final int MAX_BYTES = 50 << 20;

    private static final int MOST_FILES = 10_000;

    /** No audit reads these. */
    private static final List<String> FIGURES = List.of("png", "jpg", "jpeg", "gif", "tif", "tiff", "eps", "svg");

    private ProjectArchive() {}

    /** The files by their paths. */
    static Map<String, byte[]> unpack(String name, byte[] zip) {
        Map<String, byte[]> files = new TreeMap<>();
        try (ZipFile archive = open(zip)) {
            List<ZipArchiveEntry> entries = Collections.list(archive.getEntries());
            if (entries.size() > MOST_FILES) {
                throw new Rejection(413, name + ": holds more than " + MOST_FILES + " files");
            }
            int room = MAX_BYTES;
            for (ZipArchiveEntry entry : entries) {
                String path = pathOf(entry);
                if (path.startsWith("/") || path.startsWith("../")) {
                    throw new InputException(name + ": the path " + entry.getName() + " leads out of the archive");
                }
                if (!archive.canReadEntryData(entry)) {
                    throw new InputException(
                            name + ": has a password or an unusual compression; pack it again without");
                }
                if (!entry.isDirectory()
                        && !entry.isUnixSymlink()
                        && !FilenameUtils.isExtension(path.toLowerCase(Locale.ROOT), FIGURES)) {
                    try (InputStream in = archive.getInputStream(entry)) {
                        byte[] content = in.readNBytes(room + 1);
                        room -= content.length;
                        files.put(path, content);
                    }
                }
                if (room < 0) {
                    throw Rejection.tooLarge(name + ", unpacked,", MAX_BYTES);
                }
            }
        } catch (IOException | IllegalArgumentException e) {
            throw new InputException(name + ": not a zip file, or a damaged one", e);
        }
        return files;
    }

    /** The same archive with some files replaced. The others are copied as they are packed. */
    static byte[] replacing(byte[] zip, Map<String, byte[]> changed) {
        return written(out -> {
            try (ZipFile archive = open(zip)) {
                for (ZipArchiveEntry entry : Collections.list(archive.getEntriesInPhysicalOrder())) {
                    byte[] content = changed.get(pathOf(entry));
                    if (content == null) {
                        out.addRawArchiveEntry(entry, archive.getRawInputStream(entry));
                    } else {
                        ZipArchiveEntry fresh = new ZipArchiveEntry(entry);
                        fresh.setMethod(ZipEntry.DEFLATED);
                        put(fresh, content, out);
                    }
                }
            }
        });
    }

    static byte[] pack(Map<String, byte[]> files) {
        return written(out -> {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                put(new ZipArchiveEntry(file.getKey()), file.getValue(), out);
            }
        });
    }

    private interface Filling {
        void fill(ZipArchiveOutputStream out) throws IOException;
    }

    private static byte[] written(Filling filling) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipArchiveOutputStream out = new ZipArchiveOutputStream(bytes)) {
            filling.fill(out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static void put(ZipArchiveEntry entry, byte[] content, ZipArchiveOutputStream out) throws IOException {
        out.putArchiveEntry(entry);
        out.write(content);
        out.closeArchiveEntry();
    }

    private static ZipFile open(byte[] zip) throws IOException {
        return ZipFile.builder().setByteArray(zip).get();
    }

    private static String pathOf(ZipArchiveEntry entry) {
        return ProjectFolder.resolve("", entry.getName().replace('\\', '/'));
    }
}

package dev.citegate.catalog.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HexFormat;
import java.util.UUID;

/** Files that parallel processes share: a reader sees the old content or the new, never a part. */
public final class CacheFiles {
    private CacheFiles() {}

    /** A file name that stands for any text and gives none of it away. */
    public static String nameFor(String key) {
        return HexFormat.of().formatHex(Hashing.sha256().hashString(key, UTF_8).asBytes(), 0, 16);
    }

    public static void write(Path file, byte[] content) throws IOException {
        Path draft = draftOf(file);
        try {
            Files.write(draft, content);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** A path beside the file that no other writer uses. */
    public static Path draftOf(Path file) throws IOException {
        Files.createDirectories(file.toAbsolutePath().getParent());
        return file.resolveSibling(file.getFileName() + "." + UUID.randomUUID() + ".part");
    }
}

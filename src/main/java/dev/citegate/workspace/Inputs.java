package dev.citegate.workspace;

import dev.citegate.manuscript.FileBytes;
import dev.citegate.manuscript.formats.Manuscripts;
import dev.citegate.text.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads an input's bytes, and no more of them than the limit allows. */
public final class Inputs {
    private Inputs() {}

    /** Read when asked for. */
    public static FileBytes of(Path file) {
        return new FileBytes() {
            @Override
            public byte[] all() {
                return bytesOf(file);
            }

            @Override
            public SeekableByteChannel open() throws IOException {
                return Files.isRegularFile(file) ? Files.newByteChannel(file) : FileBytes.super.open();
            }
        };
    }

    public static byte[] bytesOf(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            // A pipe has no size. A file that has one is read without a second copy of it in memory.
            Manuscripts.requireWithinLimit(file.toString(), Files.size(file));
            return Files.size(file) > Manuscripts.MAX_BYTES ? Files.readAllBytes(file) : bytesOf(file.toString(), in);
        } catch (IOException e) {
            throw InputException.of(file, e);
        }
    }

    public static byte[] bytesOf(String name, InputStream in) {
        try {
            byte[] bytes = in.readNBytes(Manuscripts.maxBytes(name) + 1);
            Manuscripts.requireWithinLimit(name, bytes.length);
            return bytes;
        } catch (IOException e) {
            throw InputException.of(name, e);
        }
    }
}

package dev.citegate.workspace;

import dev.citegate.manuscript.formats.Manuscripts;
import dev.citegate.text.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads an input's bytes, and no more of them than the limit allows. */
public final class Inputs {
    private Inputs() {}

    public static byte[] bytesOf(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return bytesOf(file.toString(), in);
        } catch (IOException e) {
            throw InputException.of(file, e);
        }
    }

    public static byte[] bytesOf(String name, InputStream in) {
        try {
            byte[] bytes = in.readNBytes(Manuscripts.MAX_BYTES + 1);
            if (bytes.length > Manuscripts.MAX_BYTES) {
                throw new InputException(name + ": larger than the limit of " + (Manuscripts.MAX_BYTES >> 20) + " MB");
            }
            return bytes;
        } catch (IOException e) {
            throw InputException.of(name, e);
        }
    }
}

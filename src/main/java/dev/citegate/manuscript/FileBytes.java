package dev.citegate.manuscript;

import java.io.IOException;
import java.nio.channels.SeekableByteChannel;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;

/** A file's bytes. One on disk can be read in parts, so that a Word file's figures take no memory. */
@FunctionalInterface
public interface FileBytes {
    byte[] all();

    default SeekableByteChannel open() throws IOException {
        return new SeekableInMemoryByteChannel(all());
    }
}

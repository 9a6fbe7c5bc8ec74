package dev.citegate.manuscript;

import dev.citegate.text.InputException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;

/** Turns a file's bytes into text that gives the same bytes back. */
public final class Decoding {
    private Decoding() {}

    /** A file that is binary, or not in this encoding, throws {@link InputException}. */
    public static String text(String name, byte[] bytes, Charset charset) {
        String text;
        try {
            text = charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException e) {
            throw new InputException(name + ": binary, or not " + charset.name() + " text; " + advice(bytes), e);
        }
        if (text.indexOf('\0') >= 0) {
            throw new InputException(name + ": a binary file, not text; " + advice(bytes));
        }
        return text;
    }

    /** Plain "UTF-16" would read the file, but not write the same bytes back. */
    private static String advice(byte[] bytes) {
        boolean little = bytes.length > 1
                && ((bytes[0] == (byte) 0xFF && bytes[1] == (byte) 0xFE) || (bytes[0] != 0 && bytes[1] == 0));
        boolean big = bytes.length > 1
                && ((bytes[0] == (byte) 0xFE && bytes[1] == (byte) 0xFF) || (bytes[0] == 0 && bytes[1] != 0));
        return little || big
                ? "it looks like UTF-16; give --encoding " + (little ? "UTF-16LE" : "UTF-16BE")
                : "name another encoding with --encoding";
    }
}

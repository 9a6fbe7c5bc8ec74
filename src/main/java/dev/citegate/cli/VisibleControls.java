package dev.citegate.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** Shows the control characters of UTF-8 text as dots, so that a draft cannot send commands to a terminal. */
final class VisibleControls extends FilterOutputStream {
    /** Its first byte is also that of the controls from U+0080 to U+009F. */
    private static final byte[] DOT = "·".getBytes(UTF_8);

    private byte previous;

    VisibleControls(OutputStream terminal) {
        super(new BufferedOutputStream(terminal));
    }

    @Override
    public void write(int value) throws IOException {
        int code = value & 0xFF;
        if (previous == DOT[0] && code < 0xA0) {
            out.write(DOT[1]);
        } else if (code == '\n' || code == '\t' || (code >= ' ' && code != 0x7F)) {
            out.write(code);
        } else if (code != '\r') {
            out.write(DOT);
        }
        previous = (byte) code;
    }
}

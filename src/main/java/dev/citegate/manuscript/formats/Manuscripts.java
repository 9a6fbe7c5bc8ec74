package dev.citegate.manuscript.formats;

import dev.citegate.manuscript.Format;
import dev.citegate.manuscript.Layout;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.manuscript.Markup;
import dev.citegate.manuscript.latex.LatexMarkup;
import dev.citegate.manuscript.markdown.Extract;
import dev.citegate.manuscript.markdown.MarkdownMarkup;
import dev.citegate.manuscript.pdf.PdfReader;
import dev.citegate.manuscript.word.DocxReader;
import dev.citegate.text.InputException;
import dev.citegate.text.Lines;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;

/** Reads a draft in any of the formats that citegate knows. */
public final class Manuscripts {
    /** The largest file that is read. */
    public static final int MAX_BYTES = 20 * 1024 * 1024;

    private Manuscripts() {}

    /**
     * Reads a file's bytes in the format that its name gives; an unknown one is read as Markdown.
     *
     * @param charset of a text file
     * @throws InputException if the file is empty, too large, damaged, binary or not in the given encoding
     */
    public static Manuscript read(String name, byte[] bytes, Charset charset) {
        if (bytes.length > MAX_BYTES) {
            throw new InputException(name + ": larger than the limit of 20 MB");
        }
        Format format = Format.of(name);
        try {
            String source;
            Layout layout = Layout.NONE;
            if (format.isExtracted() && bytes.length > 0) {
                Extract extract = format == Format.PDF ? PdfReader.read(name, bytes) : DocxReader.read(name, bytes);
                source = extract.source();
                layout = extract.layout();
            } else {
                source = decode(name, bytes, charset);
            }
            return of(name, format, source, layout);
        } catch (StackOverflowError e) {
            // The libraries descend into XML elements and PDF objects without a limit of their own.
            throw new InputException(name + ": nested too deeply to read", e);
        }
    }

    public static Manuscript markdown(String source) {
        return of("draft.md", Format.MARKDOWN, source, Layout.NONE);
    }

    /** Reads the source of a manuscript again after it was edited. */
    public static Manuscript reread(Manuscript manuscript, String revisedSource) {
        Lines lines = new Lines(revisedSource);
        Layout layout = manuscript.layout().movedTo(lines, manuscript.lines());
        return of(manuscript.name(), manuscript.format(), revisedSource, layout);
    }

    private static Manuscript of(String name, Format format, String source, Layout layout) {
        Markup markup = switch (format) {
            case LATEX -> new LatexMarkup();
            case MARKDOWN, TEXT, DOCX, PDF -> new MarkdownMarkup(format);
        };
        return markup.read(source).toManuscript(name, format, markup, source, new Lines(source), layout);
    }

    private static String decode(String name, byte[] bytes, Charset charset) {
        String text;
        try {
            text = charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException e) {
            throw new InputException(
                    name + ": binary, or not " + charset.name() + " text; name another encoding with --encoding", e);
        }
        if (text.indexOf('\0') >= 0) {
            throw new InputException(name + ": a binary file, not text; if it is UTF-16, say so with --encoding");
        }
        if (text.chars().allMatch(c -> c == '\uFEFF' || Character.isWhitespace(c))) {
            throw new InputException(name + ": the file is empty");
        }
        return text;
    }
}

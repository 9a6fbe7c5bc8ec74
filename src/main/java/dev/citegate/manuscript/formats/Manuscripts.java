package dev.citegate.manuscript.formats;

import dev.citegate.manuscript.Format;
import dev.citegate.manuscript.Layout;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.manuscript.Markup;
import dev.citegate.manuscript.latex.LatexMarkup;
import dev.citegate.manuscript.markdown.MarkdownMarkup;
import dev.citegate.manuscript.pdf.PdfReader;
import dev.citegate.manuscript.transcript.RevisedTranscript;
import dev.citegate.manuscript.word.DocxReader;
import dev.citegate.text.Edit;
import dev.citegate.text.InputException;
import dev.citegate.text.Lines;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.List;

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
            if (format.isExtracted() && bytes.length > 0) {
                return format == Format.PDF
                        ? PdfReader.read(name, bytes).toManuscript(name, format)
                        : DocxReader.read(name, bytes).toManuscript(name, format);
            }
            return of(name, format, decode(name, bytes, charset));
        } catch (StackOverflowError e) {
            // The libraries descend into XML elements and PDF objects without a limit of their own.
            throw new InputException(name + ": nested too deeply to read", e);
        }
    }

    public static Manuscript markdown(String source) {
        return of("draft.md", Format.MARKDOWN, source);
    }

    /** A manuscript after plain edits that do not overlap. */
    public static Manuscript revise(Manuscript manuscript, List<Edit> edits) {
        return manuscript.format().isExtracted()
                ? RevisedTranscript.of(manuscript, edits)
                : of(manuscript.name(), manuscript.format(), Edit.apply(manuscript.source(), edits));
    }

    private static Manuscript of(String name, Format format, String source) {
        Markup markup = switch (format) {
            case LATEX -> new LatexMarkup();
            case MARKDOWN, TEXT, DOCX, PDF -> new MarkdownMarkup(format);
        };
        return markup.read(source).toManuscript(name, format, markup, source, new Lines(source), Layout.NONE);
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

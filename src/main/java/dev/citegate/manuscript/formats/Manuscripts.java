package dev.citegate.manuscript.formats;

import dev.citegate.manuscript.Capability;
import dev.citegate.manuscript.Comment;
import dev.citegate.manuscript.Contents;
import dev.citegate.manuscript.Decoding;
import dev.citegate.manuscript.FileBytes;
import dev.citegate.manuscript.FileMap;
import dev.citegate.manuscript.Format;
import dev.citegate.manuscript.Layout;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.manuscript.Marker;
import dev.citegate.manuscript.Markup;
import dev.citegate.manuscript.Project;
import dev.citegate.manuscript.ProjectAssembly;
import dev.citegate.manuscript.folder.ProjectFolder;
import dev.citegate.manuscript.latex.LatexMarkup;
import dev.citegate.manuscript.markdown.MarkdownMarkup;
import dev.citegate.manuscript.pdf.PdfReader;
import dev.citegate.manuscript.quarto.CitingSettings;
import dev.citegate.manuscript.quarto.NotebookCells;
import dev.citegate.manuscript.transcript.RevisedTranscript;
import dev.citegate.manuscript.typst.TypstMarkup;
import dev.citegate.manuscript.word.DocxReader;
import dev.citegate.manuscript.word.DocxWriter;
import dev.citegate.text.Edit;
import dev.citegate.text.InputException;
import dev.citegate.text.Lines;
import dev.citegate.text.Span;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.function.IOConsumer;

/** Reads a draft in any of the formats that citegate knows. */
public final class Manuscripts {
    /** The largest text file that is read. */
    public static final int MAX_BYTES = 20 << 20;

    /** A Word file or a PDF holds its figures too. */
    private static final int MAX_DOCUMENT_BYTES = 200 << 20;

    private Manuscripts() {}

    /** The largest file of this name that is read. */
    public static int maxBytes(String name) {
        return switch (Format.of(name)) {
            case DOCX, PDF -> MAX_DOCUMENT_BYTES;
            case BIBTEX -> ProjectFolder.MAX_BYTES;
            default -> MAX_BYTES;
        };
    }

    /** Refuses a file that is larger than that. */
    public static void requireWithinLimit(String name, long size) {
        if (size > maxBytes(name)) {
            throw new InputException(name + ": larger than the limit of " + (maxBytes(name) >> 20) + " MB");
        }
    }

    /**
     * The file of a format that has {@link Capability#TRACKED_CHANGES}, with them, ready to write; empty if there are none.
     *
     * @param original what was read from the bytes
     * @throws InputException if the file is protected, or is no longer that manuscript's
     */
    public static Optional<IOConsumer<OutputStream>> track(
            FileBytes bytes, Manuscript original, Manuscript corrected, List<Comment> comments, LocalDate today) {
        return DocxWriter.write(bytes, original, corrected, comments, today);
    }

    /** Reads text that was sent or pasted, and so opens no file that it names. */
    public static Manuscript read(String name, byte[] bytes, Charset charset) {
        return read(name, bytes, charset, ProjectFolder.NONE);
    }

    /**
     * Reads a file's bytes in the format that its name gives; an unknown one is read as Markdown. The files and
     * libraries that it names are read from its folder.
     *
     * @param charset of a text file
     * @throws InputException if the file is empty, too large, damaged, binary or not in the given encoding
     */
    public static Manuscript read(String name, byte[] bytes, Charset charset, ProjectFolder folder) {
        return read(name, () -> bytes, charset, folder);
    }

    /** Likewise, and of a Word file only the parts that are needed. */
    public static Manuscript read(String name, FileBytes file, Charset charset, ProjectFolder folder) {
        Format format = Format.of(name);
        try {
            if (format == Format.DOCX) {
                return readWord(name, file);
            }
            byte[] bytes = file.all();
            requireWithinLimit(name, bytes.length);
            return format == Format.PDF && bytes.length > 0
                    ? PdfReader.read(name, bytes).toManuscript(name, format)
                    : of(name, format, project(name, bytes, charset, folder));
        } catch (StackOverflowError e) {
            // The libraries descend into XML elements and PDF objects without a limit of their own.
            throw new InputException(name + ": nested too deeply to read", e);
        }
    }

    private static Manuscript readWord(String name, FileBytes file) {
        try (SeekableByteChannel channel = file.open()) {
            requireWithinLimit(name, channel.size());
            if (channel.size() == 0) {
                throw new InputException(name + ": the file is empty");
            }
            return DocxReader.read(name, channel);
        } catch (IOException e) {
            throw InputException.of(name, e);
        }
    }

    public static Manuscript markdown(String source) {
        return of("draft.md", Format.MARKDOWN, Project.single("draft.md", source, new Lines(source)));
    }

    /** A manuscript after plain edits that do not overlap. */
    public static Manuscript revise(Manuscript manuscript, List<Edit> edits) {
        if (manuscript.format().isExtracted()) {
            return RevisedTranscript.of(manuscript, edits);
        }
        String source = Edit.apply(manuscript.source(), edits);
        return of(manuscript.name(), manuscript.format(), manuscript.project().in(source));
    }

    /** The files that a text file heads, without reading their prose. */
    public static Project project(String name, byte[] bytes, Charset charset, ProjectFolder folder) {
        String text = Decoding.text(name, bytes, charset);
        if (text.chars().allMatch(c -> c == '\uFEFF' || Character.isWhitespace(c))) {
            throw new InputException(name + ": the file is empty");
        }
        ProjectAssembly project = new ProjectAssembly(name, text, charset, folder);
        markup(Format.of(name)).follow(project);
        return project.build();
    }

    private static Manuscript of(String name, Format format, Project project) {
        String source = project.files().source();
        Markup markup = markup(format);
        Contents contents = markup.read(project.files().text());
        for (Span notebook : project.files().spans(FileMap.Role.NOTEBOOK)) {
            NotebookCells cells = NotebookCells.of(name, source, notebook);
            cells.addTo(contents, MarkdownMarkup.PLAIN.read(cells.markdown()));
        }
        if (format == Format.MARKDOWN && project.isForPandoc()) {
            CitingSettings.addTo(contents, project.files());
        }
        for (Span comment : project.database().comments()) {
            contents.markers.add(
                    new Marker(comment, comment.of(source).substring(1).strip()));
        }
        return contents.toManuscript(name, format, markup, project, Layout.NONE);
    }

    private static Markup markup(Format format) {
        return switch (format) {
            case LATEX -> new LatexMarkup();
            case BIBTEX -> new BibtexMarkup();
            case TYPST -> new TypstMarkup();
            case MARKDOWN, NOTEBOOK, TEXT, DOCX, PDF -> new MarkdownMarkup(format);
        };
    }
}

package dev.citegate.manuscript;

import dev.citegate.text.Lines;
import dev.citegate.text.Position;
import dev.citegate.text.Sorted;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Which file each character of a manuscript's source is from.
 *
 * <p>The source of a project is its files in reading order: an included file stands after the command that includes it,
 * and BibTeX files come last. A {@link #SEAM} parts the pieces. No file may hold one, so an edited source falls into its
 * files again without a record of the edits.
 */
public final class FileMap {
    public static final String SEAM = "\n\0\n";

    /** What a piece of a file is. */
    public enum Role {
        /** In the manuscript's own format. */
        TEXT,
        /** Nothing that is printed, such as the preamble of a subfile. */
        HIDDEN,
        BIBTEX,
        /** JSON, with Markdown in its cells. */
        NOTEBOOK
    }

    /** Whose a piece is, by the index of its file, and what it is. */
    record Owner(int file, Role role) {}

    /** A stretch of the source, which starts at a position in its file. A byte-order mark is in column 0. */
    private record Piece(Owner owner, Span span, Position from) {
        Position position(int offset, Lines lines) {
            Position start = lines.position(span.start());
            Position at = lines.position(Math.min(offset, span.end()));
            int along = at.offset() - start.offset();
            int down = at.line() - start.line();
            return new Position(
                    from.line() + down,
                    down > 0 ? at.column() : Math.max(1, from.column() + along),
                    from.offset() + along);
        }
    }

    private final String source;
    private final Lines sourceLines;
    private final List<ProjectFile> files;
    private final List<Piece> pieces;

    private FileMap(String source, Lines sourceLines, List<ProjectFile> files, List<Piece> pieces) {
        this.source = source;
        this.sourceLines = sourceLines;
        this.files = files;
        this.pieces = pieces;
    }

    static FileMap single(String name, String source, Lines lines) {
        return of(source, lines, List.of(ProjectFile.main(name, source)), List.of(new Owner(0, Role.TEXT)));
    }

    /**
     * The map of a joined source.
     *
     * @param named the files, the main one first; their texts are taken from the source
     * @param owners one for each piece of the source
     */
    static FileMap of(String source, Lines sourceLines, List<ProjectFile> named, List<Owner> owners) {
        List<Piece> pieces = new ArrayList<>();
        List<List<Span>> spans = new ArrayList<>();
        named.forEach(file -> spans.add(new ArrayList<>()));
        List<Position> reached = new ArrayList<>(Collections.nCopies(named.size(), new Position(1, 1, 0)));
        int start = 0;
        for (Owner owner : owners) {
            int end = pieces.size() == owners.size() - 1 ? source.length() : source.indexOf(SEAM, start);
            if (end < 0) {
                throw new IllegalArgumentException(
                        "an edit has joined two files of " + named.get(0).name());
            }
            Position from = reached.get(owner.file);
            boolean marked = from.offset() == 0 && source.startsWith("\uFEFF", start);
            Piece piece = new Piece(owner, new Span(start, end), marked ? new Position(1, 0, 0) : from);
            pieces.add(piece);
            spans.get(owner.file).add(piece.span);
            reached.set(owner.file, piece.position(end, sourceLines));
            start = end + SEAM.length();
        }
        List<ProjectFile> files = IntStream.range(0, named.size())
                .mapToObj(i -> named.get(i).in(source, List.copyOf(spans.get(i))))
                .toList();
        return new FileMap(source, sourceLines, files, List.copyOf(pieces));
    }

    /** The same files in an edited source. */
    FileMap in(String revised) {
        return of(
                revised,
                new Lines(revised),
                files,
                pieces.stream().map(Piece::owner).toList());
    }

    public String source() {
        return source;
    }

    Lines lines() {
        return sourceLines;
    }

    /** Every file, the main one first. */
    public List<ProjectFile> all() {
        return files;
    }

    public ProjectFile main() {
        return files.get(0);
    }

    public ProjectFile fileAt(int offset) {
        return files.get(pieceAt(offset).owner.file);
    }

    public Location locate(int offset) {
        return new Location(fileAt(offset).name(), pieceAt(offset).position(offset, sourceLines));
    }

    /** The stretches of the source that belong to no file. */
    public List<Span> seams() {
        return pieces.stream()
                .skip(1)
                .map(piece -> new Span(piece.span.start() - SEAM.length(), piece.span.start()))
                .toList();
    }

    public List<Span> spans(Role role) {
        return pieces.stream()
                .filter(piece -> piece.owner.role == role)
                .map(Piece::span)
                .toList();
    }

    /** Whether a span lies wholly in a piece of this kind. */
    public boolean isIn(Role role, Span span) {
        Piece piece = pieceAt(span.start());
        return piece.owner.role == role && piece.span.contains(span);
    }

    /** Whether the text is in more files than the main one. Libraries do not count. */
    public boolean hasIncludes() {
        return pieces.stream().anyMatch(piece -> piece.owner.file > 0 && piece.owner.role != Role.BIBTEX);
    }

    int endOfText() {
        List<Span> text = spans(Role.TEXT);
        return text.isEmpty() ? 0 : text.get(text.size() - 1).end();
    }

    /** The source as its format's reader takes it: the text at its own offsets, and blanks for all else. */
    public String text() {
        if (pieces.size() == 1) {
            return source.substring(0, endOfText());
        }
        char[] text = source.substring(0, endOfText()).toCharArray();
        int from = 0;
        for (Span shown : spans(Role.TEXT)) {
            int to = shown.start() + (from > 0 && source.startsWith("\uFEFF", shown.start()) ? 1 : 0);
            for (int i = from; i < to; i++) {
                text[i] = text[i] == '\n' ? '\n' : ' ';
            }
            from = shown.end();
        }
        return new String(text);
    }

    private Piece pieceAt(int offset) {
        return Sorted.floor(pieces, piece -> piece.span.start(), offset).orElseThrow();
    }
}

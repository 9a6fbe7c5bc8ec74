package dev.citegate.manuscript;

import dev.citegate.text.Lines;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.Arrays;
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

    /** A stretch of the source, which starts at {@code offset} in its file. */
    private record Piece(int file, Span span, int offset) {}

    private final List<ProjectFile> files;
    private final List<Lines> lines;
    private final List<Piece> pieces;
    private final int[] starts;

    private FileMap(List<ProjectFile> files, List<Lines> lines, List<Piece> pieces) {
        this.files = files;
        this.lines = lines;
        this.pieces = pieces;
        this.starts = new int[pieces.size()];
        Arrays.setAll(starts, index -> pieces.get(index).span.start());
    }

    /** The map of a manuscript that is one file. */
    public static FileMap single(String name, String source, Lines lines) {
        String path = name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1);
        return new FileMap(
                List.of(new ProjectFile(name, path, source)),
                List.of(lines),
                List.of(new Piece(0, new Span(0, source.length()), 0)));
    }

    /**
     * The map of a joined source.
     *
     * @param named the files, the main one first; their texts are taken from the source
     * @param owners for each piece of the source, the index of its file
     */
    public static FileMap of(String source, List<ProjectFile> named, List<Integer> owners) {
        List<Piece> pieces = new ArrayList<>();
        List<List<String>> texts = new ArrayList<>();
        named.forEach(file -> texts.add(new ArrayList<>()));
        int[] lengths = new int[named.size()];
        int start = 0;
        for (int owner : owners) {
            int end = pieces.size() == owners.size() - 1 ? source.length() : source.indexOf(SEAM, start);
            if (end < 0) {
                throw new IllegalArgumentException(
                        "an edit has joined two files of " + named.get(0).name());
            }
            pieces.add(new Piece(owner, new Span(start, end), lengths[owner]));
            texts.get(owner).add(source.substring(start, end));
            lengths[owner] += end - start;
            start = end + SEAM.length();
        }
        List<ProjectFile> files = IntStream.range(0, named.size())
                .mapToObj(i -> new ProjectFile(named.get(i).name(), named.get(i).path(), String.join("", texts.get(i))))
                .toList();
        return new FileMap(
                files, files.stream().map(file -> new Lines(file.text())).toList(), List.copyOf(pieces));
    }

    /** The same files in an edited source. */
    public FileMap in(String revised, Lines revisedLines) {
        return pieces.size() == 1
                ? single(main().name(), revised, revisedLines)
                : of(revised, files, pieces.stream().map(Piece::file).toList());
    }

    /** Every file, the main one first. */
    public List<ProjectFile> all() {
        return files;
    }

    public ProjectFile main() {
        return files.get(0);
    }

    public ProjectFile fileAt(int offset) {
        return files.get(pieceAt(offset).file);
    }

    public Location locate(int offset) {
        Piece piece = pieceAt(offset);
        int inFile = piece.offset + Math.min(offset, piece.span.end()) - piece.span.start();
        return new Location(files.get(piece.file).name(), lines.get(piece.file).position(inFile));
    }

    /** The stretches of the source that belong to no file. */
    public List<Span> seams() {
        return pieces.stream()
                .skip(1)
                .map(piece -> new Span(piece.span.start() - SEAM.length(), piece.span.start()))
                .toList();
    }

    private Piece pieceAt(int offset) {
        int found = Arrays.binarySearch(starts, offset);
        return pieces.get(found >= 0 ? found : -found - 2);
    }
}

package dev.citegate.manuscript;

import dev.citegate.text.Span;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One file of a manuscript. It keeps no copy of its text, since a library may be a large part of the heap. */
public final class ProjectFile {
    private final String name;
    private final String path;
    private final String source;
    private final List<Span> pieces;

    private ProjectFile(String name, String path, String source, List<Span> pieces) {
        this.name = name;
        this.path = path;
        this.source = source;
        this.pieces = pieces;
    }

    static ProjectFile of(String name, String path, String text) {
        return new ProjectFile(name, path, text, List.of(new Span(0, text.length())));
    }

    static ProjectFile main(String name, String text) {
        return of(name, name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1), text);
    }

    /** The same file, as stretches of a joined source. */
    ProjectFile in(String joined, List<Span> stretches) {
        return new ProjectFile(name, path, joined, stretches);
    }

    /** As reports give it: beside the name that the main file was given by. */
    public String name() {
        return name;
    }

    /** From the main file's folder, with forward slashes. */
    public String path() {
        return path;
    }

    /** All of it, byte-order mark and line ends included. */
    public String text() {
        return pieces.size() == 1
                ? pieces.get(0).of(source)
                : pieces.stream().map(piece -> piece.of(source)).collect(Collectors.joining());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ProjectFile file && name.equals(file.name) && text().equals(file.text());
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }
}

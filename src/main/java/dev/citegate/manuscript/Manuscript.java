package dev.citegate.manuscript;

import dev.citegate.text.Lines;
import dev.citegate.text.Span;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * A draft as read. Every span points into {@code source}.
 *
 * @param source the file's text unchanged, byte-order mark and line ends included; for DOCX and PDF, its Markdown
 * @param blocks in source order
 * @param notes in the order of their first calls
 * @param markers in source order
 * @param hyperlinks in source order
 * @param locks what the format's own syntax protects, in source order; {@link Locks} finds the rest in any block
 * @param files where each character is from; the source of a project joins its files, as {@link FileMap} tells
 */
public record Manuscript(
        String name,
        Format format,
        String source,
        Lines lines,
        List<Block> blocks,
        List<Note> notes,
        List<Marker> markers,
        List<Hyperlink> hyperlinks,
        List<Lock> locks,
        FrontMatter frontMatter,
        Layout layout,
        FileMap files) {

    /** The markers that lie within a span. */
    public List<Marker> markersIn(Span span) {
        int found = Collections.binarySearch(
                markers, new Marker(Span.at(span.start()), ""), Comparator.comparing(Marker::span));
        int from = found >= 0 ? found : -found - 1;
        int to = from;
        while (to < markers.size() && span.contains(markers.get(to).span())) {
            to++;
        }
        return markers.subList(from, to);
    }

    /** The file that an offset is in, with the line and column there. */
    public Location locate(int offset) {
        return files.locate(offset);
    }

    /** Where an offset is, as an author would look for it: "line 12", "line 4 of intro.tex" or "page 3". */
    public String place(int offset) {
        return layout.placeOf(offset).map(Layout.Place::name).orElseGet(() -> line(offset));
    }

    private String line(int offset) {
        String line = "line " + locate(offset).position().line();
        return files.all().size() == 1
                ? line
                : line + " of " + files.fileAt(offset).path();
    }
}

package dev.citegate.manuscript;

import dev.citegate.text.Edit;
import dev.citegate.text.Lines;
import dev.citegate.text.Scan;
import dev.citegate.text.Sorted;
import dev.citegate.text.Span;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * A draft as read. Every span points into {@code source}.
 *
 * @param source the file's text unchanged, byte-order mark and line ends included; for DOCX and PDF, its Markdown
 * @param blocks in source order
 * @param notes in the order of their first calls
 * @param markers in source order
 * @param hyperlinks in source order
 * @param locks what the format's own syntax protects, in source order; {@link Locks} finds the rest in any block
 * @param project its files and libraries; the source of several files joins them, as {@link FileMap} tells
 */
public record Manuscript(
        String name,
        Format format,
        Markup markup,
        String source,
        Lines lines,
        List<Block> blocks,
        List<Note> notes,
        List<Marker> markers,
        List<Hyperlink> hyperlinks,
        List<Lock> locks,
        FrontMatter frontMatter,
        Layout layout,
        Project project) {

    public FileMap files() {
        return project.files();
    }

    /** After the last word of the text, where a list or a note is added. Libraries may follow it in the source. */
    public int endOfText() {
        return source.substring(0, files().endOfText()).stripTrailing().length();
    }

    public boolean has(Capability capability) {
        return format.has(capability);
    }

    /** A fix's edits as plain replacements of the source; none if the format cannot take one of them safely. */
    public Optional<List<Edit>> spell(List<Edit> edits) {
        if (!edits.isEmpty() && edits.stream().allMatch(edit -> files().isIn(FileMap.Role.BIBTEX, edit.span()))) {
            return Optional.of(edits);
        }
        boolean possible = has(Capability.CORRECTIONS)
                && (has(Capability.PARAGRAPH_LAYOUT) || edits.stream().noneMatch(Edit::laysOut));
        return possible ? markup.spell(this, edits) : Optional.empty();
    }

    /** As mere text, in which what a program filled in may be edited like the rest. */
    public Manuscript withoutFields() {
        List<Lock> others =
                locks.stream().filter(lock -> lock.kind() != Lock.Kind.MANAGED).toList();
        return new Manuscript(
                name,
                format,
                markup,
                source,
                lines,
                blocks,
                notes,
                markers,
                hyperlinks,
                others,
                frontMatter,
                layout,
                project);
    }

    /** The last block that starts at or before an offset. */
    public Optional<Block> blockAt(int offset) {
        return Sorted.floor(blocks, block -> block.span().start(), offset);
    }

    /** The block that holds all of a span. */
    public Optional<Block> blockAround(Span span) {
        return blockAt(span.start()).filter(block -> block.span().contains(span));
    }

    /** The order in which a reader meets things. What stands in a note is met where the note is first called. */
    public <T> Comparator<T> readingOrder(Function<T, Block> block, Function<T, Span> span) {
        Map<Integer, Integer> calls = new HashMap<>();
        notes.stream()
                .filter(note -> !note.calls().isEmpty())
                .forEach(note -> note.blocks()
                        .forEach(own ->
                                calls.put(own.number(), note.calls().get(0).start())));
        return Comparator.comparingInt(each ->
                calls.getOrDefault(block.apply(each).number(), span.apply(each).start()));
    }

    /** The markers that lie within a span. */
    public List<Marker> markersIn(Span span) {
        int from = Sorted.countUpTo(markers, marker -> marker.span().start(), span.start() - 1);
        int to = Scan.forward(
                from, markers.size(), i -> span.contains(markers.get(i).span()));
        return markers.subList(from, to);
    }

    /** Whether a marker starts at an offset. */
    public boolean opensMarker(int offset) {
        return !source.startsWith(" ", offset) && afterMarkers(offset) > offset;
    }

    /** The offset after the markers that follow straight on an offset, each with or without a space before it. */
    public int afterMarkers(int offset) {
        int end = offset;
        for (int i = Sorted.countUpTo(markers, marker -> marker.span().start(), offset - 1);
                i < markers.size() && markers.get(i).span().start() == (source.startsWith(" ", end) ? end + 1 : end);
                i++) {
            end = markers.get(i).span().end();
        }
        return end;
    }

    /** The source of a span, less its markers. */
    public String withoutMarkers(Span span) {
        return Edit.apply(
                source,
                span,
                markersIn(span).stream()
                        .map(marker -> Edit.delete(marker.span()))
                        .toList());
    }

    /** The file that an offset is in, with the line and column there. */
    public Location locate(int offset) {
        return files().locate(offset);
    }

    /** Where an offset is, as an author would look for it: "line 12", "line 4 of intro.tex" or "page 3". */
    public String place(int offset) {
        return layout.placeOf(offset)
                .map(place -> place.name() + (has(Capability.PARAGRAPH_LAYOUT) ? Landmarks.of(this, offset) : ""))
                .orElseGet(() -> line(offset));
    }

    private String line(int offset) {
        String line = "line " + locate(offset).position().line();
        return files().all().size() == 1
                ? line
                : line + " of " + files().fileAt(offset).path();
    }
}

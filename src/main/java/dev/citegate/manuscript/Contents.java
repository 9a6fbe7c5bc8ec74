package dev.citegate.manuscript;

import dev.citegate.text.Lines;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;

/** What a reader has found so far, in any order, and the manuscript that it makes. */
public final class Contents {
    public final List<RawBlock> blocks = new ArrayList<>();
    public final List<Marker> markers = new ArrayList<>();
    public final List<Hyperlink> hyperlinks = new ArrayList<>();
    public final List<Lock> locks = new ArrayList<>();
    public FrontMatter frontMatter = FrontMatter.NONE;
    public int inlineNotes;
    private final Map<String, List<Span>> calls = new HashMap<>();

    public void call(String label, Span span) {
        calls.computeIfAbsent(key(label), absent -> new ArrayList<>()).add(span);
    }

    /** Adds what was read from text that the source holds in another spelling. */
    public void addAll(Contents other, UnaryOperator<Span> inSource) {
        for (RawBlock block : other.blocks) {
            Passage placed = placed(block.passage(), inSource);
            blocks.add(new RawBlock(block.kind(), inSource.apply(block.span()), placed, block.level(), block.label()));
        }
        other.markers.forEach(marker -> markers.add(new Marker(inSource.apply(marker.span()), marker.content())));
        other.hyperlinks.forEach(
                link -> hyperlinks.add(new Hyperlink(inSource.apply(link.span()), link.target(), link.title())));
        other.locks.forEach(lock -> locks.add(new Lock(inSource.apply(lock.span()), lock.kind())));
        other.calls.forEach((label, spans) -> spans.forEach(span -> call(label, inSource.apply(span))));
        frontMatter = frontMatter.equals(FrontMatter.NONE) ? other.frontMatter : frontMatter;
    }

    public Manuscript toManuscript(
            String name, Format format, Markup markup, String source, Lines lines, Layout layout) {
        return toManuscript(name, format, markup, Project.single(name, source, lines), layout);
    }

    public Manuscript toManuscript(String name, Format format, Markup markup, Project project, Layout layout) {
        markers.sort(Comparator.comparing(Marker::span));
        hyperlinks.sort(Comparator.comparing(Hyperlink::span));
        locks.sort(Comparator.comparing(Lock::span));
        List<Block> outline = outline();
        return new Manuscript(
                name,
                format,
                markup,
                project.files().source(),
                project.files().lines(),
                outline,
                notes(outline),
                List.copyOf(markers),
                List.copyOf(hyperlinks),
                List.copyOf(locks),
                frontMatter,
                layout,
                project);
    }

    private static Passage placed(Passage passage, UnaryOperator<Span> inSource) {
        Passage.Builder placed = new Passage.Builder();
        for (int i = 0; i < passage.length(); i++) {

            placed.append(
                    passage.text().substring(i, i + 1), inSource.apply(passage.source(i, i + 1)), passage.marksAt(i));
        }
        return placed.build();
    }

    private List<Block> outline() {
        blocks.sort(Comparator.comparingInt(block -> block.span().start()));
        List<Block> outline = new ArrayList<>(blocks.size());
        List<RawBlock> open = new ArrayList<>();
        Section section = new Section(List.of());
        for (RawBlock block : blocks) {
            if (block.kind() == Block.Kind.HEADING) {
                open.removeIf(heading -> heading.level() >= block.level());
                open.add(block);
                section = new Section(open.stream().map(RawBlock::text).toList());
            }
            outline.add(new Block(
                    outline.size() + 1,
                    block.kind(),
                    block.span(),
                    block.passage(),
                    section,
                    block.level(),
                    block.label()));
        }
        return List.copyOf(outline);
    }

    /** Notes that nothing calls come last. */
    private List<Note> notes(List<Block> outline) {
        Map<String, List<Block>> paragraphs = new LinkedHashMap<>();
        for (Block block : outline) {
            if (block.kind() == Block.Kind.NOTE) {
                paragraphs
                        .computeIfAbsent(key(block.label()), absent -> new ArrayList<>())
                        .add(block);
            }
        }
        List<Note> notes = new ArrayList<>();
        paragraphs.forEach((key, own) -> notes.add(new Note(
                own.get(0).label(),
                calls.getOrDefault(key, List.of()).stream().sorted().toList(),
                List.copyOf(own))));
        notes.sort(Comparator.comparingInt(note ->
                note.calls().isEmpty() ? Integer.MAX_VALUE : note.calls().get(0).start()));
        return List.copyOf(notes);
    }

    private static String key(String label) {
        return label.toLowerCase(Locale.ROOT);
    }
}

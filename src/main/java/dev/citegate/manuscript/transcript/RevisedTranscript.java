package dev.citegate.manuscript.transcript;

import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.Contents;
import dev.citegate.manuscript.Endnotes;
import dev.citegate.manuscript.Hyperlink;
import dev.citegate.manuscript.Layout;
import dev.citegate.manuscript.Lock;
import dev.citegate.manuscript.ManagedText;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.manuscript.RawBlock;
import dev.citegate.manuscript.markdown.MarkdownReader;
import dev.citegate.text.Edit;
import dev.citegate.text.Intent;
import dev.citegate.text.Lines;
import dev.citegate.text.Span;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;

/** A transcript after a pass of edits. Only the paragraphs that they touched are read again; the others just shift. */
public final class RevisedTranscript {
    private final Manuscript before;
    private final Displacement displacement;
    private final String source;
    private final Lines lines;
    private final BitSet touched = new BitSet();

    private RevisedTranscript(Manuscript before, List<Edit> edits) {
        this.before = before;
        this.displacement = new Displacement(edits);
        this.source = Edit.apply(before.source(), edits);
        this.lines = new Lines(source);
        displacement.edits().stream()
                .filter(applied -> !applied.edit().laysOut())
                .forEach(applied -> touch(applied.result()));
        // Typed endnotes are told by their calls all over the text.
        if (before.blocks().stream().anyMatch(block -> block.kind() == Block.Kind.NOTE && !isDefinition(block))) {
            touch(new Span(0, source.length()));
        }
    }

    public static Manuscript of(Manuscript before, List<Edit> edits) {
        RevisedTranscript revised = new RevisedTranscript(before, edits);
        return revised.contents()
                .toManuscript(
                        before.name(),
                        before.format(),
                        before.markup(),
                        revised.source,
                        revised.lines,
                        revised.layout());
    }

    /** Widens a span to the blank lines around it. */
    private void touch(Span span) {
        if (!touched.get(span.start()) || !touched.get(span.end())) {
            int end = source.indexOf("\n\n", span.end());
            touched.set(Math.max(0, source.lastIndexOf("\n\n", span.start() - 2)), end < 0 ? source.length() : end);
        } else {
            touched.set(span.start(), span.end());
        }
    }

    private Contents contents() {
        char[] changed = new char[source.length()];
        for (int at = 0; at < changed.length; at++) {
            changed[at] = touched.get(at) || source.charAt(at) == '\n' ? source.charAt(at) : ' ';
        }
        // A call is read as one only if its note is defined.
        for (int at = source.indexOf("\n[^"); at >= 0; at = source.indexOf("\n[^", at + 1)) {
            int end = source.indexOf(']', at);
            source.getChars(at, source.startsWith("]:", end) ? end + 2 : at, changed, at);
        }
        Contents contents = MarkdownReader.read(new String(changed), false);
        contents.locks.clear();
        before.locks()
                .forEach(lock -> whole(lock.span()).ifPresent(now -> contents.locks.add(new Lock(now, lock.kind()))));
        for (Block block : before.blocks()) {
            kept(block.span())
                    .map(now -> new RawBlock(
                            block.kind(),
                            now,
                            block.passage().shifted(now.start() - block.span().start()),
                            block.level(),
                            block.label()))
                    .ifPresent(contents.blocks::add);
        }
        before.notes()
                .forEach(note ->
                        note.calls().forEach(call -> kept(call).ifPresent(now -> contents.call(note.label(), now))));
        before.hyperlinks()
                .forEach(link ->
                        kept(link.span()).ifPresent(now -> contents.hyperlinks.add(new Hyperlink(now, link.target()))));
        contents.blocks.sort(Comparator.comparing(RawBlock::span));
        Endnotes.adopt(contents);
        return contents;
    }

    private Optional<Span> kept(Span span) {
        int start = displacement.shifted(span.start());
        return displacement.rewriting(span.start()).isPresent() || touched.get(start)
                ? Optional.empty()
                : Optional.of(span.shifted(start - span.start()));
    }

    private Optional<Span> whole(Span span) {
        return displacement.of(span, span.of(before.source())).filter(now -> now.end() <= source.length());
    }

    private boolean isDefinition(Block note) {
        return before.source().startsWith("[^", note.span().start());
    }

    private Layout layout() {
        TreeMap<Integer, Layout.Place> places = new TreeMap<>();
        for (Layout.Place place : before.layout().places()) {
            start(place.start()).ifPresent(start -> places.put(start, place.at(start)));
        }
        for (Displacement.Applied applied : displacement.edits()) {
            if (applied.edit().intent() instanceof Intent.SetLayout setting) {
                // A new paragraph has no place of its own yet.
                int start = source.lastIndexOf("\n\n", applied.result().start() - 2) + 2;
                Optional.ofNullable(places.floorEntry(start))
                        .ifPresent(place ->
                                places.put(start, place.getValue().at(start).with(setting)));
            }
        }
        List<ManagedText> managed = before.layout().managed().stream()
                .flatMap(field -> whole(field.span()).map(field::at).stream())
                .sorted(Comparator.comparing(ManagedText::span))
                .toList();
        return new Layout(List.copyOf(places.values()), managed, before.layout().unread());
    }

    /** A place goes with its paragraph, and ends with it. */
    private Optional<Integer> start(int offset) {
        Optional<Integer> now = displacement
                .rewriting(offset)
                .map(applied -> {
                    Edit edit = applied.edit();
                    if (edit.moves()
                            && edit.origin().contains(offset)
                            && edit.replacement().equals(edit.origin().of(before.source()))) {
                        return Optional.of(applied.result().start()
                                + offset
                                - edit.origin().start());
                    }
                    boolean own = edit.origin().contains(offset)
                            && !(edit.replacement().isBlank()
                                    && edit.span().of(before.source()).contains("\n"));
                    return Optional.of(applied.result().end()
                                    - edit.replacement().stripLeading().length())
                            .filter(start -> own);
                })
                .orElseGet(() -> Optional.of(displacement.shifted(offset)));
        boolean opensLine = offset == 0 || before.source().charAt(offset - 1) == '\n';
        return now.map(start -> opensLine ? lines.span(lines.line(start)).start() : start);
    }
}

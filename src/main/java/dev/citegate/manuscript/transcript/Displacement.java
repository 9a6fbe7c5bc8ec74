package dev.citegate.manuscript.transcript;

import com.google.common.collect.Streams;
import dev.citegate.text.Edit;
import dev.citegate.text.Sorted;
import dev.citegate.text.Span;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Where things stand after one pass of edits. */
final class Displacement {
    /** An edit, with the span that its replacement takes. */
    record Applied(Edit edit, Span result) {}

    private final List<Applied> edits;
    private final List<Applied> moves;

    Displacement(List<Edit> pass) {
        List<Edit> sorted =
                pass.stream().sorted(Comparator.comparing(Edit::span)).toList();
        edits = Streams.zip(sorted.stream(), Edit.results(sorted).stream(), Applied::new)
                .toList();
        moves = edits.stream()
                .filter(applied -> applied.edit.moves())
                .sorted(Comparator.comparing(applied -> applied.edit.origin()))
                .toList();
    }

    List<Applied> edits() {
        return edits;
    }

    /** The new offset of a character, if no edit replaces it. */
    int shifted(int offset) {
        return last(offset)
                .map(applied ->
                        applied.result.end() + offset - applied.edit.span().end())
                .orElse(offset);
    }

    /** The edit that moves a character, or else the one that replaces it. */
    Optional<Applied> rewriting(int offset) {
        return Sorted.floor(moves, applied -> applied.edit.origin().start(), offset)
                .filter(applied -> applied.edit.origin().contains(offset))
                .or(() -> last(offset).filter(applied -> applied.edit.span().contains(offset)));
    }

    /** Where some text is now, if it is still there whole. */
    Optional<Span> of(Span span, String text) {
        return rewriting(span.start())
                .map(applied -> Optional.of(applied.edit.replacement().indexOf(text))
                        .filter(at -> at >= 0)
                        .map(at -> applied.result.start() + at))
                .orElseGet(() -> Optional.of(shifted(span.start())))
                .map(start -> span.shifted(start - span.start()));
    }

    private Optional<Applied> last(int offset) {
        return Sorted.floor(edits, applied -> applied.edit.span().start(), offset);
    }
}

package dev.citegate.audit;

import dev.citegate.text.Edit;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** Folds one more pass of edits into the log, so that it still speaks of the input alone and never overlaps. */
final class Composition {
    /**
     * An earlier correction or a new edit, placed in the current text.
     *
     * @param growth how much longer than its input an earlier correction is
     */
    private record Piece(Span span, int growth, List<Edit> edits, List<String> rules, List<String> bases) {}

    private Composition() {}

    static List<Correction> of(String input, String current, List<Correction> earlier, List<Revision.Step> steps) {
        List<Piece> pieces = pieces(earlier, steps);
        List<Correction> composed = new ArrayList<>();
        int shift = 0;
        for (int from = 0, to; from < pieces.size(); from = to) {
            Span span = pieces.get(from).span;
            for (to = from + 1; to < pieces.size() && pieces.get(to).span.start() <= span.end(); to++) {
                span = span.cover(pieces.get(to).span);
            }
            List<Piece> touching = pieces.subList(from, to);
            int growth = touching.stream().mapToInt(Piece::growth).sum();
            Span inInput = new Span(span.start() - shift, span.end() - shift - growth);
            shift += growth;
            String corrected = Edit.apply(
                    current,
                    span,
                    touching.stream().flatMap(piece -> piece.edits.stream()).toList());
            if (!corrected.equals(inInput.of(input))) {
                composed.add(new Correction(
                        inInput,
                        inInput.of(input),
                        corrected,
                        all(touching, Piece::rules),
                        all(touching, Piece::bases)));
            }
        }
        return List.copyOf(composed);
    }

    private static List<Piece> pieces(List<Correction> earlier, List<Revision.Step> steps) {
        List<Piece> pieces = new ArrayList<>();
        int shift = 0;
        for (Correction correction : earlier) {
            int start = correction.span().start() + shift;
            int growth = correction.corrected().length() - correction.span().length();
            Span now = new Span(start, start + correction.corrected().length());
            pieces.add(new Piece(now, growth, List.of(), correction.rules(), correction.bases()));
            shift += growth;
        }
        for (Revision.Step step : steps) {
            pieces.add(new Piece(
                    step.edit().span(), 0, List.of(step.edit()), List.of(step.rule()), List.of(step.basis())));
        }
        pieces.sort(Comparator.comparing(Piece::span));
        return pieces;
    }

    /** Earlier corrections are named before new edits. */
    private static List<String> all(List<Piece> pieces, Function<Piece, List<String>> part) {
        return pieces.stream()
                .sorted(Comparator.comparingInt(piece -> piece.edits.size()))
                .flatMap(piece -> part.apply(piece).stream())
                .distinct()
                .toList();
    }
}

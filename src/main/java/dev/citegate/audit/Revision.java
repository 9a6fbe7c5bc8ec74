package dev.citegate.audit;

import dev.citegate.text.Edit;
import dev.citegate.text.Span;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;

/** A text and the passes of edits that made it from the input. Whatever it reports is placed in the input. */
record Revision(String input, String text, List<Pass> passes, List<Correction> corrections) {
    /** An edit with the reason for it. */
    record Step(Edit edit, String rule, String basis) {}

    /** The edits of one pass in text order, each with the span that its replacement took in the result. */
    record Pass(String before, List<Edit> edits, List<Span> results) {}

    static Revision of(String input) {
        return new Revision(input, input, List.of(), List.of());
    }

    int passCount() {
        return passes.size();
    }

    /** The edits of the last pass, in text order. */
    List<Edit> lastEdits() {
        return edits(passes.size() - 1);
    }

    List<Edit> edits(int pass) {
        return passes.get(pass).edits;
    }

    /** The span that each edit of a pass took in its result. */
    Map<Edit, Span> results(int pass) {
        Pass made = passes.get(pass);
        Map<Edit, Span> results = new HashMap<>();
        for (int i = 0; i < made.edits.size(); i++) {
            results.merge(made.edits.get(i), made.results.get(i), Span::cover);
        }
        return results;
    }

    /** Applies edits of the current text that do not overlap. */
    Revision then(List<Step> unsorted) {
        List<Step> steps = unsorted.stream()
                .sorted(Comparator.comparing(step -> step.edit.span()))
                .toList();
        List<Edit> edits = steps.stream().map(Step::edit).toList();
        List<Pass> all = Stream.concat(passes.stream(), Stream.of(new Pass(text, edits, Edit.results(edits))))
                .toList();
        return new Revision(input, Edit.apply(text, edits), all, Composition.of(input, text, corrections, steps));
    }

    /** Where the author wrote what now stands at a span. Text that a correction made maps to what it replaced. */
    Span toInput(Span span) {
        Span earlier = span;
        for (int i = passes.size() - 1; i >= 0; i--) {
            Pass pass = passes.get(i);
            int start = before(pass, earlier.start()).start();
            int end =
                    earlier.isEmpty() ? start : before(pass, earlier.end() - 1).end();
            earlier = new Span(start, Math.max(start, end));
        }
        return earlier;
    }

    /** Where what the author wrote at an offset stands now. What a correction replaced maps to the start of its result. */
    IntUnaryOperator toOutput() {
        return passes.stream().map(Revision::after).reduce(IntUnaryOperator.identity(), IntUnaryOperator::andThen);
    }

    private static IntUnaryOperator after(Pass pass) {
        NavigableMap<Integer, Integer> byOrigin = new TreeMap<>();
        NavigableMap<Integer, Integer> bySpan = new TreeMap<>();
        for (int i = 0; i < pass.edits.size(); i++) {
            Edit edit = pass.edits.get(i);
            bySpan.put(edit.span().start(), i);
            if (edit.moves()) {
                byOrigin.put(edit.origin().start(), i);
            }
        }
        return offset -> {
            Map.Entry<Integer, Integer> mover = byOrigin.floorEntry(offset);
            if (mover != null && pass.edits.get(mover.getValue()).origin().contains(offset)) {
                Edit edit = pass.edits.get(mover.getValue());
                int kept = edit.replacement().indexOf(edit.origin().of(pass.before));
                int blank = edit.replacement().length()
                        - edit.replacement().stripLeading().length();
                return pass.results.get(mover.getValue()).start() + (kept < 0 ? blank : kept + offset - mover.getKey());
            }
            Map.Entry<Integer, Integer> last = bySpan.floorEntry(offset);
            if (last == null) {
                return offset;
            }
            Span result = pass.results.get(last.getValue());
            int past = offset - pass.edits.get(last.getValue()).span().end();
            return past < 0 ? result.start() : result.end() + past;
        };
    }

    /** What the character at an offset was made from in one pass. */
    private static Span before(Pass pass, int offset) {
        int found = Collections.binarySearch(pass.results, new Span(offset, Integer.MAX_VALUE));
        int index = -found - 2;
        if (index < 0) {
            return new Span(offset, offset + 1);
        }
        Edit edit = pass.edits.get(index);
        Span result = pass.results.get(index);
        if (!result.contains(offset)) {
            int shifted = edit.span().end() + offset - result.end();
            return new Span(shifted, shifted + 1);
        }
        int moved = edit.origin().isEmpty()
                ? -1
                : edit.replacement().indexOf(edit.origin().of(pass.before));
        int within = offset - result.start() - moved;
        return moved >= 0 && within >= 0 && within < edit.origin().length()
                ? new Span(edit.origin().start() + within, edit.origin().start() + within + 1)
                : edit.origin();
    }
}

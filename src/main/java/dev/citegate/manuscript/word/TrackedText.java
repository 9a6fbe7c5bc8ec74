package dev.citegate.manuscript.word;

import dev.citegate.manuscript.compare.WordDiff;
import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import java.util.List;

/** Records what was corrected within one block as insertions, deletions and changes of format. */
final class TrackedText {

    private final RunEditor runs;
    private final Tracker tracker;
    private final DocxNotes notes;
    private final Passage old;
    private final WordDiff.Version now;

    /** @param old the block's text, which points into its pieces */
    TrackedText(RunEditor runs, Tracker tracker, DocxNotes notes, Passage old, WordDiff.Version now) {
        this.runs = runs;
        this.tracker = tracker;
        this.notes = notes;
        this.old = old;
        this.now = now;
    }

    /** Returns false if a field's text would have to change. */
    boolean track(List<WordDiff.Stretch> stretches) {
        for (WordDiff.Stretch stretch : stretches) {
            if (!stretch.equal() && !replace(stretch)) {
                return false;
            }
        }
        // Last, since new text takes its font from the old as that was read.
        stretches.stream().filter(WordDiff.Stretch::equal).forEach(this::reformat);
        return true;
    }

    private boolean replace(WordDiff.Stretch change) {
        Span span = old.source(change.old().start(), change.old().end());
        List<Piece> struck = runs.cut(span);
        if (struck.stream().anyMatch(piece -> piece.field() != null)) {
            return false;
        }
        DocxNode last = DocxNode.ABSENT;
        for (Piece piece : struck) {
            last = runs.run(piece);
            tracker.delete(last);
            if (piece.shown().has(Mark.NOTE_CALL)) {
                notes.delete(piece.shown().text());
            }
        }
        if (change.now().isEmpty()) {
            return true;
        }
        boolean inPlace = last.exists()
                && last.ancestor("hyperlink").equals(struck.get(0).node().ancestor("hyperlink"));
        DocxNode insertion = inPlace
                ? runs.insertAfter(last.parent())
                : last.exists() ? runs.insertAfter(RunEditor.edge(last, true)) : runs.insertAt(span.start());
        int model = span.isEmpty() ? Math.max(0, span.start() - 1) : span.start();
        DocxNode like = runs.fontAt(model, insertion.ancestor("hyperlink").exists());
        notes.fill(insertion, now, change.now(), like, runs.marksAt(model));
        return true;
    }

    /** A space has no face of its own: it changes only between two characters that do. */
    private void reformat(WordDiff.Stretch kept) {
        int shift = kept.now().start() - kept.old().start();
        for (int at = kept.old().start(), end; at < kept.old().end(); at = end) {
            end = at + 1;
            int had = Runs.marks(old, at);
            int wanted = Runs.marks(now.passage(), at + shift);
            if (had == wanted || !hasFace(at)) {
                continue;
            }
            for (int next = end; next < kept.old().end() && old.text().charAt(next) != Passage.OBJECT; next++) {
                if (hasFace(next)) {
                    if (Runs.marks(old, next) != had || Runs.marks(now.passage(), next + shift) != wanted) {
                        break;
                    }
                    end = next + 1;
                }
            }
            for (Piece piece : runs.cut(old.source(at, end))) {
                if (piece.field() == null) {
                    Formatting.tracked(runs.run(piece), tracker);
                    Formatting.change(runs.run(piece), had, wanted);
                }
            }
        }
    }

    private boolean hasFace(int index) {
        char c = old.text().charAt(index);
        return c != ' ' && c != Passage.OBJECT;
    }
}

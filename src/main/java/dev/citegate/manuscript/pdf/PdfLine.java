package dev.citegate.manuscript.pdf;

import dev.citegate.manuscript.transcript.TextRun;
import dev.citegate.text.Mark;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Text on one baseline of a page. Distances are in points from the top left.
 *
 * @param words at least one
 * @param text the words with a space between them
 * @param size the font size of most of it
 */
record PdfLine(List<Word> words, String text, int page, float baseline, float size) {
    /** In ems. Justification seldom stretches a space this far. */
    private static final float CELL_GAP = 2;

    /** @param element the paragraph of a tagged file that it belongs to, or one of {@link PdfTags}' constants */
    record Word(List<TextRun> runs, float left, float right, int element) {
        String text() {
            return TextRun.text(runs);
        }
    }

    static PdfLine of(List<Word> words, int page, float baseline, float size) {
        String text = words.stream().map(Word::text).collect(Collectors.joining(" "));
        return new PdfLine(List.copyOf(words), text, page, baseline, size);
    }

    PdfLine with(List<Word> other) {
        return of(other, page, baseline, size);
    }

    PdfLine withRun(int word, int run, TextRun other) {
        Word old = words.get(word);
        List<TextRun> runs = new ArrayList<>(old.runs);
        runs.set(run, other);
        List<Word> changed = new ArrayList<>(words);
        changed.set(word, new Word(runs, old.left, old.right, old.element));
        return with(changed);
    }

    PdfLine joinedTo(PdfLine next) {
        List<Word> both = new ArrayList<>(words);
        both.addAll(next.words);
        return (next.text.length() > text.length() ? next : this).with(both);
    }

    List<TextRun> runs() {
        List<TextRun> runs = new ArrayList<>();
        for (Word word : words) {
            if (!runs.isEmpty()) {
                runs.add(TextRun.plain(" "));
            }
            runs.addAll(word.runs);
        }
        return TextRun.merged(runs);
    }

    Word first() {
        return words.get(0);
    }

    Word last() {
        return words.get(words.size() - 1);
    }

    float left() {
        return first().left;
    }

    float right() {
        return last().right;
    }

    float width() {
        return right() - left();
    }

    char lastChar() {
        return text.charAt(text.length() - 1);
    }

    boolean opensInLowerCase() {
        return Character.isLowerCase(text.charAt(0));
    }

    boolean opensRaised() {
        return first().runs.get(0).has(Mark.SUPERSCRIPT);
    }

    boolean hasLetters() {
        return text.chars().anyMatch(Character::isLetter);
    }

    boolean isBold() {
        return words.stream().flatMap(word -> word.runs.stream()).allMatch(run -> run.has(Mark.BOLD));
    }

    /** Whether gaps part it as they part the cells of a table. The gap after a list's label does not count. */
    boolean hasCells() {
        return cells().size() > 1;
    }

    List<PdfLine> cells() {
        List<PdfLine> cells = new ArrayList<>();
        int start = 0;
        for (int at = 1; at < words.size(); at++) {
            if (words.get(at).left - words.get(at - 1).right > CELL_GAP * size && (at > 1 || !opensWithNumber())) {
                cells.add(with(words.subList(start, at)));
                start = at;
            }
        }
        cells.add(start == 0 ? this : with(words.subList(start, words.size())));
        return cells;
    }

    private boolean opensWithNumber() {
        return first().text().chars().noneMatch(Character::isLetter);
    }

    /** Whether another goes on to the right of this one. */
    boolean isLevelWith(PdfLine next) {
        return page == next.page
                && next.left() >= right() - 1
                && Math.abs(next.baseline - baseline) < Math.max(size, next.size) / 2;
    }

    /** Whether another stands lower in the same column. */
    boolean isAbove(PdfLine next) {
        return page == next.page
                && next.baseline > baseline
                && next.left() < right() + (next.left() - left() < 8 * size ? 4 * size : 0)
                && left() < next.right() + (left() - next.left() < 8 * size ? 4 * size : 0);
    }

    boolean hasSizeOf(PdfLine other) {
        return hasSize(other.size);
    }

    boolean hasSize(float other) {
        return Math.abs(size - other) < size / 14;
    }

    boolean isSmallerThan(PdfLine other) {
        return size < other.size && !hasSizeOf(other);
    }
}

package dev.citegate.csl;

import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import java.util.function.IntUnaryOperator;

/** Gives new words the italics, bold and height of old ones. */
public final class Marks {

    private Marks() {}

    /** Words that are all set like one character of a passage. */
    public static Passage like(Passage model, int index, String words) {
        return new Passage.Builder()
                .append(words, new Span(0, words.length()), model.fontAt(index))
                .build();
    }

    /**
     * A title that keeps apart what the draft sets apart in it: upright words in an italic title are italic in an
     * upright one. Such words keep their letter case too.
     *
     * @param set the title as its style sets it
     * @param drafted the title as the draft has it; it counts only if the two differ in no more than letter case
     */
    public static Passage keptApart(Passage set, Passage drafted) {
        int length = set.length();
        if (length != drafted.length() || length == 0) {
            return set;
        }
        int italics =
                drafted.stretches(Mark.ITALIC).stream().mapToInt(Span::length).sum();
        boolean inItalics =
                2 * italics >= length && (drafted.has(Mark.ITALIC, 0) || drafted.has(Mark.ITALIC, length - 1));
        int heights = Mark.SUPERSCRIPT.bit() | Mark.SUBSCRIPT.bit();
        IntUnaryOperator flipped = i -> drafted.has(Mark.ITALIC, i) != inItalics ? Mark.ITALIC.bit() : 0;
        Passage.Builder title = new Passage.Builder();
        for (int i = 0; i < length; i++) {
            int apart = flipped.applyAsInt(i) | (drafted.fontAt(i) & heights);
            title.append(
                    (apart == 0 ? set : drafted).text().substring(i, i + 1), new Span(i, i + 1), set.fontAt(i) ^ apart);
        }
        return title.build();
    }

    /** Other words of the same length, each character set like the one whose place it takes. */
    static Passage reworded(Passage model, String words) {
        Passage.Builder text = new Passage.Builder();
        for (int i = 0; i < words.length(); i++) {
            text.append(words.substring(i, i + 1), new Span(i, i + 1), model.fontAt(i));
        }
        return text.build();
    }
}

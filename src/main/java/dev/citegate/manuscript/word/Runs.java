package dev.citegate.manuscript.word;

import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** Makes new runs. */
final class Runs {
    private Runs() {}

    static DocxNode text(String text) {
        return DocxNode.of("t")
                .set("xml:space", "preserve")
                .add(DocxNode.ofText(text.replaceAll("[\\x00-\\x08\\x0B-\\x1F\\uFFFE\\uFFFF]", "")));
    }

    /** The marks of a character that a run can have, as a set of bits. */
    static int marks(Passage text, int index) {
        int marks = 0;
        for (Mark mark : Formatting.MARKS) {
            marks |= text.has(mark, index) ? mark.bit() : 0;
        }
        return marks;
    }

    /**
     * Runs for a stretch of a passage.
     *
     * @param like an empty run with the font to use
     * @param likeMarks the marks that this font has already
     * @param object the runs for the object at an index
     */
    static List<DocxNode> of(
            Passage text, Span stretch, DocxNode like, int likeMarks, IntFunction<List<DocxNode>> object) {
        List<DocxNode> runs = new ArrayList<>();
        for (int at = stretch.start(), end; at < stretch.end(); at = end) {
            end = at + 1;
            if (text.text().charAt(at) == Passage.OBJECT) {
                runs.addAll(object.apply(at));
            } else if (text.has(Mark.LINE_BREAK, at)) {
                runs.add(like.copy().add(DocxNode.of("br")));
            } else {
                while (end < stretch.end()
                        && marks(text, end) == marks(text, at)
                        && text.text().charAt(end) != Passage.OBJECT
                        && !text.has(Mark.LINE_BREAK, end)) {
                    end++;
                }
                DocxNode run = like.copy().add(text(text.text().substring(at, end)));
                Formatting.change(run, likeMarks, marks(text, at));
                runs.add(run);
            }
        }
        return runs;
    }
}

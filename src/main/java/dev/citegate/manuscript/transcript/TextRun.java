package dev.citegate.manuscript.transcript;

import dev.citegate.text.Mark;
import java.util.ArrayList;
import java.util.List;

/**
 * Text from a DOCX or PDF that is set in one way.
 *
 * @param text a line feed in it is a line break
 * @param marks a set of {@link Mark#bit()}; with {@link Mark#NOTE_CALL} the text is the note's label
 * @param target the address that it links to, or empty
 * @param page its page in a PDF, from 1; otherwise 0
 */
public record TextRun(String text, int marks, String target, int page) {
    /** A mark beyond those of {@link Mark}: code or a formula. */
    public static final int CODE = 1 << 16;

    public static TextRun plain(String text) {
        return new TextRun(text, 0, "", 0);
    }

    public boolean has(Mark mark) {
        return (marks & mark.bit()) != 0;
    }

    public TextRun with(String other) {
        return new TextRun(other, marks, target, page);
    }

    public TextRun withMarks(int other) {
        return new TextRun(text, other, target, page);
    }

    public static String text(List<TextRun> runs) {
        StringBuilder text = new StringBuilder();
        runs.forEach(run -> text.append(run.text));
        return text.toString();
    }

    /** Joins neighbours that are set alike, or that only white space parts. */
    public static List<TextRun> merged(List<TextRun> runs) {
        List<TextRun> merged = new ArrayList<>();
        int at = 0;
        while (at < runs.size()) {
            TextRun first = runs.get(at++);
            StringBuilder text = new StringBuilder(first.text);
            while (at < runs.size() && !first.has(Mark.NOTE_CALL) && first.isContinuedBy(runs.get(at))) {
                text.append(runs.get(at++).text);
            }
            merged.add(first.with(text.toString()));
        }
        return merged;
    }

    private boolean isContinuedBy(TextRun next) {
        return next.text.isBlank() || (marks == next.marks && page == next.page && target.equals(next.target));
    }
}

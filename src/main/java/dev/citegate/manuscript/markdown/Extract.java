package dev.citegate.manuscript.markdown;

import dev.citegate.manuscript.Layout;
import dev.citegate.text.Mark;
import java.util.ArrayList;
import java.util.List;

/** The Markdown that is made of a DOCX or PDF, and where its parts stood. */
public final class Extract {
    private final StringBuilder markdown = new StringBuilder();
    private final List<Layout.Place> places = new ArrayList<>();
    private int page;

    /** Names the place of what is written next. */
    public void place(String name, boolean hangingIndent, double lineSpacing) {
        places.add(new Layout.Place(markdown.length(), name, hangingIndent, lineSpacing));
    }

    public void heading(int level, List<TextRun> runs) {
        List<TextRun> plain = runs.stream()
                .map(run -> run.withMarks(run.marks() & ~Mark.BOLD.bit()))
                .toList();
        turnTo(runs.get(0).page());
        markdown.append("#".repeat(Math.min(level, 6))).append(' ');
        inline(plain, " ");
        markdown.append("\n\n");
    }

    /** Writes a paragraph after a prefix of Markdown, such as a bullet. */
    public void paragraph(String prefix, List<TextRun> runs) {
        turnTo(runs.get(0).page());
        markdown.append(prefix);
        inline(runs, "\n");
        markdown.append("\n\n");
    }

    /** Writes a row of a table. The first row sets the number of columns. */
    public void row(List<List<TextRun>> cells, int columns, boolean first) {
        for (int i = 0; i < columns; i++) {
            markdown.append("| ");
            inline(i < cells.size() ? cells.get(i) : List.of(), "<br>");
            markdown.append(' ');
        }
        markdown.append("|\n").append(first ? "|---".repeat(columns) + "|\n" : "");
    }

    public void endTable() {
        markdown.append('\n');
    }

    public String source() {
        return markdown.isEmpty() ? "" : markdown.substring(0, markdown.length() - 1);
    }

    public Layout layout() {
        return new Layout(List.copyOf(places));
    }

    private void turnTo(int other) {
        if (other != page && other > 0) {
            page = other;
            place("page " + page, false, 0);
        }
    }

    private void inline(List<TextRun> given, String lineBreak) {
        List<TextRun> runs = TextRun.merged(given);
        int start = markdown.length();
        String gap = "";
        for (int i = 0; i < runs.size(); i++) {
            TextRun run = runs.get(i);
            String text = run.text();
            String core = text.strip();
            gap += text.substring(0, text.length() - text.stripLeading().length());
            if (core.isEmpty()) {
                continue;
            }
            boolean opensLine = markdown.length() == start || gap.contains("\n");
            if (markdown.length() > start && !gap.isEmpty()) {
                markdown.append(gap.contains("\n") ? lineBreak : " ");
            }
            gap = text.substring(text.stripTrailing().length());
            TextRun next = gap.isEmpty() && i + 1 < runs.size() ? runs.get(i + 1) : TextRun.plain(" ");
            turnTo(run.page());
            char before = markdown.isEmpty() ? ' ' : markdown.charAt(markdown.length() - 1);
            markdown.append(new RunMarkdown(before, next, opensLine, lineBreak).of(run.with(core)));
        }
    }
}

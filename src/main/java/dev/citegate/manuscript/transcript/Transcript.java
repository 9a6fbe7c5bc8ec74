package dev.citegate.manuscript.transcript;

import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.Contents;
import dev.citegate.manuscript.Endnotes;
import dev.citegate.manuscript.Format;
import dev.citegate.manuscript.Layout;
import dev.citegate.manuscript.ManagedText;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.manuscript.Pin;
import dev.citegate.manuscript.RawBlock;
import dev.citegate.manuscript.markdown.MarkdownMarkup;
import dev.citegate.text.Lines;
import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Makes blocks of the paragraphs of a Word file or PDF. Spans need a source to point into, so it also writes them down
 * as Markdown, which is what a diff or a corrected draft shows.
 */
public final class Transcript {
    private static final Pattern LIST_NUMBER = Pattern.compile("(\\d{1,3}[.)]) +(?=[\\p{L}“\"])");

    /**
     * One paragraph's text, twice.
     *
     * @param text with its place in the source
     * @param origin with its place in the joined text of the runs that were given
     */
    public record Written(Passage text, Passage origin) {
        /** The source of a stretch of the runs' text. */
        public Span source(Span inRuns) {
            return text.source(origin.indexAt(inRuns.start()), origin.indexAt(inRuns.end()));
        }
    }

    private final StringBuilder source = new StringBuilder();
    private final Contents contents = new Contents();
    private final List<Layout.Place> places = new ArrayList<>();
    private final List<ManagedText> managed = new ArrayList<>();
    private final List<String> unread = new ArrayList<>();
    private int page;

    /** Names the place of what is written next. */
    public void place(String name, boolean hangingIndent, double lineSpacing) {
        place(name, hangingIndent, lineSpacing, Pin.NONE);
    }

    public void place(String name, boolean hangingIndent, double lineSpacing, Pin pin) {
        places.add(new Layout.Place(source.length(), name, hangingIndent, lineSpacing, pin));
    }

    public void manage(ManagedText field) {
        managed.add(field);
        contents.locks.add(field.lock());
    }

    /** Says in a sentence what of the file could not be read. */
    public void unread(String remark) {
        unread.add(remark);
    }

    public Written heading(int level, List<TextRun> runs) {
        List<TextRun> plain = runs.stream()
                .map(run -> run.withMarks(run.marks() & ~Mark.BOLD.bit()))
                .toList();
        int shown = Math.min(level, 6);
        return block(Block.Kind.HEADING, shown, "", "#".repeat(shown) + " ", plain);
    }

    /** Sets the next paragraph in by one space, which Markdown ignores and which tells the rest of an entry. */
    public void indent() {
        source.append(' ');
    }

    /** A paragraph of one line that opens with a number is an item of a list. */
    public Written paragraph(List<TextRun> runs) {
        TextRun first = TextRun.merged(runs).stream()
                .filter(run -> !run.text().isBlank())
                .findFirst()
                .orElse(TextRun.plain(""));
        Matcher number = LIST_NUMBER.matcher(first.text().strip());
        boolean item = first.marks() == 0
                && first.target().isEmpty()
                && number.lookingAt()
                && !TextRun.text(runs).strip().contains("\n");
        return item
                ? block(Block.Kind.LIST_ITEM, 1, number.group(1), "", runs)
                : block(Block.Kind.PARAGRAPH, 0, "", "", runs);
    }

    public Written bullet(boolean nested, List<TextRun> runs) {
        source.append(nested ? "   " : "");
        return block(Block.Kind.LIST_ITEM, nested ? 2 : 1, "-", "- ", runs);
    }

    public Written quotation(List<TextRun> runs) {
        source.append("> ");
        return block(Block.Kind.QUOTATION, 0, "", "", runs);
    }

    public Written note(String label, List<TextRun> runs) {
        return block(Block.Kind.NOTE, 0, label, "[^" + label + "]: ", runs);
    }

    /** Writes a row of a table. The first row sets the number of columns. */
    public List<Written> row(List<List<TextRun>> cells, int columns, boolean first) {
        List<Written> written = new ArrayList<>();
        for (int i = 0; i < columns; i++) {
            int start = source.append("| ").length();
            written.add(writer("<br>", false).write(i < cells.size() ? cells.get(i) : List.of()));
            add(Block.Kind.TABLE_CELL, start, written.get(i).text, 0, "");
            source.append(' ');
        }
        source.append("|\n").append(first ? "|---".repeat(columns) + "|\n" : "");
        return written;
    }

    public void endTable() {
        source.append('\n');
    }

    public boolean isEmpty() {
        return contents.blocks.isEmpty();
    }

    public Manuscript toManuscript(String name, Format format) {
        String text = source.substring(0, Math.max(0, source.length() - 1));
        Endnotes.adopt(contents);
        return contents.toManuscript(
                name,
                format,
                new MarkdownMarkup(format),
                text,
                new Lines(text),
                new Layout(List.copyOf(places), List.copyOf(managed), List.copyOf(unread)));
    }

    private Written block(Block.Kind kind, int level, String label, String prefix, List<TextRun> runs) {
        turnTo(runs.isEmpty() ? 0 : runs.get(0).page());
        int start = source.length();
        source.append(prefix);
        boolean numbered = prefix.isEmpty() && !label.isEmpty();
        Written written =
                writer(kind == Block.Kind.HEADING ? " " : "\n", numbered).write(runs);
        String text = written.text.text();
        int from = numbered
                ? text.length() - text.substring(label.length()).stripLeading().length()
                : 0;
        add(kind, start, written.text.slice(from, text.length()), level, label);
        source.append("\n\n");
        return written;
    }

    private void add(Block.Kind kind, int start, Passage text, int level, String label) {
        if (text.length() > 0) {
            contents.blocks.add(new RawBlock(kind, new Span(start, source.length()), text, level, label));
        }
    }

    private RunWriter writer(String lineBreak, boolean numbered) {
        return new RunWriter(source, contents, lineBreak, numbered, this::turnTo);
    }

    private void turnTo(int other) {
        if (other != page && other > 0) {
            page = other;
            place("page " + page, false, 0);
        }
    }
}

package dev.citegate.manuscript;

import dev.citegate.text.Span;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** The source between two paragraphs, without its comments. It holds the rules of tables, and code and maths. */
public record TextBetweenBlocks(String text, boolean latex) {
    private static final Pattern DISPLAY = Pattern.compile(
            "```|~~~|\\$\\$|\\\\\\[|<pre|^(?: {4}|\\t) *+[^\\s<\\\\%|]"
                    + "|\\\\begin\\{(?:equation|align|gather|multline|eqnarray|displaymath|verbatim|lstlisting|minted)",
            Pattern.MULTILINE);
    private static final Pattern BLANK_LINE = Pattern.compile("\\n[ \\t\\r]*+\\n");

    public static TextBetweenBlocks of(Manuscript manuscript, int from, int to) {
        String text = manuscript.withoutMarkers(new Span(from, Math.max(from, to)));
        return new TextBetweenBlocks(text.replace(FileMap.SEAM, "\n"), manuscript.format() == Format.LATEX);
    }

    /** What stands before the first paragraph, unless that is a preamble or front matter. */
    public static TextBetweenBlocks opening(Manuscript manuscript, int to) {
        boolean headed =
                manuscript.format() == Format.LATEX || !manuscript.frontMatter().equals(FrontMatter.NONE);
        return of(manuscript, headed ? to : 0, to);
    }

    /** The code or maths that stands here, as its source; or empty. */
    public String display() {
        Matcher start = DISPLAY.matcher(text);
        return start.find() ? text.substring(start.start()).stripTrailing() : "";
    }

    public boolean endsTable() {
        if (latex) {
            return text.contains("\\end{");
        }
        return isHtml() ? text.contains("table") : BLANK_LINE.matcher(text).find();
    }

    public boolean endsRow() {
        return text.contains(rowBreak());
    }

    /** Empty cells are no paragraphs, so only the rules before the next cell tell of them. */
    public int emptyCells(boolean opensRow) {
        String row = text.substring(Math.max(0, text.lastIndexOf(rowBreak())));
        int openings = latex
                ? StringUtils.countMatches(row, '&') + (opensRow ? 1 : 0)
                : StringUtils.countMatches(row, isHtml() ? "<td" : "|") + StringUtils.countMatches(row, "<th");
        return Math.max(0, openings - 1);
    }

    private String rowBreak() {
        return latex ? "\\\\" : isHtml() ? "<tr" : "\n";
    }

    private boolean isHtml() {
        return text.contains("<t") || text.contains("</t");
    }
}

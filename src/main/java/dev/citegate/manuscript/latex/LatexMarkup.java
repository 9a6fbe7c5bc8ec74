package dev.citegate.manuscript.latex;

import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.Contents;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.manuscript.Markup;
import dev.citegate.manuscript.ProjectAssembly;
import dev.citegate.manuscript.bibtex.LatexText;
import dev.citegate.text.Edit;
import dev.citegate.text.Intent;
import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import dev.citegate.text.Scan;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Reads and writes LaTeX. */
public final class LatexMarkup implements Markup {
    private static final Pattern SPECIAL = Pattern.compile("(?<!\\\\)[&%#_]");
    private static final Pattern ITALIC_OPENER =
            Pattern.compile("(?:\\\\(?:emph|textit|textsl)\\{|\\{\\\\(?:em|it|itshape)\\s+)$");
    private static final Pattern IN_ADDRESS = Pattern.compile("\\\\(?:url|doi|href)\\{[^{}\\s]*+$");
    private static final int LOOK_BEHIND = 300;

    @Override
    public void follow(ProjectAssembly project) {
        LatexIncludes.follow(project);
    }

    @Override
    public Contents read(String source) {
        return LatexReader.read(source);
    }

    @Override
    public String extension() {
        return "tex";
    }

    @Override
    public Optional<List<Edit>> spell(Manuscript manuscript, List<Edit> edits) {
        List<Edit> plain = new ArrayList<>();
        boolean moves = edits.stream().anyMatch(edit -> !edit.origin().equals(edit.span()));
        for (Edit edit : edits) {
            List<Edit> spelt = edit.intent() instanceof Intent.SetMark set
                    ? mark(manuscript, edit.span(), set)
                    : replace(manuscript.source(), edit, moves);
            if (spelt.isEmpty()) {
                return Optional.empty();
            }
            plain.addAll(spelt);
        }
        return Optional.of(plain);
    }

    @Override
    public String escaped(String text) {
        return LatexText.escaped(text);
    }

    @Override
    public String marked(Mark mark, String source) {
        return opener(mark) + source + "}";
    }

    @Override
    public int afterClosers(String source, int offset) {
        return Scan.past(source, offset, "}");
    }

    /** Text that moves is source already. New text is written in the signs that every engine reads. */
    private static List<Edit> replace(String source, Edit edit, boolean moves) {
        String old = edit.span().of(source);
        if (!(edit.intent() instanceof Intent.Replace) || !braces(old).equals(braces(edit.replacement()))) {
            return List.of();
        }
        if (moves) {
            return List.of(edit);
        }
        if (behind(IN_ADDRESS, source, edit.span().start()).find()) {
            // These commands make a link of all that they hold, so only a whole address may stand in them.
            return edit.replacement().startsWith("http") ? List.of(edit) : List.of();
        }
        if (old.contains("\\doi")
                || old.contains("\\bysame")
                || old.replace("\\%", "").contains("%")) {
            return List.of();
        }
        String latex = StringUtils.replaceEach(
                SPECIAL.matcher(edit.replacement()).replaceAll("\\\\$0"),
                new String[] {"–", "—", "“", "”"},
                new String[] {"--", "---", "``", "''"});
        return List.of(Edit.replace(edit.span(), latex));
    }

    private static List<Edit> mark(Manuscript manuscript, Span span, Intent.SetMark set) {
        String source = manuscript.source();
        Passage passage = manuscript.blockAt(span.start()).map(Block::passage).orElse(null);
        if (passage == null || span.isEmpty() || !braces(span.of(source)).isEmpty()) {
            return List.of();
        }
        if (set.on()) {
            // Emphasis within emphasis is set upright.
            Span shown = passage.indexes(span);
            return passage.stretches(set.mark()).stream().anyMatch(shown::overlaps)
                    ? List.of()
                    : List.of(Edit.insert(span.start(), opener(set.mark())), Edit.insert(span.end(), "}"));
        }
        Matcher opener = behind(ITALIC_OPENER, source, span.start());
        if (set.mark() != Mark.ITALIC || !source.startsWith("}", span.end())) {
            return List.of();
        }
        Edit open =
                opener.find() ? Edit.delete(new Span(opener.start(), opener.end())) : Edit.insert(span.start(), "}");
        return List.of(open, Edit.delete(new Span(span.end(), span.end() + 1)));
    }

    private static Matcher behind(Pattern pattern, String source, int offset) {
        return pattern.matcher(source).region(Math.max(0, offset - LOOK_BEHIND), offset);
    }

    /** The braces that have no partner in some source. */
    private static String braces(String latex) {
        StringBuilder odd = new StringBuilder();
        for (int i = 0; i < latex.length(); i += latex.charAt(i) == '\\' ? 2 : 1) {
            char c = latex.charAt(i);
            if (c == '}' && !odd.isEmpty() && odd.charAt(odd.length() - 1) == '{') {
                odd.setLength(odd.length() - 1);
            } else if (c == '{' || c == '}') {
                odd.append(c);
            }
        }
        return odd.toString();
    }

    private static String opener(Mark mark) {
        return switch (mark) {
            case ITALIC -> "\\emph{";
            case BOLD -> "\\textbf{";
            case SUPERSCRIPT -> "\\textsuperscript{";
            case SUBSCRIPT -> "\\textsubscript{";
            default -> "{";
        };
    }
}

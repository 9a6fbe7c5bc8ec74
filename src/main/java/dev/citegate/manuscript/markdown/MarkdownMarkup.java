package dev.citegate.manuscript.markdown;

import dev.citegate.manuscript.BareHeadings;
import dev.citegate.manuscript.Contents;
import dev.citegate.manuscript.Endnotes;
import dev.citegate.manuscript.FileMap;
import dev.citegate.manuscript.Format;
import dev.citegate.manuscript.LineParagraphs;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.manuscript.Markup;
import dev.citegate.manuscript.ProjectAssembly;
import dev.citegate.manuscript.quarto.MarkdownIncludes;
import dev.citegate.manuscript.quarto.NotebookCells;
import dev.citegate.text.Edit;
import dev.citegate.text.Intent;
import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.PrimitiveIterator;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** Reads and writes Markdown, and plain text as Markdown without code. */
public record MarkdownMarkup(Format format) implements Markup {
    public static final Markup PLAIN = new MarkdownMarkup(Format.MARKDOWN);

    private static final Pattern NOTE_NUMBER = Pattern.compile("\\[\\^(\\d{1,9})]");
    private static final Pattern NUMBERED_LINK = Pattern.compile("(?m)^\\[(\\d++)]: ");
    private static final Pattern BRACKETED_NUMBER = Pattern.compile("(?<![\\[\\]\\\\])\\[(\\d++)](?![(\\[])");
    private static final Pattern CLOSERS = Pattern.compile(
            "(?:[*_>}]|</(?:em|i|b|strong|a)>|]\\((?:[^()\\n]++|\\([^()\\n]*+\\)){0,9}\\)|]\\[[^]\\n]*+]|]){0,6}");

    @Override
    public void follow(ProjectAssembly project) {
        MarkdownIncludes.follow(project);
    }

    @Override
    public Contents read(String source) {
        Contents contents = MarkdownReader.read(source, format == Format.MARKDOWN);
        if (format == Format.TEXT || format == Format.MARKDOWN) {
            LineParagraphs.split(contents, source);
        }
        if (format == Format.TEXT) {
            BareHeadings.promote(contents);
        }
        Endnotes.adopt(contents);
        return contents;
    }

    @Override
    public String extension() {
        return format == Format.NOTEBOOK ? "ipynb" : "md";
    }

    @Override
    public Optional<List<Edit>> spell(Manuscript manuscript, List<Edit> edits) {
        String source = manuscript.source();
        List<Edit> plain = new ArrayList<>();
        StringBuilder notes = new StringBuilder();
        PrimitiveIterator.OfInt labels = null;
        for (Edit edit : edits) {
            if (manuscript.files().isIn(FileMap.Role.NOTEBOOK, edit.span())) {
                Optional<Edit> json = NotebookCells.spell(source, edit);
                if (json.isEmpty()) {
                    return Optional.empty();
                }
                plain.add(json.get());
            } else if (edit.intent() instanceof Intent.SetMark set) {
                List<Edit> delimiters = Delimiters.edits(manuscript, edit.span(), set);
                if (delimiters.isEmpty()) {
                    return Optional.empty();
                }
                plain.addAll(delimiters);
            } else if (edit.intent() instanceof Intent.AddNote note) {
                labels = labels == null ? freeLabels(source) : labels;
                String call = "[^" + labels.nextInt() + "]";
                String text = edit.replacement().replace(String.valueOf(Passage.OBJECT), call);
                plain.add(new Edit(edit.span(), text, edit.origin()));
                notes.append(manuscript.lines().separator().repeat(2)).append(call + ": " + note.text());
            } else {
                plain.add(edit);
            }
        }
        if (!notes.isEmpty()) {
            plain.add(Edit.insert(manuscript.endOfText(), notes.toString()));
        }
        return Optional.of(plain);
    }

    /** A backslash goes only where a character would be read as markup. */
    @Override
    public String escaped(String text) {
        StringBuilder escaped = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            escaped.append(isMarkup(text, i) ? "\\" : "").append(text.charAt(i));
        }
        return escaped.toString();
    }

    /** Other tools take a backslash for a part of the address, so only what would open emphasis gets one. */
    @Override
    public String address(String address) {
        return address.replace("*", "\\*");
    }

    @Override
    public String marked(Mark mark, String source) {
        Delimiters usual = Delimiters.of(mark).get(0);
        return usual.open() + source + usual.close();
    }

    @Override
    public String heading(int level, String source) {
        return "#".repeat(level) + " " + source;
    }

    @Override
    public int afterClosers(String source, int offset) {
        Matcher closers = CLOSERS.matcher(source).region(offset, source.length());
        return closers.lookingAt() ? closers.end() : offset;
    }

    @Override
    public Span delimited(String source, Span span, Mark mark) {
        return Delimiters.enclosing(source, span, mark);
    }

    @Override
    public Span balanced(String source, Span span) {
        return MarkdownSpans.balanced(source, span);
    }

    @Override
    public boolean isDelimiter(char c) {
        return "*_[]<>{}".indexOf(c) >= 0;
    }

    @Override
    public int targetAfter(String source, int offset) {
        return source.startsWith("](", offset) ? offset + 2 : -1;
    }

    @Override
    public List<String> linkTargets(String source) {
        return MarkdownSpans.linkTargets(source);
    }

    @Override
    public List<Edit> withPlainLabels(String source, List<Edit> edits) {
        Set<String> defined = NUMBERED_LINK
                .matcher(source)
                .results()
                .map(found -> found.group(1))
                .collect(Collectors.toSet());
        return edits.stream()
                .map(edit -> new Edit(
                        edit.span(),
                        BRACKETED_NUMBER
                                .matcher(edit.replacement())
                                .replaceAll(found -> defined.contains(found.group(1)) ? "\\\\[$1\\\\]" : "$0"),
                        edit.origin(),
                        edit.intent()))
                .toList();
    }

    @Override
    public String withoutClosers(String source) {
        return StringUtils.stripEnd(MarkdownSpans.withoutLinks(source), "*_");
    }

    @Override
    public boolean onlyParts(String gap) {
        return gap.replace("</li>", "").replace("<li>", "").isBlank();
    }

    /** A call without a definition is no note of the manuscript's, yet its label is taken too. */
    private static PrimitiveIterator.OfInt freeLabels(String source) {
        Set<Integer> taken = NOTE_NUMBER
                .matcher(source)
                .results()
                .map(call -> Integer.parseInt(call.group(1)))
                .collect(Collectors.toSet());
        return IntStream.iterate(1, label -> label + 1)
                .filter(label -> !taken.contains(label))
                .iterator();
    }

    private static boolean isMarkup(String text, int at) {
        char before = at > 0 ? text.charAt(at - 1) : ' ';
        char after = at + 1 < text.length() ? text.charAt(at + 1) : ' ';
        return switch (text.charAt(at)) {
            case '*', '`', '\\' -> true;
            case '_' -> !(Character.isLetterOrDigit(before) && Character.isLetterOrDigit(after));
            case '<' -> Character.isLetter(after) || after == '/' || after == '!';
            case '[' -> after == '^' || after == '@';
            case ']' -> after == '(';
            case '$' -> text.indexOf('$') != text.lastIndexOf('$');
            default -> false;
        };
    }
}

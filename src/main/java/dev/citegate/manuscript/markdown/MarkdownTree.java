package dev.citegate.manuscript.markdown;

import dev.citegate.text.Span;
import java.util.LinkedHashSet;
import java.util.List;
import org.commonmark.Extension;
import org.commonmark.ext.footnotes.FootnotesExtension;
import org.commonmark.ext.front.matter.YamlFrontMatterExtension;
import org.commonmark.ext.front.matter.parser.RawContentParser;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.SourceSpan;
import org.commonmark.node.ThematicBreak;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/**
 * The syntax tree of a Markdown source. It gives structure and places only; text is always taken from the source.
 *
 * <p>HTML blocks and indented code are parsed as paragraphs, because in manuscripts they mostly hold prose.
 */
final class MarkdownTree {
    private static final int MAX_NESTING = 40;
    private static final List<Extension> EXTENSIONS = List.of(
            TablesExtension.create(),
            FootnotesExtension.builder().inlineFootnotes(true).build());

    private final int shift;
    private final Node root;

    MarkdownTree(String source) {
        shift = source.startsWith("\uFEFF") ? 1 : 0;
        String input = source.substring(shift);
        // The table parser drops the backslash of an escaped pipe, which would shift every span after it.
        root = parser(input).parse(input.replace("\\|", "\\!"));
    }

    private static Parser parser(String input) {
        return Parser.builder()
                .extensions(EXTENSIONS)
                .extensions(
                        opensWithFrontMatter(input)
                                ? List.of(YamlFrontMatterExtension.create(new RawContentParser.Factory()))
                                : List.of())
                .enabledBlockTypes(new LinkedHashSet<>(List.of(
                        BlockQuote.class, Heading.class, FencedCodeBlock.class, ThematicBreak.class, ListBlock.class)))
                .customBlockParserFactory(new HiddenBlock.Factory(input))
                .customInlineContentParserFactory(new InlineMaths())
                .includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES)
                .maxOpenBlockParsers(MAX_NESTING)
                .maxInlineNesting(MAX_NESTING)
                .build();
    }

    Node root() {
        return root;
    }

    /** From the start of a node's first line to the end of its last; empty for a node without source. */
    Span span(Node node) {
        List<SourceSpan> lines = node.getSourceSpans();
        if (lines.size() == 1) {
            return span(lines.get(0));
        }
        return lines.isEmpty() ? Span.at(0) : span(lines.get(0)).cover(span(lines.get(lines.size() - 1)));
    }

    Span span(SourceSpan line) {
        return new Span(shift + line.getInputIndex(), shift + line.getInputIndex() + line.getLength());
    }

    /** A rule that merely opens the draft must not hide the text below it. */
    private static boolean opensWithFrontMatter(String input) {
        if (!input.startsWith("---")) {
            return false;
        }
        String first = input.lines()
                .skip(1)
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .findFirst()
                .orElse("");
        int colon = first.indexOf(':');
        return colon > 0
                && !first.substring(0, colon).stripTrailing().contains(" ")
                && input.lines().skip(1).map(String::strip).anyMatch(line -> line.equals("---") || line.equals("..."));
    }
}

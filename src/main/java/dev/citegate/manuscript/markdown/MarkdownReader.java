package dev.citegate.manuscript.markdown;

import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.Contents;
import dev.citegate.manuscript.Frame;
import dev.citegate.manuscript.Headings;
import dev.citegate.manuscript.PassageWriter;
import dev.citegate.manuscript.RawBlock;
import dev.citegate.manuscript.quarto.YamlBlocks;
import dev.citegate.text.Scan;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.commonmark.ext.footnotes.FootnoteDefinition;
import org.commonmark.ext.front.matter.YamlFrontMatterBlock;
import org.commonmark.ext.front.matter.YamlFrontMatterVisitor;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.Document;
import org.commonmark.node.Heading;
import org.commonmark.node.LinkReferenceDefinition;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SourceSpan;

/** Finds the blocks, notes and comments of a Markdown source. */
public final class MarkdownReader {
    private static final int LONGEST_UNDERLINED_HEADING = 120;

    private static final Pattern PROSE_OPENING =
            Pattern.compile("<|[*_“\"]?(?:\\p{Lu}\\p{L}*+[,.]? \\S++ \\S++ |\\p{IsHan})|\\[?\\d++[.\\]] ");
    private static final Pattern CODE_SIGN = Pattern.compile("[{}]| = |<- |\\w\\(\\)|\\w\\(\"|;$");
    private static final Pattern ENTRY_NUMBER = Pattern.compile("-?\\[?(\\d{1,4})[.\\]]");

    private final String source;
    private final boolean hasCode;
    private final List<LinkReferenceDefinition> addresses = new ArrayList<>();
    private final List<String> linkLabels = new ArrayList<>();
    private final MarkdownTree tree;
    private final Contents contents = new Contents();
    private final HtmlBlocks html = new HtmlBlocks();

    private int seen;
    private boolean underListHeading;

    private MarkdownReader(String source, boolean hasCode) {
        this.hasCode = hasCode;
        this.source = source;
        this.tree = new MarkdownTree(source);
    }

    /**
     * Reads a whole source.
     *
     * @param hasCode whether indented text may be code
     */
    public static Contents read(String source, boolean hasCode) {
        MarkdownReader reader = new MarkdownReader(source, hasCode);
        reader.children(reader.tree.root(), Frame.PARAGRAPH);
        reader.keepNumberedAddresses();
        reader.contents.locks.addAll(MarkdownLocks.find(source, reader.linkLabels));
        return reader.contents;
    }

    private void children(Node parent, Frame outer) {
        Frame frame = outer;
        for (Node node = parent.getFirstChild(); node != null; node = node.getNext()) {
            block(node, frame);
            frame = node instanceof HiddenBlock ? frame : frame.continued();
        }
    }

    private void block(Node node, Frame frame) {
        if (node instanceof Paragraph && !isIndentedCode(node)) {
            boolean opensContainer = node.getPrevious() == null
                    && (node.getParent() instanceof ListItem || node.getParent() instanceof FootnoteDefinition);
            inlines(
                    node,
                    frame,
                    opensContainer
                            ? tree.span(node)
                                    .cover(Span.at(trimmed(node.getParent()).start()))
                            : trimmed(node));
        } else if (node instanceof Heading heading) {
            heading(heading, frame);
        } else if (node instanceof TableCell) {
            inlines(node, frame.enter(Block.Kind.TABLE_CELL, 0, ""), trimmed(node));
        } else if (node instanceof ListItem) {
            children(node, frame.enter(Block.Kind.LIST_ITEM, frame.level() + 1, label(node)));
        } else if (node instanceof BlockQuote) {
            children(node, frame.enter(Block.Kind.QUOTATION, 0, ""));
        } else if (node instanceof FootnoteDefinition definition) {
            children(node, new Frame(Block.Kind.NOTE, 0, definition.getLabel()));
        } else if (node instanceof HiddenBlock) {
            contents.markers.addAll(HiddenBlock.comments(source, tree.span(node)));
        } else if (node instanceof LinkReferenceDefinition address) {
            linkLabels.add(address.getLabel());
            if (StringUtils.isNumeric(address.getLabel())
                    && !address.getSourceSpans().isEmpty()
                    && isUnderListHeading()
                    && followsNumberedEntry()) {
                addresses.add(address);
            }
        } else if (node instanceof YamlFrontMatterBlock) {
            contents.frontMatter = YamlBlocks.frontMatter(YamlFrontMatterVisitor.readRawContent(node));
        } else if (!(node instanceof Paragraph)) {
            children(node, frame);
        }
    }

    /** A paragraph with a rule directly below it is an underlined heading to Markdown, but not to its author. */
    private void heading(Heading heading, Frame frame) {
        List<SourceSpan> lines = heading.getSourceSpans();
        Span words =
                lines.size() < 2 ? Span.at(0) : tree.span(lines.get(0)).cover(tree.span(lines.get(lines.size() - 2)));
        if (lines.size() > 2
                || words.length() > LONGEST_UNDERLINED_HEADING
                || words.of(source).contains("://")
                || words.of(source).strip().endsWith(".")) {
            inlines(heading, frame, words);
        } else {
            inlines(heading, frame.enter(Block.Kind.HEADING, heading.getLevel(), ""), trimmed(heading));
        }
    }

    private void inlines(Node node, Frame frame, Span span) {
        new MarkdownInlines(source, tree, contents, html, frame).read(node, span);
    }

    private String label(Node item) {
        Span span = trimmed(item);
        int end = Scan.forward(span.start(), span.end(), i -> !Character.isWhitespace(source.charAt(i)));
        return source.substring(span.start(), end);
    }

    private Span trimmed(Node node) {
        Span span = tree.span(node);
        return new Span(Math.min(span.end(), Scan.past(source, span.start(), " \t")), span.end());
    }

    /** Authors indent entries and quotations too, so an indented paragraph is code unless it reads as prose. */
    private boolean isIndentedCode(Node paragraph) {
        int start = trimmed(paragraph).start();
        boolean indented = source.startsWith("\t", start - 1) || source.startsWith("    ", start - 4);
        if (!indented || !hasCode || !(paragraph.getParent() instanceof Document) || isUnderListHeading()) {
            return false;
        }
        String text = trimmed(paragraph).of(source);
        return !PROSE_OPENING.matcher(text).lookingAt()
                || CODE_SIGN.matcher(text).find();
    }

    private boolean isUnderListHeading() {
        for (; seen < contents.blocks.size(); seen++) {
            RawBlock block = contents.blocks.get(seen);
            Headings.Topic topic = Headings.topic(block.text());
            if (topic == Headings.Topic.REFERENCES
                    || (block.kind() == Block.Kind.HEADING && topic != Headings.Topic.GROUP)) {
                underListHeading = topic == Headings.Topic.REFERENCES;
            }
        }
        return underListHeading;
    }

    private boolean followsNumberedEntry() {
        RawBlock above = contents.blocks.get(contents.blocks.size() - 1);
        return ENTRY_NUMBER.matcher(above.label() + above.text()).lookingAt()
                || Headings.topic(above.text()) == Headings.Topic.REFERENCES;
    }

    /** Markdown takes "[3]: https://…" for the target of a link. In a list that has no other entry 3, it is that entry. */
    private void keepNumberedAddresses() {
        if (addresses.isEmpty()) {
            return;
        }
        Set<String> labels = new HashSet<>();
        for (RawBlock block : contents.blocks) {
            Matcher number = ENTRY_NUMBER.matcher(block.label() + block.text());
            if (number.lookingAt()) {
                labels.add(number.group(1));
            }
        }
        for (LinkReferenceDefinition address : addresses) {
            Span line = tree.span(address.getSourceSpans().get(0));
            if (!labels.contains(address.getLabel())) {
                PassageWriter text = new PassageWriter(source);
                text.verbatim(line.start(), line.end(), 0);
                contents.blocks.add(new RawBlock(Block.Kind.PARAGRAPH, line, text.build(), 0, ""));
            }
        }
    }
}

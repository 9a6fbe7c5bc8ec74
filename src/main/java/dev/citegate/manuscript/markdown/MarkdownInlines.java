package dev.citegate.manuscript.markdown;

import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.Contents;
import dev.citegate.manuscript.Frame;
import dev.citegate.manuscript.Hyperlink;
import dev.citegate.manuscript.PassageWriter;
import dev.citegate.manuscript.RawBlock;
import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import dev.citegate.text.Scan;
import dev.citegate.text.Span;
import java.util.List;
import java.util.Objects;
import org.commonmark.ext.footnotes.FootnoteReference;
import org.commonmark.ext.footnotes.InlineFootnote;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.SourceSpan;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;

/** Reads the inline content of one Markdown block. HTML such as {@code <li>} may part it into several blocks. */
final class MarkdownInlines {
    private final String source;
    private final MarkdownTree tree;
    private final Contents contents;
    private final HtmlBlocks html;
    private final MarkdownText text;
    private Frame frame;
    private PassageWriter out;
    private int start;
    private int position;
    private int htmlMarks;
    private int opaqueUntil;

    MarkdownInlines(String source, MarkdownTree tree, Contents contents, HtmlBlocks html, Frame frame) {
        this.source = source;
        this.tree = tree;
        this.contents = contents;
        this.html = html;
        this.frame = frame;
        this.text = new MarkdownText(source);
        this.out = new PassageWriter(source);
    }

    /** Adds the blocks that a node's children make; {@code span} is all their source. */
    void read(Node parent, Span span) {
        start = span.start();
        position = start;
        children(parent, 0);
        finishBlock(span.end());
    }

    private void finishBlock(int end) {
        if (!out.isEmpty()) {
            Frame own = html.frame(frame);
            Passage passage = out.build();
            contents.blocks.add(new RawBlock(
                    own.kind(),
                    new Span(start, Math.max(start, end)).cover(passage.span()),
                    passage,
                    own.level(),
                    own.label()));
            frame = frame.continued();
            out = new PassageWriter(source);
        }
    }

    private void children(Node parent, int marks) {
        for (Node node = parent.getFirstChild(); node != null; node = node.getNext()) {
            Span span = tree.span(node);
            if (node instanceof SoftLineBreak || node instanceof HardLineBreak) {
                lineBreak(marks | htmlMarks);
            } else if (span.end() > opaqueUntil) {
                position = span.start();
                inline(node, span, marks);
                position = span.end();
            }
        }
    }

    private void inline(Node node, Span span, int marks) {
        int all = marks | htmlMarks | text.scriptAt(span.start());
        if (node instanceof Text) {
            literal(node, marks | htmlMarks);
        } else if (node instanceof Emphasis) {
            children(node, marks | Mark.ITALIC.bit());
        } else if (node instanceof StrongEmphasis) {
            children(node, marks | Mark.BOLD.bit());
        } else if (node instanceof HtmlInline) {
            tag(node, span, all);
        } else if (node instanceof Link link) {
            link(link, span, marks | Mark.LINK.bit());
        } else if (node instanceof FootnoteReference reference) {
            call(reference.getLabel(), span, all);
        } else if (node instanceof InlineFootnote) {
            inlineNote(node, span, marks);
        } else if (node instanceof Image
                && !(node.getParent() instanceof Link)
                && node.getPrevious() == null
                && (node.getNext() == null || source.startsWith("{", span.end()))
                && node.getFirstChild() != null) {
            children(node, marks); // Pandoc prints the description of a lone image as its caption.
        } else if (node instanceof Code || node instanceof Image) {
            out.object(span, all);
        }
    }

    private void literal(Node node, int marks) {
        List<SourceSpan> lines = node.getSourceSpans();
        for (int i = 0; i < lines.size(); i++) {
            if (i > 0) {
                lineBreak(marks);
            }
            Span line = tree.span(lines.get(i));
            text.write(line, marks, out);
            position = line.end();
        }
    }

    /** The parser gives a soft break no span, so it is the next line end with the indent after it. */
    private void lineBreak(int marks) {
        int end = Scan.lineEnd(source, position);
        int from = end > position && source.charAt(end - 1) == '\\' ? end - 1 : end;
        end = Math.min(source.length(), end + (source.startsWith("\r\n", end) ? 2 : 1));
        end = Scan.past(source, end, " \t>");
        if (end > opaqueUntil) {
            out.lineBreak(new Span(from, end), marks);
        }
        position = end;
    }

    private void link(Link link, Span span, int marks) {
        int all = marks | htmlMarks | text.scriptAt(span.start());
        if (source.charAt(span.start()) == '<') {
            // The angle brackets within an old DOI can pass for an autolink.
            int bracket = link.getDestination().contains("::") ? 0 : 1;
            out.verbatim(span.start() + bracket, span.end() - bracket, all);
            return;
        }
        if (LinkedNumbers.isPair(source, span)) {
            out.verbatim(span.start(), span.end(), all);
            return;
        }
        contents.hyperlinks.add(new Hyperlink(span, link.getDestination(), Objects.toString(link.getTitle(), "")));
        boolean bracketed = (all & Mark.SUPERSCRIPT.bit()) == 0 && LinkedNumbers.keepsBrackets(link, source, span);
        if (bracketed) {
            out.verbatim(span.start(), span.start() + 1, all);
        }
        children(link, marks);
        if (bracketed) {
            out.verbatim(position, position + 1, all);
        }
    }

    private void call(String label, Span span, int marks) {
        // "Really![^1]" starts like an image.
        Span call = source.charAt(span.start()) == '!' ? new Span(span.start() + 1, span.end()) : span;
        out.verbatim(span.start(), call.start(), marks);
        out.object(call, marks | Mark.NOTE_CALL.bit());
        contents.call(label, call);
    }

    private void inlineNote(Node note, Span span, int marks) {
        if (source.startsWith("^", span.end()) && !source.startsWith("^[", span.end())) {
            text.write(span, marks | htmlMarks, out); // "^[1]^" is a superscript.
            return;
        }
        String label = "^" + (contents.inlineNotes++ + 1);
        call(label, span, marks);
        new MarkdownInlines(source, tree, contents, new HtmlBlocks(), new Frame(Block.Kind.NOTE, 0, label))
                .read(note, span);
    }

    private void tag(Node node, Span span, int marks) {
        if (source.startsWith("<!--", span.start())) {
            contents.markers.addAll(HiddenBlock.comments(source, span));
            return;
        }
        HtmlTag tag = HtmlTag.of(span.of(source));
        if (tag.isBlock()) {
            finishBlock(tag.closing() ? span.end() : span.start());
            html.enter(tag);
            start = tag.closing() ? span.end() : span.start();
            htmlMarks = 0;
        } else if (tag.mark() != 0) {
            htmlMarks = tag.closing() ? htmlMarks & ~tag.mark() : htmlMarks | tag.mark();
            if (tag.mark() == Mark.LINK.bit() && !tag.closing()) {
                contents.hyperlinks.add(new Hyperlink(span, tag.attribute("href")));
            }
        } else if (tag.name().equals("br")) {
            out.lineBreak(span, marks);
        } else if (tag.name().equals("img") || (tag.isOpaque() && !tag.closing())) {
            opaqueUntil = tag.isOpaque() ? endOfElement(node, tag) : span.end();
            out.object(new Span(span.start(), opaqueUntil), marks);
        } else if (!tag.isMarkup() && !tag.name().isEmpty()) {
            literal(node, marks);
        }
    }

    /** An element that is never closed ends where the next of its kind opens, or is just its tag. */
    private int endOfElement(Node opener, HtmlTag tag) {
        for (Node node = opener.getNext(); node != null; node = node.getNext()) {
            HtmlTag other = node instanceof HtmlInline inline ? HtmlTag.of(inline.getLiteral()) : null;
            if (other != null && other.name().equals(tag.name())) {
                return tree.span(other.closing() ? node : opener).end();
            }
        }
        return tree.span(opener).end();
    }
}

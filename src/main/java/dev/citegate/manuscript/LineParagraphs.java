package dev.citegate.manuscript;

import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Finds the paragraphs of a text that has no blank lines between them, as when it was pasted from a word processor.
 * Lines that were wrapped stay together, and so do those of a reference list, which is split by its own signs.
 */
public final class LineParagraphs {
    /** A stop, with the quotation marks, brackets or citation numbers that may follow it. */
    private static final Pattern CLOSED = Pattern.compile("[.!?:。！？：\\uFFFC][\\p{Pe}\\p{Pf}\"'\\[\\p{N},–-]{0,24}$");

    private static final Pattern SENTENCE_GAP = Pattern.compile("[\\p{Ll})\\]][.!?] \\p{Lu}|。.");
    private static final Pattern FIRST_LABEL = Pattern.compile("\\[1] \\p{Lu}");

    private static final int SHORTEST_SENTENCE = 12;

    private final String source;
    private final boolean linePerParagraph;
    private final List<RawBlock> blocks = new ArrayList<>();
    private boolean inList;

    private LineParagraphs(String source, boolean linePerParagraph) {
        this.source = source;
        this.linePerParagraph = linePerParagraph;
    }

    public static void split(Contents contents, String source) {
        List<List<RawBlock>> lines =
                contents.blocks.stream().map(LineParagraphs::lines).toList();
        if (lines.stream().anyMatch(own -> own.size() > 1)) {
            LineParagraphs paragraphs = new LineParagraphs(source, isLinePerParagraph(lines));
            for (int i = 0; i < lines.size(); i++) {
                paragraphs.take(contents.blocks.get(i), lines.get(i));
            }
            contents.blocks.clear();
            contents.blocks.addAll(paragraphs.blocks);
        }
    }

    /** Lines end where sentences do, yet they are not the single sentences of paragraphs that blank lines part. */
    private static boolean isLinePerParagraph(List<List<RawBlock>> blocks) {
        int breaks = 0;
        int ends = 0;
        int severalSentences = 0;
        boolean prose = false;
        boolean parted = false;
        boolean belowProse = false;
        for (List<RawBlock> block : blocks) {
            List<RawBlock> lines =
                    block.stream().takeWhile(line -> !headsList(line)).toList();
            boolean paragraph = !lines.isEmpty() && lines.get(0).kind() == Block.Kind.PARAGRAPH;
            for (int i = 1; i < lines.size(); i++) {
                breaks++;
                prose |= isSentence(lines.get(i - 1)) || isSentence(lines.get(i));
                ends += mayPart(lines.get(i - 1), lines.get(i)) ? 1 : 0;
                severalSentences +=
                        SENTENCE_GAP.matcher(lines.get(i - 1).text()).find() ? 1 : 0;
            }
            parted |= belowProse && paragraph && isClosed(lines.get(0));
            belowProse = paragraph && isClosed(lines.get(lines.size() - 1));
            if (lines.size() < block.size() && (breaks > 0 || parted)) {
                break;
            }
        }
        return prose && ends * 5 >= breaks * 4 && (!parted || severalSentences * 2 > breaks);
    }

    private void take(RawBlock block, List<RawBlock> lines) {
        int from = 0;
        for (int i = 0; i < lines.size(); i++) {
            if (i > 0
                    && opensParagraph(
                            lines.get(i - 1),
                            lines.get(i),
                            i - 1 == from && (from > 0 || block.kind() == Block.Kind.PARAGRAPH))) {
                blocks.add(joined(block, lines, from, i));
                from = i;
            }
            if (from == i && (block.kind() == Block.Kind.HEADING || isKnownHeading(lines.get(i)))) {
                inList = headsList(lines.get(i))
                        || (inList && Headings.topic(lines.get(i).text()) == Headings.Topic.GROUP);
            }
        }
        blocks.add(from == 0 ? block : joined(block, lines, from, lines.size()));
    }

    private boolean opensParagraph(RawBlock above, RawBlock line, boolean aboveOpensParagraph) {
        boolean flush = "\n\r".indexOf(source.charAt(line.span().start() - 1)) >= 0;
        if (!flush && line.kind() != Block.Kind.PARAGRAPH) {
            return false;
        }
        if (aboveOpensParagraph && headsList(above)) {
            return true;
        }
        boolean heading = isKnownHeading(line)
                && (isClosed(above) || above.text().contains("://") || (!inList && headsList(line)));
        return heading
                || (!inList
                        && (linePerParagraph
                                || (isClosed(above)
                                        && FIRST_LABEL.matcher(line.text()).lookingAt())));
    }

    /** The lines of a list item or a quotation that are not marked as such become a paragraph. */
    private static RawBlock joined(RawBlock block, List<RawBlock> lines, int from, int to) {
        Passage whole = block.passage();
        Span span = lines.get(from).span().cover(lines.get(to - 1).span());
        Passage passage = to == from + 1
                ? lines.get(from).passage()
                : whole.slice(whole.indexAt(span.start()), whole.indexAt(span.end()));
        return from == 0
                ? new RawBlock(block.kind(), span, passage, block.level(), block.label())
                : new RawBlock(Block.Kind.PARAGRAPH, span, passage, 0, "");
    }

    private static List<RawBlock> lines(RawBlock block) {
        Passage passage = block.passage();
        List<Span> gaps = passage.stretches(Mark.LINE_BREAK);
        if (gaps.isEmpty() || block.kind() == Block.Kind.HEADING || block.kind() == Block.Kind.TABLE_CELL) {
            return List.of(block);
        }
        List<RawBlock> lines = new ArrayList<>();
        int from = 0;
        int start = block.span().start();
        for (Span gap : gaps) {
            Span inSource = passage.source(gap);
            lines.add(new RawBlock(
                    block.kind(), new Span(start, inSource.start()), passage.slice(from, gap.start()), 0, ""));
            from = gap.end();
            start = inSource.end();
        }
        lines.add(new RawBlock(
                block.kind(), new Span(start, block.span().end()), passage.slice(from, passage.length()), 0, ""));
        return lines;
    }

    /** The line above ends a sentence, is too long to be wrapped or may be a heading, and the next does not carry it on. */
    private static boolean mayPart(RawBlock above, RawBlock line) {
        boolean heading =
                above.text().length() < Headings.LONGEST / 2 || !above.text().contains(", ");
        boolean inBracket = above.text().lastIndexOf('(') > above.text().lastIndexOf(')');
        boolean unwrapped = above.text().length() > 2 * Headings.LONGEST;
        return !inBracket
                && (unwrapped || isClosed(above) || (heading && !opensSmall(above) && !looksWrapped(above, line)))
                && !opensSmall(line);
    }

    /** A wrapped line is about as long as the next, where a heading is much shorter. */
    private static boolean looksWrapped(RawBlock above, RawBlock line) {
        return above.text().length() >= Headings.LONGEST / 2
                && line.text().length() < 2 * Headings.LONGEST
                && !isKnownHeading(line);
    }

    private static boolean opensSmall(RawBlock line) {
        return Character.isLowerCase(line.text().charAt(0));
    }

    private static boolean isSentence(RawBlock line) {
        return line.text().length() >= SHORTEST_SENTENCE && isClosed(line);
    }

    private static boolean isClosed(RawBlock line) {
        String text = line.text();
        return CLOSED.matcher(text)
                .region(Math.max(0, text.length() - Headings.LONGEST / 2), text.length())
                .find();
    }

    private static boolean headsList(RawBlock line) {
        return !opensSmall(line) && Headings.topic(line.text()) == Headings.Topic.REFERENCES;
    }

    private static boolean isKnownHeading(RawBlock line) {
        return headsList(line) || BareHeadings.isKnown(line.text());
    }
}

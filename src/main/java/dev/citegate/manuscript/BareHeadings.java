package dev.citegate.manuscript;

import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Finds the headings of plain text, which are lines like any other. */
public final class BareHeadings {
    private static final Pattern NUMBERED = Pattern.compile("\\d{1,2}(?:\\.\\d{1,2}){1,4}\\.? \\p{Lu}");
    private static final int MOST_WORDS = 8;

    private BareHeadings() {}

    public static void promote(Contents contents) {
        List<RawBlock> blocks = new ArrayList<>();
        boolean inList = false;
        for (RawBlock block : contents.blocks) {
            List<Span> breaks = block.passage().stretches(Mark.LINE_BREAK);
            int end = breaks.isEmpty() ? block.text().length() : breaks.get(0).start();
            String line = block.text().substring(0, end);
            boolean plain = block.kind() == Block.Kind.PARAGRAPH;
            boolean heading = (plain
                            || (block.kind() == Block.Kind.LIST_ITEM
                                    && block.label().length() > 1
                                    && !inList))
                    && (isKnown(line) || (plain && breaks.isEmpty() && !inList && isTitleLike(line)));
            if (heading) {
                split(block, end, NUMBERED.matcher(line).lookingAt() ? 3 : 2, blocks);
                inList = Headings.topic(line) == Headings.Topic.REFERENCES;
            } else {
                blocks.add(block);
            }
        }
        contents.blocks.clear();
        contents.blocks.addAll(blocks);
    }

    /** Whether a line is one of the usual headings. */
    static boolean isKnown(String line) {
        return line.length() < Headings.LONGEST / 2
                && isNoSentence(line)
                && switch (Headings.topic(line)) {
                    case REFERENCES, NOTES, BACK_MATTER, BODY -> true;
                    case SOURCES, GROUP, OTHER -> false;
                };
    }

    private static boolean isNoSentence(String line) {
        return !Character.isLowerCase(line.charAt(0))
                && !StringUtils.containsAny(line.substring(line.length() - 1), ".,;。")
                && !line.contains(": ");
    }

    private static boolean isTitleLike(String line) {
        return line.length() <= Headings.LONGEST
                && isNoSentence(line)
                && StringUtils.countMatches(line, ' ') < MOST_WORDS
                && !StringUtils.containsAny(line, "([（/");
    }

    /** Makes a heading of a block's first line, and a paragraph of the rest. */
    private static void split(RawBlock block, int end, int level, List<RawBlock> blocks) {
        Passage passage = block.passage();
        boolean whole = end == passage.length();
        Span gap = whole ? Span.at(block.span().end()) : passage.source(end, end + 1);
        blocks.add(new RawBlock(
                Block.Kind.HEADING, new Span(block.span().start(), gap.start()), passage.slice(0, end), level, ""));
        if (!whole) {
            blocks.add(new RawBlock(
                    Block.Kind.PARAGRAPH,
                    new Span(gap.end(), block.span().end()),
                    passage.slice(end + 1, passage.length()),
                    0,
                    ""));
        }
    }
}

package dev.citegate.reference.list;

import dev.citegate.manuscript.Block;
import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import dev.citegate.text.Scan;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.List;

/**
 * One line of a block, the unit from which entries are put together.
 *
 * @param from where it starts in the block's text
 * @param span its source, with the markup and comments at its ends
 */
record ListRow(Block block, int from, int to, Span span) {
    /** The rows of all blocks but notes. A heading is one row. */
    static List<ListRow> of(List<Block> blocks) {
        List<ListRow> rows = new ArrayList<>();
        for (Block block : blocks) {
            if (block.kind() == Block.Kind.NOTE) {
                continue;
            }
            int from = 0;
            int start = block.span().start();
            for (Span gap : block.kind() == Block.Kind.HEADING
                    ? List.<Span>of()
                    : block.passage().stretches(Mark.LINE_BREAK)) {
                Span source = block.passage().source(gap);
                rows.add(new ListRow(block, from, gap.start(), new Span(start, source.start())));
                from = gap.end();
                start = source.end();
            }
            rows.add(new ListRow(
                    block,
                    from,
                    block.text().length(),
                    new Span(start, block.span().end())));
        }
        return rows;
    }

    String text() {
        return block.text().substring(from, to);
    }

    Passage passage() {
        return isWholeBlock() ? block.passage() : block.passage().slice(from, to);
    }

    int length() {
        return to - from;
    }

    boolean is(Block.Kind kind) {
        return block.kind() == kind;
    }

    boolean opensBlock() {
        return from == 0;
    }

    boolean isWholeBlock() {
        return from == 0 && to == block.text().length();
    }

    /** Whether a bullet or list number stands before it. */
    boolean opensItem() {
        return from == 0 && is(Block.Kind.LIST_ITEM) && !block.label().isEmpty();
    }

    /** Whether the row is set in one way from end to end. */
    boolean isAll(Mark mark) {
        Passage passage = block.passage();
        return passage.has(mark, from)
                && passage.has(mark, (from + to) / 2)
                && passage.has(mark, Math.max(from, to - 2));
    }

    /** The white space before it on its line. */
    int indent(String source) {
        return span.start() - Scan.before(source, span.start(), " \t");
    }
}

package dev.citegate.manuscript.markdown;

import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.Frame;
import java.util.ArrayDeque;
import java.util.Deque;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/** Follows the block elements of HTML within Markdown, which may stay open across paragraphs. */
final class HtmlBlocks {
    private static final int BULLETED = -1;

    /** For each open list, its next number. */
    private final Deque<Integer> lists = new ArrayDeque<>();

    private @Nullable Frame open;

    void enter(HtmlTag tag) {
        if (tag.closing()) {
            leave(tag.name());
            return;
        }
        switch (tag.name()) {
            case "ul" -> lists.push(BULLETED);
            case "ol" -> lists.push(Math.max(0, NumberUtils.toInt(tag.attribute("start"), 1)));
            case "li" -> open = new Frame(Block.Kind.LIST_ITEM, Math.max(1, lists.size()), nextLabel());
            case "td", "th" -> open = new Frame(Block.Kind.TABLE_CELL, 0, "");
            case "blockquote" -> open = new Frame(Block.Kind.QUOTATION, 0, "");
            case "h1", "h2", "h3", "h4", "h5", "h6" ->
                open = new Frame(Block.Kind.HEADING, tag.name().charAt(1) - '0', "");
            default -> {}
        }
    }

    /** The frame of the block that ends now, given the one that Markdown would give it. */
    Frame frame(Frame markdown) {
        Frame own = open;
        if (own == null || markdown.kind() == Block.Kind.HEADING) {
            open = null;
            return markdown;
        }
        open = own.kind() == Block.Kind.HEADING ? null : own.continued();
        return markdown.enter(own.kind(), own.level(), own.label());
    }

    private void leave(String name) {
        if (name.equals("ul") || name.equals("ol")) {
            lists.poll();
        }
        if (!name.equals("p") && !name.equals("div")) {
            open = null;
        }
    }

    private String nextLabel() {
        if (lists.isEmpty() || lists.getFirst() == BULLETED) {
            return "-";
        }
        int number = lists.pop();
        lists.push(number + 1);
        return number + ".";
    }
}

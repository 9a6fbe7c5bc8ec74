package dev.citegate.rule.entry;

import dev.citegate.rule.Finding;
import dev.citegate.rule.Fix;
import dev.citegate.rule.Rule;
import dev.citegate.text.Edit;
import dev.citegate.text.Folding;
import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import dev.citegate.text.Scan;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Collects changes to the visible text of one entry as the narrowest edits of its source. Markup, markers and line
 * breaks stay; a change that cannot keep them makes the whole rewrite a flag instead of a fix.
 */
final class Rewrite {
    private final StyledEntry entry;
    private final Passage passage;
    private final String source;
    private final List<Edit> edits = new ArrayList<>();
    private final List<Edit> visibleEdits = new ArrayList<>();
    private boolean certain;
    private boolean possible = true;
    private @Nullable Span changed;

    Rewrite(StyledEntry entry) {
        this.entry = entry;
        this.passage = entry.passage();
        this.source = entry.draft().source();
        this.certain = entry.entry().isClean();
    }

    /** Says whether the change is right, where that does not depend on a clean reading of the whole entry. */
    Rewrite certain(boolean whether) {
        certain = whether;
        return this;
    }

    /** Makes it a flag if the condition holds. */
    Rewrite doubtfulIf(boolean condition) {
        possible &= !condition;
        return this;
    }

    Rewrite replace(int from, int to, String text) {
        String old = passage.text().substring(from, to);
        if (old.equals(text)) {
            return this;
        }

        int head = Scan.sharedHead(old, text);
        int tail = Scan.sharedTail(old, text);
        touch(new Span(from, to));
        visibleEdits.add(Edit.replace(new Span(from, to), text));
        aroundLineBreak(from + head, to - tail, text.substring(head, text.length() - tail));
        return this;
    }

    /** Replaces words as wholes, which reads better in the log than the letters that differ. */
    Rewrite replaceWhole(int from, int to, String text) {
        if (!passage.text().substring(from, to).equals(text)) {
            touch(new Span(from, to));
            visibleEdits.add(Edit.replace(new Span(from, to), text));
            aroundLineBreak(from, to, text);
        }
        return this;
    }

    /** Adds edits of the source, such as those of a link's target, for the sake of some visible text. */
    Rewrite markup(Span visible, List<Edit> sourceEdits) {
        touch(visible);
        edits.addAll(sourceEdits);
        return doubtfulIf(entry.draft().manuscript().spell(sourceEdits).isEmpty());
    }

    /** Sets or clears italics, for the sake of the words at {@code place}. */
    Rewrite italics(Span place, Span visible, boolean on) {
        return markup(place, List.of(Edit.mark(entry.source(visible), Mark.ITALIC, on)));
    }

    /**
     * An error with its fix, a warning if the change is not certain, or nothing if nothing changed.
     *
     * @param requirement what the style asks, as a clause: "a page range takes an en dash"
     */
    Optional<Finding> report(Rule rule, String requirement) {
        if (changed == null) {
            return Optional.empty();
        }
        String style = entry.style().title();
        String message = "In " + style + ", " + requirement + ".";
        Span place = entry.source(changed);
        if (certain && possible) {
            return Optional.of(
                    rule.error(place, message).fixedBy(new Fix(List.copyOf(edits), style + ": " + requirement, "")));
        }
        return Optional.of(rule.warning(place, message).suggesting(advice(changed)));
    }

    /** The words around the change, as they would be. */
    private String advice(Span span) {
        String text = passage.text();
        if (visibleEdits.isEmpty()) {
            return "Set “" + StringUtils.abbreviate(span.of(text), "…", 60)
                    + "” by hand: the entry could not be read surely enough to change it.";
        }
        int from = text.lastIndexOf(' ', span.start() - 2) + 1;
        int space = text.indexOf(' ', span.end() + 1);
        int rest = space < 0 ? 0 : text.length() - space;
        String revised = Edit.apply(text, visibleEdits);
        return "Probably “" + revised.substring(from, revised.length() - rest) + "”; check it against the work.";
    }

    private void touch(Span span) {
        changed = changed == null ? span : changed.cover(span);
    }

    /** A line break takes the place of a space of the new text, or of the space before it. */
    private void aroundLineBreak(int from, int to, String text) {
        int lineBreak = to - 1;
        while (lineBreak >= from && !passage.has(Mark.LINE_BREAK, lineBreak)) {
            lineBreak--;
        }
        if (lineBreak < from) {
            withinLine(from, to, text);
            return;
        }
        int space = text.lastIndexOf(' ');
        if (space >= 0) {
            withinLine(from, lineBreak, text.substring(0, space));
        } else {
            withinLine(Math.max(0, from - 1), lineBreak, "");
            doubtfulIf(from == 0 || entry.charAt(from - 1) != ' ');
        }
        withinLine(lineBreak + 1, to, text.substring(space + 1));
    }

    private void withinLine(int from, int to, String text) {
        if (from == to) {
            if (!text.isEmpty()) {
                edits.add(Edit.insert(insertionPoint(from), text));
            }
            return;
        }
        Span span = passage.source(from, to);
        String written = Folding.withPlainSpaces(span.of(source));
        String shown = passage.text().substring(from, to);
        doubtfulIf(!written.equals(shown)
                && !written.replace("\\", "").replace("&amp;", "&").equals(shown));
        edits.add(Edit.replace(span, text));
    }

    /** Punctuation that follows italics or a link goes outside them. */
    private int insertionPoint(int index) {
        int afterText = passage.source(index, index).start();
        if (index == 0 || !(ends(Mark.ITALIC, index) || ends(Mark.LINK, index) || ends(Mark.BOLD, index))) {
            return afterText;
        }
        return entry.draft().manuscript().markup().afterClosers(source, afterText);
    }

    private boolean ends(Mark mark, int index) {
        return passage.has(mark, index - 1) && !passage.has(mark, index);
    }
}

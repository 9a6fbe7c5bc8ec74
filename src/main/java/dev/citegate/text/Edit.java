package dev.citegate.text;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A change to one span of a text. In a finished audit every edit can be applied as a plain replacement.
 *
 * @param origin where the replacement came from: the span itself, or the old place of text that moved. It lets a
 *     later finding in moved text be reported where the author wrote it.
 */
public record Edit(Span span, String replacement, Span origin, Intent intent) {
    public Edit(Span span, String replacement, Span origin) {
        this(span, replacement, origin, Intent.REPLACE);
    }

    public static Edit replace(Span span, String replacement) {
        return new Edit(span, replacement, span);
    }

    public static Edit insert(int offset, String text) {
        return replace(Span.at(offset), text);
    }

    public static Edit delete(Span span) {
        return replace(span, "");
    }

    /** Puts a block, as {@code text}, in another place. Its old place takes an edit of its own. */
    public static Edit move(Span block, Span place, String text) {
        return new Edit(place, text, block);
    }

    /** Sets visible text in italics, say, or takes them away. */
    public static Edit mark(Span span, Mark mark, boolean on) {
        return new Edit(span, "", span, new Intent.SetMark(mark, on));
    }

    /** Lays out the paragraph at an offset. */
    public static Edit layOut(int offset, Intent.SetLayout setting) {
        return new Edit(Span.at(offset), "", Span.at(offset), setting);
    }

    /** This edit, with a new footnote that is called where its replacement holds {@link Passage#OBJECT}. */
    public Edit withNote(String text) {
        return new Edit(span, replacement, origin, new Intent.AddNote(text));
    }

    public boolean laysOut() {
        return intent instanceof Intent.SetLayout;
    }

    /** Whether the replacement is text from elsewhere. */
    public boolean moves() {
        return !origin.isEmpty() && !origin.equals(span);
    }

    /** Applies plain edits that do not overlap. Insertions at one offset keep their order. */
    public static String apply(String text, List<Edit> edits) {
        // Room for all of it, since a builder that grows doubles, and a library may be a large part of the heap.
        StringBuilder result = new StringBuilder(text.length()
                + edits.stream().mapToInt(edit -> edit.replacement.length()).sum());
        int copied = 0;
        for (Edit edit : edits.stream().sorted(Comparator.comparing(Edit::span)).toList()) {
            result.append(text, copied, edit.span.start()).append(edit.replacement);
            copied = edit.span.end();
        }
        return result.append(text, copied, text.length()).toString();
    }

    /** A stretch of a text, with the edits that lie in it applied. */
    public static String apply(String text, Span stretch, List<Edit> edits) {
        return apply(
                stretch.of(text),
                edits.stream()
                        .map(edit -> replace(edit.span.shifted(-stretch.start()), edit.replacement))
                        .toList());
    }

    /** The span that each replacement takes in the result, for edits in source order. */
    public static List<Span> results(List<Edit> edits) {
        List<Span> results = new ArrayList<>();
        int shift = 0;
        for (Edit edit : edits) {
            results.add(new Span(0, edit.replacement.length()).shifted(edit.span.start() + shift));
            shift += edit.replacement.length() - edit.span.length();
        }
        return results;
    }
}

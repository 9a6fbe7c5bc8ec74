package dev.citegate.referee;

import dev.citegate.text.Edit;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.List;

/** Where a stretch of text stands once edits are made. */
final class OffsetMap {
    private record Change(Span old, Span result) {}

    private final List<Change> changes = new ArrayList<>();

    /** For edits in source order. */
    OffsetMap(List<Edit> edits) {
        int shift = 0;
        int copied = 0;
        for (Edit edit : edits) {
            Span kept = new Span(copied, edit.span().start());
            changes.add(new Change(kept, kept.shifted(shift)));
            int start = edit.span().start() + shift;
            changes.add(new Change(
                    edit.span(), new Span(start, start + edit.replacement().length())));
            shift += edit.replacement().length() - edit.span().length();
            copied = edit.span().end();
        }
        Span rest = new Span(copied, Integer.MAX_VALUE / 2);
        changes.add(new Change(rest, rest.shifted(shift)));
    }

    /** The span with all that replaces any part of it. */
    Span after(Span span) {
        List<Change> touching = Neighbours.touching(changes, Change::old, span);
        Change first = touching.get(0);
        Change last = touching.get(touching.size() - 1);
        return new Span(
                first.result.start() + (keepsLength(first) ? span.start() - first.old.start() : 0),
                last.result.end() - (keepsLength(last) ? last.old.end() - span.end() : 0));
    }

    private static boolean keepsLength(Change change) {
        return change.old.length() == change.result.length();
    }
}

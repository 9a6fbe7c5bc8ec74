package dev.citegate.convert;

import dev.citegate.manuscript.Manuscript;
import dev.citegate.manuscript.Marker;
import dev.citegate.reference.Entry;
import dev.citegate.reference.Field;
import dev.citegate.text.Edit;
import dev.citegate.text.Span;
import dev.citegate.work.WorkDate;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** The author's own words for a source, without the label or bullet that the old list gave them. */
final class OriginalEntry {
    private OriginalEntry() {}

    static String of(Manuscript manuscript, ListedWork source) {
        return span(manuscript, source).of(manuscript.source());
    }

    /** With the letter after its year as the citations now give it, and with names for a dash that repeats them. */
    static String relettered(Manuscript manuscript, ListedWork source, String letter) {
        String text = manuscript.source();
        Span span = span(manuscript, source);
        List<Edit> edits = new ArrayList<>();
        WorkDate date = source.work().issued();
        source.field(Field.DATE)
                .filter(field -> date.isDated() && !date.suffix().equals(letter))
                .ifPresent(field -> {
                    int at = field.text().indexOf(date.label());
                    if (at >= 0) {
                        edits.add(
                                Edit.replace(field.source(at, at + date.label().length()), date.year() + letter));
                    }
                });
        source.field(Field.AUTHORS).filter(field -> source.hasDash()).ifPresent(dash -> {
            String names = source.work().creators().stream()
                    .map(name -> name.given().isEmpty() ? name.family() : name.family() + ", " + name.given())
                    .collect(Collectors.joining(", and "));
            edits.add(Edit.replace(
                    dash.span(), text.startsWith(".", dash.span().end()) ? StringUtils.stripEnd(names, ".") : names));
        });
        return Edit.apply(
                text,
                span,
                edits.stream().filter(edit -> span.contains(edit.span())).toList());
    }

    /** The bullet that opens an entry, with its space; or empty. */
    static String bullet(String text, Entry entry) {
        int start = entry.span().start();
        boolean has = "-*+".indexOf(text.charAt(start)) >= 0 && text.startsWith(" ", start + 1);
        return has ? text.substring(start, start + 2) : "";
    }

    private static Span span(Manuscript manuscript, ListedWork source) {
        String text = manuscript.source();
        if (source.entry().isEmpty()) {
            return manuscript.markup().balanced(text, source.place());
        }
        Entry entry = source.entry().get();
        int start = entry.span().start() + bullet(text, entry).length();
        int visible = Math.max(start, entry.passage().span().start());
        if (entry.label().isPresent()) {
            // Markup that opens the first word follows the last space after the label.
            int space = text.lastIndexOf(' ', visible - 1);
            start = space >= entry.label().get().span().end() ? space + 1 : visible;
            List<Marker> passed = manuscript.markersIn(new Span(entry.span().start(), visible));
            start = passed.isEmpty()
                    ? start
                    : Math.min(start, passed.get(0).span().start());
        }
        return new Span(start, entry.span().end());
    }
}

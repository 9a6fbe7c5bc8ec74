package dev.citegate.reference.list;

import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import java.util.List;
import java.util.Optional;

/** Rows that belong together and may be an entry. */
record ListItem(List<ListRow> rows, Optional<ListLabel> label) {
    ListRow first() {
        return rows.get(0);
    }

    Span span() {
        return first().span().cover(rows.get(rows.size() - 1).span());
    }

    /** Its text without the label, each line break a space. */
    Passage passage() {
        int skipped = label.map(ListLabel::length).orElse(0);
        if (skipped == 0 && rows.size() == 1) {
            return first().passage();
        }
        Passage.Builder builder = new Passage.Builder();
        ListRow above = first();
        builder.append(above.block().passage(), above.from() + skipped, above.to());
        for (ListRow row : rows.subList(1, rows.size())) {
            int from = row.from();
            if (builder.length() > 0 && row.opensBlock()) {
                // A wrapped line that opens with "2019. " or "- " is a list item to Markdown.
                int start = row.span().start();
                String marker = row.opensItem() ? row.block().label() + " " : "";
                builder.append(" ", new Span(above.span().end(), start), Mark.LINE_BREAK.bit());
                builder.append(marker, new Span(start, start + marker.length()), 0);
            } else if (builder.length() > 0) {
                from = above.to();
            }
            builder.append(row.block().passage(), from, row.to());
            above = row;
        }
        return builder.build();
    }
}

package dev.citegate.citation.linking;

import dev.citegate.reference.Entry;
import dev.citegate.reference.RefList;
import dev.citegate.text.Span;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Function;

/** Knows which list serves which part of the text, where each chapter has its own. */
final class ChapterLists {
    private final NavigableMap<Integer, Span> listsByEnd = new TreeMap<>();

    ChapterLists(RefList references) {
        for (RefList.Part part : references.parts()) {
            if (!part.entries().isEmpty()) {
                listsByEnd.put(part.span().end(), part.span());
            }
        }
    }

    /** Those items that stand in the list which follows an offset, or in the last list if none follows. */
    <T> List<T> own(int offset, List<T> items, Function<T, Entry> entry) {
        if (listsByEnd.size() < 2) {
            return items;
        }
        Map.Entry<Integer, Span> next = listsByEnd.ceilingEntry(offset);
        Span list = (next == null ? listsByEnd.lastEntry() : next).getValue();
        return items.stream()
                .filter(item -> list.overlaps(entry.apply(item).span()))
                .toList();
    }

    /** The chapter's own items, or all of them if it has none. */
    <T> List<T> nearest(int offset, List<T> items, Function<T, Entry> entry) {
        List<T> own = own(offset, items, entry);
        return own.isEmpty() ? items : own;
    }
}

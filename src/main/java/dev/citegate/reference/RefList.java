package dev.citegate.reference;

import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The reference list of a manuscript, or its lists if each chapter has one.
 *
 * @param entries those of all parts, in source order
 * @param stored the entries that are not typed in the text, but printed from its BibTeX files
 */
public record RefList(List<Part> parts, List<Entry> entries, StoredList stored) {
    public static final RefList NONE = of(List.of());

    /**
     * One list under one heading. It may be empty, or hold only a placeholder.
     *
     * @param heading the heading's words, if it has one
     * @param span from the heading to the end of the last entry; nothing in it is an in-text citation
     * @param groups its entries, parted at sub-headings; each group is ordered on its own
     */
    public record Part(Optional<Passage> heading, Span span, List<List<Entry>> groups) {
        public List<Entry> entries() {
            return groups.stream().flatMap(List::stream).toList();
        }
    }

    public static RefList of(List<Part> parts) {
        return new RefList(
                parts, parts.stream().flatMap(part -> part.entries().stream()).toList(), StoredList.NONE);
    }

    public RefList with(StoredList printed) {
        return new RefList(parts, entries, printed);
    }

    /** The typed entries and then the stored ones, in the order of their indexes. */
    public List<Entry> all() {
        return stored.isEmpty()
                ? entries
                : Stream.concat(entries.stream(), stored.entries().stream().map(StoredEntry::entry))
                        .toList();
    }

    /** Whether no entry is typed in the text. */
    public boolean isEmpty() {
        return entries.isEmpty();
    }

    /** Whether a source offset lies within a list. */
    public boolean covers(int offset) {
        for (Part part : parts) {
            if (part.span.contains(offset)) {
                return true;
            }
        }
        return false;
    }

    /** The blocks of a manuscript that are no part of a list. */
    public Stream<Block> outside(Manuscript manuscript) {
        return manuscript.blocks().stream().filter(block -> !covers(block.span().start()));
    }
}

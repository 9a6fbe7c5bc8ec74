package dev.citegate.reference;

import dev.citegate.work.Work;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The part of a reference list that a typesetter makes from libraries. No style rule and no conversion touches it. */
public final class StoredList {
    public static final StoredList NONE = new StoredList(List.of(), false, Stream::empty);

    private final List<StoredEntry> entries;
    private final boolean hasLibrary;
    private final Supplier<Stream<String>> keys;
    private final Map<String, Entry> byKey = new HashMap<>();

    public StoredList(List<StoredEntry> entries, boolean hasLibrary, Supplier<Stream<String>> keys) {
        this.entries = entries;
        this.hasLibrary = hasLibrary;
        this.keys = keys;
        entries.forEach(stored -> byKey.putIfAbsent(stored.entry().work().id(), stored.entry()));
    }

    /** The BibTeX entries that will be printed, in source order. Their indexes follow those of the typed list. */
    public List<StoredEntry> entries() {
        return entries;
    }

    /** Whether there is any library to look a key up in. */
    public boolean hasLibrary() {
        return hasLibrary;
    }

    /** Every key that a library knows. */
    public Stream<String> keys() {
        return keys.get();
    }

    /** The entry of a work that is cited by its key. */
    public Optional<Entry> entryOf(Work work) {
        return Optional.ofNullable(byKey.get(work.id()))
                .filter(entry -> entry.work().equals(work));
    }

    public boolean isEmpty() {
        return entries.isEmpty();
    }

    /** The stored entry that an entry of the list is, if it is one. */
    public Optional<StoredEntry> of(Entry entry) {
        int place = isEmpty() ? -1 : entry.index() - entries.get(0).entry().index();
        return place < 0 ? Optional.empty() : Optional.of(entries.get(place));
    }
}

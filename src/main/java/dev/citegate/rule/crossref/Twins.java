package dev.citegate.rule.crossref;

import dev.citegate.reference.Entry;
import dev.citegate.reference.RefList;
import dev.citegate.reference.StoredEntry;
import dev.citegate.rule.Draft;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** Finds the entries of one list that share something they should not. Chapters' lists are judged apart. */
final class Twins {
    /** An entry, and the first before it with the same key. */
    record Pair(Entry first, Entry second) {}

    private Twins() {}

    /** An entry whose key is empty has no twin. */
    static List<Pair> by(Draft draft, Function<Entry, String> key) {
        return among(
                draft.references().parts().stream().map(RefList.Part::entries).toList(), key);
    }

    /** The same among the entries of the draft's BibTeX files too. */
    static List<Pair> everywhereBy(Draft draft, Function<Entry, String> key) {
        List<Entry> stored = draft.references().stored().entries().stream()
                .map(StoredEntry::entry)
                .toList();
        return Stream.concat(by(draft, key).stream(), among(List.of(stored), key).stream())
                .toList();
    }

    private static List<Pair> among(List<List<Entry>> lists, Function<Entry, String> key) {
        List<Pair> pairs = new ArrayList<>();
        for (List<Entry> list : lists) {
            Map<String, Entry> seen = new HashMap<>();
            for (Entry entry : list) {
                String own = key.apply(entry);
                Entry first = own.isEmpty() ? null : seen.putIfAbsent(own, entry);
                if (first != null) {
                    pairs.add(new Pair(first, entry));
                }
            }
        }
        return pairs;
    }
}

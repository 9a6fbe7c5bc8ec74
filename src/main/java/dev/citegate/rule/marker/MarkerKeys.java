package dev.citegate.rule.marker;

import dev.citegate.citation.SourceMarker;
import dev.citegate.reference.Entry;
import dev.citegate.rule.Draft;
import dev.citegate.text.Folding;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Which entry each key stands for. A key is opaque, so only the list's own markers or the bibliography can tell. */
final class MarkerKeys {
    private final Draft draft;
    private final List<SourceMarker> inText = new ArrayList<>();
    private final Map<String, Optional<Entry>> entries = new HashMap<>();

    private final Set<Integer> marked = new HashSet<>();
    private final boolean fromBibliography;

    MarkerKeys(Draft draft) {
        this.draft = draft;
        NavigableMap<Integer, Entry> byStart = new TreeMap<>();
        draft.entries().forEach(entry -> byStart.put(entry.extent().start(), entry));
        for (SourceMarker marker : SourceMarker.in(draft.manuscript(), draft.citations())) {
            Map.Entry<Integer, Entry> holder = byStart.floorEntry(marker.span().start());
            if (holder != null && holder.getValue().extent().contains(marker.span())) {
                entries.putIfAbsent(marker.key(), Optional.of(holder.getValue()));
                if (!marker.key().isEmpty()) {
                    marked.add(holder.getValue().index());
                }
            } else {
                inText.add(marker);
            }
        }
        fromBibliography = inText.stream()
                .anyMatch(marker ->
                        draft.settings().literature().byKey(marker.key()).isPresent());
    }

    /** A marker on an entry is no citation of it. */
    List<SourceMarker> inText() {
        return inText;
    }

    Optional<Entry> entryOf(String key) {
        return entries.computeIfAbsent(
                key,
                absent -> draft.settings()
                        .literature()
                        .byKey(key)
                        .map(work -> Folding.key(work.title()))
                        .flatMap(title -> draft.entries().stream()
                                .filter(entry -> !title.isEmpty()
                                        && Folding.key(entry.work().title()).equals(title))
                                .findFirst()));
    }

    /** A bibliography's keys count only if the draft uses some of them. */
    boolean hasKey(Entry entry) {
        return marked.contains(entry.index())
                || (fromBibliography
                        && draft.settings()
                                .literature()
                                .like(entry.work())
                                .anyMatch(record -> entryOf(record.work().id())
                                        .filter(named -> named.index() == entry.index())
                                        .isPresent()));
    }

    boolean isKnown(String key) {
        return entryOf(key).isPresent()
                || draft.settings().literature().byKey(key).isPresent();
    }

    /** The entries that a marker's citation reaches; none if one of its works has no entry. */
    static List<Entry> cited(SourceMarker marker) {
        List<Entry> reached = marker.cites().stream()
                .flatMap(cite -> cite.link().entry().stream())
                .toList();
        return reached.size() == marker.cites().size() ? reached : List.of();
    }
}

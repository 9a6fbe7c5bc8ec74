package dev.citegate.rule.marker;

import dev.citegate.citation.SourceMarker;
import dev.citegate.reference.Entry;
import dev.citegate.rule.Draft;
import dev.citegate.text.Folding;
import dev.citegate.text.Sorted;
import dev.citegate.work.Work;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Which entry each key stands for. A key is opaque, so only the list's own markers or the bibliography can tell. */
final class MarkerKeys {
    private final Draft draft;
    private final List<SourceMarker> all;
    private final List<SourceMarker> inText = new ArrayList<>();
    private final Map<String, Optional<Entry>> entries = new HashMap<>();

    private final Set<Integer> marked = new HashSet<>();
    private final boolean fromBibliography;

    MarkerKeys(Draft draft) {
        this.draft = draft;
        all = SourceMarker.in(draft.manuscript(), draft.citations());
        for (SourceMarker marker : all) {
            Optional<Entry> holder = Sorted.floor(
                            draft.entries(),
                            entry -> entry.extent().start(),
                            marker.span().start())
                    .filter(entry -> entry.extent().contains(marker.span()));
            if (holder.isPresent()) {
                entries.putIfAbsent(marker.key(), holder);
                marked.add(holder.get().index());
            } else {
                inText.add(marker);
            }
        }
        fromBibliography = inText.stream()
                .anyMatch(marker ->
                        draft.settings().literature().byKey(marker.key()).isPresent());
    }

    List<SourceMarker> all() {
        return all;
    }

    /** A marker on an entry is no citation of it. */
    List<SourceMarker> inText() {
        return inText;
    }

    Optional<Entry> entryOf(String key) {
        return entries.computeIfAbsent(
                key, absent -> draft.settings().literature().byKey(key).flatMap(work -> onlyEntryOf(work)));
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

    private Optional<Entry> onlyEntryOf(Work work) {
        Function<Work, String> name =
                work.title().isEmpty() ? MarkerKeys::authorAndYear : each -> Folding.key(each.title());
        String wanted = name.apply(work);
        List<Entry> fitting = draft.entries().stream()
                .filter(entry -> name.apply(entry.work()).equals(wanted))
                .toList();
        return fitting.size() == 1 ? Optional.of(fitting.get(0)) : Optional.empty();
    }

    private static String authorAndYear(Work work) {
        return work.creators().stream()
                        .limit(1)
                        .map(first -> Folding.key(first.family()))
                        .collect(Collectors.joining())
                + work.issued().year();
    }

    /** The entries that a marker's citation reaches; none if one of its works has no entry. */
    static List<Entry> cited(SourceMarker marker) {
        List<Entry> reached = marker.cites().stream()
                .flatMap(cite -> cite.link().entry().stream())
                .toList();
        return reached.size() == marker.cites().size() ? reached : List.of();
    }
}

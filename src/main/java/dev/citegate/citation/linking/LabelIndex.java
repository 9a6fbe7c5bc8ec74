package dev.citegate.citation.linking;

import dev.citegate.citation.Link;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.manuscript.Marker;
import dev.citegate.reference.Entry;
import dev.citegate.reference.RefList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** Finds entries by their printed labels, or by the keys in their source markers. */
public final class LabelIndex {
    private static final String SOURCE_MARKER = "ref:";

    private final Map<String, Entry> byMarker = new HashMap<>();
    private final Map<String, List<Entry>> byLabel = new HashMap<>();
    private final ChapterLists chapters;
    private final int highest;
    private final boolean numbered;

    public LabelIndex(Manuscript manuscript, RefList references) {
        chapters = new ChapterLists(references);
        int most = 0;
        int numbers = 0;
        for (Entry entry : references.entries()) {
            String label = entry.label().map(Entry.Label::text).orElse("");
            int number = StringUtils.isNumeric(label) ? NumberUtils.toInt(label) : 0;
            if (!label.isEmpty()) {
                byLabel.computeIfAbsent(number > 0 ? Integer.toString(number) : label, unused -> new ArrayList<>(1))
                        .add(entry);
            }
            for (Marker marker : manuscript.markersIn(entry.span())) {
                if (marker.content().startsWith(SOURCE_MARKER)) {
                    byMarker.putIfAbsent(
                            StringUtils.substringBefore(marker.content().substring(SOURCE_MARKER.length()), ' '),
                            entry);
                }
            }
            numbers += number > 0 ? 1 : 0;
            most = Math.max(most, number);
        }
        highest = most;
        numbered = numbers * 2 > references.entries().size();
    }

    /** Whether most entries have a number. */
    public boolean isNumbered() {
        return numbered;
    }

    /** Whether entries have labels such as [Ito20]. */
    public boolean isKeyed() {
        return !numbered && !byLabel.isEmpty();
    }

    public int highest() {
        return highest;
    }

    /** Where a label that is cited at an offset leads. */
    public Link link(String label, int offset) {
        List<Entry> labelled = byLabel.getOrDefault(label, List.of());
        // Where each chapter counts from 1, another chapter's entry is another work.
        boolean restarts = byLabel.getOrDefault("1", List.of()).size() > 1;
        List<Entry> entries = restarts
                ? chapters.own(offset, labelled, entry -> entry)
                : chapters.nearest(offset, labelled, entry -> entry);
        return switch (entries.size()) {
            case 0 ->
                byMarker.containsKey(label)
                        ? new Link.Listed(byMarker.get(label), Link.Agreement.EXACT)
                        : new Link.Orphan(Optional.empty());
            case 1 -> new Link.Listed(entries.get(0), Link.Agreement.EXACT);
            default -> new Link.Ambiguous(entries);
        };
    }
}

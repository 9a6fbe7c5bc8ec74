package dev.citegate.rule.marker;

import dev.citegate.citation.SourceMarker;
import dev.citegate.reference.Entry;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.crossref.CrossReferenceRule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** A source marker whose key names no entry, or another than the one that is cited. */
final class MarkerKey implements CrossReferenceRule {

    @Override
    public List<Finding> check(Draft draft) {
        MarkerKeys keys = new MarkerKeys(draft);
        List<SourceMarker> markers =
                keys.inText().stream().filter(marker -> !marker.key().isEmpty()).toList();
        boolean allKeyed = !markers.isEmpty()
                && !draft.entries().isEmpty()
                && draft.entries().stream().allMatch(keys::hasKey);
        Map<String, Entry> firstUse = new HashMap<>();
        List<Finding> findings = new ArrayList<>();
        for (SourceMarker marker : markers) {
            List<Entry> cited = MarkerKeys.cited(marker);
            // An entry without a key may have any, and an orphan has its own finding.
            boolean keyed = marker.cites().isEmpty()
                    ? allKeyed
                    : !cited.isEmpty() && cited.stream().allMatch(keys::hasKey);
            if (keyed && !keys.isKnown(marker.key())) {
                findings.add(warning(marker.span(), "The marker's key “" + marker.key() + "” names no entry.")
                        .suggesting("Give it the key of the work that is cited."));
                continue;
            }
            if (marker.cites().size() == 1 && cited.size() == 1) {
                firstUse.putIfAbsent(marker.key(), cited.get(0));
            }
            keys.entryOf(marker.key())
                    .or(() -> Optional.ofNullable(firstUse.get(marker.key())))
                    .filter(named -> !cited.isEmpty() && !cited.contains(named))
                    .ifPresent(named -> findings.add(mismatch(marker, named, cited)));
        }
        return findings;
    }

    private Finding mismatch(SourceMarker marker, Entry named, List<Entry> cited) {
        return warning(
                        marker.span(),
                        "The marker's key “" + marker.key() + "” stands for "
                                + named.work().shortName() + ", but the citation is of "
                                + cited.stream()
                                        .map(entry -> entry.work().shortName())
                                        .collect(Collectors.joining("; "))
                                + ".")
                .suggesting("See which work says it, and correct the citation or the marker.");
    }
}

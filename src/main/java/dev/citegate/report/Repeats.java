package dev.citegate.report;

import dev.citegate.manuscript.Manuscript;
import dev.citegate.rule.Finding;
import dev.citegate.rule.Severity;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Findings that a reader needs to see only once: those that say the same, and a rule's notes when they are many.
 *
 * @param findings of one rule and severity, in text order
 */
public record Repeats(List<Finding> findings) {
    private static final int NOTES_SHOWN_APART = 3;
    private static final int PLACES_SHOWN = 12;

    private record Kind(String rule, Severity severity, String message) {}

    /** In the order of their first findings. */
    public static List<Repeats> of(List<Finding> findings) {
        Map<String, Long> notes = findings.stream()
                .filter(finding -> finding.severity() == Severity.NOTE)
                .collect(Collectors.groupingBy(Finding::rule, Collectors.counting()));
        Map<Kind, List<Finding>> groups = new LinkedHashMap<>();
        for (Finding finding : findings) {
            boolean folded =
                    finding.severity() == Severity.NOTE && notes.getOrDefault(finding.rule(), 0L) > NOTES_SHOWN_APART;
            Kind kind = new Kind(finding.rule(), finding.severity(), folded ? "" : finding.message());
            groups.computeIfAbsent(kind, key -> new ArrayList<>()).add(finding);
        }
        return groups.values().stream().map(Repeats::new).toList();
    }

    public Finding first() {
        return findings.get(0);
    }

    /** The first one's message, and how many more there are. */
    public String message() {
        boolean same = findings.stream().allMatch(finding -> finding.message().equals(first().message()));
        if (findings.size() == 1) {
            return first().message();
        }
        return first().message()
                + (same ? " (" + findings.size() + " times)" : " (and " + (findings.size() - 1) + " more like it)");
    }

    /** "line 4", "lines 4, 9, 12" or "pages 2, 3". */
    String places(Manuscript manuscript) {
        return places(findings.stream().map(finding -> finding.span().start()), manuscript);
    }

    static String places(Stream<Integer> offsets, Manuscript manuscript) {
        List<String> all = offsets.map(manuscript::place).distinct().toList();
        String unit = StringUtils.substringBefore(all.get(0), " ") + " ";
        String rest = all.size() > PLACES_SHOWN ? " and " + (all.size() - PLACES_SHOWN) + " more" : "";
        String comma = all.stream().anyMatch(place -> place.contains(", ")) ? "; " : ", ";
        if (all.size() == 1 || !all.stream().allMatch(place -> place.startsWith(unit))) {
            return all.stream().limit(PLACES_SHOWN).collect(Collectors.joining(comma)) + rest;
        }
        return all.stream()
                .limit(PLACES_SHOWN)
                .map(place -> place.substring(unit.length()))
                .collect(Collectors.joining(comma, unit.strip() + "s ", rest));
    }
}

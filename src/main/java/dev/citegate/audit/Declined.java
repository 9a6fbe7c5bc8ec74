package dev.citegate.audit;

import dev.citegate.rule.Finding;
import dev.citegate.rule.Fix;
import dev.citegate.text.Edit;
import dev.citegate.text.InputException;
import dev.citegate.text.Span;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** The corrections that an author does not want. Each is known by its rule and its place in the input, in every pass. */
record Declined(Map<String, NavigableSet<Span>> placesByRule) {
    static final Declined NONE = new Declined(Map.of());

    private static final Pattern ID = Pattern.compile("([a-z0-9-]++)@(\\d{1,9})\\+(\\d{1,9})");

    static Declined of(Collection<String> ids) {
        Map<String, NavigableSet<Span>> places = new HashMap<>();
        for (String id : ids) {
            Matcher parts = ID.matcher(id);
            if (!parts.matches()) {
                throw new InputException(
                        "\"" + StringUtils.abbreviate(id, "…", 60) + "\" is not the id of a correction");
            }
            int start = Integer.parseInt(parts.group(2));
            places.computeIfAbsent(parts.group(1), rule -> new TreeSet<>())
                    .add(new Span(start, start + Integer.parseInt(parts.group(3))));
        }
        return new Declined(places);
    }

    static String id(String rule, Span place) {
        return rule + "@" + place.start() + "+" + place.length();
    }

    /** What a fix changes, in the input. A move is known by what it moves, since other moves shift where it goes. */
    static Span place(Finding finding, Revision revision) {
        Fix fix = finding.fix().orElseThrow();
        return revision.toInput(
                fix.story().isEmpty()
                        ? fix.edits().stream()
                                .map(Edit::span)
                                .reduce(Span::cover)
                                .orElse(finding.span())
                        : finding.span());
    }

    /** The findings without those whose fix is declined. Several may share one fix, such as a renumbering. */
    List<Finding> withhold(List<Finding> findings, Revision revision) {
        if (placesByRule.isEmpty()) {
            return findings;
        }
        Set<Fix> unwanted = findings.stream()
                .filter(finding -> finding.fix().isPresent() && covers(finding.rule(), place(finding, revision)))
                .map(finding -> finding.fix().orElseThrow())
                .collect(Collectors.toSet());
        return findings.stream()
                .filter(finding -> finding.fix().filter(unwanted::contains).isEmpty())
                .toList();
    }

    /** Another correction may have lengthened or shortened the words, so an overlap is enough. */
    private boolean covers(String rule, Span place) {
        NavigableSet<Span> places = placesByRule.get(rule);
        if (places == null) {
            return false;
        }
        Span nearest = places.lower(Span.at(place.end()));
        return places.contains(place) || (nearest != null && nearest.end() > place.start());
    }
}

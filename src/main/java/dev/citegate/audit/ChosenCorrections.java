package dev.citegate.audit;

import dev.citegate.rule.Finding;
import dev.citegate.rule.Fix;
import dev.citegate.text.Edit;
import dev.citegate.text.InputException;
import dev.citegate.text.Span;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Which corrections an author wants. Each is known by its rule and its place in the input, in every pass. */
public final class ChosenCorrections {
    public static final ChosenCorrections ALL = of(Optional.empty(), List.of());

    private final Optional<Ids> accepted;
    private final Ids declined;

    private ChosenCorrections(Optional<Ids> accepted, Ids declined) {
        this.accepted = accepted;
        this.declined = declined;
    }

    /**
     * By each one's {@link Redline#id}.
     *
     * @param accepted if given, no other is made; else a rule may step in to do part of what a declined one would have
     */
    public static ChosenCorrections of(Optional<List<String>> accepted, List<String> declined) {
        return new ChosenCorrections(accepted.map(Ids::of), Ids.of(declined));
    }

    static String id(History.Made made) {
        Span place = made.site().place();
        return kind(made.change().rule(), made.change().basis(), made.site().edits()) + "@" + place.start() + "+"
                + place.length();
    }

    /** One rule sets both the indent and the spacing of the same entries, so there the basis tells its fixes apart. */
    private static String kind(String rule, String basis, List<Edit> edits) {
        return edits.stream().anyMatch(Edit::laysOut) ? rule + "-" + Integer.toHexString(basis.hashCode()) : rule;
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

    /** The findings without those whose fix is not wanted. Several may share one fix, which is made whole or not at all. */
    List<Finding> among(List<Finding> findings, Revision revision) {
        if (accepted.isEmpty() && declined.byRule.isEmpty()) {
            return findings;
        }
        Set<Fix> wanted = fixes(
                findings,
                finding -> accepted.map(ids -> ids.overlap(finding, revision)).orElse(true));
        wanted.removeAll(fixes(
                findings,
                finding -> declined.overlap(finding, revision)
                        && accepted.filter(ids -> ids.name(finding, revision)).isEmpty()));
        return findings.stream()
                .filter(finding -> finding.fix().map(wanted::contains).orElse(true))
                .toList();
    }

    private static Set<Fix> fixes(List<Finding> findings, Predicate<Finding> test) {
        return findings.stream()
                .filter(finding -> finding.fix().isPresent() && test.test(finding))
                .map(finding -> finding.fix().orElseThrow())
                .collect(Collectors.toCollection(HashSet::new));
    }

    private record Ids(Map<String, NavigableSet<Span>> byRule) {
        private static final Pattern ID = Pattern.compile("([a-z0-9-]++)@(\\d{1,9})\\+(\\d{1,9})");

        static Ids of(Collection<String> ids) {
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
            return new Ids(places);
        }

        boolean name(Finding finding, Revision revision) {
            return placesOf(finding).contains(place(finding, revision));
        }

        /** Another correction may have lengthened or shortened the words. */
        boolean overlap(Finding finding, Revision revision) {
            Span place = place(finding, revision);
            Span nearest = placesOf(finding).lower(Span.at(place.end()));
            return name(finding, revision) || (nearest != null && nearest.end() > place.start());
        }

        private NavigableSet<Span> placesOf(Finding finding) {
            Fix fix = finding.fix().orElseThrow();
            return byRule.getOrDefault(kind(finding.rule(), fix.basis(), fix.edits()), Collections.emptyNavigableSet());
        }
    }
}

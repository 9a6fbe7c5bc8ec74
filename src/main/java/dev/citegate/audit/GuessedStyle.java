package dev.citegate.audit;

import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.Fix;
import dev.citegate.rule.Severity;
import dev.citegate.style.StyleChoice;
import dev.citegate.text.Edit;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A style that nobody named is a guess. It corrects a slip, which the draft's own majority of like cases shows to be
 * one. What the draft does throughout may be its house style, and gets one warning.
 */
final class GuessedStyle {
    /** No style asks for these, and the registry that they name has given them up. */
    private static final Pattern OLD_DOI_HOST = Pattern.compile("(?:http://(?:dx\\.)?|https://dx\\.)(?=doi\\.org/)");

    private GuessedStyle() {}

    /** @param isOfStyle whether a rule holds the draft to its style, rather than to what holds in any */
    static List<Finding> limit(Draft draft, List<Finding> findings, Predicate<String> isOfStyle) {
        if (draft.styleChoice().chosenBy() != StyleChoice.Origin.DETECTED) {
            return findings;
        }
        Map<String, List<Finding>> byRule = findings.stream()
                .collect(Collectors.groupingBy(Finding::rule, LinkedHashMap::new, Collectors.toList()));
        List<Finding> limited = new ArrayList<>();
        byRule.forEach((rule, found) -> {
            boolean formal = LikeCases.areKnownFor(rule)
                    || found.stream().anyMatch(finding -> finding.fix().isPresent());
            limited.addAll(
                    formal && isOfStyle.test(rule) ? limit(draft, LikeCases.of(rule, draft, found), found) : found);
        });
        return limited;
    }

    private static List<Finding> limit(Draft draft, LikeCases cases, List<Finding> found) {
        List<Finding> limited = new ArrayList<>();
        List<Finding> habits = new ArrayList<>();
        for (Finding finding : found) {
            if (cases.showSlip(finding)
                    || (finding.severity() == Severity.NOTE && finding.fix().isEmpty())) {
                limited.add(finding);
            } else {
                agreedByAll(finding, draft.source()).ifPresentOrElse(limited::add, () -> habits.add(finding));
            }
        }
        if (!habits.isEmpty()) {
            limited.add(houseStyle(draft, habits));
        }
        return limited;
    }

    private static Optional<Finding> agreedByAll(Finding finding, String source) {
        Span reach = finding.fix().stream()
                .flatMap(fix -> fix.edits().stream())
                .map(Edit::span)
                .reduce(finding.span(), Span::cover);
        Matcher host =
                OLD_DOI_HOST.matcher(source).region(reach.start(), reach.end()).useTransparentBounds(true);
        List<Edit> edits = host.results()
                .map(old -> Edit.replace(new Span(old.start(), old.end()), "https://"))
                .toList();
        String requirement = "a link to a DOI starts with https://doi.org/";
        return edits.isEmpty() || !finding.rule().endsWith("doi-form")
                ? Optional.empty()
                : Optional.of(new Finding(
                        finding.rule(),
                        finding.severity(),
                        finding.span(),
                        "In every style, " + requirement + ".",
                        "",
                        Optional.of(new Fix(edits, "Every style: " + requirement, ""))));
    }

    private static Finding houseStyle(Draft draft, List<Finding> habits) {
        Finding first = habits.get(0);
        String option = "--style " + draft.styleChoice().profile().id();
        boolean fixable = habits.stream().anyMatch(finding -> finding.fix().isPresent());
        return new Finding(
                first.rule(),
                habits.stream().allMatch(finding -> finding.severity() == Severity.NOTE)
                        ? Severity.NOTE
                        : Severity.WARNING,
                first.span(),
                first.message()
                        + (habits.size() > 1
                                ? " The draft does so in " + habits.size() + " places, which may be its house style."
                                : " That may be the draft's house style."),
                "The style was only detected. If it is "
                        + draft.styleChoice().profile().title() + ", give " + option
                        + (fixable ? " to have this corrected." : " to see each place."),
                Optional.empty());
    }
}

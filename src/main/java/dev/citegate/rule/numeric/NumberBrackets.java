package dev.citegate.rule.numeric;

import dev.citegate.citation.Citation;
import dev.citegate.citation.Cite;
import dev.citegate.manuscript.Capability;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.Fix;
import dev.citegate.rule.FormatRule;
import dev.citegate.style.CitationForm;
import dev.citegate.style.Profile;
import dev.citegate.text.Edit;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** The numbers of a citation are not raised or bracketed as the style asks. */
final class NumberBrackets implements FormatRule {

    @Override
    public List<Finding> check(Draft draft) {
        List<NumberGroup> groups = NumberGroup.all(draft);
        return switch (draft.styleChoice().profile().citations().numbers().placing()) {
            case OWN_BRACKETS ->
                groups.stream().flatMap(group -> check(draft, group).stream()).toList();
            case SHARED_BRACKETS ->
                departing(
                        draft,
                        groups,
                        group -> !StringUtils.containsAny(group.text(), "[［"),
                        "stand in square brackets");
            case RAISED ->
                departing(
                        draft,
                        groups,
                        group -> group.citations().get(0).form() != Citation.Form.SUPERSCRIPT
                                && draft.manuscript().has(Capability.ITALICS),
                        "are raised, without brackets");
            case ANY -> List.of();
        };
    }

    /** Moving a number past its punctuation is a conversion's work, so one finding speaks for all. */
    private List<Finding> departing(
            Draft draft, List<NumberGroup> groups, Predicate<NumberGroup> departs, String requirement) {
        Profile style = draft.styleChoice().profile();
        List<NumberGroup> found = groups.stream().filter(departs).toList();
        return found.stream()
                .limit(1)
                .map(first -> warning(
                                first.span(),
                                "In " + style.title() + ", the numbers of a citation " + requirement + "; "
                                        + found.size() + " of " + groups.size() + ", from “" + first.text()
                                        + "” on, differ.")
                        .suggesting("Retype them, or run `citegate convert FILE --to " + style.id() + "`."))
                .toList();
    }

    static boolean applies(Draft draft) {
        return draft.profile()
                .filter(style -> style.citations().numbers().placing() == CitationForm.Placing.OWN_BRACKETS)
                .isPresent();
    }

    private Optional<Finding> check(Draft draft, NumberGroup group) {
        String style = draft.styleChoice().profile().title();
        String text = group.text();
        if (group.citations().get(0).form() == Citation.Form.SUPERSCRIPT) {
            return Optional.of(
                    error(group.span(), "The citation “" + text + "” is raised, but " + style + " sets it on the line.")
                            .suggesting("Write " + bracketed(group) + " after a space and before any punctuation."));
        }
        if (text.startsWith("(") && !text.contains("[")) {
            Finding finding = error(group.span(), "The citation “" + text + "” should be in square brackets.");
            boolean certain = group.isBare()
                    && group.span().of(draft.source()).equals(text)
                    && group.cites().stream()
                            .allMatch(cite -> cite.link().entry().isPresent()
                                    && cite.leadIn().isEmpty());
            return Optional.of(
                    certain
                            ? finding.fixedBy(Fix.of(
                                    style + ": each number stands in square brackets, on the line",
                                    Edit.replace(group.span(), bracketed(group))))
                            : finding.suggesting("Write " + bracketed(group) + "."));
        }
        boolean shared = group.cites().size() > 1 && text.indexOf('[') == text.lastIndexOf('[');
        return shared
                ? Optional.of(note(group.span(), "Several numbers share the brackets of “" + text + "”.")
                        .suggesting(style + " prints " + bracketed(group) + "."))
                : Optional.empty();
    }

    private static String bracketed(NumberGroup group) {
        return group.items().stream()
                .map(NumberGroup.Item::cites)
                .map(cites -> bracketed(cites.get(0))
                        + (cites.size() > 1 ? "–" + bracketed(cites.get(cites.size() - 1)) : ""))
                .collect(Collectors.joining(", "));
    }

    private static String bracketed(Cite cite) {
        return "[" + NumberGroup.number(cite) + "]";
    }
}

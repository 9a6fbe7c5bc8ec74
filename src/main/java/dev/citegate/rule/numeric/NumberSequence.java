package dev.citegate.rule.numeric;

import dev.citegate.citation.Cite;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.Fix;
import dev.citegate.rule.FormatRule;
import dev.citegate.style.Profile;
import dev.citegate.text.Edit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The numbers of one citation do not rise, or three in a row are not the range that the style asks. */
final class NumberSequence implements FormatRule {

    @Override
    public List<Finding> check(Draft draft) {
        List<Finding> findings = new ArrayList<>();
        for (NumberedList list : NumberedList.all(draft)) {
            Profile style = draft.profile().orElseThrow();
            boolean trusted = list.doubt().isEmpty();
            for (NumberGroup group : list.groups()) {
                fault(style, group).ifPresent(fault -> {
                    Finding finding = warning(group.span(), "The numbers “" + group.text() + "” should " + fault + ".");
                    List<Edit> edits = new NumberWriter(draft.manuscript(), style, group).renumber(NumberGroup::number);
                    findings.add(
                            trusted
                                    ? finding.fixedBy(
                                            new Fix(edits, style.title() + ": the numbers of a citation " + fault, ""))
                                    : finding);
                });
            }
        }
        return findings;
    }

    private static Optional<String> fault(Profile style, NumberGroup group) {
        List<Integer> numbers = group.cites().stream().map(NumberGroup::number).toList();
        if (numbers.size() < 2 || !group.isBare()) {
            return Optional.empty();
        }
        if (IntStream.range(1, numbers.size()).anyMatch(i -> numbers.get(i) <= numbers.get(i - 1))) {
            return Optional.of("rise");
        }
        List<Cite> cites = group.cites();
        boolean looseRun = IntStream.range(2, numbers.size())
                .anyMatch(i -> numbers.get(i) - numbers.get(i - 2) == 2
                        && !cites.get(i).span().equals(cites.get(i - 2).span()));
        return style.citations().numbers().ranges() && looseRun
                ? Optional.of("form a range where three or more follow on")
                : Optional.empty();
    }
}

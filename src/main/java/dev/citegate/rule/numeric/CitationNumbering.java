package dev.citegate.rule.numeric;

import dev.citegate.citation.Cite;
import dev.citegate.citation.Family;
import dev.citegate.reference.Entry;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.FormatRule;
import dev.citegate.style.ListOrder;
import dev.citegate.style.Profile;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The works are not numbered in the order of their first citations. Text and list change together or not at all. */
final class CitationNumbering implements FormatRule {
    private static final Pattern NUMBER_IN_PROSE = Pattern.compile("(?i)\\b(?:refs?\\.?|references?) (\\d)");

    @Override
    public List<Finding> check(Draft draft) {
        return NumberedList.all(draft).stream()
                .flatMap(list -> (draft.profile().filter(Profile::sortsList).isPresent()
                                ? misfiledEntry(list, draft.styleChoice().profile())
                                : earlyCitation(list))
                        .or(() -> misnumberedEntry(list)).map(finding -> resolved(draft, list, finding)).stream())
                .toList();
    }

    /** Some styles number their works in alphabetical order. An entry without a name gives nothing to judge by. */
    private Optional<Finding> misfiledEntry(NumberedList list, Profile style) {
        List<Entry> entries = list.part().entries();
        if (entries.stream().anyMatch(entry -> entry.work().creators().isEmpty())
                || ListOrder.accepted(style).stream()
                        .anyMatch(order -> list.sorted(order).equals(entries))) {
            return Optional.empty();
        }
        List<Entry> sorted = list.sorted(ListOrder.of(style));
        return IntStream.range(0, entries.size())
                .filter(i -> !sorted.get(i).equals(entries.get(i)))
                .mapToObj(i -> error(
                        sorted.get(i).span(),
                        "This entry belongs at number " + (list.first() + i) + ", since " + style.title()
                                + " numbers works in alphabetical order."))
                .findFirst();
    }

    /** A table may be read at any point, so only the prose can show that the order is wrong. */
    private Optional<Finding> earlyCitation(NumberedList list) {
        Map<Boolean, List<NumberGroup>> floating =
                list.groups().stream().collect(Collectors.partitioningBy(group -> Floats.holds(group.block())));
        Set<Integer> inFloats = NumberedList.firstCites(floating.getOrDefault(true, List.of())).stream()
                .map(NumberGroup::number)
                .collect(Collectors.toSet());
        Cite highest = null;
        for (Cite cite : NumberedList.firstCites(floating.getOrDefault(false, List.of()))) {
            int number = NumberGroup.number(cite);
            if (inFloats.contains(number)) {
                continue;
            }
            if (highest != null && number < NumberGroup.number(highest)) {
                return Optional.of(error(
                        highest.span(),
                        "Reference " + NumberGroup.number(highest) + " is cited before reference " + number
                                + ", but works are numbered in the order of their first citations."));
            }
            highest = cite;
        }
        return Optional.empty();
    }

    /** A gap or a repeat that comes of an orphan or a duplicate label is told by the rule on those. */
    private Optional<Finding> misnumberedEntry(NumberedList list) {
        List<Entry> entries = list.part().entries();
        return IntStream.range(0, entries.size())
                .filter(i -> NumberedList.label(entries.get(i)) != list.first() + i)
                .boxed()
                .findFirst()
                .filter(i -> list.doubt().isEmpty() && list.part().groups().size() == 1)
                .map(i -> error(
                        entries.get(i).span(),
                        "Reference " + NumberedList.label(entries.get(i)) + " stands where number " + (list.first() + i)
                                + " is due."));
    }

    private static Finding resolved(Draft draft, NumberedList list, Finding finding) {
        return list.doubt()
                .or(() -> obstacle(draft, list))
                .map(reason -> finding.suggesting(
                        "Renumber text and list together; that is left to you because " + reason + "."))
                .orElseGet(() -> finding.fixedBy(Renumbering.of(draft, list)));
    }

    private static Optional<String> obstacle(Draft draft, NumberedList list) {
        Set<Integer> adrift = Floats.adrift(draft.manuscript());
        List<Cite> firsts = NumberedList.firstCites(list.groups());
        if (!firsts.equals(NumberedList.firstCites(list.groups().stream()
                .filter(group -> !adrift.contains(group.block().number()))
                .toList()))) {
            return Optional.of("a table or caption that cites a work first may not stand where it is read");
        }
        if (list.part().groups().size() > 1 || list.first() > 1 || continuesElsewhere(draft, list)) {
            return Optional.of("the list is in several parts");
        }
        if (list.groups().stream().anyMatch(NumberGroup::isLinked)) {
            return Optional.of("the numbers are links");
        }
        if (!list.part().entries().stream()
                .flatMap(entry -> entry.label().stream())
                .allMatch(label -> label.span().of(draft.source()).equals(label.text()))) {
            return Optional.of("the list is numbered automatically");
        }
        return hasNumberInProse(draft)
                ? Optional.of("the text also refers to a work by number outside a citation")
                : Optional.empty();
    }

    private static boolean continuesElsewhere(Draft draft, NumberedList list) {
        int next = list.part().entries().size() + 1;
        return draft.references().parts().stream()
                .anyMatch(part -> !part.equals(list.part())
                        && !part.entries().isEmpty()
                        && NumberedList.label(part.entries().get(0)) == next);
    }

    private static boolean hasNumberInProse(Draft draft) {
        Set<Integer> cited = draft.citations()
                .of(Family.NUMERIC)
                .flatMap(citation -> citation.cites().stream())
                .map(cite -> NumberGroup.digits(cite).start())
                .collect(Collectors.toSet());
        return NUMBER_IN_PROSE.matcher(draft.source()).results().anyMatch(match -> !cited.contains(match.start(1)));
    }
}

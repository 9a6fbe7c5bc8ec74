package dev.citegate.rule.numeric;

import dev.citegate.citation.Cite;
import dev.citegate.reference.Entry;
import dev.citegate.reference.RefList;
import dev.citegate.rule.Draft;
import dev.citegate.style.ListOrder;
import dev.citegate.text.Scan;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * One numbered reference list with the citations that point into it.
 *
 * @param groups in reading order, in which a footnote stands at its call
 * @param first the number that its first entry should bear
 */
record NumberedList(RefList.Part part, List<NumberGroup> groups, int first) {
    private static final int LONGEST_LABEL = 6;

    /** A later list may start again from 1 or carry on the numbers of the one before it. */
    static List<NumberedList> all(Draft draft) {
        List<NumberGroup> groups = NumberGroup.all(draft).stream()
                .sorted(draft.manuscript().readingOrder(NumberGroup::block, NumberGroup::span))
                .toList();
        List<RefList.Part> parts = draft.references().parts().stream()
                .filter(part ->
                        !part.entries().isEmpty() && part.entries().stream().allMatch(entry -> label(entry) > 0))
                .toList();
        if (groups.isEmpty() || parts.isEmpty()) {
            return List.of();
        }
        Map<Integer, List<NumberGroup>> byPart =
                groups.stream().collect(Collectors.groupingBy(group -> partOf(group, parts)));
        List<NumberedList> lists = new ArrayList<>();
        for (int i = 0; i < parts.size(); i++) {
            int lowest = parts.get(i).entries().stream()
                    .mapToInt(NumberedList::label)
                    .min()
                    .orElse(1);
            lists.add(new NumberedList(parts.get(i), byPart.getOrDefault(i, List.of()), i == 0 ? 1 : lowest));
        }
        return lists;
    }

    /** The number of an entry, or 0 if it has none. */
    static int label(Entry entry) {
        return entry.label()
                .map(Entry.Label::text)
                .filter(text -> !text.isEmpty()
                        && text.length() <= LONGEST_LABEL
                        && text.chars().allMatch(Character::isDigit))
                .map(Integer::parseInt)
                .orElse(0);
    }

    /** The cites that are the first to reach their entry. Within a group the lower number counts as the earlier. */
    static List<Cite> firstCites(List<NumberGroup> groups) {
        Set<Integer> seen = new HashSet<>();
        return groups.stream()
                .flatMap(group -> group.cites().stream().sorted(Comparator.comparingInt(NumberGroup::number)))
                .filter(cite -> cite.link().entry().isPresent() && seen.add(NumberGroup.number(cite)))
                .toList();
    }

    /** Why the numbers cannot be trusted to say which work is meant, if they cannot. */
    Optional<String> doubt() {
        List<Entry> entries = part.entries();
        if (entries.stream().map(NumberedList::label).distinct().count() < entries.size()) {
            return Optional.of("two entries share a number");
        }
        if (groups.stream()
                .flatMap(group -> group.cites().stream())
                .anyMatch(cite -> cite.link()
                        .entry()
                        .filter(entry -> part.span().overlaps(entry.span()))
                        .isEmpty())) {
            return Optional.of("a citation has no entry in this list");
        }
        return firstCites(groups).size() < entries.size() ? Optional.of("an entry is never cited") : Optional.empty();
    }

    private static int partOf(NumberGroup group, List<RefList.Part> parts) {
        int offset = group.cites().stream()
                .flatMap(cite -> cite.link().entry().stream())
                .findFirst()
                .map(Entry::span)
                .orElse(group.span())
                .start();
        return Scan.forward(0, parts.size() - 1, i -> parts.get(i).span().end() <= offset);
    }

    List<Entry> sorted(ListOrder order) {
        return part.entries().stream()
                .map(entry -> Map.entry(order.key(entry.work()), entry))
                .sorted(Map.Entry.comparingByKey())
                .map(Map.Entry::getValue)
                .toList();
    }
}

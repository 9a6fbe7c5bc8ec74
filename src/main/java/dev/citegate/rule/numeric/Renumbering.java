package dev.citegate.rule.numeric;

import dev.citegate.citation.Cite;
import dev.citegate.reference.Entry;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Fix;
import dev.citegate.style.ListOrder;
import dev.citegate.style.Profile;
import dev.citegate.text.Edit;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;

/** The one fix that renumbers a list and all the citations of it. */
final class Renumbering {
    private static final int CHANGES_TOLD = 8;

    private Renumbering() {}

    /** Every entry must be cited and have a number of its own, and every citation must reach one. */
    static Fix of(Draft draft, NumberedList list) {
        Profile style = draft.profile().orElseThrow();
        List<Entry> order = style.sortsList()
                ? list.sorted(ListOrder.of(style))
                : NumberedList.firstCites(list.groups()).stream()
                        .flatMap(cite -> cite.link().entry().stream())
                        .toList();
        List<Entry> places = list.part().entries();
        Map<Integer, Integer> numbers = new HashMap<>();
        List<Edit> edits = new ArrayList<>();
        List<String> changes = new ArrayList<>();
        for (int i = 0; i < order.size(); i++) {
            Entry entry = order.get(i);
            int number = list.first() + i;
            numbers.put(NumberedList.label(entry), number);
            edits.addAll(put(draft.source(), entry, number, places.get(i)));
            if (NumberedList.label(entry) != number) {
                changes.add(NumberedList.label(entry) + " → " + number);
            }
        }

        ToIntFunction<Cite> renumbered =
                cite -> numbers.getOrDefault(NumberGroup.number(cite), NumberGroup.number(cite));
        for (NumberGroup group : list.groups()) {
            if (group.cites().stream().anyMatch(cite -> renumbered.applyAsInt(cite) != NumberGroup.number(cite))) {
                edits.addAll(new NumberWriter(draft.manuscript(), style, group).renumber(renumbered));
            }
        }
        return new Fix(
                edits,
                style.title() + ": works are numbered in "
                        + (style.sortsList() ? "alphabetical order" : "the order of their first citations"),
                story(changes));
    }

    /** Puts an entry, with its markers and its new number, in the place of another. */
    private static List<Edit> put(String source, Entry entry, int number, Entry place) {
        Span label = entry.label().orElseThrow().span();
        if (entry.index() == place.index()) {
            return NumberedList.label(entry) == number
                    ? List.of()
                    : List.of(Edit.replace(label, String.valueOf(number)));
        }
        Span extent = entry.extent();
        String text =
                source.substring(extent.start(), label.start()) + number + source.substring(label.end(), extent.end());
        return List.of(Edit.move(extent, place.extent(), text));
    }

    private static String story(List<String> changes) {
        if (changes.isEmpty()) {
            return "put the entries in the order of their numbers";
        }
        String more = changes.size() > CHANGES_TOLD ? " and " + (changes.size() - CHANGES_TOLD) + " more" : "";
        return "renumbered text and list: "
                + String.join(", ", changes.subList(0, Math.min(CHANGES_TOLD, changes.size()))) + more;
    }
}

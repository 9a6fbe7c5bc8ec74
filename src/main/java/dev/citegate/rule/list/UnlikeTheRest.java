package dev.citegate.rule.list;

import com.google.common.base.Suppliers;
import dev.citegate.citation.Citation;
import dev.citegate.citation.Cite;
import dev.citegate.citation.Family;
import dev.citegate.citation.Pointer;
import dev.citegate.reference.Entry;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.FormatRule;
import dev.citegate.style.CitationHabits;
import dev.citegate.style.EntryHabits;
import dev.citegate.style.Habit;
import dev.citegate.style.StyleChoice;
import dev.citegate.text.Span;
import dev.citegate.work.Name;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Where no style's rules judge the entries, the draft is held to its own majority. Nothing is corrected. */
final class UnlikeTheRest implements FormatRule {
    /** A way is the draft's own if it is taken this many times as often as all others together. */
    private static final int LEAD = 2;
    /** Fewer like cases than this show a habit only in a short draft. */
    private static final int ENOUGH = 5;

    @Override
    public List<Finding> check(Draft draft) {
        StyleChoice choice = draft.styleChoice();
        if (!choice.holdsListToItself()) {
            return List.of();
        }
        Set<Span> strays = Set.copyOf(choice.detection().strays());
        List<Habit> ofEntries = draft.entries().stream()
                .filter(entry -> !strays.contains(entry.span()))
                .flatMap(entry -> EntryHabits.of(entry).stream())
                .toList();
        List<Finding> findings = new ArrayList<>(unlike(ofEntries, "entry", "entries"));
        findings.addAll(givenNames(draft));
        // A detected style has its own rules on citations and on order.
        if (draft.profile().isEmpty()) {
            findings.addAll(unlike(CitationHabits.of(draft.citations()), "citation", "citations"));
            findings.addAll(order(draft));
        }
        return findings;
    }

    private List<Finding> unlike(List<Habit> habits, String one, String several) {
        long places = habits.stream().map(Habit::place).distinct().count();
        Map<Span, List<String>> differences = new LinkedHashMap<>();
        for (List<Habit> alike : habits.stream()
                .collect(Collectors.groupingBy(Habit::matter, LinkedHashMap::new, Collectors.toList()))
                .values()) {
            Map.Entry<String, Long> usual = Collections.max(
                    alike.stream()
                            .collect(Collectors.groupingBy(Habit::way, Collectors.counting()))
                            .entrySet(),
                    Map.Entry.comparingByValue());
            boolean enough = alike.size() >= ENOUGH || alike.size() > places / 2;
            if (enough && usual.getValue() >= LEAD * (alike.size() - usual.getValue())) {
                alike.stream()
                        .filter(habit -> !habit.way().equals(usual.getKey()))
                        .forEach(habit -> differences
                                .computeIfAbsent(habit.place(), place -> new ArrayList<>())
                                .add(habit.way() + ", where " + usual.getValue() + " of " + alike.size() + " have "
                                        + usual.getKey()));
            }
        }
        return differences.entrySet().stream()
                .map(found -> warning(
                                found.getKey(),
                                "This " + one + " is unlike the rest: it has " + String.join("; and ", found.getValue())
                                        + ".")
                        .suggesting("Write it like the other " + several + ", or name a style with --style."))
                .toList();
    }

    /** Every style cites by surname, and adds a given name only to tell two authors apart. */
    private List<Finding> givenNames(Draft draft) {
        if (draft.citations().of(Family.AUTHOR_DATE).findAny().isEmpty()) {
            return List.of();
        }
        Supplier<Map<String, Set<String>>> people = Suppliers.memoize(() -> draft.entries().stream()
                .flatMap(entry -> entry.work().creators().stream())
                .collect(Collectors.groupingBy(Name::family, Collectors.mapping(Name::given, Collectors.toSet()))));
        List<Finding> findings = new ArrayList<>();
        for (Citation citation : draft.citations()
                .of(Family.AUTHOR_DATE)
                .filter(each -> each.form() == Citation.Form.PARENTHETICAL)
                .toList()) {
            for (Cite cite : citation.cites()) {
                if (cite.pointer() instanceof Pointer.AuthorDate pointer
                        && cite.span().contains(pointer.authors().span())) {
                    String written =
                            citation.block().passage().text(pointer.authors().span());
                    cite.link().work().stream()
                            .flatMap(work -> work.creators().stream().limit(1))
                            .filter(name -> showsGivenName(written, name)
                                    && people.get()
                                                    .getOrDefault(name.family(), Set.of())
                                                    .size()
                                            == 1)
                            .forEach(name -> findings.add(warning(
                                            cite.span(),
                                            "“" + written
                                                    + "” has a given name or initials, which no namesake in the list calls for.")
                                    .suggesting("Cite by surname alone.")));
                }
            }
        }
        return findings;
    }

    private static boolean showsGivenName(String written, Name name) {
        if (name.given().isEmpty()) {
            return EntryHabits.isPersonInFull(name) && written.startsWith(name.family());
        }
        String initial = name.given().charAt(0) + ".";
        return written.startsWith(name.given() + " " + name.family())
                || written.startsWith(initial)
                || written.startsWith(name.family() + ", " + initial);
    }

    /** Styles differ on one author's works, but all that cite by name list the authors alphabetically. */
    private List<Finding> order(Draft draft) {
        if (draft.citations()
                .family()
                .filter(family -> family == Family.AUTHOR_DATE || family == Family.AUTHOR_PAGE)
                .isEmpty()) {
            return List.of();
        }
        List<Finding> findings = new ArrayList<>();
        for (List<Entry> group : EntryOrder.groups(draft.references())) {
            List<EntryRun> runs = EntryRun.of(group);
            List<EntryRun> astray =
                    runs.stream().filter(Sorting.bySurname(runs)::moves).toList();
            if (astray.size() * LEAD > runs.size()) {
                findings.add(warning(
                                astray.get(0).head().span(),
                                "The list is not in alphabetical order, though the text cites by name.")
                        .suggesting("Sort it, or name a style with --style to have it sorted."));
            } else {
                astray.forEach(run -> findings.add(warning(
                                run.head().span(),
                                run.name() + " is out of the alphabetical order that the other entries keep.")
                        .suggesting("Move it, or name a style with --style to have it moved.")));
            }
        }
        return findings;
    }
}

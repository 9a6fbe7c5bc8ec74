package dev.citegate.convert;

import dev.citegate.citation.Family;
import dev.citegate.text.Folding;
import dev.citegate.work.Name;
import dev.citegate.work.Work;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Tells apart the works that a style would cite alike. */
final class Disambiguations {
    private static final int LETTERS = 26;

    private Disambiguations() {}

    /**
     * The distinctions by the sources' ids.
     *
     * @param sources in the order of the new list
     */
    static Map<Integer, Disambiguation> of(
            List<ListedWork> sources, Map<Integer, Integer> numbers, ConversionTarget target) {
        Map<String, List<ListedWork>> alike = new LinkedHashMap<>();
        for (ListedWork source : sources) {
            alike.computeIfAbsent(citedAs(source, target), key -> new ArrayList<>())
                    .add(source);
        }
        // A title that stands for the names must differ from all such titles, and any other from its author's.
        ShortTitles anonymous =
                titlesOf(sources.stream().filter(source -> source.surnames().isEmpty()));
        Map<Integer, Disambiguation> distinctions = new HashMap<>();
        for (List<ListedWork> group : alike.values()) {
            boolean dated = target.family() == Family.AUTHOR_DATE;
            boolean keepLetters = group.stream()
                            .map(Disambiguations::letter)
                            .filter(letter -> !letter.isEmpty())
                            .distinct()
                            .count()
                    == group.size();
            boolean byNames = dated
                    && !keepLetters
                    && !target.isSheetOnly()
                    && group.stream().noneMatch(Disambiguations::hasFewNames);
            Map<String, List<ListedWork>> teams =
                    group.stream().collect(Collectors.groupingBy(source -> byNames ? team(source) : ""));
            ShortTitles titles = group.get(0).surnames().isEmpty() ? anonymous : titlesOf(group.stream());
            for (List<ListedWork> team : teams.values()) {
                List<ListedWork> rivals = teams.values().stream()
                        .filter(other -> !other.get(0).equals(team.get(0)))
                        .map(other -> other.get(0))
                        .toList();
                int names = namesNeeded(team.get(0), rivals);
                boolean initials = rivals.stream()
                        .anyMatch(rival -> rival.surnames().equals(team.get(0).surnames()));
                for (int i = 0; i < team.size(); i++) {
                    ListedWork source = team.get(i);
                    String letter = keepLetters ? letter(source) : team.size() > 1 ? letter(i) : "";

                    distinctions.put(
                            source.id(),
                            new Disambiguation(
                                    numbers.getOrDefault(source.id(), 0),
                                    dated ? letter : "",
                                    names,
                                    initials,
                                    group.size() > 1,
                                    titles.of(source.work().title())));
                }
            }
        }
        return distinctions;
    }

    private static String citedAs(ListedWork source, ConversionTarget target) {
        if (!source.hasName()) {
            return "#" + source.id();
        }
        Work work = source.work();
        String year = target.family() == Family.AUTHOR_DATE
                ? " " + work.issued().kind() + work.issued().year()
                : "";
        List<String> surnames = source.surnames();
        if (surnames.isEmpty()) {
            return ShortTitles.key(work.title()) + year;
        }
        int etAlFrom = target.profileFor(work).citations().etAlFrom();
        boolean cut = work.moreAuthors() || surnames.size() >= etAlFrom;
        return Folding.words(cut ? surnames.get(0) + " et al" : String.join(" ", surnames)) + year;
    }

    /** Works of one team get letters; teams are told apart by more names, or by the first author's initial. */
    private static String team(ListedWork source) {
        String given =
                source.work().creators().stream().findFirst().map(Name::given).orElse("");
        return source.surnames().isEmpty()
                ? ""
                : StringUtils.left(Folding.key(given), 1) + " " + String.join(" ", source.surnames());
    }

    private static boolean hasFewNames(ListedWork source) {
        return source.work().moreAuthors() && source.surnames().size() < 3;
    }

    private static int namesNeeded(ListedWork source, List<ListedWork> rivals) {
        String[] own = source.surnames().toArray(String[]::new);
        int needed = rivals.stream()
                .mapToInt(rival -> Arrays.mismatch(own, rival.surnames().toArray(String[]::new)) + 1)
                .max()
                .orElse(0);
        // "Et al." never stands for one person.
        return needed > 0 && needed >= own.length - 1 ? own.length : needed;
    }

    private static ShortTitles titlesOf(Stream<ListedWork> sources) {
        return new ShortTitles(sources.map(source -> source.work().title()).toList());
    }

    private static String letter(ListedWork source) {
        return source.work().issued().suffix();
    }

    private static String letter(int index) {
        return (index < LETTERS ? "" : letter(index / LETTERS - 1)) + (char) ('a' + index % LETTERS);
    }
}

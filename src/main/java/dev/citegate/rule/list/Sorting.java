package dev.citegate.rule.list;

import dev.citegate.citation.InTextList;
import dev.citegate.reference.Reading;
import dev.citegate.style.ListOrder;
import dev.citegate.style.Profile;
import dev.citegate.style.Profiles;
import dev.citegate.style.Strokes;
import dev.citegate.text.Folding;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/**
 * The runs of one group in their right order, and the fewest that must move to get there. A run whose place is not
 * certain is in neither: it stays where it is.
 */
record Sorting(List<EntryRun> sorted, Set<Integer> misplaced) {
    private record Keyed(EntryRun run, String key) {}

    /** By the accepted order that the list is nearest to. */
    static Sorting of(List<EntryRun> runs, Profile style) {
        List<EntryRun> filed = runs.stream().filter(run -> isFiled(run, style)).toList();
        Set<Integer> unsure = unsure(filed, ListOrder.of(style));
        return nearest(
                filed,
                style,
                (order, run) ->
                        unsure.contains(run.position()) ? order.firstAuthorKey(run.work()) : order.key(run.work()));
    }

    /** With the works under one surname in any order. */
    static Sorting bySurname(List<EntryRun> runs) {
        List<EntryRun> filed = runs.stream()
                .filter(run -> isFiled(run, Profiles.assumed())
                        && !run.work().authors().isEmpty())
                .toList();
        return nearest(filed, Profiles.assumed(), (order, run) -> order.surnameKey(run.work()));
    }

    /** By the place at which each is first cited. One that is never cited stays where it is. */
    static Sorting byFirstCitation(List<EntryRun> runs, InTextList citations) {
        Map<Integer, String> ranks = new HashMap<>();
        citations
                .cites()
                .flatMap(cite -> cite.link().entry().stream())
                .forEach(entry ->
                        ranks.putIfAbsent(entry.index(), StringUtils.leftPad(Integer.toString(ranks.size()), 9)));
        return by(runs.stream()
                .filter(run -> ranks.containsKey(run.head().index()))
                .map(run -> new Keyed(run, ranks.getOrDefault(run.head().index(), "")))
                .toList());
    }

    private static Sorting nearest(List<EntryRun> filed, Profile style, BiFunction<ListOrder, EntryRun, String> key) {
        List<ListOrder> orders = ListOrder.accepted(style);
        Sorting best = by(filed, orders.get(0), key);
        for (int i = 1; i < orders.size() && !best.misplaced.isEmpty(); i++) {
            Sorting other = by(filed, orders.get(i), key);
            best = other.misplaced.size() < best.misplaced.size() ? other : best;
        }
        return best;
    }

    boolean moves(EntryRun run) {
        return misplaced.contains(run.position());
    }

    /** Whether the entry starts with what it is filed under, in a script whose order the style defines. */
    private static boolean isFiled(EntryRun run, Profile style) {
        String heading = ListOrder.heading(run.work());
        String key = Folding.key(heading);
        if (key.isEmpty() || run.head().reading().quality() == Reading.Quality.UNPARSED) {
            return false;
        }
        if (Folding.hasHan(heading)) {
            return style.isChinese() && Character.isIdeographic(key.codePointAt(0)) && Strokes.ofSurname(key) > 0;
        }
        String text = run.head().text();
        boolean opens = Folding.key(text.substring(0, Math.min(text.length(), heading.length() + 3)))
                .startsWith(key);
        boolean translated = style.isChinese() && Folding.hasHan(run.work().title());
        return key.charAt(0) >= 'a'
                && key.charAt(0) <= 'z'
                && !translated
                && (opens || EntryRun.opensWithDash(run.head()));
    }

    /** The positions of the runs that tie with all others of their first author. */
    private static Set<Integer> unsure(List<EntryRun> runs, ListOrder order) {
        return runs.stream().collect(Collectors.groupingBy(run -> order.firstAuthorKey(run.work()))).values().stream()
                .filter(works -> works.size() > 1 && isUnsure(works))
                .flatMap(List::stream)
                .map(EntryRun::position)
                .collect(Collectors.toSet());
    }

    /** "Ito, K." may be "Ito, K. A.", and a reading without a date or title may lack a co-author too. */
    private static boolean isUnsure(List<EntryRun> works) {
        String first = givenName(works.get(0));
        return works.stream().anyMatch(run -> {
            String given = givenName(run);
            boolean variant = !given.equals(first) && (given.startsWith(first) || first.startsWith(given));
            return variant
                    || run.work().issued().isAbsent()
                    || run.work().title().isEmpty();
        });
    }

    private static String givenName(EntryRun run) {
        return run.work().authors().isEmpty()
                ? ""
                : Folding.key(run.work().authors().get(0).given());
    }

    private static Sorting by(List<EntryRun> filed, ListOrder order, BiFunction<ListOrder, EntryRun, String> key) {
        return by(
                filed.stream().map(run -> new Keyed(run, key.apply(order, run))).toList());
    }

    /** The longest subsequence that is in order stays; it is found by patience sorting. */
    private static Sorting by(List<Keyed> runs) {
        int[] tails = new int[runs.size()];
        int[] previous = new int[runs.size()];
        int length = 0;
        for (int i = 0; i < runs.size(); i++) {
            int low = 0;
            int high = length;
            while (low < high) {
                int middle = (low + high) >>> 1;
                if (runs.get(tails[middle]).key.compareTo(runs.get(i).key) <= 0) {
                    low = middle + 1;
                } else {
                    high = middle;
                }
            }
            previous[i] = low == 0 ? -1 : tails[low - 1];
            tails[low] = i;
            length = Math.max(length, low + 1);
        }
        Set<Integer> misplaced =
                runs.stream().map(keyed -> keyed.run.position()).collect(Collectors.toCollection(HashSet::new));
        for (int i = length == 0 ? -1 : tails[length - 1]; i >= 0; i = previous[i]) {
            misplaced.remove(runs.get(i).run.position());
        }
        return new Sorting(
                runs.stream()
                        .sorted(Comparator.comparing(Keyed::key))
                        .map(Keyed::run)
                        .toList(),
                misplaced);
    }
}

package dev.citegate.referee;

import dev.citegate.reference.Entry;
import dev.citegate.reference.RefList;
import dev.citegate.text.Folding;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Tells by their words alone which entry has become which, wherever it has moved and however it is now written. */
final class Counterparts {
    /** An entry is looked for under so many of its rarest words. */
    private static final int RARE_WORDS = 4;

    private final Map<String, List<Entry>> byText;
    private final Map<String, List<Entry>> changedByWord = new HashMap<>();
    private final Map<String, Set<String>> words = new HashMap<>();
    private final Map<Integer, List<Entry>> found = new HashMap<>();

    Counterparts(RefList before, RefList after) {
        byText = after.entries().stream().collect(Collectors.groupingBy(Entry::text));
        Map<String, Long> earlier =
                before.entries().stream().collect(Collectors.groupingBy(Entry::text, Collectors.counting()));
        byText.forEach((text, alike) -> {
            if (alike.size() > earlier.getOrDefault(text, 0L)) {
                wordsOf(text)
                        .forEach(word -> changedByWord
                                .computeIfAbsent(word, none -> new ArrayList<>())
                                .addAll(alike));
            }
        });
    }

    /** The entries that are most like an earlier one: several if they are equally so, none if it is gone. */
    List<Entry> of(Entry earlier) {
        return found.computeIfAbsent(
                earlier.index(),
                index -> byText.containsKey(earlier.text())
                        ? byText.getOrDefault(earlier.text(), List.of())
                        : nearest(earlier));
    }

    boolean areOneWork(Entry earlier, Entry later) {
        return of(earlier).contains(later);
    }

    private List<Entry> nearest(Entry earlier) {
        Set<String> own = wordsOf(earlier.text());
        Map<Double, List<Entry>> byLikeness = own.stream()
                .sorted()
                .map(word -> changedByWord.getOrDefault(word, List.of()))
                .filter(holders -> !holders.isEmpty())
                .sorted(Comparator.comparingInt(List::size))
                .limit(RARE_WORDS)
                .flatMap(List::stream)
                .distinct()
                .collect(Collectors.groupingBy(later -> likeness(own, wordsOf(later.text()))));
        return byLikeness.entrySet().stream()
                .max(Map.Entry.comparingByKey())
                .map(Map.Entry::getValue)
                .orElse(List.of());
    }

    /** Their cosine, squared and less a constant: a long entry has words in common with any. */
    private static double likeness(Set<String> earlier, Set<String> later) {
        long shared = earlier.stream().filter(later::contains).count();
        return shared * shared / (later.size() + 1.0);
    }

    private Set<String> wordsOf(String text) {
        return words.computeIfAbsent(text, unseen -> new HashSet<>(List.of(StringUtils.split(Folding.words(unseen)))));
    }
}

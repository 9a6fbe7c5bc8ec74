package dev.citegate.rule.bibtex;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.lexicon.Vocabulary;
import dev.citegate.reference.Entry;
import dev.citegate.reference.Field;
import dev.citegate.reference.StoredEntry;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.FormatRule;
import dev.citegate.text.Counts;
import dev.citegate.text.Folding;
import dev.citegate.work.Work;
import dev.citegate.work.WorkType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** One journal or meeting under several spellings: in another letter case, with other signs, or abbreviated. */
final class VenueSpelling implements FormatRule {
    private static final int MOST_COMPARED = 40;

    /** One way to write a venue, and the entries that write it so. */
    private record Spelling(String text, List<String> words, List<Entry> entries) {
        /** Word for word, each the same or cut short at its end. */
        boolean fits(Spelling other) {
            return IntStream.range(0, words.size())
                    .allMatch(i -> other.words.get(i).equals(words.get(i))
                            || (isShortened(i) && other.words.get(i).startsWith(words.get(i))));
        }

        /** "Review" is not short for "Reviews", nor the section letter of "Phys. Rev. A" for "Applied". */
        private boolean isShortened(int index) {
            String word = words.get(index);
            boolean dotted = text.toLowerCase(Locale.ROOT).contains(word + ".");
            return word.length() == 1
                    ? word.equals("j") || (dotted && index < words.size() - 1)
                    : words.size() > 1 && (dotted || !Vocabulary.isCommon(word));
        }
    }

    @Override
    public List<Finding> check(Draft draft) {
        Map<String, Spelling> spellings = new LinkedHashMap<>();
        for (StoredEntry stored : draft.references().stored().entries()) {
            Work work = stored.entry().work();
            if (!work.container().isEmpty()
                    && (work.type() == WorkType.ARTICLE || work.type() == WorkType.CONFERENCE_PAPER)) {
                spellings
                        .computeIfAbsent(work.container(), text -> new Spelling(text, words(text), new ArrayList<>()))
                        .entries
                        .add(stored.entry());
            }
        }
        Map<String, List<Spelling>> byInitials = spellings.values().stream()
                .filter(spelling -> !spelling.words.isEmpty())
                .collect(Collectors.groupingBy(VenueSpelling::initials, LinkedHashMap::new, Collectors.toList()));
        return byInitials.values().stream()
                .flatMap(VenueSpelling::venues)
                .flatMap(this::unlikeTheMost)
                .toList();
    }

    /** An abbreviation belongs to a full name only if it fits no other. */
    private static Stream<List<Spelling>> venues(List<Spelling> alike) {
        Map<List<String>, List<Spelling>> byWords =
                alike.stream().collect(Collectors.groupingBy(Spelling::words, LinkedHashMap::new, Collectors.toList()));
        List<List<Spelling>> venues = new ArrayList<>();
        List<List<Spelling>> longestFirst = byWords.values().stream()
                .sorted(Comparator.comparingInt(
                        same -> -String.join("", same.get(0).words).length()))
                .toList();
        for (List<Spelling> same : longestFirst) {
            List<List<Spelling>> full = venues.size() > MOST_COMPARED
                    ? List.of()
                    : venues.stream()
                            .filter(venue -> same.stream().anyMatch(brief -> brief.fits(venue.get(0))))
                            .toList();
            if (full.size() == 1) {
                full.get(0).addAll(same);
            } else {
                venues.add(new ArrayList<>(same));
            }
        }
        return venues.stream();
    }

    private Stream<Finding> unlikeTheMost(List<Spelling> venue) {
        Spelling usual = Collections.max(venue, Comparator.comparingInt(spelling -> spelling.entries.size()));
        return venue.stream()
                .filter(spelling -> !spelling.text.equals(usual.text))
                .map(odd -> {
                    Entry first = odd.entries.get(0);
                    return warning(
                                    first.spanOrWhole(Field.CONTAINER),
                                    "“" + odd.text + "” (" + Counts.of(odd.entries.size(), "entry")
                                            + ") is also written “" + usual.text + "” ("
                                            + Counts.of(usual.entries.size(), "entry") + ").")
                            .suggesting("Choose one spelling. An @string keeps it the same everywhere.");
                });
    }

    private static List<String> words(String venue) {
        return Stream.of(StringUtils.split(Folding.words(venue)))
                .filter(word -> word.length() == 1 || !Lexicon.FUNCTION_WORD.has(word))
                .toList();
    }

    /** Numbers count whole, so that the years of a meeting are not compared with one another. */
    private static String initials(Spelling spelling) {
        return spelling.words.stream()
                .map(word -> Character.isDigit(word.charAt(0)) ? word : word.substring(0, 1))
                .collect(Collectors.joining(" "));
    }
}

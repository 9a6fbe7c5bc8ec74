package dev.citegate.verify.match;

import dev.citegate.text.Folding;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/** Folded words, as titles and venues are compared by. */
public final class FoldedWords {
    private static final Set<String> ENGLISH =
            Set.of("a", "an", "the", "of", "and", "in", "on", "for", "to", "with", "by", "from", "at", "its", "via");
    private static final Set<String> FOREIGN = Set.of(
            "de", "del", "des", "du", "la", "le", "les", "el", "los", "las", "y", "et", "en", "der", "die", "das",
            "und", "fur", "von", "zur", "di", "della", "da", "do", "dos", "em", "van", "voor", "het", "och", "og",
            "dan", "ve", "w", "na");

    private FoldedWords() {}

    public static List<String> of(String text) {
        return List.of(StringUtils.split(Folding.words(text), ' '));
    }

    /** Whether a title is in the Latin script and shows no sign of another language than English. */
    public static boolean seemsEnglish(String title) {
        List<String> words = of(title);
        return isLatin(Folding.key(title))
                && words.stream().filter(FOREIGN::contains).count()
                        <= words.stream()
                                .filter(word -> word.length() > 1 && ENGLISH.contains(word))
                                .count();
    }

    /** Whether a text holds these words in a row. */
    public static boolean contain(String text, String words) {
        String wanted = Folding.words(words);
        return !wanted.isEmpty() && (" " + Folding.words(text) + " ").contains(" " + wanted + " ");
    }

    static boolean isSmall(String word) {
        return ENGLISH.contains(word) || FOREIGN.contains(word);
    }

    static boolean isLatin(String key) {
        return 2 * key.chars().filter(c -> c < 'ͱ').count() >= key.length();
    }

    /** Dice's coefficient of the words that carry meaning, from 0 to 1. Chinese counts by character. */
    static double overlap(String a, String b) {
        Set<String> first = terms(a);
        Set<String> second = terms(b);
        long shared = first.stream().filter(second::contains).count();
        return shared == 0 ? 0 : 2.0 * shared / (first.size() + second.size());
    }

    private static Set<String> terms(String text) {
        Set<String> terms = new HashSet<>();
        for (String word : of(text)) {
            if (Folding.hasHan(word)) {
                word.codePoints().mapToObj(Character::toString).forEach(terms::add);
            } else if (!isSmall(word)) {
                terms.add(word.endsWith("s") ? StringUtils.chop(word) : word);
            }
        }
        return terms;
    }
}

package dev.citegate.verify.match;

import dev.citegate.lexicon.Languages;
import dev.citegate.text.Folding;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/** Folded words, as titles and venues are compared by. */
public final class FoldedWords {
    private FoldedWords() {}

    public static List<String> of(String text) {
        return List.of(StringUtils.split(Folding.words(text), ' '));
    }

    /** Whether a text holds these words in a row. */
    public static boolean contain(String text, String words) {
        String wanted = Folding.words(words);
        return !wanted.isEmpty() && (" " + Folding.words(text) + " ").contains(" " + wanted + " ");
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
            } else if (!Languages.isFunctionWord(word)) {
                terms.add(word.endsWith("s") ? StringUtils.chop(word) : word);
            }
        }
        return terms;
    }
}

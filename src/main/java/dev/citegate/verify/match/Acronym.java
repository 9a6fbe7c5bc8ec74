package dev.citegate.verify.match;

import dev.citegate.text.Folding;
import java.util.Arrays;
import java.util.List;

/** Whether a short name such as "ICML", "NeurIPS" or "PNAS" is made from the beginnings of a long name's words. */
final class Acronym {
    private static final int LONGEST = 10;
    private static final int LONGEST_SYLLABLE = 4;

    private Acronym() {}

    static boolean looksLikeOne(String word) {
        return !word.contains(" ")
                && word.chars().filter(Character::isUpperCase).count() > 1;
    }

    static boolean abbreviates(String brief, String full) {
        String letters = Folding.key(brief);
        if (!looksLikeOne(brief) || letters.length() > LONGEST) {
            return false;
        }
        // An acronym of four letters is unlikely to fit by chance, so it may pass over one word.
        return fewestSkipped(letters, FoldedWords.of(full)) <= (letters.length() > 3 ? 1 : 0);
    }

    private static int fewestSkipped(String letters, List<String> words) {
        int[] skipped = new int[letters.length() + 1];
        Arrays.fill(skipped, 1, skipped.length, words.size() + LONGEST);
        for (String word : words) {
            int cost = Abbreviation.isFiller(word) ? 0 : 1;
            for (int used = letters.length(); used >= 0; used--) {
                skipped[used] += cost;
                for (int taken = 1; taken <= Math.min(used, LONGEST_SYLLABLE); taken++) {
                    if (letters.regionMatches(used - taken, word, 0, taken)) {
                        skipped[used] = Math.min(skipped[used], skipped[used - taken]);
                    }
                }
            }
        }
        return skipped[letters.length()];
    }
}

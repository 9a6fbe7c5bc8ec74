package dev.citegate.lexicon.casing;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.lexicon.Vocabulary;
import org.apache.commons.lang3.StringUtils;

/** Recognises the coinages of scholarly English, which a general word list lacks, by how they are built. */
final class Morphology {

    private static final int SHORTEST_STEM = 4;
    private static final int LONGEST_WORD = 40;

    private Morphology() {}

    /** Whether a word in lower case is common, or is built as only common words are. */
    static boolean isCommon(String word) {
        Vocabulary.Kind kind = Vocabulary.kind(word);
        if (kind != Vocabulary.Kind.UNKNOWN || word.length() > LONGEST_WORD) {
            return kind == Vocabulary.Kind.COMMON || kind == Vocabulary.Kind.BOTH;
        }
        return Lexicon.PREFIX.has(word) || hasEnding(word) || hasSuffix(word) || hasPrefix(word);
    }

    private static boolean hasEnding(String word) {
        String singular = word.endsWith("ies") ? word.substring(0, word.length() - 3) + "y" : StringUtils.chop(word);
        return Lexicon.COMMON_ENDING.items().stream()
                .anyMatch(ending -> word.length() > ending.length() + 2
                        && (word.endsWith(ending) || (word.endsWith("s") && singular.endsWith(ending))));
    }

    private static boolean hasSuffix(String word) {
        for (String suffix : Lexicon.SUFFIX.items()) {
            String stem = word.endsWith(suffix) ? word.substring(0, word.length() - suffix.length()) : "";
            if (stem.length() > SHORTEST_STEM && (isOnlyCommon(stem) || isOnlyCommon(stem + "e"))) {
                return true;
            }
        }
        return false;
    }

    private static boolean hasPrefix(String word) {
        for (int cut = 2; cut <= word.length() - SHORTEST_STEM; cut++) {
            String stem = word.substring(cut);
            if (Lexicon.PREFIX.has(word.substring(0, cut)) && (isOnlyCommon(stem) || hasSuffix(stem))) {
                return true;
            }
        }
        return false;
    }

    private static boolean isOnlyCommon(String word) {
        return Vocabulary.kind(word) == Vocabulary.Kind.COMMON;
    }
}

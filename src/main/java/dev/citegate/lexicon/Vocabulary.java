package dev.citegate.lexicon;

import dev.citegate.text.Resources;
import java.util.Locale;

/** Tells common English words from names. The word list is read on first use and searched in place. */
public final class Vocabulary {
    /** How a dictionary writes a word. */
    public enum Kind {
        /** Only in lower case: "river". */
        COMMON,
        /** Only with a capital: "Taiwan". */
        NAME,
        /** Both ways: "turkey" and "Turkey". */
        BOTH,
        UNKNOWN
    }

    private static final byte[] WORDS = Resources.bytes(Vocabulary.class, "words.txt");

    private Vocabulary() {}

    /** Looks a single word up, whatever its letter case. */
    public static Kind kind(String word) {
        String key = word.toLowerCase(Locale.ROOT);
        int low = 0;
        int high = WORDS.length;
        while (low < high) {
            int start = (low + high) >>> 1;
            while (start > low && WORDS[start - 1] != '\n') {
                start--;
            }
            int order = compare(key, start);
            if (order == 0) {
                return kindAt(start + key.length());
            }
            if (order < 0) {
                high = start;
            } else {
                low = nextLine(start);
            }
        }
        return Kind.UNKNOWN;
    }

    /** Whether the word is written in lower case, at least in one of its senses. */
    public static boolean isCommon(String word) {
        Kind kind = kind(word);
        return kind == Kind.COMMON || kind == Kind.BOTH;
    }

    private static int compare(String key, int start) {
        for (int i = 0; i < key.length(); i++) {
            byte letter = WORDS[start + i];
            if (letter < 'a') {
                return 1;
            }
            if (letter != key.charAt(i)) {
                return key.charAt(i) - letter;
            }
        }
        return WORDS[start + key.length()] < 'a' ? 0 : -1;
    }

    private static Kind kindAt(int wordEnd) {
        return switch (WORDS[wordEnd]) {
            case '!' -> Kind.NAME;
            case '+' -> Kind.BOTH;
            default -> Kind.COMMON;
        };
    }

    private static int nextLine(int start) {
        int end = start;
        while (WORDS[end] != '\n') {
            end++;
        }
        return end + 1;
    }
}

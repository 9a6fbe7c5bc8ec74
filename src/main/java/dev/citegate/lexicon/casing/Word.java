package dev.citegate.lexicon.casing;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;

/**
 * A run of letters and digits in a title or a sentence. The parts of a hyphenated compound are words of their own.
 *
 * @param gap what parts it from the word before
 * @param opens whether it is the first word of a sentence, title or subtitle
 * @param plain whether it has only the letters a to z, as most words do, and so is its own key
 */
record Word(String text, int start, String gap, boolean opens, boolean plain) {
    private static final String STOPS = ".:?!—";

    static List<Word> in(String text) {
        List<Word> words = new ArrayList<>();
        int start = next(text, 0);
        while (start < text.length()) {
            Word word = at(text, start);
            words.add(word);
            start = next(text, start + word.text.length());
        }
        return words;
    }

    /** The word that starts at an index. */
    static Word at(String text, int start) {
        int gapStart = start;
        while (gapStart > 0 && !isInWord(text.charAt(gapStart - 1))) {
            gapStart--;
        }
        String gap = gapStart == start - 1 && text.charAt(gapStart) == ' ' ? " " : text.substring(gapStart, start);
        boolean opens = gapStart == 0 || (isStop(gap) && !(gap.equals(". ") && endsAbbreviation(text, gapStart)));
        int plainEnd = start;
        while (plainEnd < text.length() && isPlain(text.charAt(plainEnd))) {
            plainEnd++;
        }
        int end = end(text, Math.max(start, plainEnd - 1));
        return new Word(text.substring(start, end), start, gap, opens, end == plainEnd);
    }

    /** Where the first word from an index on starts, or the length of the text. */
    static int next(String text, int from) {
        int start = from;
        while (start < text.length() && !isInWord(text.charAt(start))) {
            start++;
        }
        return start;
    }

    /** Without a possessive ending or the like. */
    String stem() {
        int apostrophe = Math.max(text.lastIndexOf('’'), text.lastIndexOf('\''));
        return apostrophe > 1 && text.length() - apostrophe <= 3 ? text.substring(0, apostrophe) : text;
    }

    String key() {
        return plain ? text : stem().toLowerCase(Locale.ROOT);
    }

    /** A capital and then only small letters, so neither an acronym nor a formula. */
    boolean isCapitalised() {
        return !plain && Character.isUpperCase(text.charAt(0)) && isSmallFrom(1);
    }

    boolean isLowerCase() {
        return plain || isSmallFrom(0);
    }

    boolean followsHyphen() {
        return gap.length() == 1 && "-‐‑–/".contains(gap);
    }

    /** Whether nothing but a space or a hyphen parts it from the word before. */
    boolean isAttached() {
        return gap.equals(" ") || followsHyphen();
    }

    private boolean isSmallFrom(int from) {
        for (int i = from; i < text.length(); i++) {
            if (!Character.isLowerCase(text.charAt(i)) && !isApostrophe(text.charAt(i))) {
                return false;
            }
        }
        return true;
    }

    static int end(String text, int start) {
        int end = start + 1;
        while (end < text.length()
                && (isInWord(text.charAt(end))
                        || (isApostrophe(text.charAt(end))
                                && end + 1 < text.length()
                                && Character.isLetter(text.charAt(end + 1))))) {
            end++;
        }
        return end;
    }

    private static boolean isStop(String gap) {
        if (gap.length() == 1) {
            return gap.equals("—") || gap.equals(":");
        }
        return StringUtils.containsAny(gap, STOPS) || gap.contains(" – ") || gap.contains(" - ") || gap.contains("--");
    }

    /** An initial, or "vs". */
    private static boolean endsAbbreviation(String text, int end) {
        int start = text.regionMatches(true, end - 2, "vs", 0, 2) ? end - 2 : end - 1;
        return Character.isLetter(text.charAt(start)) && (start == 0 || !isInWord(text.charAt(start - 1)));
    }

    static boolean isPlain(char c) {
        return c >= 'a' && c <= 'z';
    }

    private static boolean isInWord(char c) {
        return isPlain(c)
                || Character.isLetterOrDigit(c)
                || (c > '~' && Character.getType(c) == Character.NON_SPACING_MARK);
    }

    private static boolean isApostrophe(char c) {
        return c == '’' || c == '\'';
    }
}

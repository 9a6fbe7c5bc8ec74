package dev.citegate.reference.token;

import dev.citegate.lexicon.Lexicon;

/**
 * A word, a number or one mark of punctuation.
 *
 * @param key in lower case; for a mark its plain form, so that every dash is "-" and "，" is ","
 * @param initial the first character of the key
 * @param leadingDigits how many digits it starts with
 * @param start an index into the passage's text
 * @param spaced whether a space, or full-width punctuation, stands before it
 */
public record EntryToken(
        Kind kind,
        String text,
        String key,
        char initial,
        int leadingDigits,
        int start,
        int end,
        boolean spaced,
        boolean italic) {
    /** What stands before the first token and after the last. */
    public static final EntryToken EDGE = new EntryToken(Kind.EDGE, "", "", '\0', 0, 0, 0, true, false);

    private static final int FIRST_YEAR = 1400;
    private static final int LAST_YEAR = 2199;

    public enum Kind {
        WORD,
        HAN,
        /** Letters and digits with at least one digit: "12", "e1234", "2nd". */
        NUMBER,
        MARK,
        EDGE
    }

    /** Whether its key is a word, which is not empty. */
    public boolean is(String word) {
        return initial == word.charAt(0) && key.equals(word);
    }

    public boolean isIn(Lexicon list) {
        return kind != Kind.MARK && list.has(key);
    }

    public boolean isMark(String anyOf) {
        return kind == Kind.MARK && anyOf.indexOf(initial) >= 0;
    }

    public boolean isMark() {
        return kind == Kind.MARK;
    }

    public boolean isEdge() {
        return kind == Kind.EDGE;
    }

    public boolean isEdgeOr(String marks) {
        return isEdge() || isMark(marks);
    }

    public boolean isWord() {
        return kind == Kind.WORD;
    }

    public boolean isHan() {
        return kind == Kind.HAN;
    }

    public boolean isNumber() {
        return kind == Kind.NUMBER;
    }

    public boolean isDigits() {
        return isNumber() && leadingDigits() == text.length();
    }

    /** Whether it reads like "2020" or "2020a". */
    public boolean isYear() {
        boolean shaped = leadingDigits == 4
                && (text.length() == 4 || (text.length() == 5 && Character.isLowerCase(text.charAt(4))));
        return shaped && isYear(value());
    }

    public static boolean isYear(int number) {
        return number >= FIRST_YEAR && number <= LAST_YEAR;
    }

    /** The number that it starts with, or 0. */
    public int value() {
        int value = 0;
        for (int i = 0; i < Math.min(leadingDigits, 9); i++) {
            value = value * 10 + Character.digit(text.charAt(i), 10);
        }
        return value;
    }

    /** A script without letter case counts as capitalised, since any of its words may be a name. */
    public boolean isCapitalised() {
        return isWord() && !Character.isLowerCase(text.charAt(0));
    }

    public boolean isLowerCase() {
        return isWord() && Character.isLowerCase(text.charAt(0));
    }

    public boolean isCapitals() {
        for (int i = 0; i < text.length(); i++) {
            if (Character.isLowerCase(text.charAt(i))) {
                return false;
            }
        }
        return isWord() && Character.isUpperCase(text.charAt(0));
    }

    public boolean isLetter() {
        return isWord() && (text.length() == 1 || (text.length() == 2 && !Character.isLetter(text.charAt(1))));
    }
}

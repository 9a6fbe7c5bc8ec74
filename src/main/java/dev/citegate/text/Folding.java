package dev.citegate.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.text.Normalizer;

/** Reduces text to what stays the same across case, diacritics and punctuation. */
public final class Folding {
    private Folding() {}

    /** Lower-case letters and digits only: "O’Brien-Müller" gives "obrienmuller". */
    public static String key(String text) {
        return fold(text, false);
    }

    /** Lower-case words parted by single spaces: "O’Brien-Müller" gives "o brien muller". */
    public static String words(String text) {
        return fold(text, true);
    }

    /** Language models and French typists set narrow spaces where others set plain ones; a reader sees no difference. */
    public static String withPlainSpaces(String text) {
        return text.replace('\u202F', ' ').replace('\u2009', ' ');
    }

    /** Whether the text holds a Chinese character. */
    public static boolean hasHan(String text) {
        char[] chars = text.toCharArray();
        for (int i = 0; i < chars.length; i++) {
            if (chars[i] >= '\u2E80' && Character.isIdeographic(text.codePointAt(i))) {
                return true;
            }
        }
        return false;
    }

    /** Nearly every name and title is ASCII but for dashes and quotation marks, and so needs no normalising. */
    private static String fold(String text, boolean keepGaps) {
        char[] chars = text.toCharArray();
        byte[] folded = new byte[chars.length];
        int length = 0;
        boolean gap = false;
        for (char c : chars) {
            int lower = c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c;
            if ((lower >= 'a' && lower <= 'z') || (lower >= '0' && lower <= '9')) {
                if (gap) {
                    folded[length++] = ' ';
                }
                folded[length++] = (byte) lower;
                gap = false;
            } else if (c <= Byte.MAX_VALUE || (c >= '‐' && c <= '―') || (c >= '‘' && c <= '‟')) {
                gap = keepGaps && length > 0;
            } else {
                return foldUnicode(text, keepGaps);
            }
        }
        return new String(folded, 0, length, ISO_8859_1);
    }

    private static String foldUnicode(String text, boolean keepGaps) {
        String decomposed = Normalizer.normalize(text, Normalizer.Form.NFKD);
        StringBuilder folded = new StringBuilder(decomposed.length());
        boolean gap = false;
        char[] chars = decomposed.toCharArray();
        for (int i = 0; i < chars.length; ) {
            int c = Character.codePointAt(chars, i);
            i += Character.charCount(c);
            if (Character.isLetterOrDigit(c) && Character.getType(c) != Character.MODIFIER_LETTER) {
                if (gap && keepGaps && !folded.isEmpty()) {
                    folded.append(' ');
                }
                appendPlain(Character.toLowerCase(c), folded);
                gap = false;
            } else if (Character.getType(c) != Character.NON_SPACING_MARK) {
                gap = true;
            }
        }
        return folded.toString();
    }

    /** Unicode gives these letters no decomposition, yet authors and registries write them both ways. */
    private static void appendPlain(int letter, StringBuilder to) {
        switch (letter) {
            case 'ø' -> to.append('o');
            case 'ł' -> to.append('l');
            case 'đ', 'ð' -> to.append('d');
            case 'ı' -> to.append('i');
            case 'ß' -> to.append("ss");
            case 'æ' -> to.append("ae");
            case 'œ' -> to.append("oe");
            case 'þ' -> to.append("th");
            default -> to.appendCodePoint(letter);
        }
    }
}

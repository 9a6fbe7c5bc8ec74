package dev.citegate.report.html;

import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.Manuscript;
import java.lang.Character.UnicodeScript;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.stream.Collectors;

/** What a browser has to be told of text in an East Asian script. */
final class Scripts {
    private static final int BLOCKS_SAMPLED = 40;

    /** A Han character says about as much as this many letters. */
    private static final int LETTERS_PER_HAN = 3;

    private Scripts() {}

    /** The language by which a browser picks the forms of Han characters; empty for text in other scripts. */
    static String language(Manuscript manuscript) {
        String sample = manuscript.blocks().stream()
                .limit(BLOCKS_SAMPLED)
                .map(Block::text)
                .collect(Collectors.joining());
        long han = count(sample, UnicodeScript.HAN);
        if (han == 0 || han * LETTERS_PER_HAN < count(sample, UnicodeScript.LATIN)) {
            return "";
        }
        if (count(sample, UnicodeScript.HANGUL) > han) {
            return "ko";
        }
        if (count(sample, UnicodeScript.HIRAGANA) * LETTERS_PER_HAN > han) {
            return "ja";
        }
        return encodable(sample, "Big5") > encodable(sample, "GB2312") ? "zh-Hant" : "zh-Hans";
    }

    /** Whether a line that ends in one character runs on to the other without a space. */
    static boolean join(char before, char after) {
        return (isUnspaced(before) && isUnspaced(after)) || isWideSign(before) || isWideSign(after);
    }

    private static boolean isUnspaced(char c) {
        UnicodeScript script = UnicodeScript.of(c);
        return script == UnicodeScript.HAN || script == UnicodeScript.HIRAGANA || script == UnicodeScript.KATAKANA;
    }

    private static boolean isWideSign(char c) {
        Character.UnicodeBlock block = Character.UnicodeBlock.of(c);
        return Character.UnicodeBlock.CJK_SYMBOLS_AND_PUNCTUATION.equals(block)
                || Character.UnicodeBlock.HALFWIDTH_AND_FULLWIDTH_FORMS.equals(block);
    }

    private static long count(String text, UnicodeScript script) {
        return text.codePoints().filter(c -> UnicodeScript.of(c) == script).count();
    }

    private static long encodable(String text, String charset) {
        CharsetEncoder encoder = Charset.forName(charset).newEncoder();
        return text.chars()
                .filter(c -> Character.isIdeographic(c) && encoder.canEncode((char) c))
                .count();
    }
}

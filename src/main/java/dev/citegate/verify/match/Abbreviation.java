package dev.citegate.verify.match;

import dev.citegate.lexicon.Languages;
import dev.citegate.lexicon.Lexicon;
import dev.citegate.text.Folding;
import java.util.List;

/** Whether two names of a venue have the same words in the same order, each in full or cut short. */
final class Abbreviation {

    /** From this many words in common, one more on either side is a variant: "Angew Chem Int Ed Engl". */
    private static final int LONG_NAME = 4;

    private static final int NO_WAY = Integer.MIN_VALUE / 2;

    private Abbreviation() {}

    static boolean isFiller(String word) {
        return Lexicon.VENUE_FILLER.has(word)
                || Lexicon.ORDINAL.has(word)
                || Lexicon.TENS.has(word)
                || Languages.isFunctionWord(word)
                || Character.isDigit(word.charAt(0))
                || word.endsWith("teenth");
    }

    static boolean fits(String a, String b) {
        List<String> first = words(a);
        List<String> second = words(b);
        // paired[i][j][spare]: the most telling words paired among the first i and j, passing over `spare` others.
        int[][][] paired = new int[first.size() + 1][second.size() + 1][2];
        for (int i = 0; i <= first.size(); i++) {
            for (int j = i == 0 ? 1 : 0; j <= second.size(); j++) {
                for (int spare = 0; spare < 2; spare++) {
                    int best = Math.max(
                            i == 0 ? NO_WAY : passOver(first.get(i - 1), paired[i - 1][j], spare),
                            j == 0 ? NO_WAY : passOver(second.get(j - 1), paired[i][j - 1], spare));
                    int pair = i == 0 || j == 0 ? NO_WAY : worth(first.get(i - 1), second.get(j - 1));
                    paired[i][j][spare] = pair < 0 ? best : Math.max(best, paired[i - 1][j - 1][spare] + pair);
                }
            }
        }
        int[] whole = paired[first.size()][second.size()];
        return whole[0] > 0 || whole[1] >= LONG_NAME;
    }

    /** A lone letter is never spare: it tells a journal's sections apart. */
    private static int passOver(String word, int[] before, int spare) {
        if (isFiller(word)) {
            return before[spare];
        }
        return spare == 1 && word.length() > 1 ? before[0] : NO_WAY;
    }

    private static int worth(String a, String b) {
        if (!shortens(a, b) && !shortens(b, a)) {
            return NO_WAY;
        }
        return isFiller(a) || isFiller(b) ? 0 : 1;
    }

    /** By its beginning, or by contraction as in "Natl" and "Jpn". A word such as "of" is short for nothing. */
    private static boolean shortens(String brief, String word) {
        if (brief.charAt(0) != word.charAt(0)
                || (Languages.isFunctionWord(brief) && brief.length() > 1 && !word.startsWith(brief))) {
            return false;
        }
        int at = 0;
        for (int i = 0; i < word.length() && at < brief.length(); i++) {
            at += word.charAt(i) == brief.charAt(at) ? 1 : 0;
        }
        return at == brief.length();
    }

    private static List<String> words(String name) {
        return FoldedWords.of(
                Folding.words(name.replace("'s", "s").replace("’s", "s")).replace(" u s a", " usa"));
    }
}

package dev.citegate.convert;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.text.Folding;
import dev.citegate.text.Scan;
import java.util.Collection;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.apache.commons.lang3.StringUtils;

/** Cuts titles short for citations, each no shorter than tells it from the others. */
final class ShortTitles {
    private static final int SHORT = 4;
    private static final int LONG = 8;

    private final NavigableSet<String> rivals = new TreeSet<>();

    /** @param titles those that a citation could be taken to mean */
    ShortTitles(Collection<String> titles) {
        titles.forEach(title -> rivals.add(key(title)));
    }

    /** Two titles with one key differ in nothing that a citation shows. */
    static String key(String title) {
        return Folding.words(String.join(" ", withoutArticle(title))) + " ";
    }

    /** The main title without its article; if that is long, its first phrase. */
    String of(String title) {
        String cut = cut(title);
        return title.startsWith(StringUtils.left(cut, 2)) ? cut : StringUtils.capitalize(cut);
    }

    private String cut(String title) {
        List<String> words = withoutArticle(title);
        String own = key(title);
        for (int end = usualEnd(words); end < words.size(); end++) {
            String cut = written(words.subList(0, end));
            String start = Folding.words(cut) + " ";
            if (isWhole(cut)
                    && !isJoint(words.get(end - 1))
                    && rivals.subSet(start, start + Character.MAX_VALUE).stream()
                            .allMatch(own::equals)) {
                return cut;
            }
        }
        return written(words);
    }

    private static List<String> withoutArticle(String title) {
        List<String> words = List.of(StringUtils.split(title.replaceAll("(?<=\\p{L})(：|—)", "$1 "), ' '));
        boolean article = words.size() > 2 && words.get(0).matches("(?i)an?|the");
        return words.subList(article ? 1 : 0, words.size());
    }

    private static int usualEnd(List<String> words) {
        int main = Scan.forward(1, words.size(), i -> !endsMainTitle(words.get(i - 1), words.get(i), i));
        for (int i = 2; i < main && main > SHORT; i++) {
            String before = words.get(i - 1);
            if (!isJoint(before) && (isJoint(words.get(i)) || before.endsWith(",") || i >= LONG)) {
                return i;
            }
        }
        return main;
    }

    /** One word before a dash or a bar is the name of a site. */
    private static boolean endsMainTitle(String word, String next, int count) {
        return ":：?—;".indexOf(word.charAt(word.length() - 1)) >= 0
                || (word.endsWith(".") && !Lexicon.isAbbreviation(word) && word.length() > 2)
                || next.startsWith("(")
                || (count > 1 && Folding.key(next).isEmpty() && !next.equals("&"));
    }

    /** A bar would end a table's cell, and a semicolon the cite. */
    private static String written(List<String> words) {
        String text = String.join(" ", words).replace("： ", "：").replace("— ", "—");
        return StringUtils.replaceChars(StringUtils.stripEnd(text, " ,;:：—–-|·…."), "|;", "–,");
    }

    private static boolean isJoint(String word) {
        return Lexicon.MINOR_WORD.matches(word)
                || Lexicon.PROSE_WORD.matches(word)
                || word.equalsIgnoreCase("using")
                || word.equals("&");
    }

    /** A cut must not fall within brackets or a quotation. */
    private static boolean isWhole(String cut) {
        return !Folding.key(cut).isEmpty()
                && StringUtils.countMatches(cut, '“') == StringUtils.countMatches(cut, '”')
                && StringUtils.countMatches(cut, '(') == StringUtils.countMatches(cut, ')')
                && StringUtils.countMatches(cut, '[') == StringUtils.countMatches(cut, ']')
                && StringUtils.countMatches(cut, '"') % 2 == 0
                && StringUtils.countMatches(cut, '‘') <= StringUtils.countMatches(cut, '’');
    }
}

package dev.citegate.verify.match;

import dev.citegate.catalog.CatalogRecord;
import dev.citegate.catalog.retraction.RetractionTitles;
import dev.citegate.text.Folding;
import dev.citegate.text.Passage;
import java.util.Arrays;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** How two titles relate. Case, diacritics, punctuation, a leading article and a missing subtitle do not count. */
public enum TitleMatch {
    SAME,
    /** One has a subtitle that the other lacks, which is weak evidence if what remains is short. */
    SAME_MAIN_TITLE,
    /** Most words are shared. */
    NEAR,
    /** The topic is shared. */
    LOOSE,
    DIFFERENT,
    /** One is missing, or they are in different scripts. */
    INCOMPARABLE;

    private static final double NEAR_SHARE = 0.7;
    private static final double LOOSE_SHARE = 0.45;
    private static final int MOST_PARTS = 8;
    private static final Pattern SUBTITLE = Pattern.compile("[:：?!—]|\\. | [-–(\\[]");
    private static final Set<String> ARTICLES = Set.of("the", "a", "an");
    /** A command of TeX that only sets a typeface; the others, such as those for Greek letters, are read as their names. */
    private static final Pattern TYPEFACE =
            Pattern.compile("\\\\(?:math[a-z]+|text[a-z]*|emph|rm|bf|it|cal|boldsymbol|operatorname)\\b");

    public static TitleMatch of(String cited, CatalogRecord record) {
        TitleMatch best = of(cited, record.work().title());
        for (String other : record.otherTitles()) {
            TitleMatch match = of(cited, other);
            best = match.compareTo(best) < 0 ? match : best;
        }
        return best;
    }

    static TitleMatch of(String cited, String marked) {
        String recorded = TYPEFACE.matcher(RetractionTitles.unstamped(marked)).replaceAll("");
        String citedKey = key(RetractionTitles.unstamped(cited));
        String recordedKey = key(recorded);
        if (citedKey.isEmpty() || recordedKey.isEmpty()) {
            return INCOMPARABLE;
        }
        if (citedKey.equals(recordedKey) || agreesAroundMaths(cited, recordedKey)) {
            return SAME;
        }
        if (isMainTitle(citedKey, recorded) || isMainTitle(recordedKey, cited)) {
            return SAME_MAIN_TITLE;
        }
        if (FoldedWords.isLatin(Folding.key(cited)) != FoldedWords.isLatin(Folding.key(recorded))) {
            return INCOMPARABLE;
        }
        double share = FoldedWords.overlap(cited, recorded);
        return share >= NEAR_SHARE ? NEAR : share >= LOOSE_SHARE ? LOOSE : DIFFERENT;
    }

    public boolean agrees() {
        return this == SAME || this == SAME_MAIN_TITLE;
    }

    /** The draft's maths and code are hidden from the parser, so they may stand for anything. */
    private static boolean agreesAroundMaths(String cited, String recordedKey) {
        int first = cited.indexOf(Passage.OBJECT);
        if (first < 0) {
            return false;
        }
        String[] pieces = StringUtils.split(cited, Passage.OBJECT);
        return recordedKey.startsWith(key(cited.substring(0, first)))
                && 2 * key(cited).length() > recordedKey.length()
                && Arrays.stream(pieces).map(TitleMatch::key).allMatch(recordedKey::contains);
    }

    private static boolean isMainTitle(String key, String whole) {
        return SUBTITLE.matcher(whole)
                .results()
                .limit(MOST_PARTS)
                .anyMatch(gap -> key(whole.substring(0, gap.start())).equals(key));
    }

    private static String key(String title) {
        String words = Folding.words(title.replace("&", " and "));
        String first = StringUtils.substringBefore(words, ' ');
        StringBuilder key = new StringBuilder(words.length());
        for (int at = ARTICLES.contains(first) ? first.length() : 0; at < words.length(); at++) {
            char c = words.charAt(at);
            if (c >= 'α' && c <= 'ω') {
                String name = StringUtils.substringAfterLast(Character.getName(c), ' ');
                key.append(name.toLowerCase(Locale.ROOT).replace("lamda", "lambda"));
            } else if (c != ' ') {
                key.append(c);
            }
        }
        return key.toString();
    }
}

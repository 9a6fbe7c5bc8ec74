package dev.citegate.claims;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.text.Folding;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * A number in a text.
 *
 * @param step the unit of its last digit that counts: 0.1 for 4.2, and 100 for 1,200
 * @param hedged whether it is given as an approximation or a bound
 */
record StatedNumber(String text, double value, double step, boolean percent, boolean hedged) {
    private static final String NOT_IN_A_WORD = "(?<![A-Za-z\\d.,]|[A-Za-z]-)";
    private static final String WHOLE_PART = "(\\d{1,3}(?:,\\d{3}){1,4}|\\d{1,12}|(?=\\.))";
    private static final String DECIMALS = "([.·]\\d{1,9})?";
    private static final String AFTER_A_DIGIT = "(?<=\\d)";
    private static final String PERCENT_SIGN = "( ?[%％]| per ?cent)?";
    private static final String NO_DIGIT_FOLLOWS = "(?!\\d)";
    private static final Pattern NUMBER =
            Pattern.compile(NOT_IN_A_WORD + WHOLE_PART + DECIMALS + AFTER_A_DIGIT + PERCENT_SIGN + NO_DIGIT_FOLLOWS);
    private static final Set<String> LABELS =
            Set.of("figure", "fig", "table", "section", "chapter", "equation", "version", "p", "pp", "page");
    private static final int LOOK_BACK = 16;
    private static final double LEEWAY = 0.15;
    private static final int SMALLEST_COUNT = 100;
    private static final int FIRST_YEAR = 1500;
    private static final int LAST_YEAR = 2100;

    /** All but those that label something, as in "Table 2". */
    static List<StatedNumber> in(String written) {
        String text = SpelledPercentages.inDigits(written);
        List<StatedNumber> figures = new ArrayList<>();
        for (Matcher number = NUMBER.matcher(text); number.find(); ) {
            String lead = text.substring(Math.max(0, number.start() - LOOK_BACK), number.start());
            String word = StringUtils.substringAfterLast(" " + Folding.words(lead), ' ');
            boolean compared = StringUtils.containsAny(StringUtils.right(lead, 2), "=<>");
            if (compared || !LABELS.contains(word)) {
                figures.add(of(number, Lexicon.HEDGE.has(word) || lead.endsWith("~")));
            }
        }
        return figures;
    }

    /** Whether a source would print it in digits and a reader would look for it: no year, and no small count. */
    boolean isStatistic() {
        boolean year = StringUtils.isNumeric(text) && value >= FIRST_YEAR && value <= LAST_YEAR;
        return percent || step < 1 || (value >= SMALLEST_COUNT && !year);
    }

    /** Whether it is another figure, rounded or turned from a proportion into a percentage. */
    boolean restates(StatedNumber other) {
        double theirs = percent && !other.percent && other.value < 1 ? other.value * 100 : other.value;
        double leeway = hedged && percent == other.percent ? LEEWAY * value : 0;
        boolean comparable = percent == other.percent || other.step < 1 || step < 1;
        return comparable && Math.abs(theirs - value) <= Math.max(leeway, step / 2 + Math.ulp(value));
    }

    private static StatedNumber of(Matcher number, boolean hedged) {
        String whole = number.group(1).replace(",", "");
        String decimals = number.group(2) == null ? "" : number.group(2).substring(1);
        boolean percent = number.group(3) != null;
        int zeros =
                percent ? 0 : whole.length() - StringUtils.stripEnd(whole, "0").length();
        double step = Math.pow(
                10, decimals.isEmpty() ? Math.min(zeros, Math.max(0, whole.length() - 2)) : -decimals.length());
        return new StatedNumber(
                number.group(), Double.parseDouble("0" + whole + "." + decimals), step, percent, hedged);
    }
}

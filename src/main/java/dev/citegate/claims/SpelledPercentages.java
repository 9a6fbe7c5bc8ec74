package dev.citegate.claims;

import dev.citegate.lexicon.Lexicon;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Reads "Forty-five percent", as style guides have it at the start of a sentence. */
final class SpelledPercentages {
    private static final List<String> SMALL = List.of(
            ("zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
                            + " seventeen eighteen nineteen")
                    .split(" ", -1));
    private static final Pattern SPELLED = Pattern.compile("(?i)\\b(?:(" + String.join("|", Lexicon.TENS.items())
            + ")[- ])?(?:(" + String.join("|", SMALL) + ") )?(?<=[a-z] )per ?cent\\b");

    private SpelledPercentages() {}

    /** The text with each of them in digits. */
    static String inDigits(String text) {
        return text.contains("percent") || text.contains("per cent")
                ? SPELLED.matcher(text).replaceAll(SpelledPercentages::digits)
                : text;
    }

    private static String digits(MatchResult match) {
        String tens = match.group(1);
        String small = match.group(2);
        if (tens == null && small == null) {
            return match.group();
        }
        return (tens == null ? 0 : 10 * Lexicon.TENS.number(tens.toLowerCase(Locale.ROOT)))
                + (small == null ? 0 : SMALL.indexOf(small.toLowerCase(Locale.ROOT))) + "%";
    }
}

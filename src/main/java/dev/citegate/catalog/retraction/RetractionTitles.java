package dev.citegate.catalog.retraction;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What titles say about retraction. */
public final class RetractionTitles {
    private static final String VERDICT = "(?:retracted|withdrawn)(?: article| chapter| paper)?";

    /** "RETRACTED ARTICLE: ", "[Retracted] ", or a word in capitals before a title that is not. */
    private static final Pattern LEADING = Pattern.compile("(?i)^(?:" + VERDICT + "\\s*+[:—–]|[(\\[]" + VERDICT
            + "[)\\]]:?|(?-i:REMOVED:|RETRACTED(?= \\p{Lu}\\p{Ll})))\\s*+");

    /** " [Retracted]", " (Retracted article. See vol. 4)" or " – RETRACTED". */
    private static final Pattern TRAILING = Pattern.compile(
            "(?i) ?(?:[(\\[]" + VERDICT + "(?:\\. see [^)\\]]*+)?[)\\]]|[—–-] (?-i:RETRACTED|WITHDRAWN))\\.?$");

    private static final Pattern NOTICE = Pattern.compile(
            "(?i)(?:retraction(?: note| notice)?(?: to| of| for)?\\s*+[:—–]|retraction (?:note|notice)\\b"
                    + "|notice of retraction|statement of retraction|(?:editorial )?expression of concern)");

    private RetractionTitles() {}

    /** The title as it was before the publisher stamped it. */
    public static String unstamped(String title) {
        return stampIn(title)
                .map(stamp -> title.substring(0, stamp.start()) + title.substring(stamp.end()))
                .orElse(title);
    }

    static Optional<String> stamp(String title) {
        return stampIn(title).map(stamp -> stamp.group().strip());
    }

    private static Optional<MatchResult> stampIn(String title) {
        Matcher leading = LEADING.matcher(title);
        if (leading.lookingAt()) {
            return Optional.of(leading);
        }
        String lowered = title.toLowerCase(Locale.ROOT);
        return lowered.contains("retracted") || lowered.contains("withdrawn")
                ? TRAILING.matcher(title).results().findFirst()
                : Optional.empty();
    }

    static boolean isOfNotice(String title) {
        return NOTICE.matcher(title).lookingAt();
    }
}

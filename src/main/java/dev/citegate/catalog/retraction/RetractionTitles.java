package dev.citegate.catalog.retraction;

import java.util.Optional;
import java.util.regex.Pattern;

/** What titles say about retraction. */
public final class RetractionTitles {
    private static final Pattern STAMP =
            Pattern.compile("(?i)^(?:(?:retracted(?: article| chapter)?|withdrawn)\\s*+:|\\[retracted])\\s*+");
    private static final Pattern NOTICE = Pattern.compile(
            "(?i)(?:retraction(?: note| notice)?(?: to| of| for)?\\s*+[:—–]|retraction (?:note|notice)\\b"
                    + "|notice of retraction|statement of retraction|(?:editorial )?expression of concern)");

    private RetractionTitles() {}

    /** The title as it was before the publisher put "RETRACTED:" in front. */
    public static String unstamped(String title) {
        return STAMP.matcher(title).replaceFirst("");
    }

    static Optional<String> stamp(String title) {
        return STAMP.matcher(title)
                .results()
                .findFirst()
                .map(stamp -> stamp.group().strip());
    }

    static boolean isOfNotice(String title) {
        return NOTICE.matcher(title).lookingAt();
    }
}

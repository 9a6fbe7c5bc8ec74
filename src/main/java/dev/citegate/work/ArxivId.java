package dev.citegate.work;

import java.time.YearMonth;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** arXiv identifiers: 2101.01234 since April 2007, and hep-th/9901001 before. */
public final class ArxivId {
    private static final String ID =
            "(\\d{4}\\.\\d{3,6}+|[a-z][a-z-]{1,12}+(?:\\.[a-z]{2})?/\\d{7})(?:v\\d{1,3}+)?(?!\\d)";
    private static final Pattern BARE = Pattern.compile(ID, Pattern.CASE_INSENSITIVE);
    private static final Pattern LABELLED = Pattern.compile(
            "(?:arxiv(?:\\.org/(?:abs|pdf|html)/|[:., ]{0,3}+(?:e-?prints?|preprint)?[:., ]{0,3}+)|\\babs/)" + ID,
            Pattern.CASE_INSENSITIVE);
    private static final YearMonth FIRST = YearMonth.of(1991, 1);
    private static final YearMonth NEW_SCHEME = YearMonth.of(2007, 4);
    private static final YearMonth FIVE_DIGITS = YearMonth.of(2015, 1);

    private ArxivId() {}

    /** The identifier that a text is, or names by label, link or DOI; without its version; or empty. */
    public static String in(String text) {
        Matcher bare = BARE.matcher(text.strip());
        if (bare.matches()) {
            return bare.group(1);
        }
        Matcher labelled = LABELLED.matcher(text);
        return labelled.find() ? labelled.group(1) : "";
    }

    /** As {@link #in}, for a label or link that names a version, as in "2101.01234v2"; otherwise empty. */
    public static String withVersion(String text) {
        return LABELLED.matcher(text)
                .results()
                .filter(found -> found.end() > found.end(1))
                .map(found -> text.substring(found.start(1), found.end()).toLowerCase(Locale.ROOT))
                .findFirst()
                .orElse("");
    }

    public static String address(String id) {
        return "https://arxiv.org/abs/" + id;
    }

    /** The month of submission that a bare identifier states, if it is a month. */
    public static Optional<YearMonth> submitted(String id) {
        if (!BARE.matcher(id).matches()) {
            return Optional.empty();
        }
        int start = id.indexOf('/') + 1;
        int year = Integer.parseInt(id, start, start + 2, 10);
        int month = Integer.parseInt(id, start + 2, start + 4, 10);
        int century = start > 0 && year > 90 ? 1900 : 2000;
        return month < 1 || month > 12 ? Optional.empty() : Optional.of(YearMonth.of(century + year, month));
    }

    /** Whether arXiv can have issued a bare identifier: its month exists, and its form is that of its time. */
    public static boolean isValid(String id) {
        return submitted(id).filter(month -> hasFormOf(month, in(id))).isPresent();
    }

    private static boolean hasFormOf(YearMonth month, String id) {
        if (id.contains("/")) {
            return !month.isBefore(FIRST) && month.isBefore(NEW_SCHEME);
        }
        int digits = id.length() - id.indexOf('.') - 1;
        return !month.isBefore(NEW_SCHEME) && digits == (month.isBefore(FIVE_DIGITS) ? 4 : 5);
    }
}

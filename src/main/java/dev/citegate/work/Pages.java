package dev.citegate.work;

import dev.citegate.text.Scan;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A page or a range of pages, as written.
 *
 * @param last empty for a single page; it may be shortened, as in 115–25
 */
public record Pages(String first, String last) {
    private static final Pattern FORM =
            Pattern.compile("\\s*+([\\p{Alnum}.]{1,24}+)(?:\\s*+[\\p{Pd}−]{1,3}+\\s*+([\\p{Alnum}.]{1,24}+))?\\s*+");
    private static final int MAX_DIGITS = 9;

    /** Reads "12", "12–19", "115-25" or "S3--S9". A list such as "1, 4–5" is no range. */
    public static Optional<Pages> parse(String text) {
        Matcher matcher = FORM.matcher(text);
        return matcher.matches()
                ? Optional.of(new Pages(matcher.group(1), Objects.requireNonNullElse(matcher.group(2), "")))
                : Optional.empty();
    }

    public boolean isRange() {
        return !last.isEmpty();
    }

    /** With the last page in full: 115–25 gives 115–125, and S115–25 gives S115–S125. */
    public Pages expanded() {
        int start = numberStart(first);
        boolean shortened = isRange() && numberStart(last) == 0 && start < first.length();
        if (!shortened) {
            return this;
        }
        return new Pages(first, first.substring(0, Math.max(start, first.length() - last.length())) + last);
    }

    /** The number of the first page, without a letter before it; empty for a Roman numeral. */
    public OptionalInt from() {
        return number(first);
    }

    /** The number of the last page in full, or of the only page. */
    public OptionalInt to() {
        return isRange() ? number(expanded().last) : from();
    }

    /** Whether the range ends before it starts, as 125–115 does and 115–25 does not. */
    public boolean runsBackwards() {
        return prefix(first).equals(prefix(expanded().last))
                && from().isPresent()
                && to().isPresent()
                && to().getAsInt() < from().getAsInt();
    }

    /** Whether this is a range, and cited pages start or end outside it. */
    public boolean excludes(Pages cited) {
        return isRange()
                && !runsBackwards()
                && IntStream.concat(cited.from().stream(), cited.to().stream())
                        .anyMatch(page -> page < from().orElse(0) || page > to().orElse(Integer.MAX_VALUE));
    }

    /** With an en dash. */
    public String display() {
        return isRange() ? first + "–" + last : first;
    }

    private static OptionalInt number(String page) {
        String digits = page.substring(numberStart(page));
        return digits.isEmpty() || digits.length() > MAX_DIGITS
                ? OptionalInt.empty()
                : OptionalInt.of(Integer.parseInt(digits));
    }

    private static String prefix(String page) {
        return page.substring(0, numberStart(page));
    }

    private static int numberStart(String page) {
        return Scan.before(page, page.length(), Character::isDigit);
    }
}

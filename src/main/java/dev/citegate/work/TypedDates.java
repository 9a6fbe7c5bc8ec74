package dev.citegate.work;

import dev.citegate.lexicon.Lexicon;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Dates as they are typed into the fields of a record. */
public final class TypedDates {
    private static final Pattern DATE =
            Pattern.compile("(?<!\\d)(\\d{4})(?!\\d)(?:[-/](\\d\\d?)(?!\\d)(?:[-/](\\d\\d?)(?!\\d))?)?");

    private TypedDates() {}

    /** The first date in a text such as "2020-05-03", "2020///", "May 2020" or "in press". */
    public static WorkDate read(String text) {
        Matcher date = DATE.matcher(text);
        if (date.find()) {
            return dated(number(date.group(1)), number(date.group(2)), number(date.group(3)));
        }
        if (Lexicon.NO_DATE.matches(text)) {
            return WorkDate.of(WorkDate.Kind.NO_DATE);
        }
        return Lexicon.IN_PRESS.matches(text) ? WorkDate.of(WorkDate.Kind.IN_PRESS) : WorkDate.ABSENT;
    }

    /** CSL and biblatex write seasons as months above 12. */
    static WorkDate dated(int year, int month, int day) {
        return month < 1 || month > 12 ? WorkDate.of(year) : WorkDate.of(year, month, day < 1 || day > 31 ? 0 : day);
    }

    private static int number(@Nullable String digits) {
        return digits == null ? 0 : Integer.parseInt(digits);
    }
}

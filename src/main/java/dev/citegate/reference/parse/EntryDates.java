package dev.citegate.reference.parse;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.reference.Field;
import dev.citegate.reference.token.EntryToken;
import dev.citegate.reference.token.EntryTokens;
import dev.citegate.reference.token.SentenceEnds;
import dev.citegate.work.WorkDate;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Recognises a date: "2020a", "2021, May 3", "3 May 2021", "Spring 2020", "1950/2020", "n.d.-b", "in press". */
final class EntryDates {
    /** A date, and the date of the original if it gives both. */
    record Found(int start, int end, WorkDate date, WorkDate original) {
        void writeTo(EntryTokens tokens, ParsedFields fields) {
            if (!fields.has(Field.DATE)) {
                fields.date(tokens.span(start, end), date);
            }
            if (!original.isAbsent()) {
                fields.work().originalDate(original);
            }
        }

        Found within(int from, int to) {
            return new Found(from, to, date, original);
        }

        boolean isBareYear() {
            return end == start + 1 && date.isDated();
        }
    }

    private record Day(int month, int day, int end) {}

    private static final WorkDate PENDING = WorkDate.of(WorkDate.Kind.IN_PRESS);
    private static final Pattern COPYRIGHT = Pattern.compile("c[12]\\d{3}");
    private static final int REPUBLIC_EPOCH = 1911;
    private static final int LAST_DAY = 31;
    private static final int SEPTEMBER = 9;

    private EntryDates() {}

    static Optional<Found> at(EntryTokens tokens, int start) {
        EntryToken first = tokens.at(start);
        if (first.isYear()) {
            return Optional.of(fromYear(tokens, start));
        }
        if (first.isNumber()
                && first.initial() == 'c'
                && COPYRIGHT.matcher(first.text()).matches()) {
            return Optional.of(new Found(
                    start, start + 1, WorkDate.of(Integer.parseInt(first.text().substring(1))), WorkDate.ABSENT));
        }
        if (tokens.partner(start) == start + 2
                && tokens.at(start + 1).isYear()
                && tokens.at(start + 3).isYear()
                && !tokens.at(start + 4).is("-")
                && !tokens.at(start - 1).isNumber()) {
            return Optional.of(new Found(start, start + 4, year(tokens.at(start + 3)), year(tokens.at(start + 1))));
        }
        if (first.isMark()) {
            return Optional.empty();
        }
        if (first.isHan()
                && first.isIn(Lexicon.REPUBLIC_ERA)
                && tokens.at(start + 1).isDigits()
                && tokens.at(start + 1).text().length() < 4) {
            return Optional.of(ofRepublic(tokens, start));
        }
        Day day = day(tokens, start);
        if (day != null) {
            int year = tokens.over(tokens.over(day.end, ","), "de");
            return tokens.at(year).isYear()
                    ? Optional.of(dated(start, year + 1, tokens.at(year), day))
                    : Optional.empty();
        }
        if (!first.isWord() && !first.isHan()) {
            return Optional.empty();
        }
        Optional<Found> undated = noDate(tokens, start);
        return undated.isPresent() ? undated : inPress(tokens, start);
    }

    static boolean isMonth(EntryToken token) {
        return token.isWord() && !token.is("set") && !token.is("out") && monthOf(token.key()) != null;
    }

    /** The Portuguese "set." and "out." are English words too, and count only among the other parts of a date. */
    static @Nullable Integer month(EntryTokens tokens, int at) {
        EntryToken token = tokens.at(at);
        if (!token.is("set") && !token.is("out")) {
            return monthOf(token.key());
        }
        boolean inDate = (tokens.at(at - 1).isMark(",/-") || tokens.at(at - 1).isDigits())
                && (tokens.at(at + 1).isMark("./;") || tokens.at(at + 1).isDigits());
        return inDate ? monthOf(token.key()) : null;
    }

    /** Past a month or day that stands without its year, as in "12 (May): 3–9", or {@link EntryTokens#NONE}. */
    static int dayEnd(EntryTokens tokens, int start) {
        Day day = day(tokens, start);
        return day == null ? EntryTokens.NONE : day.end;
    }

    private static Found fromYear(EntryTokens tokens, int start) {
        EntryToken year = tokens.at(start);
        EntryToken next = tokens.at(start + 1);
        if (next.is("/") && tokens.at(start + 2).isYear()) {
            return new Found(start, start + 3, year(tokens.at(start + 2)), year(year));
        }
        if (next.is("[")
                && tokens.at(start + 2).isYear()
                && tokens.at(start + 3).is("]")) {
            return new Found(start, start + 4, year(year), year(tokens.at(start + 2)));
        }
        Day day = next.is("年") ? hanDay(tokens, start + 2) : next.isMark("-/") ? isoDay(tokens, start + 2) : null;
        if (day == null) {
            day = day(tokens, tokens.over(start + 1, ","));
        }
        boolean opensTitle = day != null
                && day.end == start + 2
                && SentenceEnds.isPlainWord(tokens.at(day.end)); // "2012 Fall armyworm"
        return day == null || opensTitle || tokens.at(day.end).isYear()
                ? new Found(start, start + 1, year(year), WorkDate.ABSENT)
                : dated(start, day.end, year, day);
    }

    /** Taiwan counts years from 1912: 民國110年 is 2021. */
    private static Found ofRepublic(EntryTokens tokens, int start) {
        Day day = hanDay(tokens, tokens.over(start + 2, "年"));
        return new Found(
                start,
                day.end,
                WorkDate.of(REPUBLIC_EPOCH + tokens.at(start + 1).value(), day.month, day.day),
                WorkDate.ABSENT);
    }

    /** "May", "May 3", "3 May", "May–June", "May 3–5", "May 30–June 2". */
    private static @Nullable Day day(EntryTokens tokens, int start) {
        int at = start;
        int day = 0;
        if (isDay(tokens.at(at))) {
            day = tokens.at(at).value();
            at += tokens.at(at + 1).is("-") && isDay(tokens.at(at + 2)) ? 3 : 1;
            at = tokens.over(tokens.over(at, "."), "de");
        }
        Integer month = month(tokens, at);
        if (month == null) {
            return null;
        }
        at = monthEnd(tokens, at);
        if (day == 0 && isDay(tokens.at(at)) && !tokens.at(at + 1).isMark("(")) {
            day = tokens.at(at++).value();
        }
        if (tokens.at(at).isMark("-/") && month(tokens, at + 1) != null) {
            at = monthEnd(tokens, at + 1);
            at += day > 0 && isDay(tokens.at(at)) ? 1 : 0;
        } else if (tokens.at(at).is("-") && isDay(tokens.at(at + 1))) {
            at += 2;
        }
        return new Day(month, month == 0 ? 0 : day, at);
    }

    private static int monthEnd(EntryTokens tokens, int month) {
        boolean shortened =
                tokens.at(month).text().length() <= 4 && tokens.at(month + 1).is(".");
        return shortened
                        && (tokens.at(month + 2).isNumber()
                                || tokens.at(month + 2).isMark("-/,)"))
                ? month + 2
                : month + 1;
    }

    private static Day hanDay(EntryTokens tokens, int start) {
        if (!isDay(tokens.at(start)) || !tokens.at(start + 1).is("月")) {
            return new Day(0, 0, start);
        }
        boolean hasDay = isDay(tokens.at(start + 2)) && tokens.at(start + 3).is("日");
        return new Day(tokens.at(start).value(), hasDay ? tokens.at(start + 2).value() : 0, start + (hasDay ? 4 : 2));
    }

    private static @Nullable Day isoDay(EntryTokens tokens, int start) {
        return isDay(tokens.at(start)) && tokens.at(start + 1).isMark("-/") && isDay(tokens.at(start + 2))
                ? new Day(tokens.at(start).value(), tokens.at(start + 2).value(), start + 3)
                : null;
    }

    private static Optional<Found> noDate(EntryTokens tokens, int start) {
        int end = tokens.phraseEnd(start, Lexicon.NO_DATE);
        EntryToken first = tokens.at(start);
        boolean initials = first.isLetter()
                && first.isCapitalised()
                && !(tokens.at(start - 1).isMark("([") && tokens.at(end).isMark(")]-"));
        if (end == EntryTokens.NONE || initials) {
            return Optional.empty();
        }
        int letter = tokens.over(end, "-");
        boolean lettered = tokens.at(letter).isLetter() && !tokens.at(letter).spaced();
        WorkDate date = WorkDate.of(WorkDate.Kind.NO_DATE)
                .withSuffix(lettered ? tokens.at(letter).key() : "");
        return Optional.of(new Found(start, lettered ? letter + 1 : end, date, WorkDate.ABSENT));
    }

    private static Optional<Found> inPress(EntryTokens tokens, int start) {
        String second = tokens.at(start + 1).key();
        if (tokens.at(start).is("in") && second.startsWith("press-")) {
            return Optional.of(new Found(
                    start, start + 2, PENDING.withSuffix(second.substring("press-".length())), WorkDate.ABSENT));
        }
        int end = tokens.trim(start, tokens.phraseEnd(start, Lexicon.IN_PRESS), ".");
        return end == EntryTokens.NONE || tokens.at(end).isWord()
                ? Optional.empty()
                : Optional.of(new Found(start, end, PENDING, WorkDate.ABSENT));
    }

    private static Found dated(int start, int end, EntryToken year, Day day) {
        int month = day.month > 12 ? 0 : day.month;
        WorkDate date = WorkDate.of(year.value(), month, month == 0 ? 0 : day.day);
        return new Found(start, end, date.withSuffix(year(year).suffix()), WorkDate.ABSENT);
    }

    private static WorkDate year(EntryToken year) {
        return WorkDate.of(year.value()).withSuffix(year.text().substring(4));
    }

    private static boolean isDay(EntryToken token) {
        int digits = token.leadingDigits();
        int letters = token.text().length() - digits;
        return digits > 0
                && digits <= 2
                && (letters == 0 || letters == 2)
                && token.value() >= 1
                && token.value() <= LAST_DAY;
    }

    /** A season is month 0. Of two months that a hyphen makes one word, the first counts. */
    private static @Nullable Integer monthOf(String key) {
        int hyphen = key.indexOf('-');
        if (hyphen > 0) {
            return monthOf(key.substring(hyphen + 1)) == null ? null : monthOf(key.substring(0, hyphen));
        }
        int month = key.equals("set") ? SEPTEMBER : key.equals("out") ? SEPTEMBER + 1 : Lexicon.MONTH.number(key);
        return month > 0 || Lexicon.SEASON.has(key) ? month : null;
    }
}

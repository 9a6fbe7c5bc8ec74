package dev.citegate.citation.syntax;

import dev.citegate.work.WorkDate;
import java.util.Optional;
import java.util.Set;

/** Reads the dates of an author-date citation. */
public final class CitedDates {
    private static final int FIRST_YEAR = 1400;
    private static final int LAST_YEAR = 2099;
    /** The year before the first of the Republic of China, from which Taiwan counts. */
    private static final int REPUBLIC = 1911;

    private static final Set<String> PENDING = CitingWords.of("forthcoming submitted accepted");
    private static final Set<String> AFTER_IN = CitingWords.of("press prep preparation review");
    private static final Set<String> PRIVATE =
            CitingWords.of("communication communications comm commun com correspondence interview observation obs");
    private static final Set<String> CHINESE_UNDATED = CitingWords.of("無日期 无日期 未註明");
    private static final Set<String> CHINESE_IN_PRESS = CitingWords.of("付梓中 印刷中 出版中 排印中");
    private static final Set<String> CHINESE_PRIVATE = CitingWords.of("個人通訊 个人通讯 私人通訊 私人通信 个人通信");

    /**
     * A date and the tokens it takes.
     *
     * @param unpublished whether it marks a personal communication, which has no entry
     */
    public record Dated(int from, int to, WorkDate date, boolean unpublished) {}

    private CitedDates() {}

    /** The date that starts at a token. */
    public static Optional<Dated> at(Tokens t, int i) {
        if (t.isNumber(i)) {
            return isYear(t, i) ? year(t, i) : Optional.empty();
        }
        if (t.is(i, "[") && t.partner(i) == i + 2 && isYear(t, i + 1) && isYear(t, i + 3)) {
            return year(t, i + 3).map(reprint -> new Dated(i, reprint.to(), reprint.date(), false));
        }
        if (t.enclosing(i) == Tokens.NONE) {
            return Optional.empty();
        }
        return t.isHan(i) ? inChinese(t, i) : t.isWord(i) ? inWords(t, i) : Optional.empty();
    }

    /** One more date of the same names, as in "2020, 2021" and "2014a,b". */
    public static Optional<Dated> after(Tokens t, WorkDate last, int end) {
        int i = end;
        boolean nextLetter = t.isDash(i) && isLetter(t, i + 1);
        if (!t.is(i, ",，;；、&") && !t.key(i).equals("and") && !nextLetter) {
            return Optional.empty();
        }
        i += t.isComma(i) && t.key(i + 1).equals("and") ? 2 : 1;
        String letter = last.suffix();
        if (!letter.isEmpty() && isLetter(t, i) && t.text(i).compareTo(letter) > 0 && !t.is(i + 1, ".")) {
            return Optional.of(new Dated(i, i + 1, last.withSuffix(t.text(i)), false));
        }
        return at(t, i).filter(next -> t.isMark(next.to())
                || t.key(next.to()).equals("and")
                || t.key(next.to()).equals("for"));
    }

    public static boolean isYear(Tokens t, int i) {
        int number = t.length(i) == 4 ? t.number(i) : Tokens.NONE;
        return number >= FIRST_YEAR && number <= LAST_YEAR && !t.isRaised(i);
    }

    private static Optional<Dated> year(Tokens t, int from) {
        int last = t.is(from + 1, "/") && isYear(t, from + 2) ? from + 2 : from;
        WorkDate date = WorkDate.of(t.number(last));
        int to = last + 1;
        if (t.isJoined(to) && t.isWord(to)) {
            if (!isLetter(t, to) || t.is(to, "s")) {
                return Optional.empty();
            }
            date = date.withSuffix(t.text(to++));
        } else if (isLetter(t, to) && (t.is(to + 1, ");") || (t.is(to, "a") && t.isComma(to + 1)))) {
            date = date.withSuffix(t.text(to++));
        } else if (t.is(to, ".") && t.isJoined(to + 1) && t.isNumber(to + 1)) {
            return Optional.empty();
        }
        if (t.is(to, "年") && t.is(to + 1, ")）;；，")) {
            to++;
        }
        if (t.is(to, "[") && t.partner(to) == to + 2 && isYear(t, to + 1)) {
            to += 3;
        }
        return Optional.of(new Dated(from, to, date, false));
    }

    private static Optional<Dated> inWords(Tokens t, int i) {
        String word = t.key(i);
        if ((word.equals("n") || word.equals("s"))
                && t.is(i + 1, "./")
                && t.key(i + 2).equals("d")) {
            return lettered(t, i, t.pastPeriod(i + 3), WorkDate.Kind.NO_DATE);
        }
        if (word.equals("nd") && t.text(i).equals("nd") && t.isComma(i - 1)) {
            return lettered(t, i, i + 1, WorkDate.Kind.NO_DATE);
        }
        if (word.equals("no") && t.key(i + 1).equals("date")) {
            return lettered(t, i, i + 2, WorkDate.Kind.NO_DATE);
        }
        if (word.equals("in") && t.text(i + 1).startsWith("press-") && t.length(i + 1) == "press-a".length()) {
            WorkDate date =
                    WorkDate.of(WorkDate.Kind.IN_PRESS).withSuffix(t.key(i + 1).substring("press".length()));
            return Optional.of(new Dated(i, i + 2, date, false));
        }
        if ((word.equals("in") && t.isOneOf(i + 1, AFTER_IN))
                || (word.equals("under") && t.key(i + 1).equals("review"))
                || (word.equals("to") && t.key(i + 1).equals("appear"))) {
            return lettered(t, i, i + 2, WorkDate.Kind.IN_PRESS);
        }
        if (PENDING.contains(word) && t.isMark(i + 1)) {
            return lettered(t, i, i + 1, WorkDate.Kind.IN_PRESS);
        }
        boolean personal = (word.equals("personal") || word.equals("pers") || word.equals("private"))
                && t.isOneOf(t.pastPeriod(i + 1), PRIVATE);
        return personal || word.equals("unpublished") || word.equals("unpubl") ? unpublished(t, i) : Optional.empty();
    }

    private static Optional<Dated> inChinese(Tokens t, int i) {
        int number = t.is(i + 1, "國国") ? i + 2 : i + 1;
        if (t.is(i, "民") && t.number(number) > 0 && t.length(number) <= 3) {
            return Optional.of(new Dated(
                    i,
                    t.is(number + 1, "年") ? number + 2 : number + 1,
                    WorkDate.of(REPUBLIC + t.number(number)),
                    false));
        }
        if (i + 3 < t.size() && CHINESE_PRIVATE.contains(t.text(i, i + 4))) {
            return unpublished(t, i);
        }
        String word = t.text(i, Math.min(i + 3, t.size()));
        if (CHINESE_UNDATED.contains(word)) {
            return lettered(t, i, i + 3, WorkDate.Kind.NO_DATE);
        }
        return CHINESE_IN_PRESS.contains(word) ? lettered(t, i, i + 3, WorkDate.Kind.IN_PRESS) : Optional.empty();
    }

    /** The words "personal communication" with the day that follows them. */
    private static Optional<Dated> unpublished(Tokens t, int from) {
        int limit = Math.min(t.partner(t.enclosing(from)), from + 16);
        WorkDate date = WorkDate.ABSENT;
        int to = from;
        for (; to < limit && !t.isSemicolon(to); to++) {
            date = isYear(t, to) ? WorkDate.of(t.number(to)) : date;
        }
        return Optional.of(new Dated(from, to, date, true));
    }

    private static Optional<Dated> lettered(Tokens t, int from, int to, WorkDate.Kind kind) {
        int letter = t.isDash(to) ? to + 1 : to;
        return Optional.of(
                isLetter(t, letter) && t.isJoined(letter)
                        ? new Dated(from, letter + 1, WorkDate.of(kind).withSuffix(t.text(letter)), false)
                        : new Dated(from, to, WorkDate.of(kind), false));
    }

    private static boolean isLetter(Tokens t, int i) {
        return t.is(i, "abcdefghijklmnopqrstuvwxyz");
    }
}

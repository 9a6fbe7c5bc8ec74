package dev.citegate.citation.syntax;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.work.WorkDate;
import java.util.Optional;

/** Reads the dates of an author-date citation. */
public final class CitedDates {
    private static final int FIRST_YEAR = 1400;
    private static final int LAST_YEAR = 2099;
    /** The year before the first of the Republic of China, from which Taiwan counts. */
    private static final int REPUBLIC = 1911;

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
        return t.enclosing(i) == Tokens.NONE || t.isMark(i) ? Optional.empty() : inWords(t, i);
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
        int era = t.phraseEnd(i, Lexicon.REPUBLIC_ERA);
        if (era > i && t.number(era) > 0 && t.length(era) <= 3) {
            int to = t.is(era + 1, "年") ? era + 2 : era + 1;
            return Optional.of(new Dated(i, to, WorkDate.of(REPUBLIC + t.number(era)), false));
        }
        if (t.phraseEnd(i, Lexicon.PRIVATE_SOURCE) > i) {
            return unpublished(t, i);
        }
        boolean unstopped = t.text(i).equals("nd") && t.isComma(i - 1);
        int pending = Math.max(t.phraseEnd(i, Lexicon.IN_PRESS), t.phraseEnd(i, Lexicon.UNPUBLISHED));
        return lettered(t, i, unstopped ? i + 1 : t.phraseEnd(i, Lexicon.NO_DATE), WorkDate.Kind.NO_DATE)
                .or(() -> lettered(t, i, pending, WorkDate.Kind.IN_PRESS));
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

    /** One word alone is prose unless punctuation follows, and capitals such as "B. R." are initials unless they end the cite. */
    private static Optional<Dated> lettered(Tokens t, int from, int to, WorkDate.Kind kind) {
        boolean initials = t.length(from) == 1 && t.isCapitalised(from) && !t.is(to, ");]");
        if (to == from || initials || isYear(t, to) || (to == from + 1 && !t.isMark(to))) {
            return Optional.empty();
        }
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

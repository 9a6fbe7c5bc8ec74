package dev.citegate.reference.parse;

import static dev.citegate.reference.token.EntryTokens.NONE;

import dev.citegate.reference.token.EntryToken;
import dev.citegate.reference.token.EntryTokens;
import java.util.Optional;

/** Finds the run of numbers that marks a journal article, such as "12(3), 45–67" or "2020;12:45". */
final class JournalNumbers {
    private static final int MAX_JOURNAL = 16;
    private static final int MAX_ISSUE = 8;

    private JournalNumbers() {}

    /** Where the last run starts that gives a volume and something more, or {@link EntryTokens#NONE}. */
    static int start(EntryTokens tokens, int from) {
        int limit = Math.min(tokens.size(), from + EntryParser.MAX_TOKENS_AFTER_NAMES);
        for (int end = limit; end > from; end--) {
            int start = end;
            while (start > from && continuesRun(tokens, start - 1)) {
                start = closesIssue(tokens, start - 1) ? Math.max(from, tokens.partner(start - 1)) : start - 1;
            }
            int first = firstOfRun(tokens, start, end);
            if (first < end && givesVolume(tokens, first, end)) {
                return first;
            }
            end = start;
        }
        return NONE;
    }

    /** Whether the italics here are followed at once by volume and pages, and so are no title. */
    static boolean isItalicJournal(EntryTokens tokens, int start) {
        int numbers = tokens.at(start).italic() ? start(tokens, start) : NONE;
        return numbers > start
                && numbers < start + MAX_JOURNAL
                && numbers <= tokens.skip(tokens.italicEnd(start), ".,")
                && tokens.count(numbers, tokens.size(), token -> Numbering.isFigure(token) && !token.isYear()) > 1
                && tokens.count(numbers, tokens.size(), token -> token.isWord() && !isNumeric(token)) == 0;
    }

    /** A name may end in a year, which shows when the date follows: "J Rest (2003). 2021;61:4", "REST 2020. 2021:4–9". */
    static boolean isPartOfName(EntryTokens tokens, int at) {
        boolean year = tokens.partner(at) == at + 2
                ? tokens.at(at + 1).isYear()
                : tokens.at(at).isYear() && tokens.at(at - 1).isWord();
        int period = tokens.next(at);
        return year
                && tokens.at(period).is(".")
                && tokens.at(period + 1).isYear()
                && !tokens.at(period + 2).is("-");
    }

    static boolean isNumeric(EntryToken token) {
        return token.isMark()
                ? token.isMark(".,;:()-/°+")
                : Numbering.isFigure(token) || Numbering.isLabel(token) || EntryDates.isMonth(token);
    }

    /** An issue may be named in any words: "42(Web Server issue)". */
    private static boolean closesIssue(EntryTokens tokens, int close) {
        int open = tokens.partner(close);
        return open != NONE
                && open < close
                && close - open < MAX_ISSUE
                && !tokens.at(open).spaced()
                && tokens.at(open - 1).isDigits();
    }

    private static boolean continuesRun(EntryTokens tokens, int at) {
        EntryToken token = tokens.at(at);
        if (isNumeric(token) || EntryDates.month(tokens, at) != null) {
            return true;
        }
        EntryToken before = tokens.at(at - 1);
        boolean labelled = Numbering.isLabel(before) || (before.is(".") && Numbering.isLabel(tokens.at(at - 2)));
        boolean issue = before.is("(") && !before.spaced() && tokens.at(at - 2).isNumber();
        return token.isWord()
                && (issue
                        || (labelled && !tokens.at(at + 1).is(".") && (token.isLetter() || Numbering.isRoman(token))));
    }

    /** A run starts with a number, a date or a label, and not within a word such as "COVID-19". */
    private static int firstOfRun(EntryTokens tokens, int start, int end) {
        for (int at = start; at < end; at++) {
            EntryToken token = tokens.at(at);
            boolean opens = token.is("(")
                    ? tokens.at(at + 1).isNumber() || EntryDates.isMonth(tokens.at(at + 1))
                    : (token.spaced() || tokens.at(at - 1).isMark(".,;")) && opensRun(tokens, at);
            if (opens && !isPartOfName(tokens, at)) {
                return at;
            }
        }
        return end;
    }

    private static boolean opensRun(EntryTokens tokens, int at) {
        return !tokens.at(at).isMark()
                && (Numbering.isFigure(tokens.at(at))
                        || Numbering.labelled(tokens, at).isPresent()
                        || EntryDates.at(tokens, at).isPresent());
    }

    /** Within running text it takes three numbers to be sure, and at the end of the entry two. */
    private static boolean givesVolume(EntryTokens tokens, int start, int end) {
        int parts = 0;
        boolean volume = false;
        boolean dated = false;
        for (int at = start; at < end; ) {
            EntryToken token = tokens.at(at);
            Optional<EntryPart> label = Numbering.labelled(tokens, at);
            Optional<EntryDates.Found> date = dated ? Optional.empty() : dateInRun(tokens, at);
            if (label.isPresent()) {
                volume |= Numbering.labelsVolumeOrIssue(token);
                parts += Numbering.labelsVolumeOrIssue(token) && end < tokens.size() && parts > 0 ? 2 : 1;
                at = label.get().end();
            } else if (date.isPresent()) {
                dated = true;
                parts++;
                at = date.get().end();
            } else if (Numbering.isFigure(token)) {
                volume |= canBeVolume(tokens, at);
                parts++;
                at = Numbering.rangeEnd(tokens, at);
            } else {
                at++;
            }
        }
        boolean last = end >= tokens.size();
        return volume && parts > (!last ? 2 : tokens.at(start - 1).is(",") || followsName(tokens, start) ? 0 : 1);
    }

    /** Whether a short sentence ends in this number, as "Int J Rest 21" does. */
    private static boolean followsName(EntryTokens tokens, int number) {
        int period = number - 1;
        while (period > 0 && tokens.at(period).isWord() && number - period <= MAX_ISSUE) {
            period--;
        }
        return tokens.at(number).isDigits()
                && period < number - 1
                && tokens.at(period).is(".")
                && tokens.at(period - 1).isWord()
                && !tokens.at(period - 1).isLetter()
                && !tokens.at(period - 1).is("al")
                && !Numbering.isLabel(tokens.at(number - 1));
    }

    /** Not a page, nor the length of a book. With a letter before it, as in "D66, 4–9", pages must follow. */
    private static boolean canBeVolume(EntryTokens tokens, int at) {
        if (tokens.at(at + 1).is("-") || tokens.at(at - 1).is(":") || Numbering.isLength(tokens, at + 1)) {
            return false;
        }
        return tokens.at(at).leadingDigits() > 0 || Numbering.precedesPages(tokens, at + 1);
    }

    /** In "1863(2)" and "1863:57" the number is a volume. */
    private static Optional<EntryDates.Found> dateInRun(EntryTokens tokens, int at) {
        Optional<EntryDates.Found> date = EntryDates.at(tokens, at);
        return date.isPresent() && date.get().isBareYear() && tokens.at(at + 1).isMark("-(:") ? Optional.empty() : date;
    }
}

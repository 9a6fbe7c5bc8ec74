package dev.citegate.manuscript;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import dev.citegate.text.Scan;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.List;

/** Parts a passage into sentences, without stopping at abbreviations, initials or periods within brackets. */
public final class Sentences {

    private static final String CLOSERS = "\"'”’»)]」』）】";
    private static final int LONGEST_ASIDE = 400;
    private static final int LONGEST_WORD = 12;

    private Sentences() {}

    /** The sentences as indexes into the passage's text. A note call or raised number after the period is part of it. */
    public static List<Span> of(Passage passage) {
        String text = passage.text();
        List<Span> sentences = new ArrayList<>();
        int start = skipSpaces(text, 0);
        int at = start;
        char[] chars = text.toCharArray();
        while (at < chars.length) {
            char c = chars[at];
            boolean fullWidth = c == '。' || c == '！' || c == '？';
            if (c == '(' || c == '[' || c == '（') {
                at = endOfAside(text, at);
            } else if (fullWidth || c == '.' || c == '!' || c == '?') {
                int end = endOfTail(passage, at + 1);
                if (fullWidth || endsSentence(text, at, end)) {
                    sentences.add(new Span(start, end));
                    start = skipSpaces(text, end);
                }
                at = end;
            } else {
                at++;
            }
        }
        if (start < text.length()) {
            sentences.add(new Span(start, text.length()));
        }
        return sentences;
    }

    /** Skips a bracketed aside, up to its last character, which may be the period of a whole sentence. */
    private static int endOfAside(String text, int open) {
        char opener = text.charAt(open);
        char closer = opener == '(' ? ')' : opener == '[' ? ']' : '）';
        int limit = Math.min(text.length(), open + LONGEST_ASIDE);
        for (int at = open + 1; at < limit && text.charAt(at) != opener; at++) {
            if (text.charAt(at) == closer) {
                return Math.max(open + 1, at - 1);
            }
        }
        return open + 1;
    }

    private static int endOfTail(Passage passage, int from) {
        String text = passage.text();
        int at = from;
        while (at < text.length()) {
            char c = text.charAt(at);
            int numbers = c == '[' ? endOfNumbers(text, at) : at;
            if (numbers > at) {
                at = numbers;
            } else if (CLOSERS.indexOf(c) >= 0
                    || ".!?⁰¹²³⁴⁵⁶⁷⁸⁹⁻˒".indexOf(c) >= 0
                    || passage.has(Mark.SUPERSCRIPT, at)
                    || passage.has(Mark.NOTE_CALL, at)) {
                at++;
            } else {
                break;
            }
        }
        return at;
    }

    private static int endOfNumbers(String text, int open) {
        int at = Scan.past(text, open + 1, "0123456789,–- ");
        return text.startsWith("]", at) ? at + 1 : open;
    }

    private static boolean endsSentence(String text, int stop, int end) {
        int next = skipSpaces(text, end);
        if (next == text.length()) {
            return true;
        }
        char following = text.charAt(next);
        if (next == end || Character.isLowerCase(following)) {
            return false;
        }
        if (following == '(' && "\"”’".indexOf(text.charAt(end - 1)) >= 0) {
            return false; // The citation of a quotation.
        }
        if (text.charAt(stop) != '.') {
            return true;
        }
        String word = wordBefore(text, stop);

        if (Lexicon.CLOSING_ABBREVIATION.matches(word)) {
            return Character.isUpperCase(following);
        }
        boolean initial = !word.isEmpty()
                && Character.isUpperCase(word.charAt(word.length() - 1))
                && (word.length() == 1 || word.charAt(word.length() - 2) == '.');
        if (initial) {
            return end > stop + 1 || Lexicon.SENTENCE_OPENER.matches(wordAt(text, next));
        }
        return !Lexicon.isAbbreviation(word);
    }

    private static String wordBefore(String text, int end) {
        int start = end;
        while (start > Math.max(0, end - LONGEST_WORD)
                && (Character.isLetterOrDigit(text.charAt(start - 1)) || text.charAt(start - 1) == '.')) {
            start--;
        }
        return text.substring(start, end);
    }

    private static String wordAt(String text, int start) {
        return text.substring(start, Scan.past(text, start, Character::isLetter));
    }

    private static int skipSpaces(String text, int from) {
        return Scan.past(text, from, c -> Character.isSpaceChar(c) || c == '\t');
    }
}

package dev.citegate.reference.token;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Cuts a passage into words, numbers and marks. */
public final class EntryTokenizer {
    /** Hyphens and apostrophes, which do not end a word. */
    private static final String JOINERS = "-‐‑'’ʼ´";

    private static final String WIDE = "，、。．：；？！（）［］【】〔〕＆";
    private static final String NARROW = ",,..:;?!()[][][]&";

    /** Chinese has no spaces, so the few words that give an entry its structure are cut out by name. */
    private static final List<String> HAN_OPENINGS = chinese(Lexicon.CONTAINER_LEAD_IN, Lexicon.AVAILABLE);

    private static final List<String> HAN_ENDINGS = chinese(Lexicon.EDITOR, Lexicon.TRANSLATOR, Lexicon.ET_AL);

    private static final int LONGEST_HAN_NAME = 4;

    /** One string for each ASCII character, since a third of all tokens are such marks. */
    private static final String[] ASCII = IntStream.rangeClosed(0, Byte.MAX_VALUE)
            .mapToObj(Character::toString)
            .toArray(String[]::new);

    private final String text;
    private final char[] chars;
    private final BitSet italic = new BitSet();
    private final List<EntryToken> tokens;
    private boolean spaced = true;

    private EntryTokenizer(Passage passage) {
        text = passage.text();
        chars = text.toCharArray();
        tokens = new ArrayList<>(chars.length / 3);
        for (Span stretch : passage.stretches(Mark.ITALIC)) {
            italic.set(stretch.start(), stretch.end());
        }
    }

    public static EntryTokens tokens(Passage passage) {
        EntryTokenizer tokenizer = new EntryTokenizer(passage);
        for (int at = 0; at < tokenizer.chars.length; ) {
            at = tokenizer.next(at);
        }
        return new EntryTokens(passage.text(), tokenizer.tokens);
    }

    private int next(int at) {
        char c = chars[at];
        if (isAsciiLetter(c) || isAsciiDigit(c)) {
            return word(at);
        }
        if (isLoneMark(at)) {
            int end = add(EntryToken.Kind.MARK, ASCII[c], ASCII[c], at);
            spaced = c != '(' && c != '/' && lacksSpace(at);
            return end;
        }
        if (c == '№') {
            return add(EntryToken.Kind.WORD, "№", "№", at);
        }
        if (c == ' '
                || Character.isWhitespace(c)
                || Character.isSpaceChar(c)
                || Character.getType(c) == Character.FORMAT) {
            spaced = true;
            return at + 1;
        }
        if (isHan(at)) {
            return han(at);
        }
        return Character.isLetterOrDigit(c) ? word(at) : mark(at);
    }

    /** Chinese lists leave out the space after a mark, in their Latin entries too: "Li K,Park J.Naps[J].Rest,2020". */
    private boolean lacksSpace(int mark) {
        if (isHan(mark + 1) || (mark > 0 && (isHan(mark - 1) || (chars[mark - 1] == ']' && chars[mark] == '.')))) {
            return true;
        }
        boolean beforeWord = mark + 2 < chars.length
                && Character.isUpperCase(chars[mark + 1])
                && Character.isLowerCase(chars[mark + 2]);
        return beforeWord && chars[mark] == '.' && text.indexOf("].", mark) > 0;
    }

    private int word(int start) {
        int end = start;
        boolean digit = false;
        boolean small = true;
        for (; end < chars.length; end++) {
            char c = chars[end];
            if (c >= 'a' && c <= 'z') {
                continue;
            }
            if (isAsciiDigit(c)) {
                digit = true;
            } else if (isAsciiLetter(c)) {
                small = false;
            } else if (c == ' ' || c == ',' || c == '.' || !(isWordPart(end) || (!digit && joinsLetters(end)))) {
                break;
            } else {
                small = false;
                digit |= Character.isDigit(c);
            }
        }
        String word = text.substring(start, end);
        return add(
                digit ? EntryToken.Kind.NUMBER : EntryToken.Kind.WORD,
                word,
                small ? word : word.toLowerCase(Locale.ROOT),
                start);
    }

    /** Whether it is one of the commonest marks, which is its own key and starts no longer one. */
    private boolean isLoneMark(int at) {
        return switch (chars[at]) {
            case ',', ':', ';', '(', ')', '/' -> true;
            case '.' -> at + 2 >= chars.length || chars[at + 2] != '.';
            default -> false;
        };
    }

    private int han(int start) {
        int end = start;
        while (isHan(end) && (end == start || !partsNames(start, end))) {
            end++;
        }
        boolean alone =
                partsNames(start, start) || (chars[start] == '卷' && start > 0 && Character.isDigit(chars[start - 1]));
        String word = alone ? text.substring(start, start + 1) : firstHanWord(text.substring(start, end));
        return add(EntryToken.Kind.HAN, word, word, start);
    }

    /** "And" parts two names after a person's or a body's; elsewhere it stands within one. */
    private boolean partsNames(int start, int at) {
        return (chars[at] == '與' || chars[at] == '与')
                && (at - start <= LONGEST_HAN_NAME || Lexicon.BODY_ENDING.has(text.substring(at - 1, at)));
    }

    /** The longest first. */
    private static List<String> chinese(Lexicon... lists) {
        return Stream.of(lists)
                .flatMap(list -> list.in("zh").items().stream())
                .sorted(Comparator.comparing(String::length).reversed())
                .toList();
    }

    private static String firstHanWord(String run) {
        for (String opening : HAN_OPENINGS) {
            if (run.startsWith(opening)) {
                return opening;
            }
        }
        for (String ending : HAN_ENDINGS) {
            if (run.endsWith(ending)) {
                return run.equals(ending) ? run : run.substring(0, run.length() - ending.length());
            }
        }
        return run;
    }

    private int mark(int start) {
        char c = chars[start];
        int end = start + 1;
        int wide = WIDE.indexOf(c);
        char plain = wide >= 0 ? NARROW.charAt(wide) : c;
        if (isDash(c)) {
            plain = '-';
            while (end < text.length() && isDash(chars[end])) {
                end++;
            }
        } else if (text.startsWith("``", start) || text.startsWith("''", start) || text.startsWith("’’", start)) {
            plain = c == '`' ? '“' : '"';
            end++;
        } else if (text.startsWith("...", start) || text.startsWith(". . .", start)) {
            boolean afterInitial = !spaced && (text.startsWith("....", start) || text.startsWith(". . . .", start));
            plain = afterInitial ? '.' : '…';
            end += afterInitial ? 0 : chars[end] == '.' ? 2 : 4;
        }
        if (plain == '-'
                && spaced
                && start > 1
                && chars[start - 2] == '.'
                && text.startsWith(" ", end)
                && start > text.indexOf(' ') + 1) {
            return end; // GOST and ISBD put a dash between the parts of an entry: "Rest. – 2020. – Vol. 3"
        }
        spaced |= wide >= 0 && (plain == '(' || plain == '[');
        add(EntryToken.Kind.MARK, text.substring(start, end), String.valueOf(plain), start);
        spaced = wide >= 0;
        return end;
    }

    private int add(EntryToken.Kind kind, String word, String key, int start) {
        int digits = 0;
        while (kind == EntryToken.Kind.NUMBER && digits < word.length() && Character.isDigit(chars[start + digits])) {
            digits++;
        }
        tokens.add(new EntryToken(
                kind, word, key, key.charAt(0), digits, start, start + word.length(), spaced, italic.get(start)));
        spaced = false;
        return start + word.length();
    }

    private boolean isWordPart(int at) {
        if (at >= text.length() || isHan(at)) {
            return false;
        }
        char c = chars[at];
        return Character.isLetterOrDigit(c)
                || Character.getType(c) == Character.NON_SPACING_MARK
                || (Character.getType(c) == Character.FORMAT
                        && at + 1 < chars.length
                        && Character.isLowerCase(chars[at + 1]));
    }

    private boolean joinsLetters(int at) {
        return JOINERS.indexOf(chars[at]) >= 0 && isWordPart(at + 1) && Character.isLetter(chars[at + 1]);
    }

    private boolean isHan(int at) {
        if (at >= text.length() || chars[at] < '\u2E80') {
            return false;
        }
        char c = chars[at];
        return Character.isIdeographic(
                Character.isLowSurrogate(c) ? text.codePointBefore(at + 1) : text.codePointAt(at));
    }

    private static boolean isAsciiLetter(char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    }

    private static boolean isAsciiDigit(char c) {
        return c >= '0' && c <= '9';
    }

    private static boolean isDash(char c) {
        return c == '−' || c == '─' || c == '_' || Character.getType(c) == Character.DASH_PUNCTUATION;
    }
}

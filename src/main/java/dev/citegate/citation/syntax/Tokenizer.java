package dev.citegate.citation.syntax;

import dev.citegate.citation.syntax.Token.Kind;
import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;

/** Splits a passage into tokens and pairs its brackets. A superscript always starts a token, and so does its end. */
final class Tokenizer {
    private static final String OPENERS = "(（[〔【［";
    private static final String CLOSERS = ")）]〕】］";
    private static final String RAISED_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
    private static final String RAISED_MARKS = "⁻⁽⁾˒";
    private static final String WORD_JOINERS = "-‐‑'’ʼ´\u00AD";
    private static final char FIRST_HAN = '\u2E80';
    /** No citation has more tokens, and the bound keeps work on nested brackets linear. */
    private static final int LONGEST_BRACKET = 600;

    private final char[] text;
    private final BitSet boldEnds = new BitSet();
    private final BitSet italicEnds = new BitSet();
    private final List<Token> tokens = new ArrayList<>();
    private final Deque<Integer> open = new ArrayDeque<>();
    private int innermost = Tokens.NONE;

    private Tokenizer(String text) {
        this.text = text.toCharArray();
    }

    static Token[] split(Passage passage) {
        Tokenizer tokenizer = new Tokenizer(passage.text());
        passage.stretches(Mark.BOLD).forEach(bold -> tokenizer.boldEnds.set(bold.end()));
        passage.stretches(Mark.ITALIC).forEach(italic -> tokenizer.italicEnds.set(italic.end()));
        int done = 0;
        for (Span raised : passage.stretches(Mark.SUPERSCRIPT)) {
            tokenizer.split(done, raised.start(), false);
            tokenizer.split(raised.start(), raised.end(), true);
            done = raised.end();
        }
        tokenizer.split(done, passage.length(), false);
        return tokenizer.tokens.toArray(Token[]::new);
    }

    /** The value of a plain or raised digit. */
    static int digit(char c) {
        return isRaisedDigit(c) ? RAISED_DIGITS.indexOf(c) : Character.digit(c, 10);
    }

    private void split(int from, int to, boolean raised) {
        int start = from;
        while (start < to) {
            char c = text[start];
            if (c == ' ') {
                start++;
            } else if (isSmallAscii(c) || isLetter(c)) {
                start = addWord(start, to, raised);
            } else if (Character.isDigit(c) || isRaisedDigit(c)) {
                start = add(Kind.NUMBER, start, numberEnd(start, to), raised || isRaisedDigit(c));
            } else if (c <= ' ' || Character.isSpaceChar(c) || Character.getType(c) == Character.FORMAT) {
                start++;
            } else {
                start = addSymbol(start, raised || RAISED_MARKS.indexOf(c) >= 0);
            }
        }
    }

    private int addSymbol(int start, boolean raised) {
        int c = Character.codePointAt(text, start);
        int index = tokens.size();
        int opener = CLOSERS.indexOf(c) >= 0 ? close(text[start]) : Tokens.NONE;
        int end = add(
                c >= FIRST_HAN && Character.isIdeographic(c) ? Kind.HAN : Kind.MARK,
                start,
                start + Character.charCount(c),
                raised);
        if (opener != Tokens.NONE && index - opener <= LONGEST_BRACKET) {
            tokens.get(opener).partner = index;
            tokens.get(index).partner = opener;
        } else if (OPENERS.indexOf(c) >= 0) {
            open.push(innermost);
            innermost = index;
        }
        return end;
    }

    /** The bracket that a closer pairs with. A round one also ends a square one left open, as in "(on [0, 1))". */
    private int close(char closer) {
        int opener = innermost;
        if (opener == Tokens.NONE) {
            return opener;
        }
        boolean round = closer == ')' || closer == '）';
        boolean alike = round == (tokens.get(opener).only == '(' || tokens.get(opener).only == '（');
        if (alike || round) {
            innermost = open.pop();
        }
        return alike ? opener : Tokens.NONE;
    }

    private int add(Kind kind, int start, int end, boolean raised) {
        Token token = new Token(kind, start, end, end == start + 1 ? text[start] : 0, raised);
        token.enclosing = innermost;
        tokens.add(token);
        return end;
    }

    private int numberEnd(int start, int limit) {
        boolean plain = Character.isDigit(text[start]);
        int end = start + 1;
        while (end < limit && (plain ? Character.isDigit(text[end]) : isRaisedDigit(text[end]))) {
            end++;
        }
        return end;
    }

    private int addWord(int start, int limit, boolean raised) {
        boolean capitalised = false;
        int end = start;
        do {
            capitalised |= !isSmallAscii(text[end]) && Character.isUpperCase(text[end]);
            end++;
        } while (end < limit && (isSmallAscii(text[end]) || (text[end] != ' ' && continuesWord(end, limit))));
        add(Kind.WORD, start, end, raised);
        tokens.get(tokens.size() - 1).capitalised = capitalised;
        return end;
    }

    /** A hyphen or apostrophe within a word joins it, but not to a possessive, the letter of "in press-a", or a number after bold. */
    private boolean continuesWord(int index, int limit) {
        char c = text[index];
        if (Character.isDigit(c)) {
            return !boldEnds.get(index);
        }
        if (isLetter(c) || Character.getType(c) == Character.NON_SPACING_MARK) {
            // An export often loses the space after italics: "*sensu*Ito".
            return !(Character.isUpperCase(c) && Character.isLowerCase(text[index - 1]) && italicEnds.get(index));
        }
        if (c == '&') {
            boolean shortBefore = index < 3 || !isLetter(text[index - 3]) || !isLetter(text[index - 2]);
            return shortBefore
                    && Character.isUpperCase(text[index - 1])
                    && index + 1 < limit
                    && Character.isUpperCase(text[index + 1]);
        }
        if (WORD_JOINERS.indexOf(c) < 0 || index + 1 >= limit || !isLetter(text[index + 1])) {
            return false;
        }
        boolean last = index + 2 >= limit || !isLetter(text[index + 2]);
        return !last || (c == '-' ? text[index + 1] < 'a' || text[index + 1] > 'h' : text[index + 1] != 's');
    }

    /** Most characters are, and asking Unicode about each costs a tenth of the scan. */
    private static boolean isSmallAscii(char c) {
        return c >= 'a' && c <= 'z';
    }

    private static boolean isLetter(char c) {
        return Character.isLetter(c) && c != 'ʼ' && (c < FIRST_HAN || !Character.isIdeographic(c));
    }

    private static boolean isRaisedDigit(char c) {
        return c > Byte.MAX_VALUE && RAISED_DIGITS.indexOf(c) >= 0;
    }
}

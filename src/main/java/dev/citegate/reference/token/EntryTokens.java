package dev.citegate.reference.token;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.text.Span;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;

/** A row of tokens that can be read past both ends. Ranges are half-open, and {@link #NONE} means "not found". */
public final class EntryTokens {
    public static final int NONE = -1;

    private final String text;
    private final EntryToken[] tokens;
    private final int[] partners;

    public EntryTokens(String text, List<EntryToken> tokens) {
        this.text = text;
        this.tokens = tokens.toArray(new EntryToken[tokens.size()]);
        partners = new int[tokens.size()];
        Arrays.fill(partners, NONE);
        Deque<Integer> open = new ArrayDeque<>();
        for (int i = 0; i < partners.length; i++) {
            char mark = this.tokens[i].initial();
            if (mark == '(' || mark == '[') {
                open.push(i);
            } else if ((mark == ')' || mark == ']') && !open.isEmpty()) {
                partners[i] = open.pop();
                partners[partners[i]] = i;
            }
        }
    }

    public EntryTokens first(int count) {
        return new EntryTokens(text, Arrays.asList(tokens).subList(0, count));
    }

    public int size() {
        return tokens.length;
    }

    public EntryToken at(int index) {
        return index >= 0 && index < tokens.length ? tokens[index] : EntryToken.EDGE;
    }

    /** The text that the tokens were cut from. */
    public String text() {
        return text;
    }

    public String text(int from, int to) {
        return span(from, to).of(text);
    }

    /** Indexes into the text. */
    public Span span(int from, int to) {
        int end = Math.min(to, size());
        return from < end ? new Span(at(from).start(), at(end - 1).end()) : Span.at(0);
    }

    /** The bracket that closes or opens the one at an index. */
    public int partner(int index) {
        return index >= 0 && index < size() ? partners[index] : NONE;
    }

    /** The next token, stepping over a pair of brackets as one. */
    public int next(int index) {
        return Math.max(index, partner(index)) + 1;
    }

    /** The previous token, stepping over a pair of brackets as one. */
    public int previous(int index) {
        int partner = partner(index);
        return (partner == NONE ? index : Math.min(index, partner)) - 1;
    }

    /** Past one token, if it is the one given. */
    public int over(int index, String key) {
        return at(index).is(key) ? index + 1 : index;
    }

    /** Past any of the marks. */
    public int skip(int index, String marks) {
        int at = index;
        while (at(at).isMark(marks)) {
            at++;
        }
        return at;
    }

    /** The end of a range without any of the marks that it ends in. */
    public int trim(int from, int to, String marks) {
        int end = to;
        while (end > from && at(end - 1).isMark(marks)) {
            end--;
        }
        return end;
    }

    /** The first token of a range that passes a test, or {@link #NONE}. */
    public int find(int from, int to, Predicate<EntryToken> test) {
        for (int i = Math.max(0, from); i < to; i++) {
            if (test.test(at(i))) {
                return i;
            }
        }
        return NONE;
    }

    public boolean any(int from, int to, Predicate<EntryToken> test) {
        return find(from, to, test) != NONE;
    }

    public boolean any(int from, int to, Lexicon list) {
        return any(from, to, token -> token.isIn(list));
    }

    /** Past the longest phrase of a list that starts here, with or without a period after each word; or {@link #NONE}. */
    public int phraseEnd(int start, Lexicon list) {
        for (List<String> phrase : list.phrasesFrom(at(start).key())) {
            int end = start;
            for (String word : phrase) {
                end = at(end).is(word) ? over(end + 1, ".") : NONE;
            }
            if (end != NONE) {
                return end;
            }
        }
        return NONE;
    }

    public int count(int from, int to, Predicate<EntryToken> test) {
        int count = 0;
        for (int i = from; i < to; i++) {
            count += test.test(at(i)) ? 1 : 0;
        }
        return count;
    }

    /** Where the italics that start here end. An upright dash or the period of an abbreviation does not interrupt them. */
    public int italicEnd(int index) {
        int end = index;
        for (int i = index;
                at(i).italic()
                        || at(i).is("-")
                        || (at(i).is(".") && (!at(i + 1).spaced() || SentenceEnds.isAbbreviation(at(i - 1))));
                i++) {
            end = at(i).italic() ? i + 1 : end;
        }
        return end;
    }
}

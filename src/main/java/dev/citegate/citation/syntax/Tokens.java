package dev.citegate.citation.syntax;

import dev.citegate.citation.syntax.Token.Kind;
import dev.citegate.lexicon.Languages;
import dev.citegate.lexicon.Lexicon;
import dev.citegate.lexicon.WordList;
import dev.citegate.manuscript.Block;
import dev.citegate.text.Folding;
import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * The words, numbers and marks of one block, with its brackets paired. Each Chinese character is a token. Every
 * question may be asked of an index outside the block, and is then answered with no.
 */
public final class Tokens {
    /** The index of no token. */
    public static final int NONE = -1;

    private static final int LONGEST_PHRASE = 4;
    private static final int LONGEST_LEAD_IN = 10;
    private static final int LANGUAGE_SAMPLE = 400;
    private static final WordList ENGLISH_MONTHS = Lexicon.MONTH.in("en");
    private static final Token OUTSIDE = new Token(Kind.MARK, 0, 0, '\0', false);

    private final Block block;
    private final String text;
    private final Token[] tokens;
    private @Nullable Boolean english;

    public Tokens(Block block) {
        this.block = block;
        this.text = block.text();
        this.tokens = Tokenizer.split(block.passage());
    }

    public Block block() {
        return block;
    }

    public boolean isEnglish() {
        if (english == null) {
            english = Languages.isEnglishProse(StringUtils.left(text, LANGUAGE_SAMPLE));
        }
        return english;
    }

    public int size() {
        return tokens.length;
    }

    /**
     * The first token from an index on that is a number, raised, a bracket or within brackets; or the size. Scanners
     * step from one to the next, past the plain prose that is most of a block.
     */
    public int nextCue(int from) {
        for (int i = from; i < tokens.length; i++) {
            Token token = tokens[i];
            if (token.kind == Kind.NUMBER || token.raised || token.partner != NONE || token.enclosing != NONE) {
                return i;
            }
        }
        return tokens.length;
    }

    /** The first token from an index on that is one of these marks, or the size. */
    public int nextMark(int from, String marks) {
        for (int i = from; i < tokens.length; i++) {
            if (tokens[i].kind == Kind.MARK && marks.indexOf(tokens[i].only) >= 0) {
                return i;
            }
        }
        return tokens.length;
    }

    public boolean isWord(int i) {
        return at(i).kind == Kind.WORD;
    }

    public boolean isNumber(int i) {
        return at(i).kind == Kind.NUMBER;
    }

    public boolean isHan(int i) {
        return at(i).kind == Kind.HAN;
    }

    /** Whether it is punctuation, a symbol, or outside the block. */
    public boolean isMark(int i) {
        return at(i).kind == Kind.MARK;
    }

    /** Whether it is one of these single characters. */
    public boolean is(int i, String characters) {
        char only = at(i).only;
        return only != 0 && characters.indexOf(only) >= 0;
    }

    public boolean isComma(int i) {
        char only = at(i).only;
        return only == ',' || only == '，';
    }

    public boolean isSemicolon(int i) {
        char only = at(i).only;
        return only == ';' || only == '；';
    }

    public boolean isDash(int i) {
        return is(i, "-‐‑‒–—−⁻~～－");
    }

    public boolean isQuote(int i) {
        return is(i, "\"“”‘’'«»„《》〈〉「」");
    }

    public boolean isRaised(int i) {
        return at(i).raised;
    }

    public boolean has(Mark mark, int i) {
        return length(i) > 0 && block.passage().has(mark, at(i).start);
    }

    /** Whether no space parts it from the token before. */
    public boolean isJoined(int i) {
        return i > 0 && i < size() && at(i - 1).end == at(i).start;
    }

    /** Whether it is a word with a capital, as in "Ito" and "d’Alembert". */
    public boolean isCapitalised(int i) {
        return at(i).capitalised;
    }

    public boolean isAllCapitals(int i) {
        return isCapitalised(i) && text(i).chars().noneMatch(Character::isLowerCase);
    }

    /** Whether it is a word or character that one of these lists has. */
    public boolean isOneOf(int i, Lexicon... lists) {
        for (Lexicon list : lists) {
            if (!isMark(i) && list.has(key(i))) {
                return true;
            }
        }
        return false;
    }

    /** The months of other languages are surnames too often: Mai, Mayo, Marzo. */
    public boolean isMonth(int i) {
        return ENGLISH_MONTHS.has(key(i)) || isOneOf(i, Lexicon.SEASON);
    }

    /** The index after the longest item of a list that starts at a token, with its periods; else {@code from}. */
    public int phraseEnd(int from, Lexicon list) {
        for (int to = from + LONGEST_PHRASE; isHan(from) && to > from; to--) {
            if (isHan(to - 1) && list.has(text(from, to))) {
                return to;
            }
        }
        for (List<String> phrase : list.phrasesFrom(key(from))) {
            int i = from;
            int found = 0;
            while (found < phrase.size() && phrase.get(found).equals(key(i))) {
                found++;
                i = found < phrase.size() && is(i + 1, "/") ? i + 2 : pastPeriod(i + 1);
            }
            if (found == phrase.size()) {
                return i;
            }
        }
        return from;
    }

    /** The index after words such as "see also" or "e.g.," at a token, and {@code limit} at most. */
    public int pastLeadIn(int from, int limit) {
        int i = from;
        while (i < Math.min(limit, from + LONGEST_LEAD_IN)) {
            if (is(i, "eEi") && is(i + 1, ".") && is(i + 2, "ge")) {
                i += 3;
            } else if ((length(i) > 1 && isOneOf(i, Lexicon.LEAD_IN) && (!has(Mark.ITALIC, i) || is(i + 1, ".")))
                    || is(i, "c")
                    || (i > from && is(i, ".,"))) {
                i++;
            } else {
                break;
            }
        }
        return Math.min(i, limit);
    }

    /** Whether any of the tokens {@code from..to} {@link #isOneOf} these. */
    public boolean hasOneOf(int from, int to, Lexicon list) {
        return IntStream.range(from, to).anyMatch(i -> isOneOf(i, list));
    }

    public boolean opens(int i) {
        return at(i).partner > i && i >= 0;
    }

    public boolean closes(int i) {
        return at(i).partner != NONE && at(i).partner < i;
    }

    /** The other bracket of a pair, or {@link #NONE}. */
    public int partner(int i) {
        return at(i).partner;
    }

    /** The opening bracket of the innermost pair around a token, or {@link #NONE}. */
    public int enclosing(int i) {
        int open = at(i).enclosing;
        return opens(open) ? open : NONE;
    }

    public int length(int i) {
        return at(i).end - at(i).start;
    }

    /** The value of a number of at most six digits, or {@link #NONE}. */
    public int number(int i) {
        if (!isNumber(i) || length(i) > 6) {
            return NONE;
        }
        int value = 0;
        for (int c = at(i).start; c < at(i).end; c++) {
            value = value * 10 + Tokenizer.digit(text.charAt(c));
        }
        return value;
    }

    public String text(int i) {
        return text.substring(at(i).start, at(i).end);
    }

    public String text(int from, int to) {
        return from < to ? text.substring(at(from).start, at(to - 1).end) : "";
    }

    /** Its text, folded. */
    public String key(int i) {
        Token token = at(i);
        if (token.kind == Kind.MARK) {
            return "";
        }
        if (token.key == null) {
            token.key = Folding.key(text(i));
        }
        return token.key;
    }

    /** The source of the tokens {@code from..to}, of which there is at least one. */
    public Span span(int from, int to) {
        return block.passage().source(at(from).start, at(to - 1).end);
    }

    /** The source of some tokens, if there are any. */
    public Optional<Span> spanIfAny(int from, int to) {
        return from < to ? Optional.of(span(from, to)) : Optional.empty();
    }

    public Passage slice(int from, int to) {
        return block.passage().slice(at(from).start, at(to - 1).end);
    }

    /** The index after a period that is joined to the token before {@code i}, or else {@code i}. */
    public int pastPeriod(int i) {
        return is(i, ".") && isJoined(i) ? i + 1 : i;
    }

    private Token at(int i) {
        return i >= 0 && i < tokens.length ? tokens[i] : OUTSIDE;
    }
}

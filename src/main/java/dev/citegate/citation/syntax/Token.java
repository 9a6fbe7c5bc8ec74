package dev.citegate.citation.syntax;

import org.jspecify.annotations.Nullable;

/** A word, number, Chinese character or mark, by its place in a block's text. */
final class Token {
    /** What a token is made of. */
    enum Kind {
        WORD,
        NUMBER,
        HAN,
        MARK
    }

    final Kind kind;
    final int start;
    final int end;
    /** Its character if it has just one, else 0. */
    final char only;

    final boolean raised;

    /** Whether it is a word with a capital anywhere in it. */
    boolean capitalised;

    int partner = Tokens.NONE;
    int enclosing = Tokens.NONE;
    /** Its folded text, once that has been asked for. */
    @Nullable
    String key;

    Token(Kind kind, int start, int end, char only, boolean raised) {
        this.kind = kind;
        this.start = start;
        this.end = end;
        this.only = only;
        this.raised = raised;
    }
}

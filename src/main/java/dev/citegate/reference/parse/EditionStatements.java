package dev.citegate.reference.parse;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.reference.Field;
import dev.citegate.reference.token.EntryToken;
import dev.citegate.reference.token.EntryTokens;
import java.util.Optional;

/** Recognises "2nd ed.", "Second edition", "2. ed.", "Rev. ed." and "第二版". */
final class EditionStatements {
    private static final String HAN_NUMERALS = "一二三四五六七八九十";
    private static final int MAX_TOKENS = 8;
    private static final int MAX_SHORTENED = 4;

    private EditionStatements() {}

    static Optional<EntryPart> at(EntryTokens tokens, int start) {
        EntryToken first = tokens.at(start);
        if (first.isHan()) {
            return han(tokens, start);
        }
        if (first.is("ed")
                && first.isCapitalised()
                && tokens.at(start + 1).isDigits()
                && tokens.at(start + 1).leadingDigits() < 3) {
            return Optional.of(
                    edition(tokens, start, start + 2, tokens.at(start + 1).text()));
        }
        int ordinal =
                first.isNumber() && first.leadingDigits() < 3 ? first.value() : Lexicon.ORDINAL.number(first.key());
        if (ordinal == 0 && !first.isIn(Lexicon.EDITION_QUALITY)) {
            return Optional.empty();
        }
        int word = tokens.at(start + 1).is("-") ? start + 3 : tokens.over(start + 1, "."); // "2-е изд."
        while (word < start + MAX_TOKENS
                && (tokens.at(word).isIn(Lexicon.EDITION_QUALITY)
                        || tokens.at(word).is("and"))) {
            word = tokens.over(word + 1, ".");
        }
        String value = ordinal > 0 ? String.valueOf(ordinal) : tokens.text(start, word);
        if (tokens.at(word).isIn(Lexicon.EDITION)) {
            int end = tokens.at(word).text().length() > MAX_SHORTENED ? word + 1 : tokens.over(word + 1, ".");
            return Optional.of(edition(tokens, start, end, value));
        }
        boolean ordinalAlone = ordinal > 0
                && !Numbering.isFigure(first)
                && tokens.at(start - 1).is("(")
                && tokens.at(start + 1).is(")");
        return ordinalAlone ? Optional.of(edition(tokens, start, start + 1, value)) : Optional.empty();
    }

    private static Optional<EntryPart> han(EntryTokens tokens, int start) {
        String word = tokens.at(start).text();
        if (word.equals("第")
                && tokens.at(start + 1).isDigits()
                && tokens.at(start + 2).is("版")) {
            return Optional.of(
                    edition(tokens, start, start + 3, tokens.at(start + 1).text()));
        }
        if (word.length() < 2 || word.length() > MAX_SHORTENED || !word.endsWith("版") || word.endsWith("出版")) {
            return Optional.empty();
        }
        String numeral = word.substring(word.startsWith("第") ? 1 : 0, word.length() - 1);
        int number = numeral.length() == 1 ? HAN_NUMERALS.indexOf(numeral) + 1 : 0;
        return Optional.of(edition(tokens, start, start + 1, number > 0 ? String.valueOf(number) : word));
    }

    private static EntryPart edition(EntryTokens tokens, int start, int end, String value) {
        return new EntryPart(end, fields -> {
            fields.put(Field.EDITION, tokens.span(start, end));
            fields.work().edition(value);
        });
    }
}

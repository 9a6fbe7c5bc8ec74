package dev.citegate.csl;

import de.undercouch.citeproc.csl.internal.token.DisplayGroupToken;
import de.undercouch.citeproc.csl.internal.token.TextToken;
import de.undercouch.citeproc.csl.internal.token.Token;
import dev.citegate.text.Folding;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** Mends what citeproc-java has rendered, before it merges the punctuation. */
final class TokenRepairs {
    private TokenRepairs() {}

    static void apply(List<Token> tokens, SheetLocale terms) {
        for (int i = 0; i < tokens.size(); i++) {
            String text = text(tokens, i);
            if (text.equals(ItemData.OTHERS)) {
                putEtAl(tokens, i, terms);
            } else if (text.equals(ItemData.ELLIPSIS)) {
                putEllipsis(tokens, i, terms);
            } else if (text.startsWith(ItemData.SUFFIX)) {
                placeSuffix(tokens, i);
            } else if (i > 0
                    && text(tokens, i - 1).matches("[.,]")
                    && text.startsWith(text(tokens, i - 1))
                    && tokens.get(i) instanceof TextToken token
                    && token.getType() != TextToken.Type.TEXT) {
                // The library would move the first of two commas into a quotation, and leave the second.
                tokens.set(i, token.copyWithText(text.substring(1)));
            }
        }
    }

    /** Within the double quotation marks of a sheet, those of a title become single. */
    static void nestQuotations(List<Token> tokens) {
        boolean quoted = false;
        for (int i = 0; i < tokens.size(); i++) {
            if (tokens.get(i) instanceof TextToken token) {
                switch (token.getType()) {
                    case OPEN_QUOTE -> quoted = token.getText().equals("“");
                    case CLOSE_QUOTE -> quoted = false;
                    default ->
                        tokens.set(
                                i,
                                quoted
                                        ? token.copyWithText(StringUtils.replaceChars(token.getText(), "“”", "‘’"))
                                        : token);
                }
            }
        }
    }

    /** The stand-ins for unknown names give way to the "et al." that the sheet printed after them, or else to its term. */
    private static void putEtAl(List<Token> tokens, int first, SheetLocale terms) {
        int end = first;
        while (!(tokens.get(end) instanceof DisplayGroupToken)) {
            end++;
        }
        int last = end - 1;
        while (!text(tokens, last).equals(ItemData.OTHERS)) {
            last--;
        }
        String etAl = terms.term("et-al", "", false);
        boolean printed = last < end - 1;
        if (!printed) {
            tokens.set(last, ((TextToken) tokens.get(last)).copyWithText(etAl));
        }
        tokens.subList(printed || Folding.hasHan(etAl) ? first - 1 : first, printed ? last + 1 : last)
                .clear();
    }

    private static void putEllipsis(List<Token> tokens, int at, SheetLocale terms) {
        String dots = StringUtils.defaultIfEmpty(terms.term("ellipsis", "", false), "…");
        tokens.set(at, ((TextToken) tokens.get(at)).copyWithText(dots + " "));
        while (isDelimiter(tokens, at + 1)) {
            tokens.remove(at + 1);
        }
    }

    /** "Ito Jr., K." becomes "Ito, K., Jr.", and "Ito Jr. K" becomes "Ito K Jr". */
    private static void placeSuffix(List<Token> tokens, int at) {
        TextToken marked = (TextToken) tokens.get(at);
        String suffix = marked.getText().substring(ItemData.SUFFIX.length());
        boolean givenFirst = at >= 4 && text(tokens, at - 3).equals(" ") && !isDelimiter(tokens, at - 4);
        if (givenFirst || !isDelimiter(tokens, at + 1)) {
            tokens.set(at, marked.copyWithText(suffix));
            return;
        }
        String separator = text(tokens, at + 1);
        tokens.add(at + 3, marked.copyWithText(separator + (separator.isBlank() ? suffix.replace(".", "") : suffix)));
        tokens.subList(at - 1, at + 1).clear();
    }

    private static boolean isDelimiter(List<Token> tokens, int at) {
        return at < tokens.size()
                && tokens.get(at) instanceof TextToken token
                && token.getType() == TextToken.Type.DELIMITER;
    }

    private static String text(List<Token> tokens, int at) {
        return tokens.get(at) instanceof TextToken token ? token.getText() : "";
    }
}

package dev.citegate.manuscript.markdown;

import dev.citegate.text.Folding;
import java.util.Set;
import org.commonmark.node.Code;
import org.commonmark.parser.beta.InlineContentParser;
import org.commonmark.parser.beta.InlineContentParserFactory;
import org.commonmark.parser.beta.InlineParserState;
import org.commonmark.parser.beta.ParsedInline;
import org.commonmark.parser.beta.Position;
import org.commonmark.parser.beta.Scanner;

/** Reads {@code $x$} and {@code $$x$$} as code, by Pandoc's rule, and leaves sums of money alone. */
final class InlineMaths implements InlineContentParserFactory {
    @Override
    public Set<Character> getTriggerCharacters() {
        return Set.of('$');
    }

    @Override
    public InlineContentParser create() {
        return InlineMaths::parse;
    }

    private static ParsedInline parse(InlineParserState state) {
        Scanner scanner = state.scanner();
        int before = scanner.peekPreviousCodePoint();
        scanner.next();
        boolean display = scanner.next('$');
        Position start = scanner.position();
        if (scanner.find('$') <= 0) {
            return ParsedInline.none();
        }
        String formula = scanner.getSource(start, scanner.position()).getContent();
        scanner.next();
        boolean closed = display ? scanner.next('$') : !Character.isDigit(scanner.peek()) && isFormula(formula, before);
        return closed ? ParsedInline.of(new Code(formula), scanner.position()) : ParsedInline.none();
    }

    private static boolean isFormula(String text, int before) {
        if (text.strip().length() != text.length() || text.endsWith("\\")) {
            return false;
        }
        // "US$5", "$5" and "5$" open a sum unless what follows is plainly a formula.
        boolean likeMoney = Character.isLetterOrDigit(before) || !Character.isLetter(text.charAt(0));
        boolean likeProse = text.indexOf(' ') >= 0 ? hasWord(text) : Folding.hasHan(text);
        return !(likeMoney && likeProse) || text.chars().anyMatch(c -> c == '\\' || c == '{');
    }

    private static boolean hasWord(String text) {
        int letters = 0;
        for (int i = 0; i < text.length() && letters < 3; i++) {
            letters = Character.isLetter(text.charAt(i)) ? letters + 1 : 0;
        }
        return letters == 3;
    }
}

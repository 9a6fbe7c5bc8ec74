package dev.citegate.convert;

import de.undercouch.citeproc.csl.internal.RenderContext;
import de.undercouch.citeproc.csl.internal.SBibliography;
import de.undercouch.citeproc.csl.internal.TokenBuffer;
import de.undercouch.citeproc.csl.internal.behavior.FormattingAttributes;
import de.undercouch.citeproc.csl.internal.format.BaseFormat;
import de.undercouch.citeproc.csl.internal.token.TextToken;
import de.undercouch.citeproc.csl.internal.token.Token;
import de.undercouch.citeproc.output.Bibliography;
import de.undercouch.citeproc.output.SecondFieldAlign;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Writes what citeproc-java renders as the Markdown that an author would type. The library's own escapes every dot. */
final class MarkdownOutput extends BaseFormat {
    /** Text that is set in one way. */
    private record Run(StringBuilder text, boolean italic, boolean bold, boolean raised, boolean address) {
        boolean continues(Run other) {
            return italic == other.italic && bold == other.bold && raised == other.raised && address == other.address;
        }

        String markdown() {
            String core = text.toString().strip();
            if (core.isEmpty()) {
                return text.toString();
            }
            int start = text.indexOf(core);
            String stars = (italic ? "*" : "") + (bold ? "**" : "");
            String set = stars + (address ? escapeAddress(core) : Inline.escape(core)) + stars;
            return text.substring(0, start)
                    + (raised ? "<sup>" + set + "</sup>" : set)
                    + text.substring(start + core.length());
        }

        /** Other tools take a backslash for a part of the address, so only what would open emphasis gets one. */
        private static String escapeAddress(String address) {
            return address.replace("*", "\\*");
        }
    }

    @Override
    public String getName() {
        return "citegate";
    }

    @Override
    public Bibliography makeBibliography(String[] entries, SBibliography element) {
        return new Bibliography(entries);
    }

    @Override
    protected void postProcess(TokenBuffer buffer, RenderContext context) {
        dropEmptyElements(buffer.getTokens());
        super.postProcess(buffer, context);
        nestQuotations(buffer.getTokens());
    }

    @Override
    protected String doFormatCitation(TokenBuffer buffer, RenderContext context) {
        return write(buffer, false);
    }

    @Override
    protected String doFormatBibliographyEntry(TokenBuffer buffer, RenderContext context, int index) {
        SecondFieldAlign align = context.getStyle().getBibliography().getSecondFieldAlign();
        return write(buffer, align == SecondFieldAlign.FLUSH || align == SecondFieldAlign.MARGIN);
    }

    @Override
    protected String doFormatLink(String text, String uri) {
        return text;
    }

    /** The library counts an empty term as output, and so puts a delimiter after nothing: "(; A. Bo, Trans.)". */
    private static void dropEmptyElements(List<Token> tokens) {
        for (int i = tokens.size() - 1; i >= 0; i--) {
            if (tokens.get(i) instanceof TextToken token && token.getText().isEmpty()) {
                tokens.remove(i);
                if (isDelimiter(tokens, i)) {
                    tokens.remove(i);
                } else if (isDelimiter(tokens, i - 1)) {
                    tokens.remove(--i);
                }
            }
        }
    }

    /** Within the double quotation marks of a style, those of a title become single. */
    private static void nestQuotations(List<Token> tokens) {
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
                                        ? token.copyWithText(token.getText()
                                                .replace('“', '‘')
                                                .replace('”', '’'))
                                        : token);
                }
            }
        }
    }

    private static boolean isDelimiter(List<Token> tokens, int at) {
        return at >= 0
                && at < tokens.size()
                && tokens.get(at) instanceof TextToken token
                && token.getType() == TextToken.Type.DELIMITER;
    }

    /** A label that the style sets in a column of its own gets a space instead. */
    private static String write(TokenBuffer buffer, boolean labelApart) {
        List<Run> runs = new ArrayList<>();
        boolean inLabel = false;
        boolean flipped = false;
        for (Token any : buffer.getTokens()) {
            if (!(any instanceof TextToken token)) {
                add(plain(" "), runs);
                continue;
            }
            if (inLabel && !token.isFirstField()) {
                add(plain(" "), runs);
            }
            inLabel = labelApart && token.isFirstField();
            String[] pieces = StringUtils.splitPreserveAllTokens(token.getText(), Inline.ITALIC);
            for (int i = 0; i < pieces.length; i++) {
                flipped ^= i > 0;
                add(run(pieces[i], token, flipped), runs);
            }
        }
        return StringUtils.normalizeSpace(runs.stream().map(Run::markdown).collect(Collectors.joining()));
    }

    private static Run plain(String text) {
        return new Run(new StringBuilder(text), false, false, false, false);
    }

    private static Run run(String text, TextToken token, boolean flipped) {
        int format = token.getFormattingAttributes();
        return new Run(
                new StringBuilder(text),
                flipped != (FormattingAttributes.getFontStyle(format) > FormattingAttributes.FS_NORMAL),
                FormattingAttributes.getFontWeight(format) == FormattingAttributes.FW_BOLD,
                FormattingAttributes.getVerticalAlign(format) == FormattingAttributes.VA_SUP,
                token.getType() == TextToken.Type.URL || token.getType() == TextToken.Type.DOI);
    }

    private static void add(Run run, List<Run> runs) {
        if (!runs.isEmpty() && runs.get(runs.size() - 1).continues(run)) {
            runs.get(runs.size() - 1).text.append(run.text);
        } else if (!run.text.isEmpty()) {
            runs.add(run);
        }
    }
}

package dev.citegate.csl;

import de.undercouch.citeproc.csl.internal.RenderContext;
import de.undercouch.citeproc.csl.internal.SBibliography;
import de.undercouch.citeproc.csl.internal.TokenBuffer;
import de.undercouch.citeproc.csl.internal.behavior.FormattingAttributes;
import de.undercouch.citeproc.csl.internal.format.TextFormat;
import de.undercouch.citeproc.csl.internal.token.DisplayGroupToken;
import de.undercouch.citeproc.csl.internal.token.TextToken;
import de.undercouch.citeproc.csl.internal.token.Token;
import de.undercouch.citeproc.output.SecondFieldAlign;
import dev.citegate.lexicon.casing.LetterCase;
import dev.citegate.reference.Field;
import dev.citegate.text.Folding;
import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import dev.citegate.work.Work;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Turns the tokens that citeproc-java rendered for one item into text with marks, and notes where each detail stands. */
final class RenderingFormat extends TextFormat {
    /** Stands at each end of what a sheet sets apart. It is a space, unless punctuation follows. */
    static final String GAP = "\uE009";

    private static final Pattern LONG_WORD = Pattern.compile("(?<= )(?!about)[a-z]{5,}+(?= )");
    private static final Pattern LABEL = Pattern.compile("\\[[^\\]\\s]++][.:]? ?|\\(?\\d++[.)]*+ ?");
    private static final Map<DisplayGroupToken.Type, Field> ROLES = Map.of(
            DisplayGroupToken.Type.INDENT, Field.AUTHORS,
            DisplayGroupToken.Type.BLOCK, Field.EDITORS,
            DisplayGroupToken.Type.RIGHT_INLINE, Field.TRANSLATORS);

    private final Work work;
    private final Map<Field, String> unplaced = new EnumMap<>(Field.class);
    private final Map<Field, Span> fields = new EnumMap<>(Field.class);
    private final Passage.Builder text = new Passage.Builder();
    private char last = ' ';
    private boolean afterGap;
    private int namesStart = -1;

    RenderingFormat(Work work, ComputedVariables computed) {
        this.work = work;
        Map.of(
                        Field.TITLE, work.title(),
                        Field.CONTAINER, work.container(),
                        Field.VOLUME, work.volume(),
                        Field.ISSUE, work.issue(),
                        Field.PAGES, computed.pages(work.pages()),
                        Field.PUBLISHER, work.publisher(),
                        Field.PLACE, work.place(),
                        Field.DOI, work.doi(),
                        Field.URL, work.url(),
                        Field.DATE,
                                work.issued().isDated()
                                        ? String.valueOf(work.issued().year())
                                        : "")
                .forEach((field, value) -> unplaced.put(field, Folding.key(value)));
    }

    /** @param numbered whether the text opens with a label */
    Rendering of(RenderContext context, SheetLocale terms, boolean numbered) {
        TokenBuffer buffer = new TokenBuffer().append(context.getResult());
        List<Token> tokens = buffer.getTokens();
        TokenRepairs.apply(tokens, terms);
        tokens.removeIf(
                token -> token instanceof TextToken words && words.getText().isEmpty());
        postProcess(buffer, context);
        TokenRepairs.nestQuotations(tokens);
        SBibliography list = context.getStyle().getBibliography();
        boolean inColumns = list != null && list.getSecondFieldAlign() != SecondFieldAlign.FALSE;
        for (int i = 0; i < tokens.size(); i++) {
            if (inColumns
                    && i > 0
                    && tokens.get(i - 1).isFirstField()
                    && !tokens.get(i).isFirstField()) {
                append(" ", 0);
            }
            add(tokens.get(i));
        }
        return finish(numbered);
    }

    private void add(Token any) {
        if (any instanceof DisplayGroupToken names) {
            if (!names.isOpen()) {
                fields.putIfAbsent(
                        ROLES.getOrDefault(names.getType(), Field.AUTHORS), new Span(namesStart, text.length()));
            }
            append(afterGap && names.isOpen() ? " " : "", 0);
            namesStart = names.isOpen() ? text.length() : -1;
        } else if (any instanceof TextToken token) {
            append(
                    afterGap
                                    && token.getType() == TextToken.Type.TEXT
                                    && !token.getText().matches("[.,;:].*")
                            ? " "
                            : "",
                    0);
            int start = text.length();
            append(withLongWordsCapitalised(token.getText()), marks(token));
            boolean mayBeLabel = start <= 1
                    && StringUtils.isNumeric(token.getText())
                    && token.getText().length() < 4;
            if (namesStart < 0 && !mayBeLabel) {
                place(token, start);
            }
        }
    }

    /** In Title Case the library leaves every preposition small, though CSL names only short ones. */
    private String withLongWordsCapitalised(String words) {
        boolean titleCased = words.equalsIgnoreCase(work.title())
                && !words.substring(Math.min(1, words.length())).equals(StringUtils.substring(work.title(), 1))
                && LetterCase.isTitleCase(words);
        return titleCased ? LONG_WORD.matcher(words).replaceAll(word -> StringUtils.capitalize(word.group())) : words;
    }

    private void place(TextToken token, int start) {
        String key = Folding.key(token.getText());
        boolean affix = token.getType() == TextToken.Type.PREFIX || token.getType() == TextToken.Type.SUFFIX;
        if (!key.isEmpty() && !affix) {
            unplaced.entrySet().stream()
                    .filter(field -> field.getValue().equals(key) && !fields.containsKey(field.getKey()))
                    .findFirst()
                    .ifPresent(field -> fields.put(field.getKey(), new Span(start, text.length())));
        }
    }

    private void append(String words, int marks) {
        StringBuilder own = new StringBuilder();
        for (char c : StringUtils.replaceChars(words, "\n\t", "  ").toCharArray()) {
            if (c == GAP.charAt(0)) {
                afterGap = true;
            } else if (c != last || !(c == ' ' || (afterGap && c == '.'))) {
                own.append(afterGap && last != ' ' && " .,;:".indexOf(c) < 0 ? " " : "")
                        .append(c);
                last = c;
                afterGap = false;
            }
        }
        text.append(own, new Span(text.length(), text.length() + own.length()), marks);
    }

    private Rendering finish(boolean numbered) {
        Passage all = text.build();
        Matcher label = LABEL.matcher(all.text());
        int start = numbered && label.lookingAt() ? label.end() : 0;
        int end = Math.max(start, all.text().stripTrailing().length());
        Map<Field, Span> placed = new EnumMap<>(Field.class);
        fields.forEach((field, span) -> {
            if (span.start() >= start && span.end() <= end) {
                placed.put(field, span.shifted(-start));
            }
        });
        return withLetter(new Rendering(all.slice(0, start), all.slice(start, end), placed));
    }

    /** The library prints a year's letter only where a sheet spells it out, and most leave that to the processor. */
    private Rendering withLetter(Rendering rendering) {
        Passage set = rendering.text();
        String year = work.issued().label();
        return rendering
                .span(Field.DATE)
                .filter(date -> !work.issued().suffix().isEmpty() && !set.text().contains(year))
                .map(date -> rendering.replace(date, Marks.like(set, date.start(), year)))
                .orElse(rendering);
    }

    private static int marks(TextToken token) {
        int format = token.getFormattingAttributes();
        int height = FormattingAttributes.getVerticalAlign(format);
        return (FormattingAttributes.getFontStyle(format) > FormattingAttributes.FS_NORMAL ? Mark.ITALIC.bit() : 0)
                | (FormattingAttributes.getFontWeight(format) == FormattingAttributes.FW_BOLD ? Mark.BOLD.bit() : 0)
                | (height == FormattingAttributes.VA_SUP ? Mark.SUPERSCRIPT.bit() : 0)
                | (height == FormattingAttributes.VA_SUB ? Mark.SUBSCRIPT.bit() : 0);
    }
}

package dev.citegate.csl;

import de.undercouch.citeproc.AbbreviationProvider;
import de.undercouch.citeproc.bibtex.PageRange;
import de.undercouch.citeproc.csl.CSLItemData;
import de.undercouch.citeproc.helper.PageRangeFormatter;
import dev.citegate.work.Pages;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/**
 * Page ranges, ordinals and labels, which citeproc-java gets wrong. It asks an abbreviation provider for the short form
 * of any variable, so {@link SheetRepairs} has it ask for these by names of their own.
 *
 * @param rangeFormat the sheet's {@code page-range-format}, or empty
 */
record ComputedVariables(SheetLocale terms, String rangeFormat) implements AbbreviationProvider {
    private static final String NUMBER = "number:";
    private static final String LABEL = "label:";
    private static final Map<String, PageRangeFormatter.Format> FORMATS = Map.of(
            "chicago", PageRangeFormatter.Format.CHICAGO15,
            "chicago-15", PageRangeFormatter.Format.CHICAGO15,
            "chicago-16", PageRangeFormatter.Format.CHICAGO16,
            "minimal", PageRangeFormatter.Format.MINIMAL,
            "minimal-two", PageRangeFormatter.Format.MINIMAL2);

    static String number(String variable) {
        return NUMBER + variable;
    }

    static String label(String variable, String form, String plural, String stripPeriods) {
        return LABEL + String.join(":", variable, form, plural, stripPeriods);
    }

    @Override
    public @Nullable String getAbbreviation(String variable, @Nullable String original, CSLItemData item) {
        if (variable.startsWith(NUMBER)) {
            return StringUtils.defaultIfEmpty(value(variable.substring(NUMBER.length()), item), null);
        }
        if (!variable.startsWith(LABEL)) {
            return null;
        }
        String[] asked = StringUtils.splitPreserveAllTokens(variable.substring(LABEL.length()), ':');
        int count = count(asked[0], item);
        boolean plural = asked[2].equals("always") || (count > 1 && !asked[2].equals("never"));
        String label = count == 0 ? "" : terms.term(asked[0].equals("locator") ? "page" : asked[0], asked[1], plural);
        return StringUtils.defaultIfEmpty(asked[3].equals("true") ? label.replace(".", "") : label, null);
    }

    /** 0 for a variable that the item lacks, 1 for one name or number, and more for several. */
    private int count(String variable, CSLItemData item) {
        return switch (variable) {
            case "editor" -> ArrayUtils.getLength(item.getEditor());
            case "translator" -> ArrayUtils.getLength(item.getTranslator());
            case "number", "edition" -> value(variable, item).isEmpty() ? 0 : 1;
            default -> StringUtils.split(value(variable, item), "-–,&").length;
        };
    }

    private String value(String variable, CSLItemData item) {
        String page = Objects.toString(item.getPage(), "");
        String edition = Objects.toString(item.getEdition(), "");
        return switch (variable) {
            case "page" -> pages(page);
            case "page-first" -> Pages.parse(page).map(Pages::first).orElse(page);
            case "locator" -> Objects.toString(item.getLocator(), "").replace('-', '–');
            case "number" -> Objects.toString(item.getNumber(), "");
            case "volume" -> Objects.toString(item.getVolume(), "");
            case "issue" -> Objects.toString(item.getIssue(), "");
            case "edition" -> edition;
            case "ordinal", "long-ordinal" ->
                NumberUtils.toInt(edition) > 0
                        ? terms.ordinal(NumberUtils.toInt(edition), variable.startsWith("long"))
                        : edition;
            default -> "";
        };
    }

    /** A range of plain numbers is shortened as the sheet asks; if it asks nothing, it stays as long as it was. */
    String pages(String text) {
        String dash = StringUtils.defaultIfEmpty(terms.term("page-range-delimiter", "", false), "–");
        return Pages.parse(text)
                .filter(Pages::isRange)
                .map(given -> {
                    Pages range = rangeFormat.isEmpty() ? given : given.expanded();
                    boolean plain = StringUtils.isNumeric(range.first() + range.last())
                            && !range.runsBackwards()
                            && !range.first().equals(range.last());
                    String set = plain && FORMATS.containsKey(rangeFormat)
                            ? PageRangeFormatter.format(
                                    new PageRange(text, range.first(), range.last(), null, true),
                                    FORMATS.get(rangeFormat),
                                    dash)
                            : range.first() + dash + range.last();
                    // The library cuts "600–604" to "600–4" even where two digits are to stay.
                    return rangeFormat.equals("minimal-two") && range.last().length() > 1 && set.matches(".*\\D\\d")
                            ? range.first() + dash + StringUtils.right(range.last(), 2)
                            : set;
                })
                .orElse(text.replaceAll("(?<=\\d)-(?=\\d)", dash));
    }
}

package dev.citegate.csl;

import dev.citegate.citation.Family;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;
import org.w3c.dom.Element;

/**
 * What a sheet states outright, with no need to render.
 *
 * @param sortsList whether the list has an order of its own, rather than that of first citation
 * @param dashesRepeats whether a dash stands for the authors of the entry above
 */
public record SheetTraits(
        Family family,
        Frame frame,
        NameCut listCut,
        boolean hasList,
        boolean sortsList,
        boolean dashesRepeats,
        boolean hyphenatesInitials) {

    /**
     * How the cites of one citation are put together.
     *
     * @param collapses whether three numbers in a row become a range
     * @param sorts whether the works stand in an order of the sheet's
     */
    public record Frame(
            String open, String close, String delimiter, boolean superscript, boolean collapses, boolean sorts) {}

    /**
     * How a long row of names is cut.
     *
     * @param from the number of names from which it is cut
     * @param keepsLast whether an ellipsis and the last name follow those kept, rather than "et al."
     */
    public record NameCut(int from, int kept, boolean keepsLast) {
        /** In a cite, where a row is cut as soon as it has more names than any sheet prints there. */
        static final NameCut IN_CITES = new NameCut(12, 1, false);
    }

    static SheetTraits of(Element style) {
        Element list = SheetXml.child(style, "bibliography").orElse(style);
        List<Element> keys = list == style ? List.of() : SheetXml.all(list, "key");
        return new SheetTraits(
                family(style),
                frame(SheetXml.child(style, "citation").orElse(style)),
                new NameCut(
                        NumberUtils.toInt(option(style, list, "et-al-min"), Integer.MAX_VALUE),
                        NumberUtils.toInt(option(style, list, "et-al-use-first"), Integer.MAX_VALUE),
                        option(style, list, "et-al-use-last").equals("true")),
                list != style,
                !keys.isEmpty()
                        && !(keys.get(0).getAttribute("variable") + keys.get(0).getAttribute("macro"))
                                .contains("citation-number"),
                !list.getAttribute("subsequent-author-substitute").isEmpty(),
                !style.getAttribute("initialize-with-hyphen").equals("false"));
    }

    private static Family family(Element style) {
        if (style.getAttribute("class").equals("note")) {
            return Family.NOTES;
        }
        Set<String> formats = SheetXml.all(style, "category").stream()
                .map(category -> category.getAttribute("citation-format"))
                .collect(Collectors.toSet());
        boolean numbers = SheetXml.all(style, "text").stream()
                .anyMatch(text -> text.getAttribute("variable").equals("citation-number"));
        if (formats.contains("author")) {
            return Family.AUTHOR_PAGE;
        }
        return !formats.contains("author-date") && (numbers || formats.contains("numeric") || formats.contains("label"))
                ? Family.NUMERIC
                : Family.AUTHOR_DATE;
    }

    private static Frame frame(Element citation) {
        Element layout = SheetXml.child(citation, "layout").orElse(citation);
        return new Frame(
                layout.getAttribute("prefix"),
                layout.getAttribute("suffix"),
                layout.hasAttribute("delimiter") ? layout.getAttribute("delimiter") : "; ",
                Stream.concat(Stream.of(layout), SheetXml.children(layout).stream())
                        .anyMatch(part -> part.getAttribute("vertical-align").equals("sup")),
                citation.getAttribute("collapse").equals("citation-number"),
                SheetXml.child(citation, "sort").isPresent());
    }

    /** A name option of the list, which a sheet may also state on its first name element. */
    private static String option(Element style, Element list, String name) {
        return Stream.concat(
                        Stream.of(list, style),
                        SheetXml.all(style, "name").stream().limit(1))
                .map(scope -> scope.getAttribute(name))
                .filter(value -> !value.isEmpty())
                .findFirst()
                .orElse("");
    }
}

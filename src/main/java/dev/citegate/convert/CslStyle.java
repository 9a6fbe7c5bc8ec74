package dev.citegate.convert;

import de.undercouch.citeproc.AbbreviationProvider;
import de.undercouch.citeproc.csl.CSLCitation;
import de.undercouch.citeproc.csl.CSLCitationItemBuilder;
import de.undercouch.citeproc.csl.CSLItemData;
import de.undercouch.citeproc.csl.CSLItemDataBuilder;
import de.undercouch.citeproc.csl.CSLLabel;
import de.undercouch.citeproc.csl.internal.RenderContext;
import de.undercouch.citeproc.csl.internal.SStyle;
import de.undercouch.citeproc.csl.internal.locale.LLocale;
import dev.citegate.citation.Family;
import dev.citegate.text.InputException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.apache.commons.lang3.math.NumberUtils;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

/**
 * A CSL style, ready to render one entry or one cite at a time.
 *
 * <p>It drives citeproc-java's renderer directly. The library's processor keeps state, so it cannot be shared between
 * threads, and it goes through all earlier citations for each new one.
 */
final class CslStyle {
    private static final AbbreviationProvider IN_FULL = (variable, original, item) -> null;

    /**
     * How the cites of one citation are put together.
     *
     * @param collapses whether three numbers in a row become a range
     * @param sorts whether the works stand in the order of the list
     */
    record Frame(String open, String close, String delimiter, boolean superscript, boolean collapses, boolean sorts) {}

    /**
     * How the list cuts a long row of names.
     *
     * @param from the number of names from which it cuts
     * @param keepsLast whether an ellipsis and the last name follow those kept, rather than "et al."
     */
    record Cut(int from, int kept, boolean keepsLast) {}

    private final String title;
    private final Family family;
    private final Frame frame;
    private final Cut cut;
    private final SStyle first;
    private final SStyle later;
    private final LLocale locale;

    /** @param language the one that a dependent style asks for, or empty */
    CslStyle(Document style, String title, String language) {
        this.title = title;
        this.family = family(style);
        this.frame = frame(style);
        this.cut = new Cut(
                listNumber(style, "et-al-min"),
                listNumber(style, "et-al-use-first"),
                listAttribute(style, "et-al-use-last").equals("true"));
        this.first = guarded(() -> new SStyle(CslRepairs.apply(style, true)));
        this.later = family == Family.NOTES ? guarded(() -> new SStyle(CslRepairs.apply(style, false))) : first;
        this.locale = locale(language.isEmpty() ? style.getDocumentElement().getAttribute("default-locale") : language);
    }

    String title() {
        return title;
    }

    Family family() {
        return family;
    }

    Frame frame() {
        return frame;
    }

    Cut cut() {
        return cut;
    }

    boolean isEnglish() {
        return locale.getLang().getLanguage().equals("en");
    }

    boolean hasList() {
        return first.getBibliography() != null;
    }

    /** Absent where the list follows the order of first citation. */
    Optional<Comparator<CSLItemData>> order() {
        return Optional.ofNullable(first.getBibliography())
                .map(list -> list.getSort())
                .map(sort -> sort.comparator(first, locale, IN_FULL))
                .map(order -> (a, b) -> guarded(() -> order.compare(a, b)));
    }

    /** In Markdown, with its number if the style has one. */
    String entry(CSLItemData item) {
        return guarded(() -> {
            RenderContext context = new RenderContext(first, locale, item, IN_FULL);
            first.getBibliography().render(context);
            return new MarkdownOutput().formatBibliographyEntry(context, 0);
        });
    }

    /** In Markdown, without the brackets of its citation. */
    String cite(CSLItemData item, String pages, boolean isFirst) {
        CSLCitationItemBuilder cite = new CSLCitationItemBuilder(item.getId()).itemData(item);
        if (!pages.isEmpty()) {
            cite.locator(pages)
                    .label(CSLLabel.PAGE)
                    .itemData(new CSLItemDataBuilder(item).locator(pages).build());
        }
        SStyle style = isFirst ? first : later;
        return guarded(() -> {
            RenderContext context =
                    new RenderContext(style, locale, null, IN_FULL, new CSLCitation(cite.build()), List.of());
            style.getCitation().render(context);
            return new MarkdownOutput().formatCitation(context);
        });
    }

    /** The library answers a style that it cannot follow, such as one with an unknown macro, with all kinds of exception. */
    private <T> T guarded(Supplier<T> rendering) {
        try {
            return rendering.get();
        } catch (RuntimeException e) {
            throw new InputException(title + ": this CSL style cannot be used: " + e.getMessage(), e);
        } catch (StackOverflowError e) {
            throw new InputException(title + ": this CSL style cannot be used: a macro calls itself", e);
        }
    }

    private LLocale locale(String language) {
        LLocale merged = CslFiles.locale(language);
        String spoken = merged.getLang().getLanguage();
        for (LLocale own : first.getLocales()) {
            if (own.getLang() == null || own.getLang().getLanguage().equals(spoken)) {
                merged = merged.merge(own);
            }
        }
        return merged;
    }

    private static Family family(Document style) {
        if (style.getDocumentElement().getAttribute("class").equals("note")) {
            return Family.NOTES;
        }
        Set<String> formats = CslFiles.elements(style, "category").stream()
                .map(category -> category.getAttribute("citation-format"))
                .collect(Collectors.toSet());
        boolean numbers = CslFiles.elements(style, "text").stream()
                .anyMatch(text -> text.getAttribute("variable").equals("citation-number"));
        if (formats.contains("author")) {
            return Family.AUTHOR_PAGE;
        }
        return !formats.contains("author-date") && (numbers || formats.contains("numeric") || formats.contains("label"))
                ? Family.NUMERIC
                : Family.AUTHOR_DATE;
    }

    private static Frame frame(Document style) {
        Element layout = CslRepairs.citationLayout(style).orElseGet(() -> style.createElement("layout"));
        Element citation = layout.getParentNode() instanceof Element parent ? parent : layout;
        return new Frame(
                layout.getAttribute("prefix"),
                layout.getAttribute("suffix"),
                layout.hasAttribute("delimiter") ? layout.getAttribute("delimiter") : "; ",
                layout.getAttribute("vertical-align").equals("sup"),
                citation.getAttribute("collapse").equals("citation-number"),
                citation.getElementsByTagName("sort").getLength() > 0);
    }

    private static int listNumber(Document style, String name) {
        return NumberUtils.toInt(listAttribute(style, name), Integer.MAX_VALUE);
    }

    private static String listAttribute(Document style, String name) {
        return CslFiles.elements(style, "bibliography").stream()
                .filter(list -> list.hasAttribute(name))
                .findFirst()
                .orElse(style.getDocumentElement())
                .getAttribute(name);
    }
}

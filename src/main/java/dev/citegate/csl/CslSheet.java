package dev.citegate.csl;

import de.undercouch.citeproc.csl.CSLCitation;
import de.undercouch.citeproc.csl.CSLCitationItemBuilder;
import de.undercouch.citeproc.csl.CSLItemData;
import de.undercouch.citeproc.csl.internal.RenderContext;
import de.undercouch.citeproc.csl.internal.SKey;
import de.undercouch.citeproc.csl.internal.SStyle;
import de.undercouch.citeproc.csl.internal.token.TextToken;
import dev.citegate.citation.Family;
import dev.citegate.csl.SheetRepairs.Use;
import dev.citegate.reference.Field;
import dev.citegate.text.InputException;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import dev.citegate.work.Initials;
import dev.citegate.work.Name;
import dev.citegate.work.Work;
import dev.citegate.work.WorkDate;
import dev.citegate.work.WorkType;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Document;

/**
 * A CSL sheet in one language, ready to render an entry or a cite at a time. It may be shared between threads.
 *
 * <p>It drives citeproc-java's renderer directly, because the library's processor goes through all earlier citations for
 * each new one.
 */
public final class CslSheet {
    /**
     * One key of the list's order.
     *
     * @param text as the sheet renders it, with names inverted and dates as numbers; empty if the work lacks it
     */
    public record SortKey(String text, boolean descending) {}

    private record Repaired(SStyle style, List<SKey> keys) {}

    private final String title;
    private final SheetTraits traits;
    private final SheetLocale terms;
    private final ComputedVariables computed;
    private final Document sheet;
    private final Map<Use, Repaired> repaired = new EnumMap<>(Use.class);
    private @Nullable Boolean spellsOutNames;

    /** @param language a tag for which there is a locale */
    CslSheet(Document sheet, String title, String language) {
        this.title = title;
        traits = SheetTraits.of(sheet.getDocumentElement());
        terms = new SheetLocale(sheet, language);
        computed = new ComputedVariables(terms, sheet.getDocumentElement().getAttribute("page-range-format"));
        this.sheet = sheet;
    }

    public String title() {
        return title;
    }

    /** The tag of the language that it renders in. */
    public String locale() {
        return terms.locale().getLang().toLanguageTag();
    }

    public SheetTraits traits() {
        return traits;
    }

    /** Whether the list gives authors their given names, rather than initials. */
    public synchronized boolean spellsOutNames() {
        if (spellsOutNames == null) {
            Work book = Work.builder()
                    .type(WorkType.BOOK)
                    .authors(List.of(Name.person("Ito", "Keiko")))
                    .build();
            CSLItemData data = ItemData.of(CslItem.of(book), traits.listCut(), given -> given)
                    .build();
            spellsOutNames =
                    traits.hasList() && Strings.CI.contains(words(guarded(() -> inList(data, Use.LIST))), "Keiko");
        }
        return spellsOutNames;
    }

    /** Whether the list would give a work of this kind its title, date or publisher. Some journals give an article no title. */
    public boolean prints(Field field, Work work) {
        Work whole = work.toBuilder()
                .title("Title")
                .issued(WorkDate.of(2000))
                .publisher("Publisher")
                .build();
        return !traits.hasList() || entry(CslItem.of(whole)).span(field).isPresent();
    }

    /** A word of the sheet's language, such as "et-al" or "and". */
    public String term(String name) {
        return terms.term(name, "", false);
    }

    /** An entry of the list, if {@link SheetTraits#hasList the sheet has one}. */
    public Rendering entry(CslItem item) {
        return entry(item, Use.LIST);
    }

    /** The same with every name that the item has, however few the sheet would print. */
    Rendering uncutEntry(CslItem item) {
        return entry(item, Use.UNCUT_LIST);
    }

    private Rendering entry(CslItem item, Use use) {
        Rendering entry =
                guarded(() -> finish(inList(listed(item, use), use), item, traits.family() == Family.NUMERIC));
        Work work = item.work();
        // Most sheets know an article's number only as a page.
        return work.type() == WorkType.ARTICLE
                        && work.pages().isEmpty()
                        && !entry.text().text().contains(work.number())
                ? entry(
                        item.with(
                                work.toBuilder().pages(work.number()).number("").build()),
                        use)
                : entry;
    }

    /**
     * A cite without the brackets of its citation.
     *
     * @param pages those cited, or empty
     * @param first whether the work has not been cited before
     */
    public Rendering cite(CslItem item, String pages, boolean first) {
        CSLItemData data = ItemData.of(item, SheetTraits.NameCut.IN_CITES, Initials::tidied)
                .locator(StringUtils.defaultIfEmpty(pages, null))
                .build();
        CSLCitation citation = new CSLCitation(
                new CSLCitationItemBuilder(data.getId()).itemData(data).build());
        return guarded(() -> {
            SStyle style = repaired(first ? Use.FIRST_CITE : Use.LATER_CITE).style;
            RenderContext context = new RenderContext(style, terms.locale(), null, computed, citation, List.of());
            style.getCitation().render(context);
            return finish(context, item, false);
        });
    }

    /** What decides an entry's place, if {@link SheetTraits#sortsList the sheet sorts its list}. */
    public List<SortKey> sortKeys(CslItem item) {
        return guarded(() -> {
            CSLItemData data = listed(item, Use.ORDER);
            return repaired(Use.ORDER).keys.stream()
                    .map(key -> {
                        RenderContext context =
                                new RenderContext(repaired(Use.ORDER).style, terms.locale(), data, computed);
                        key.render(context);
                        return new SortKey(words(context), key.getSort() < 0);
                    })
                    .toList();
        });
    }

    private static String words(RenderContext context) {
        return context.getResult().getTokens().stream()
                .map(token -> token instanceof TextToken text ? text.getText() : "")
                .collect(Collectors.joining());
    }

    private Repaired repaired(Use use) {
        return repaired.computeIfAbsent(use, key -> {
            Document document = SheetRepairs.apply(sheet, terms, use);
            return new Repaired(
                    new SStyle(document),
                    SheetXml.all(document, "key").stream().map(SKey::new).toList());
        });
    }

    /** The library makes right initials only of regular names. Editors may be spelt out where authors are not. */
    private CSLItemData listed(CslItem item, Use use) {
        List<Name> authors = item.work().authors().stream()
                .map(name -> spellsOutNames()
                        ? name
                        : new Name(name.family(), Initials.dotted(name.given()), name.suffix(), name.literal()))
                .toList();
        return ItemData.of(
                        item.with(item.work().toBuilder().authors(authors).build()),
                        use == Use.UNCUT_LIST ? SheetTraits.NameCut.IN_CITES : traits.listCut(),
                        this::givenNames)
                .build();
    }

    private String givenNames(String given) {
        String parted = given.length() > 1 && StringUtils.isAllUpperCase(given) ? Initials.tidied(given) : given;
        return spellsOutNames() || traits.hyphenatesInitials()
                ? parted
                : StringUtils.replaceChars(parted, "-‐‑", "   ");
    }

    private RenderContext inList(CSLItemData data, Use use) {
        RenderContext context = new RenderContext(repaired(use).style, terms.locale(), data, computed);
        repaired(use).style.getBibliography().render(context);
        return context;
    }

    private Rendering finish(RenderContext context, CslItem item, boolean numbered) {
        Rendering rendering = new RenderingFormat(item.work(), computed).of(context, terms, numbered);
        Span title = rendering.fields().get(Field.TITLE);
        if (title == null || item.title().isEmpty()) {
            return rendering;
        }
        Passage set = rendering.text().slice(title.start(), title.end());
        return rendering.replace(title, Marks.keptApart(set, item.title().get()));
    }

    /**
     * The library keeps the date that it is rendering in the sheet, so one item is rendered at a time. It answers a sheet
     * that it cannot follow, such as one with an unknown macro, with all kinds of exception.
     */
    private synchronized <T> T guarded(Supplier<T> rendering) {
        try {
            return rendering.get();
        } catch (RuntimeException e) {
            throw new InputException(title + ": this CSL style cannot be used: " + e.getMessage(), e);
        } catch (StackOverflowError e) {
            throw new InputException(title + ": this CSL style cannot be used: a macro calls itself", e);
        }
    }
}

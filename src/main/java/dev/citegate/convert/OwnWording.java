package dev.citegate.convert;

import de.undercouch.citeproc.csl.CSLItemDataBuilder;
import dev.citegate.citation.Family;
import dev.citegate.citation.Locator;
import dev.citegate.style.CitationForm;
import dev.citegate.style.Style;
import dev.citegate.text.Folding;
import dev.citegate.work.Initials;
import dev.citegate.work.Name;
import dev.citegate.work.Work;
import dev.citegate.work.WorkDate;
import dev.citegate.work.WorkType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** Cites in one of citegate's styles, from the same {@link CitationForm} that the rules hold a draft to. */
record OwnWording(Style style, Target target, ConvertedList bibliography) implements CiteWording {

    @Override
    public CslStyle.Frame frame(boolean chinese) {
        CitationForm form = CitationForm.of(!target.isApa() ? style : chinese ? Style.APA_ZH : Style.APA);
        return switch (style) {
            case IEEE -> new CslStyle.Frame("", "", form.betweenWorks(), false, false, true);
            case VANCOUVER -> new CslStyle.Frame("", "", form.betweenWorks(), true, true, true);
            default ->
                new CslStyle.Frame(
                        form.brackets().open(),
                        form.brackets().close(),
                        form.betweenWorks(),
                        false,
                        false,
                        form.sortsWorks());
        };
    }

    @Override
    public String names(ListedWork source) {
        return names(source, true);
    }

    @Override
    public String cite(ListedWork source, Optional<Locator> locator, boolean first) {
        CitationForm form = form(source);
        Disambiguation handle = bibliography.handle(source);
        String place = locator.map(at -> CiteWording.place(at, form.pages())).orElse("");
        return switch (style) {
            case IEEE -> "[" + handle.number() + (place.isEmpty() ? "" : ", " + place) + "]";
            case VANCOUVER -> handle.number() + (place.isEmpty() ? "" : "(" + place.replace("p. ", "p") + ")");
            case CHICAGO_NOTES -> first && source.isClean() ? fullNote(source, place) : shortNote(source, place);
            case MLA -> {
                String names = names(source, false);
                String lead =
                        handle.needsTitle() && !source.surnames().isEmpty() ? names + ", " + shortTitle(source) : names;
                yield place.isEmpty() ? lead : lead + (locator.get().isPage() ? " " : ", ") + place;
            }
            default -> follow(names(source, false), form.beforeYear(), afterNames(source, locator));
        };
    }

    @Override
    public String afterNames(ListedWork source, Optional<Locator> locator) {
        CitationForm form = form(source);
        String place = locator.map(at -> CiteWording.place(at, form.pages())).orElse("");
        if (style != Style.MLA) {
            return follow(year(source), form.pages().before(), place);
        }
        // Without a page, only the title is left to show that the names cite a work.
        return bibliography.handle(source).needsTitle() || place.isEmpty()
                ? follow(shortTitle(source), " ", place)
                : place;
    }

    private String names(ListedWork source, boolean narrative) {
        List<String> surnames = new ArrayList<>(source.surnames());
        if (surnames.isEmpty()) {
            return shortTitle(source);
        }
        CitationForm form = narrative && Folding.hasHan(surnames.get(0)) ? CitationForm.of(Style.APA_ZH) : form(source);
        Disambiguation handle = bibliography.handle(source);
        if (handle.initials()) {
            surnames.set(0, (initials(source.work().creators().get(0)) + " " + surnames.get(0)).strip());
        }
        int kept = handle.names();
        if (source.work().moreAuthors()) {
            surnames.add(Inline.OTHERS);
            kept = Math.max(1, kept);
        }
        return Inline.escape(kept > 0 ? form.names(surnames, kept, narrative) : form.names(surnames, narrative));
    }

    private static String initials(Name name) {
        return StringUtils.left(Initials.dotted(name.given()), 2);
    }

    private String year(ListedWork source) {
        Work work = source.work();
        WorkDate date = work.issued().isAbsent() ? WorkDate.of(WorkDate.Kind.NO_DATE) : work.issued();
        String year = date.withSuffix(bibliography.handle(source).letter()).label();
        if (style == Style.CHICAGO_AUTHOR_DATE) {
            year = year.replace("in press", "forthcoming");
            return work.originalDate().isDated() ? "[" + work.originalDate().year() + "] " + year : year;
        }
        if (target.styleFor(work).equals(Optional.of(Style.APA_ZH))) {
            year = year.replace("n.d.", "無日期").replace("in press", "付梓中");
        }
        return work.originalDate().isDated() ? work.originalDate().year() + "/" + year : year;
    }

    private String fullNote(ListedWork source, String place) {
        Disambiguation handle = bibliography.handle(source);
        CSLItemDataBuilder item = CslItemData.builder(source, handle, target);
        if (source.work().moreAuthors() && !source.work().authors().isEmpty()) {
            item.author(CslItemData.names(Collections.nCopies(
                    form(source).etAlFrom(), source.work().authors().get(0))));
        }
        return target.sheet().cite(item.build(), place, true);
    }

    private String shortNote(ListedWork source, String place) {
        boolean both = !source.surnames().isEmpty() && !source.work().title().isEmpty();
        return follow(follow(names(source, false), ", ", both ? shortTitle(source) : ""), ", ", place);
    }

    private String shortTitle(ListedWork source) {
        String title = bibliography.handle(source).shortTitle();
        WorkType type = CslItemData.type(source.work());
        boolean quoted = type.isPart()
                || (style.family() != Family.AUTHOR_DATE && (type == WorkType.WEB_PAGE || type == WorkType.PREPRINT))
                || (type == WorkType.THESIS && style == Style.CHICAGO_NOTES);
        String text = Inline.escape(title);
        if (text.isEmpty() || Folding.hasHan(text)) {
            return text.replace(String.valueOf(Inline.ITALIC), "");
        }
        return quoted
                ? "“" + text.replace(Inline.ITALIC, '*').replace('“', '‘').replace('”', '’') + "”"
                : "*" + text.replace(String.valueOf(Inline.ITALIC), "") + "*";
    }

    /** Joins two pieces, either of which may be empty. A comma goes inside a closing quotation mark. */
    private static String follow(String first, String joint, String second) {
        if (first.isEmpty() || second.isEmpty()) {
            return first + second;
        }
        return first.endsWith("”") && joint.equals(", ")
                ? first.substring(0, first.length() - 1) + ",” " + second
                : first + joint + second;
    }

    private CitationForm form(ListedWork source) {
        return CitationForm.of(target.styleFor(source.work()).orElse(style));
    }
}

package dev.citegate.convert;

import dev.citegate.citation.Citation;
import dev.citegate.citation.Family;
import dev.citegate.citation.InTextList;
import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.Capability;
import dev.citegate.manuscript.Locks;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.manuscript.Markup;
import dev.citegate.reference.Entry;
import dev.citegate.reference.RefList;
import dev.citegate.style.Profile;
import dev.citegate.text.Edit;
import dev.citegate.text.Sorted;
import dev.citegate.text.Span;
import dev.citegate.work.Work;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Rewrites a manuscript's citations and reference list in another style. */
public final class Converter {
    private Converter() {}

    /**
     * Changes nothing itself, and may be called from several threads at once.
     *
     * @param settled the entries that are in the target style already, and so keep their words
     */
    public static Conversion convert(
            Manuscript manuscript, RefList references, InTextList inText, Profile style, Predicate<Entry> settled) {
        ConversionTarget target = new ConversionTarget(style, manuscript.markup());
        if (!manuscript.has(Capability.CONVERSION)) {
            return new Conversion(
                    List.of(),
                    List.of(new ConversionGap(
                            Span.at(0),
                            "A LaTeX manuscript is not converted, because LaTeX sets its citations itself.",
                            "Choose " + target.title() + " with \\bibliographystyle or biblatex's style option.")));
        }
        Map<Boolean, List<Citation>> byLock = inReadingOrder(manuscript, inText).stream()
                .collect(Collectors.partitioningBy(
                        citation -> isQuoted(citation) || linksElsewhere(manuscript, citation)));
        List<Citation> citations = byLock.getOrDefault(false, List.of());
        List<Citation> kept = byLock.getOrDefault(true, List.of());
        ConversionGaps gaps = new ConversionGaps();
        for (Citation citation : kept) {
            boolean quoted = isQuoted(citation);
            gaps.add(
                    citation.span(),
                    "“" + citation.text() + "” was kept as written, because it "
                            + (quoted ? "stands within a quotation." : "links to an address that its entry lacks."),
                    (quoted ? "If it is yours and not the quoted author's, put" : "Put") + " it into " + target.title()
                            + " by hand.");
        }
        ConvertedList bibliography = new ConvertedList(manuscript, references, citations, kept, target, gaps);
        List<Edit> edits = new ArrayList<>(manuscript
                .spell(new CitationEdits(manuscript, target, bibliography, gaps).rewrite(citations))
                .orElseThrow());
        if (target.sheet().traits().hasList()) {
            ListEdits list = new ListEdits(
                    manuscript,
                    target,
                    bibliography,
                    new EntryWriter(manuscript, target, bibliography, gaps, settled),
                    gaps);
            edits.addAll(list.rewrite(references));
            boolean notesSuffice = target.family() == Family.NOTES && inText.isOf(Family.NOTES);
            if (references.parts().isEmpty() && !notesSuffice) {
                list.newList().ifPresent(edits::add);
            }
        }

        return new Conversion(
                tidy(manuscript.source(), manuscript.markup().withPlainLabels(manuscript.source(), edits)), gaps.all());
    }

    /** A number such as "[[2]](https://…)" may be all that holds an address. */
    private static boolean linksElsewhere(Manuscript manuscript, Citation citation) {
        Span span = citation.span();
        return citation.family() == Family.NUMERIC
                && Sorted.floor(manuscript.hyperlinks(), link -> link.span().start(), span.end() - 1)
                        .filter(link -> link.span().overlaps(span))
                        .filter(link -> !SourceExcerpts.keepsLinks(
                                manuscript.markup(),
                                link.span().cover(span).of(manuscript.source()),
                                citation.entries().stream()
                                        .map(entry -> entry.span().of(manuscript.source()))
                                        .collect(Collectors.joining())))
                        .isPresent();
    }

    /** One work as an entry of a style's list, without a number. */
    public static String entry(Work work, Profile style, Markup markup) {
        ConversionTarget target = new ConversionTarget(style, markup);
        ListedWork source = new TitleRecasing(List.of(), RefList.NONE, target, new ConversionGaps())
                .recased(ListedWork.unread(0, work, Span.at(0)));
        return markup.of(
                target.profileFor(work).cslSheet(work).entry(source.item()).text());
    }

    /** A note is read where it is first called. */
    private static List<Citation> inReadingOrder(Manuscript manuscript, InTextList inText) {
        return inText.citations().stream()
                .filter(citation -> !citation.cites().isEmpty()
                        && !isImprint(citation, inText)
                        && !ListedWorks.isUncalled(citation))
                .sorted(manuscript.readingOrder(Citation::block, Citation::span))
                .toList();
    }

    private static boolean isQuoted(Citation citation) {
        return citation.form() != Citation.Form.NOTE
                && Locks.quotations(citation.block()).stream()
                        .anyMatch(lock -> lock.span().start()
                                        < citation.bracket().start()
                                && citation.bracket().start() < lock.span().end());
    }

    /** In a paper of notes, "(IPCC, 2023)" after a title is publisher and year, though the IPCC is an author too. */
    private static boolean isImprint(Citation citation, InTextList inText) {
        return citation.family() == Family.AUTHOR_DATE
                && citation.block().kind() == Block.Kind.NOTE
                && inText.isOf(Family.NOTES)
                && citation.entries().stream()
                        .anyMatch(entry ->
                                citation.text().startsWith("(" + entry.work().publisher() + ", "));
    }

    /** Sorts the edits, drops those that change nothing, and joins those that meet at shared punctuation. */
    private static List<Edit> tidy(String source, List<Edit> edits) {
        List<Edit> tidy = new ArrayList<>();
        for (Edit edit : edits.stream().sorted(Comparator.comparing(Edit::span)).toList()) {
            Edit last = tidy.isEmpty() ? null : tidy.get(tidy.size() - 1);
            boolean meets = last != null
                    && (last.span().end() > edit.span().start()
                            || (last.span().end() == edit.span().start()
                                    && edit.span().length() <= 2
                                    && edit.replacement().length() <= 1));
            if (last != null && meets) {
                tidy.set(
                        tidy.size() - 1,
                        Edit.replace(last.span().cover(edit.span()), last.replacement() + edit.replacement()));
            } else {
                tidy.add(edit);
            }
        }
        return tidy.stream()
                .filter(edit -> !edit.replacement().equals(edit.span().of(source)))
                .toList();
    }
}

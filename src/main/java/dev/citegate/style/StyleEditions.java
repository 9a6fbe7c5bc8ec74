package dev.citegate.style;

import dev.citegate.citation.Cite;
import dev.citegate.citation.Family;
import dev.citegate.citation.InTextList;
import dev.citegate.citation.Pointer;
import dev.citegate.reference.Field;
import dev.citegate.text.Mark;
import dev.citegate.work.Work;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Tells apart styles that lay their entries out alike, such as APA 7 and APA 6, by the traits in which they differ. */
final class StyleEditions {
    private static final int FEWEST_SIGNS = 4;

    private StyleEditions() {}

    /** The usual edition, unless the draft departs from it often, and from another far less. */
    static Profile likeliest(Profile usual, List<EntryLayout> entries, InTextList citations) {
        long departures = departures(usual, entries, citations);
        if (departures < FEWEST_SIGNS) {
            return usual;
        }
        return Profiles.all().stream()
                .filter(other -> other.isAkinTo(usual)
                        && !other.isChinese()
                        && departures(other, entries, citations) * 3 < departures)
                .findFirst()
                .orElse(usual);
    }

    private static long departures(Profile style, List<EntryLayout> entries, InTextList citations) {
        Set<Integer> seen = new HashSet<>();
        return entries.stream().filter(entry -> departs(entry, style.list())).count()
                + citations
                        .of(Family.AUTHOR_DATE)
                        .flatMap(citation -> citation.cites().stream())
                        .filter(cite -> cite.link()
                                .entry()
                                .filter(entry ->
                                        seen.add(entry.index()) && departs(cite, entry.work(), style.citations()))
                                .isPresent())
                        .count();
    }

    private static boolean departs(EntryLayout layout, ListForm form) {
        Work work = layout.entry().work();
        return !form.authors().allows(work.authors().size(), work.moreAuthors())
                || (form.omitsPlace() && !work.place().isEmpty())
                || (form.bareAddress() && layout.source().contains("Retrieved from"))
                || (layout.isArticle()
                        && layout.has(Mark.ITALIC, Field.CONTAINER)
                                != (form.container().setting() == ListForm.Setting.ITALIC));
    }

    /** Whether the first citation of a work shortens its names where the style does not, or the other way round. */
    private static boolean departs(Cite cite, Work work, CitationForm form) {
        boolean shortened = work.moreAuthors() || work.authors().size() >= form.etAlFrom(true);
        return cite.pointer() instanceof Pointer.AuthorDate pointer
                && pointer.authors().etAl().isPresent() != shortened;
    }
}

package dev.citegate.audit;

import dev.citegate.citation.Citation;
import dev.citegate.citation.Cite;
import dev.citegate.citation.InTextList;
import dev.citegate.citation.Link;
import dev.citegate.citation.Pointer;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.reference.Entry;
import dev.citegate.reference.Reading;
import dev.citegate.reference.RefList;
import dev.citegate.text.Folding;
import dev.citegate.work.Name;
import dev.citegate.work.Work;
import dev.citegate.work.WorkType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * What a reference manager's fields know of the cited works. It completes an entry and tells which one a citation means,
 * but it vouches for nothing: the entry was printed from it.
 */
final class ManagedItems {
    private final Map<String, Work> byTitle = new HashMap<>();
    private final boolean converting;

    /** @param converting whether entries are to be written anew, and so may gain what the old style left out */
    ManagedItems(Manuscript manuscript, boolean converting) {
        this.converting = converting;
        manuscript.layout().managed().stream()
                .flatMap(field -> field.works().stream())
                .filter(work -> !work.title().isEmpty())
                .forEach(work -> byTitle.putIfAbsent(key(work), work));
    }

    /** With the item's identifiers, by which registries and retraction data know the work. */
    Reading completed(Reading reading) {
        Work typed = reading.work();
        Work item = byTitle.isEmpty() ? null : byTitle.get(key(typed));
        if (item == null || !sharesFirstName(typed, item)) {
            return reading;
        }
        Work.Builder work =
                typed.toBuilder().doi(either(typed.doi(), item.doi())).pmid(either(typed.pmid(), item.pmid()));
        if (converting) {
            boolean fuller = opens(item.authors(), typed.authors());
            work.type(typed.type() == WorkType.OTHER ? item.type() : typed.type())
                    .authors(fuller ? item.authors() : typed.authors())
                    .moreAuthors(typed.moreAuthors()
                            && !(fuller
                                    && item.authors().size() > typed.authors().size()))
                    .editors(typed.editors().isEmpty() ? item.editors() : typed.editors())
                    .container(either(typed.container(), item.container()))
                    .volume(either(typed.volume(), item.volume()))
                    .issue(either(typed.issue(), item.issue()))
                    .pages(either(typed.pages(), item.pages()))
                    .publisher(either(typed.publisher(), typed.type() == WorkType.ARTICLE ? "" : item.publisher()))
                    .place(either(typed.place(), typed.type() == WorkType.ARTICLE ? "" : item.place()));
        }
        return new Reading(work.build(), reading.spans(), reading.names(), reading.quality());
    }

    /** Leads a cite that its words could not to the work that its field names. */
    InTextList linked(InTextList citations, Manuscript manuscript, RefList references) {
        if (byTitle.isEmpty()) {
            return citations;
        }
        Map<String, Entry> entries = new HashMap<>();
        references.entries().forEach(entry -> entries.putIfAbsent(key(entry.work()), entry));
        return new InTextList(
                citations.citations().stream()
                        .map(citation -> linked(citation, manuscript, entries))
                        .toList(),
                citations.family());
    }

    private Citation linked(Citation citation, Manuscript manuscript, Map<String, Entry> entries) {
        List<String> reached =
                citation.entries().stream().map(entry -> key(entry.work())).toList();
        List<Work> unreached = manuscript.layout().managedIn(citation.span()).stream()
                .flatMap(field -> field.works().stream())
                .filter(work -> !work.title().isEmpty() && !reached.contains(key(work)))
                .toList();
        return citation.withCites(citation.cites().stream()
                .map(cite -> meant(cite, unreached, citation.cites().size() == 1)
                        .flatMap(work -> link(cite, work, entries))
                        .map(cite::withLink)
                        .orElse(cite))
                .toList());
    }

    /** A reader is not helped by the field, so a citation that fits two entries stays a fault unless it is rewritten. */
    private Optional<Work> meant(Cite cite, List<Work> works, boolean alone) {
        if (!(cite.link() instanceof Link.Orphan || (converting && cite.link() instanceof Link.Ambiguous))) {
            return Optional.empty();
        }
        List<Work> fitting = works.stream()
                .filter(work -> cite.pointer() instanceof Pointer.AuthorDate named
                        ? named.date().year() == work.issued().year()
                        : alone)
                .toList();
        return fitting.size() == 1 ? Optional.of(fitting.get(0)) : Optional.empty();
    }

    /** A number must be its entry's label, whatever the field meant. */
    private Optional<Link> link(Cite cite, Work work, Map<String, Entry> entries) {
        Entry entry = entries.get(key(work));
        if (entry == null) {
            return converting ? Optional.of(new Link.Unlisted(work)) : Optional.empty();
        }
        return cite.pointer() instanceof Pointer.Numeric
                ? Optional.empty()
                : Optional.of(new Link.Listed(entry, Link.Agreement.EXACT));
    }

    private static boolean sharesFirstName(Work typed, Work item) {
        return typed.creators().isEmpty()
                || opens(item.creators(), typed.creators().subList(0, 1));
    }

    /** Whether a list of names starts with the surnames of another. */
    private static boolean opens(List<Name> all, List<Name> first) {
        return first.size() <= all.size()
                && IntStream.range(0, first.size())
                        .allMatch(i -> Folding.key(all.get(i).family())
                                .equals(Folding.key(first.get(i).family())));
    }

    private static String key(Work work) {
        return Folding.key(work.title()) + " " + work.issued().year();
    }

    private static String either(String typed, String known) {
        return StringUtils.defaultIfEmpty(typed, known);
    }
}

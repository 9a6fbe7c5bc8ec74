package dev.citegate.audit;

import dev.citegate.catalog.Provider;
import dev.citegate.catalog.union.Catalog;
import dev.citegate.citation.InTextList;
import dev.citegate.citation.Link;
import dev.citegate.citation.Pointer;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.manuscript.Project;
import dev.citegate.manuscript.bibtex.BibDatabase;
import dev.citegate.manuscript.bibtex.BibEntry;
import dev.citegate.manuscript.bibtex.BibRecord;
import dev.citegate.manuscript.bibtex.BibUsage;
import dev.citegate.manuscript.bibtex.BibWorks;
import dev.citegate.reference.RefList;
import dev.citegate.reference.StoredEntry;
import dev.citegate.reference.StoredList;
import dev.citegate.work.Work;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Looks up the keys of one reading of a manuscript: in its own BibTeX files first, and then in the other libraries. */
final class Libraries {
    private final Project project;
    private final Catalog others;
    private final Map<Integer, Work> works = new HashMap<>();

    /** The catalog must be one without the manuscript's BibTeX files, which corrections may have changed. */
    Libraries(Manuscript manuscript, Catalog others) {
        this.project = manuscript.project();
        this.others = others;
    }

    Optional<Work> byKey(String key) {
        return project.entry(key).map(this::work).or(() -> others.byKey(key));
    }

    /** Whether keys can be looked up, with no entry to audit. */
    StoredList consulted() {
        return list(List.of());
    }

    /** The entries that the typesetter will print, and that the draft has not typed out itself. */
    StoredList printed(RefList typed, InTextList citations) {
        Stream<String> cited = citations
                .cites()
                .filter(cite -> cite.link() instanceof Link.Unlisted)
                .flatMap(cite -> cite.pointer() instanceof Pointer.Key key ? Stream.of(key.key()) : Stream.empty());
        Stream<BibEntry> printed = project.usage().reach() == BibUsage.Reach.ALL
                ? project.database().entries().stream()
                : Stream.concat(cited, project.usage().alsoListed().stream())
                        .distinct()
                        .flatMap(key -> project.entry(key).stream())
                        .flatMap(entry -> entry.isWork()
                                ? Stream.of(entry)
                                : project.database().namedIn(entry, "entryset").stream())
                        .distinct()
                        .sorted(Comparator.comparing(BibEntry::span));
        List<StoredEntry> entries = new ArrayList<>();
        printed.filter(BibEntry::isWork).forEach(entry -> {
            BibRecord record = project.database().resolve(entry);
            Work work = works.get(entry.span().start());
            entries.add(StoredEntry.of(
                    typed.entries().size() + entries.size() + 1,
                    record,
                    work != null ? work : BibWorks.withoutAbstract(record)));
        });
        return list(List.copyOf(entries));
    }

    private StoredList list(List<StoredEntry> entries) {
        BibDatabase database = project.database();
        Catalog catalog = others;
        return new StoredList(
                entries,
                project.hasLibrary() || catalog.localProviders().contains(Provider.LIBRARY),
                () -> Stream.concat(database.entries().stream().map(BibEntry::key), catalog.keys()));
    }

    private Work work(BibEntry entry) {
        return works.computeIfAbsent(
                entry.span().start(), absent -> BibWorks.of(project.database().resolve(entry)));
    }
}

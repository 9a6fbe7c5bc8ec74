package dev.citegate.verify.judge;

import dev.citegate.catalog.library.Identifiers;
import dev.citegate.citation.Authors;
import dev.citegate.citation.Cite;
import dev.citegate.citation.Family;
import dev.citegate.citation.InTextList;
import dev.citegate.citation.Link;
import dev.citegate.citation.Pointer;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.reference.Entry;
import dev.citegate.reference.Reading;
import dev.citegate.reference.RefList;
import dev.citegate.verify.Subject;
import dev.citegate.work.Work;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Collects the works that a draft refers to. */
final class Subjects {
    private Subjects() {}

    /** The entries in their order, then the works cited without an entry; with no list, the identifiers too. */
    static List<Subject> of(Manuscript manuscript, RefList references, InTextList citations) {
        Map<Integer, List<Cite>> byEntry = new HashMap<>();
        Map<Work, List<Cite>> unlisted = new LinkedHashMap<>();
        citations.cites().forEach(cite -> {
            Optional<Entry> reached =
                    cite.link().entry().or(() -> cite.link().work().flatMap(references.stored()::entryOf));
            if (reached.isPresent()) {
                byEntry.computeIfAbsent(reached.get().index(), absent -> new ArrayList<>())
                        .add(cite);
            } else {
                workOf(cite, references)
                        .ifPresent(work -> unlisted.computeIfAbsent(work, absent -> new ArrayList<>())
                                .add(cite));
            }
        });
        List<Subject> subjects = new ArrayList<>();
        for (Entry entry : references.all()) {
            List<Cite> cites = byEntry.getOrDefault(entry.index(), List.of());
            subjects.add(new Subject(
                    Subject.Kind.ENTRY,
                    entry.work(),
                    entry.text(),
                    entry.isClean(),
                    Optional.of(entry),
                    cites,
                    entry.span()));
        }
        Set<Cite> addresses = citations
                .of(Family.LINKS)
                .flatMap(citation -> citation.cites().stream())
                .collect(Collectors.toSet());
        unlisted.forEach((work, cites) ->
                subjects.add(addresses.contains(cites.get(0)) ? atAddress(work, cites) : withoutEntry(work, cites)));
        if (references.all().isEmpty()) {
            subjects.addAll(bareIdentifiers(manuscript, unlisted.keySet()));
        }
        return subjects;
    }

    private static List<Subject> bareIdentifiers(Manuscript manuscript, Set<Work> described) {
        Set<String> known = described.stream()
                .flatMap(work -> Identifiers.of(work).stream())
                .collect(Collectors.toCollection(HashSet::new));
        List<Subject> subjects = new ArrayList<>();
        BareIdentifiers.in(manuscript).forEach((work, span) -> {
            if (known.addAll(Identifiers.of(work))) {
                subjects.add(new Subject(Subject.Kind.IDENTIFIER, work, "", true, Optional.empty(), List.of(), span));
            }
        });
        return subjects;
    }

    private static Optional<Work> workOf(Cite cite, RefList references) {
        if (references.isEmpty()
                && cite.link() instanceof Link.Orphan
                && cite.pointer() instanceof Pointer.AuthorDate pointer
                && pointer.date().isDated()) {
            return Optional.of(Work.builder()
                    .authors(pointer.authors().names().stream()
                            .map(Authors.Mention::name)
                            .toList())
                    .moreAuthors(pointer.authors().etAl().isPresent())
                    .issued(pointer.date())
                    .build());
        }
        return cite.link().work();
    }

    /** A link's words may be anything, so only its address is held against a record. */
    private static Subject atAddress(Work work, List<Cite> cites) {
        Work bare = Work.builder()
                .type(work.type())
                .url(work.url())
                .doi(work.doi())
                .arxivId(work.arxivId())
                .pmid(work.pmid())
                .build();
        return new Subject(
                Subject.Kind.IDENTIFIER,
                bare,
                work.url(),
                true,
                Optional.empty(),
                cites,
                cites.get(0).span());
    }

    private static Subject withoutEntry(Work work, List<Cite> cites) {
        Pointer pointer = cites.get(0).pointer();
        Subject.Kind kind = pointer instanceof Pointer.InNote
                ? Subject.Kind.FULL_NOTE
                : pointer instanceof Pointer.AuthorDate && work.title().isEmpty()
                        ? Subject.Kind.AUTHOR_YEAR
                        : Subject.Kind.KEY;
        boolean clean =
                !(pointer instanceof Pointer.InNote note) || note.reading().quality() == Reading.Quality.CLEAN;
        return new Subject(
                kind, work, "", clean, Optional.empty(), cites, cites.get(0).span());
    }
}

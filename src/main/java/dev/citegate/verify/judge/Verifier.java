package dev.citegate.verify.judge;

import dev.citegate.catalog.CatalogRecord;
import dev.citegate.catalog.Lookup;
import dev.citegate.catalog.Notice;
import dev.citegate.catalog.Provider;
import dev.citegate.catalog.library.Identifiers;
import dev.citegate.catalog.library.SourceText;
import dev.citegate.catalog.link.LinkStatus;
import dev.citegate.catalog.union.Catalog;
import dev.citegate.citation.InTextList;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.reference.RefList;
import dev.citegate.verify.CitedLinks;
import dev.citegate.verify.Coverage;
import dev.citegate.verify.Literature;
import dev.citegate.verify.Subject;
import dev.citegate.verify.Verifications;
import dev.citegate.verify.match.AuthorMatch;
import dev.citegate.verify.match.Comparison;
import dev.citegate.verify.match.TitleMatch;
import dev.citegate.verify.match.Versions;
import dev.citegate.work.ArxivId;
import dev.citegate.work.Work;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Checks that the works of a draft are real: first all the input and output, then verdicts as often as needed. */
public final class Verifier {
    private Verifier() {}

    /** Asks every provider that is set up about every work. Call it once for a draft. */
    public static Evidence lookUp(Catalog catalog, Manuscript manuscript, RefList references, InTextList citations) {
        Set<Provider> local = catalog.localProviders();
        List<Subject> subjects =
                local.isEmpty() && !catalog.isOnline() ? List.of() : Subjects.of(manuscript, references, citations);
        Map<Work, Lookup> lookups = catalog.ask(
                subjects.stream()
                        .filter(Verifier::isWorthAsking)
                        .map(Verifier::asked)
                        .distinct()
                        .toList(),
                Verifier::settles);
        List<WorkEvidence> gathered = subjects.stream()
                .map(subject -> gather(catalog, subject, lookups.getOrDefault(asked(subject), Lookup.NOT_ASKED)))
                .toList();
        Map<String, LinkStatus> links = catalog.checksLinks()
                ? catalog.checkLinks(CitedLinks.in(manuscript, references).stream()
                        .map(CitedLinks.Cited::url)
                        .toList())
                : Map.of();
        return new Evidence(gathered, coverage(catalog, lookups.values(), links));
    }

    /** Judges the works as they now stand, by evidence that may have been gathered before they were corrected. */
    public static Verifications verify(
            Evidence evidence, Manuscript manuscript, RefList references, InTextList citations) {
        List<Verifications.Verdict> verdicts = Subjects.of(manuscript, references, citations).stream()
                .map(subject -> Judge.of(subject, evidence.about(subject.work()), evidence.coverage()))
                .toList();
        return new Verifications(
                references.all().isEmpty() ? Verifications.Mode.IN_TEXT : Verifications.Mode.LIST,
                verdicts,
                evidence.coverage());
    }

    /** Whether a bibliography has a work, rightly cited or not. One that gives it no title has it by authors and year. */
    public static boolean holds(Literature literature, Subject subject) {
        Work work = subject.work();
        List<CatalogRecord> like = Stream.concat(
                        literature.like(work),
                        literature.like(Work.builder().title(subject.text()).build()))
                .toList();
        return !new Candidates(subject, new WorkEvidence(work, like, Lookup.NOT_ASKED, List.of(), List.of()))
                        .same()
                        .isEmpty()
                || like.stream()
                        .map(record -> Comparison.of(work, record, false))
                        .anyMatch(
                                pair -> pair.title() == TitleMatch.INCOMPARABLE && pair.authors() == AuthorMatch.SAME);
    }

    /** What was not recognised as a reference may be the author's prose, which never leaves the machine. */
    private static boolean isWorthAsking(Subject subject) {
        return Placeholders.in(subject).isEmpty()
                && subject.entry().filter(entry -> !entry.isParsed()).isEmpty();
    }

    /** A work keeps its arXiv id without the version, so the version that is cited goes along as its address. */
    private static Work asked(Subject subject) {
        String version = ArxivId.withVersion(subject.text());
        return version.isEmpty()
                ? subject.work()
                : subject.work().toBuilder().url(ArxivId.address(version)).build();
    }

    /** A record that differs may be another version, so the search goes on for one that agrees. */
    private static boolean settles(Work work, CatalogRecord record) {
        Comparison comparison = Comparison.of(work, record, Identifiers.shared(work, record.work()));
        return comparison.isSameWork(work)
                && !Versions.leavesVenueOpen(work, record)
                && (comparison.sameIdentifier() || comparison.differences().isEmpty());
    }

    private static WorkEvidence gather(Catalog catalog, Subject subject, Lookup lookup) {
        Work work = subject.work();
        List<CatalogRecord> own = ownRecords(catalog, subject);
        Candidates candidates = new Candidates(subject, new WorkEvidence(work, own, lookup, List.of(), List.of()));
        List<Work> descriptions = Stream.concat(
                        Stream.of(work), candidates.certain().map(CatalogRecord::work))
                .toList();
        List<Notice> notices = descriptions.stream()
                .flatMap(described -> catalog.notices(described).stream())
                .toList();
        List<SourceText> texts = descriptions.stream()
                .flatMap(described -> catalog.textsOf(described).stream())
                .distinct()
                .toList();
        return new WorkEvidence(work, own, lookup, notices, texts);
    }

    /** If the title finds nothing it may have been misread, so the whole entry is tried in its place. */
    private static List<CatalogRecord> ownRecords(Catalog catalog, Subject subject) {
        Work work = subject.work();
        if (subject.kind() == Subject.Kind.AUTHOR_YEAR && !work.authors().isEmpty()) {
            return catalog.recordsBy(
                    work.authors().get(0).family(), work.issued().year());
        }
        List<CatalogRecord> found = catalog.candidates(work);
        if (subject.entry().isPresent() && !work.id().isEmpty()) {
            // A workspace counts the project's own .bib file among its bibliographies, where it would vouch for itself.
            return found.stream()
                    .filter(record -> record.provider() != Provider.BIBLIOGRAPHY
                            || !record.work().equals(work))
                    .toList();
        }
        if (found.stream()
                .anyMatch(record -> TitleMatch.of(work.title(), record).agrees())) {
            return found;
        }
        return Stream.concat(
                        found.stream(),
                        catalog.candidates(Work.builder().title(subject.text()).build()).stream())
                .distinct()
                .toList();
    }

    private static Coverage coverage(Catalog catalog, Collection<Lookup> lookups, Map<String, LinkStatus> links) {
        Set<Provider> used = new TreeSet<>(catalog.localProviders());
        Set<Provider> failed = new TreeSet<>();
        for (Lookup lookup : lookups) {
            used.addAll(lookup.answered());
            failed.addAll(lookup.failed());
        }
        return new Coverage(used, failed, catalog.isOnline(), catalog.checksLinks(), links, catalog.retractionDate());
    }
}

package dev.citegate.verify.judge;

import dev.citegate.catalog.CatalogRecord;
import dev.citegate.catalog.Provider;
import dev.citegate.catalog.library.Identifiers;
import dev.citegate.reference.Field;
import dev.citegate.verify.Subject;
import dev.citegate.verify.match.AuthorMatch;
import dev.citegate.verify.match.Comparison;
import dev.citegate.verify.match.FoldedWords;
import dev.citegate.verify.match.TitleMatch;
import dev.citegate.work.Work;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The records gathered for a work, each compared with it. */
final class Candidates {
    private final Subject subject;
    private final List<Comparison> all = new ArrayList<>();
    private final List<Comparison> same;

    Candidates(Subject subject, WorkEvidence evidence) {
        this.subject = subject;
        Work work = subject.work();
        for (List<CatalogRecord> records :
                List.of(evidence.own(), evidence.lookup().byTitle())) {
            records.forEach(record -> all.add(compare(record, Identifiers.shared(work, record.work()))));
        }
        // An ISBN is the whole book's, and is often that of another edition.
        evidence.lookup()
                .byIdentifier()
                .forEach(record -> all.add(compare(record, record.provider() != Provider.OPEN_LIBRARY)));
        same = all.isEmpty()
                ? List.of()
                : all.stream()
                        .filter(candidate -> subject.kind() == Subject.Kind.AUTHOR_YEAR
                                ? candidate.authors() == AuthorMatch.SAME
                                : candidate.isSameWork(work))
                        .sorted(Comparator.comparing(Comparison::otherVersion)
                                .thenComparing(
                                        candidate -> candidate.differences().size())
                                .thenComparing(candidate -> !candidate.sameIdentifier())
                                .thenComparing(candidate -> candidate.record().provider()))
                        .toList();
    }

    /** The records that describe the work, the closest first. */
    List<Comparison> same() {
        return same;
    }

    /** The records that are beyond doubt this version of the work, so that a notice on one is a notice on it. */
    Stream<CatalogRecord> certain() {
        if (subject.kind() == Subject.Kind.AUTHOR_YEAR) {
            // A registry has many namesakes in a year, but the user's only one is the work meant.
            List<CatalogRecord> own = same.stream()
                    .map(Comparison::record)
                    .filter(record -> !record.provider().isRegistry())
                    .toList();
            return own.size() == 1 ? own.stream() : Stream.empty();
        }
        boolean identified = same.stream().anyMatch(Comparison::sameIdentifier);
        return same.stream()
                .filter(candidate -> candidate.sameIdentifier()
                        || (!identified
                                && candidate.title().agrees()
                                && !candidate.otherVersion()
                                && !candidate.differsIn(Field.CONTAINER)))
                .map(Comparison::record);
    }

    /** The fullest abstract that any record of the work has, or else the one in its own BibTeX entry. */
    String summary() {
        return same.isEmpty()
                ? subject.work().summary()
                : same.stream()
                        .map(candidate -> candidate.record().work().summary())
                        .max(Comparator.comparingInt(String::length))
                        .filter(summary -> !summary.isEmpty())
                        .orElse(subject.work().summary());
    }

    /** The records of another title that the cited identifier leads to. A chapter may rightly give its book's DOI. */
    List<Comparison> ownersOfIdentifier() {
        Work work = subject.work();
        if (same.stream()
                .anyMatch(candidate -> candidate.sameIdentifier()
                        && (candidate.record().provider().isRegistry() || !registryKnowsIdentifier()))) {
            return List.of();
        }
        return all.stream()
                .filter(Comparison::sameIdentifier)
                .filter(candidate ->
                        !same.contains(candidate) && candidate.record().provider() != Provider.BIBLIOGRAPHY)
                .filter(candidate -> candidate.title() == TitleMatch.DIFFERENT || candidate.title() == TitleMatch.LOOSE)
                .filter(candidate ->
                        !TitleMatch.of(work.container(), candidate.record()).agrees())
                .filter(candidate -> !FoldedWords.contain(
                        subject.text(), candidate.record().work().title()))
                .toList();
    }

    /** A registry's record on the same topic, which is what a plausible invention tends to have. */
    Optional<CatalogRecord> looseNeighbour() {
        return all.stream()
                .filter(candidate -> candidate.record().provider().isRegistry())
                .filter(candidate -> candidate.title().compareTo(TitleMatch.LOOSE) <= 0)
                .min(Comparator.comparing(Comparison::title))
                .map(Comparison::record);
    }

    private boolean registryKnowsIdentifier() {
        return all.stream()
                .anyMatch(candidate -> candidate.sameIdentifier()
                        && candidate.record().provider().isRegistry());
    }

    private Comparison compare(CatalogRecord record, boolean sameIdentifier) {
        return Comparison.of(Rereading.of(subject, record), record, sameIdentifier);
    }
}

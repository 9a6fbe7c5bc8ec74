package dev.citegate.verify.judge;

import dev.citegate.catalog.CatalogRecord;
import dev.citegate.catalog.Lookup;
import dev.citegate.catalog.Notice;
import dev.citegate.catalog.Provider;
import dev.citegate.catalog.retraction.Notices;
import dev.citegate.reference.Field;
import dev.citegate.verify.Coverage;
import dev.citegate.verify.SourceMaterial;
import dev.citegate.verify.Subject;
import dev.citegate.verify.Verification;
import dev.citegate.verify.Verification.Confidence;
import dev.citegate.verify.Verification.Difference;
import dev.citegate.verify.Verification.DoiState;
import dev.citegate.verify.Verification.Problem;
import dev.citegate.verify.Verification.Status;
import dev.citegate.verify.Verifications;
import dev.citegate.verify.match.AuthorMatch;
import dev.citegate.verify.match.Comparison;
import dev.citegate.verify.match.Versions;
import dev.citegate.work.ArxivId;
import dev.citegate.work.Doi;
import dev.citegate.work.Work;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Weighs the evidence on one work. It accuses only on a provider's word, never on its silence or absence. */
public final class Judge {

    /** These gather their records from others and merge them by guesswork, at times wrongly. */
    private static final Set<Provider> HARVESTERS = Set.of(Provider.OPENALEX, Provider.SEMANTIC_SCHOLAR);

    private static final String NOT_ASKED = "not looked up";

    private final Subject subject;
    private final Work work;
    private final WorkEvidence evidence;
    private final Lookup lookup;
    private final Coverage coverage;
    private final Candidates candidates;

    private Judge(Subject subject, WorkEvidence evidence, Coverage coverage) {
        this.subject = subject;
        this.evidence = evidence;
        this.coverage = coverage;
        work = subject.work();
        lookup = evidence.lookup();
        candidates = new Candidates(subject, evidence);
    }

    public static Verifications.Verdict of(Subject subject, WorkEvidence evidence, Coverage coverage) {
        Judge judge = new Judge(subject, evidence, coverage);
        String recorded = judge.candidates.summary();
        return new Verifications.Verdict(
                subject,
                judge.verdict(),
                new SourceMaterial(recorded.isEmpty() ? subject.work().summary() : recorded, evidence.texts()));
    }

    private Verification verdict() {

        Optional<String> stub = Placeholders.in(subject);
        if (stub.isPresent()) {
            return doubted(Problem.PLACEHOLDER, Confidence.LIKELY_FABRICATED, "“" + stub.get() + "” is a placeholder");
        }
        if (coverage.used().isEmpty() && !coverage.online()) {
            return new Verification(
                    Status.UNCHECKED,
                    Confidence.CANNOT_VERIFY,
                    doiState(),
                    Optional.empty(),
                    Optional.empty(),
                    List.of(),
                    List.of(),
                    "",
                    NOT_ASKED);
        }
        Optional<Comparison> independent =
                candidates.same().stream().filter(this::isIndependent).findFirst();
        List<Comparison> owners = candidates.ownersOfIdentifier();
        if (!owners.isEmpty()) {
            return misdirected(owners, independent);
        }
        if (independent.isPresent()) {
            return found(independent.get());
        }
        Verification absent = notFound();
        boolean ownRecordStands =
                absent.status() == Status.UNCHECKED && !candidates.same().isEmpty();
        return ownRecordStands ? found(candidates.same().get(0)) : absent;
    }

    /** The record that a draft was written from cannot vouch for it against the registries. */
    private boolean isIndependent(Comparison candidate) {
        Provider provider = candidate.record().provider();
        return provider.isRegistry()
                || (provider != Provider.BIBLIOGRAPHY
                        && (subject.kind() != Subject.Kind.KEY || provider == Provider.SOURCES));
    }

    private Verification found(Comparison match) {
        String source = match.record().provider().title();
        List<Difference> differences = new ArrayList<>(match.differences());
        DoiState doi = doiState();
        if (doi == DoiState.VALID) {
            differences.removeIf(difference ->
                    difference.field() == Field.DOI && match.record().provider().isRegistry());
        } else if (doi == DoiState.INVALID && !match.differsIn(Field.DOI)) {
            differences.add(new Difference(Field.DOI, work.doi(), ""));
        }
        if (!differences.isEmpty()) {
            return verification(
                    Status.PARTIAL,
                    Confidence.LIKELY_VALID,
                    Optional.of(match),
                    Optional.of(Problem.PARTIAL_CORRUPTION),
                    differences,
                    "found in " + source + ", with details that differ");
        }
        if (doi == DoiState.UNCHECKED && match.record().provider() == Provider.LIBRARY) {
            return unconfirmed(match, "found in your library, which has no DOI to check this one against");
        }
        if (match.record().provider() == Provider.SOURCES
                && match.record().work().issued().isAbsent()
                && work.issued().isDated()) {
            return unconfirmed(match, "found in your sources, but its first page does not give this year");
        }
        boolean inFull = match.title().agrees() && match.authors() == AuthorMatch.SAME && !match.otherVersion();
        Confidence confidence = match.record().provider() != Provider.BIBLIOGRAPHY
                        && (inFull || subject.kind() == Subject.Kind.IDENTIFIER)
                ? Confidence.VERIFIED
                : Confidence.LIKELY_VALID;
        String reason = Versions.leavesVenueOpen(work, match.record())
                ? "found in " + source + " only as a preprint"
                : "agrees with " + source;
        return verification(Status.VERIFIED, confidence, Optional.of(match), Optional.empty(), List.of(), reason);
    }

    private Verification unconfirmed(Comparison match, String reason) {
        return verification(
                Status.UNCHECKED, Confidence.LIKELY_VALID, Optional.of(match), Optional.empty(), List.of(), reason);
    }

    /** One registry's title may be wrong or a later version's, so it accuses only if more than that speaks against a work. */
    private Verification misdirected(List<Comparison> owners, Optional<Comparison> match) {
        Comparison owner = owners.get(0);
        Provider provider = owner.record().provider();
        Work other = owner.record().work();
        String reason = "its " + identifierName() + " belongs to " + other.shortName() + ", “" + other.title()
                + "”, according to " + provider.title();
        boolean corroborated = !provider.isRegistry()
                || match.filter(found -> found.differsIn(Field.DOI)).isPresent()
                || (!Versions.isPreprint(other)
                        && owners.stream().anyMatch(it -> it.record().provider() != provider));
        if (!corroborated && isRetitled(owner)) {
            return found(match.orElse(owner));
        }
        if (!corroborated
                && owners.stream()
                        .allMatch(it -> HARVESTERS.contains(it.record().provider()))) {
            return match.map(this::found)
                    .orElseGet(() ->
                            unmatched(Status.UNVERIFIED, Confidence.UNCERTAIN, Optional.empty(), reason + " alone"));
        }
        return hijacked(match, reason);
    }

    /** When arXiv could not be asked for its earlier versions, their authors may have been others too. */
    private boolean isRetitled(Comparison owner) {
        return owner.authors() == AuthorMatch.SAME
                ? owner.differences().stream().allMatch(difference -> difference.field() == Field.TITLE)
                : owner.authors() == AuthorMatch.OVERLAPPING && lookup.failed().contains(Provider.ARXIV);
    }

    private Verification hijacked(Optional<Comparison> match, String reason) {
        return new Verification(
                match.isPresent() ? Status.PARTIAL : Status.UNVERIFIED,
                match.isPresent() ? Confidence.UNCERTAIN : Confidence.LIKELY_FABRICATED,
                work.doi().isEmpty() ? DoiState.MISSING : DoiState.INVALID,
                match.map(Comparison::record),
                Optional.of(Problem.IDENTIFIER_HIJACKING),
                match.map(Comparison::differences).orElse(List.of()),
                List.of(),
                "",
                reason);
    }

    private Verification notFound() {
        boolean noSuchIdentifier = lookup.identifier() == Lookup.Existence.DOES_NOT_EXIST;
        boolean conclusive = outages().isEmpty()
                && lookup.identifier() != Lookup.Existence.EXISTS
                && RegistryScope.covers(subject, lookup);
        if (conclusive) {
            String nowhere = "no record of it was found in " + titles(lookup.answered());
            Optional<CatalogRecord> neighbour = candidates.looseNeighbour();
            if (noSuchIdentifier || neighbour.isEmpty()) {
                return doubted(
                        Problem.TOTAL_FABRICATION,
                        Confidence.LIKELY_FABRICATED,
                        noSuchIdentifier ? "its " + identifierName() + " does not exist, and " + nowhere : nowhere);
            }
            Work nearest = neighbour.get().work();
            return doubted(
                    Problem.SEMANTIC_HALLUCINATION,
                    Confidence.UNCERTAIN,
                    nowhere + "; the nearest is " + nearest.shortName() + ", “" + nearest.title() + "”");
        }
        return noSuchIdentifier
                ? unmatched(
                        Status.UNVERIFIED,
                        Confidence.UNCERTAIN,
                        Optional.empty(),
                        "its " + identifierName() + " does not exist")
                : unmatched(Status.UNCHECKED, Confidence.CANNOT_VERIFY, Optional.empty(), whyUnchecked());
    }

    private List<Provider> outages() {
        return Lookup.outages(lookup.answered(), lookup.failed());
    }

    private String whyUnchecked() {
        if (!outages().isEmpty()) {
            return "no answer came from " + titles(outages());
        }
        if (lookup.identifier() == Lookup.Existence.EXISTS) {
            return "its " + identifierName() + " exists, but no record of this work came with it";
        }
        if (!lookup.answered().isEmpty()) {
            return "not found, but the registries do not hold every work of its kind";
        }
        List<Provider> own = coverage.used().stream()
                .filter(provider -> provider.compareTo(Provider.SOURCES) <= 0)
                .toList();
        return own.isEmpty() ? NOT_ASKED : "not in " + titles(own);
    }

    private Verification doubted(Problem problem, Confidence confidence, String reason) {
        return unmatched(Status.UNVERIFIED, confidence, Optional.of(problem), reason);
    }

    private Verification unmatched(Status status, Confidence confidence, Optional<Problem> problem, String reason) {
        return verification(status, confidence, Optional.empty(), problem, List.of(), reason);
    }

    private Verification verification(
            Status status,
            Confidence confidence,
            Optional<Comparison> match,
            Optional<Problem> problem,
            List<Difference> differences,
            String reason) {
        List<Notice> notices = Stream.concat(
                        evidence.notices().stream(), candidates.certain().flatMap(Notices::in))
                .toList();
        return new Verification(
                status,
                confidence,
                doiState(),
                match.map(Comparison::record),
                problem,
                List.copyOf(differences),
                Notices.inForce(notices),
                publishedAs(),
                reason);
    }

    private DoiState doiState() {
        if (work.doi().isEmpty()) {
            return subject.entry().flatMap(entry -> entry.span(Field.DOI)).isPresent()
                    ? DoiState.MALFORMED
                    : DoiState.MISSING;
        }
        if (!Doi.isWellFormed(work.doi())) {
            return DoiState.MALFORMED;
        }
        if (lookup.identifier() == Lookup.Existence.DOES_NOT_EXIST) {
            return DoiState.INVALID;
        }
        boolean confirmed = !candidates.same().isEmpty()
                && candidates.same().stream()
                        .map(Comparison::record)
                        .anyMatch(record -> record.provider() != Provider.BIBLIOGRAPHY
                                && record.work().doi().equalsIgnoreCase(work.doi()));
        return confirmed || lookup.identifier() == Lookup.Existence.EXISTS ? DoiState.VALID : DoiState.UNCHECKED;
    }

    private String publishedAs() {
        if (candidates.same().isEmpty() || !Versions.isPreprint(work)) {
            return "";
        }
        return candidates.same().stream()
                .map(Comparison::record)
                .map(record -> Versions.isPreprint(record.work())
                        ? record.publishedAs()
                        : record.work().doi())
                .filter(doi -> !doi.isEmpty()
                        && !doi.equalsIgnoreCase(work.doi())
                        && ArxivId.in(doi).isEmpty())
                .findFirst()
                .orElse("");
    }

    private String identifierName() {
        return !work.doi().isEmpty() ? "DOI" : work.arxivId().isEmpty() ? "PMID" : "arXiv id";
    }

    private static String titles(Collection<Provider> providers) {
        return providers.stream().sorted().map(Provider::title).collect(Collectors.joining(", "));
    }
}

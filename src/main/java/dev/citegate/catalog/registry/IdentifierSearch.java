package dev.citegate.catalog.registry;

import static dev.citegate.catalog.registry.SearchProgress.Role.CANDIDATE;
import static dev.citegate.catalog.registry.SearchProgress.Role.EXISTENCE;
import static dev.citegate.catalog.registry.SearchProgress.Role.IDENTIFIED;

import dev.citegate.catalog.CatalogRecord;
import dev.citegate.catalog.Lookup.Existence;
import dev.citegate.catalog.Provider;
import dev.citegate.catalog.net.ParallelJobs;
import dev.citegate.text.Folding;
import dev.citegate.work.ArxivId;
import dev.citegate.work.Doi;
import dev.citegate.work.Work;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds what identifiers lead to. Each round asks only about the DOIs that the rounds before have left open. */
record IdentifierSearch(RegistryClients services, CachedAnswers answers, ParallelJobs jobs) {
    static boolean applies(Work work) {
        return !(work.doi() + work.arxivId() + work.pmid() + work.isbn()).isEmpty();
    }

    void run(List<SearchProgress> inquiries) {
        new RequestBatch(answers)
                .ask(services.crossref().byDois, IDENTIFIED, inquiries)
                .ask(services.pubMed().byPmids, IDENTIFIED, inquiries)
                .ask(
                        services.pubMed().byDois,
                        IDENTIFIED,
                        where(inquiries, it -> it.work().pmid().isEmpty()))
                .ask(services.arxiv().byIds, IDENTIFIED, inquiries)
                .ask(services.openLibrary().byIsbns, IDENTIFIED, inquiries)
                .send(jobs);
        List<SearchProgress> open = withOpenDoi(inquiries);
        new RequestBatch(answers)
                .ask(services.doiOrg().handle, EXISTENCE, open)
                .ask(services.dataCite().byDois, IDENTIFIED, open)
                .send(jobs);
        open = withOpenDoi(open);
        new RequestBatch(answers)
                .ask(services.crossref().byDoi, IDENTIFIED, open)
                .ask(services.dataCite().byDoi, IDENTIFIED, open)
                .ask(services.openAlex().byDois, IDENTIFIED, open)
                .ask(services.semanticScholar().byIds, IDENTIFIED, open)
                .ask(services.semanticScholar().byIds, IDENTIFIED, where(inquiries, this::missedItsAuthority))
                .send(jobs);
        new RequestBatch(answers)
                .ask(
                        services.doiOrg().metadata,
                        IDENTIFIED,
                        where(withOpenDoi(open), it -> it.existence() == Existence.EXISTS))
                .send(jobs);
        inquiries.forEach(this::concludeExistence);
        askForVersion(inquiries, work -> ArxivId.withVersion(work.url()));
        askForVersion(inquiries, work -> Queries.arxivId(work) + "v1");
    }

    /** arXiv answers a bare id with the latest version, whose title may not be the one that was cited. */
    private void askForVersion(List<SearchProgress> inquiries, Function<Work, String> version) {
        RequestBatch batch = new RequestBatch(answers);
        for (SearchProgress inquiry : where(inquiries, IdentifierSearch::hasOtherTitleOnArxiv)) {
            String address = ArxivId.address(version.apply(inquiry.work()));
            if (inquiry.identified().stream()
                    .noneMatch(found -> found.work().url().equals(address))) {
                batch.ask(
                        services.arxiv().byVersions,
                        IDENTIFIED,
                        inquiry,
                        Work.builder().url(address).build());
            }
        }
        batch.send(jobs);
    }

    private static boolean hasOtherTitleOnArxiv(SearchProgress inquiry) {
        String cited = Folding.key(inquiry.work().title());
        List<String> titles = inquiry.identified().stream()
                .filter(found -> found.provider() == Provider.ARXIV)
                .map(found -> Folding.key(found.work().title()))
                .toList();
        return !cited.isEmpty() && !titles.isEmpty() && !titles.contains(cited);
    }

    /** A work that was found without its DOI may have notices, and fuller details, under that DOI. */
    void complete(List<SearchProgress> inquiries) {
        RequestBatch round = new RequestBatch(answers);
        for (SearchProgress inquiry : inquiries) {
            inquiry.match()
                    .filter(match -> !Doi.key(match.work().doi())
                            .equals(Doi.key(inquiry.work().doi())))
                    .ifPresent(match -> Stream.of(services.crossref().byDois, services.pubMed().byDois)
                            .filter(endpoint -> endpoint.provider() != match.provider())
                            .forEach(endpoint -> round.ask(endpoint, CANDIDATE, inquiry, match.work())));
        }
        round.send(jobs);
    }

    private static List<SearchProgress> withOpenDoi(List<SearchProgress> inquiries) {
        return where(
                inquiries,
                it -> !it.work().doi().isEmpty()
                        && it.existence() != Existence.DOES_NOT_EXIST
                        && it.identified().stream().noneMatch(found -> describesDoi(it.work(), found)));
    }

    /** A record that came by another of the work's identifiers says nothing about its DOI. */
    private static boolean describesDoi(Work work, CatalogRecord found) {
        return switch (found.provider()) {
            case CROSSREF, DATACITE, DOI -> true;
            case ARXIV -> Queries.arxivId(work.doi()).equals(found.work().arxivId());
            case PUBMED, OPEN_LIBRARY -> false;
            default -> Doi.key(found.work().doi()).equals(Doi.key(work.doi()));
        };
    }

    private boolean missedItsAuthority(SearchProgress inquiry) {
        return inquiry.work().doi().isEmpty() && !inquiry.hasAnswerFrom(authorityFor(inquiry.work()));
    }

    private Endpoint authorityFor(Work withoutDoi) {
        return withoutDoi.arxivId().isEmpty() ? services.pubMed().byPmids : services.arxiv().byIds;
    }

    private void concludeExistence(SearchProgress inquiry) {
        Work work = inquiry.work();
        List<CatalogRecord> found = inquiry.identified();
        if (!work.doi().isEmpty()) {
            if (found.stream().anyMatch(it -> describesDoi(work, it))) {
                inquiry.settleExistence(true);
            } else if (inquiry.existence() == Existence.DOES_NOT_EXIST) {
                inquiry.excuse(services.dataCite().byDois);
            }
        } else if (!work.arxivId().isEmpty() && Queries.arxivId(work).isEmpty()) {
            // arXiv's numbering rules out this id, so it was not asked.
            inquiry.settleExistence(false);
        } else if (inquiry.hasAnswerFrom(authorityFor(work))) {
            inquiry.settleExistence(found.stream()
                    .anyMatch(it -> it.provider() == authorityFor(work).provider()));
        } else if (found.stream().anyMatch(it -> it.provider() == Provider.SEMANTIC_SCHOLAR)) {
            inquiry.settleExistence(true);
        }
    }

    private static List<SearchProgress> where(List<SearchProgress> inquiries, Predicate<SearchProgress> test) {
        return inquiries.stream().filter(test).toList();
    }
}

package dev.citegate.catalog.registry;

import static dev.citegate.catalog.registry.FieldValues.firstOf;
import static dev.citegate.catalog.registry.FieldValues.text;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.citegate.catalog.CatalogRecord;
import dev.citegate.catalog.Provider;
import dev.citegate.catalog.net.Web;
import dev.citegate.catalog.retraction.RetractionTitles;
import dev.citegate.work.Work;
import dev.citegate.work.WorkType;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Strong on conference papers that have no DOI; a stand-by for identifiers when their own service is down. */
final class SemanticScholar {
    private static final String FIELDS = "fields=title,authors,year,venue,journal,externalIds,abstract";

    final Endpoint byIds;
    final Endpoint byTitle;

    SemanticScholar(ClientSetup setup) {
        Map<String, String> key = setup.keyed("S2_API_KEY", "x-api-key", "");
        Client client =
                new Client(setup, Provider.SEMANTIC_SCHOLAR, "https://api.semanticscholar.org/graph/v1/", 1, key);
        Pacer pacer = setup.pacer(1);
        byIds = new Endpoint(client, "ids", 100, SemanticScholar::identifier, ids -> {
            ObjectNode body = JsonNodeFactory.instance.objectNode();
            ids.forEach(body.putArray("ids")::add);
            return client.send(Request.post(pacer, "paper/batch?" + FIELDS, body), reply -> byPosition(ids, reply));
        });
        byTitle = Endpoint.single(
                client,
                "match",
                work -> Queries.words(work.title()),
                title -> client.send(
                        Request.get(pacer, "paper/search/match?query=" + Web.encode(title) + "&" + FIELDS),
                        reply -> reply.says(404, "Title match not found")
                                ? List.of()
                                : reply.array("/data").stream()
                                        .map(SemanticScholar::read)
                                        .toList()));
    }

    private static String identifier(Work work) {
        return firstOf(
                labelled("ARXIV:", work.doi().isEmpty() ? Queries.arxivId(work) : ""),
                labelled("DOI:", Queries.doi(work)),
                labelled("PMID:", Queries.pmid(work)));
    }

    private static String labelled(String label, String id) {
        return id.isEmpty() ? "" : label + id;
    }

    private static Map<String, List<CatalogRecord>> byPosition(List<String> ids, Reply reply) {
        if (reply.says(400, "No valid paper ids")) {
            return Map.of();
        }
        List<JsonNode> papers = reply.array("");
        if (papers.size() != ids.size()) {
            throw RequestFailure.unreadable();
        }
        return IntStream.range(0, ids.size())
                .filter(i -> papers.get(i).isObject())
                .boxed()
                .collect(Collectors.toMap(ids::get, i -> List.of(read(papers.get(i)))));
    }

    private static CatalogRecord read(JsonNode paper) {
        String venue = text(paper, "/venue");
        // A paper that was also a preprint often has "ArXiv" as its journal and "abs/…" as its volume.
        boolean fromArxiv = text(paper, "/journal/name").equalsIgnoreCase("arxiv");
        JsonNode journal = fromArxiv ? JsonNodeFactory.instance.missingNode() : paper.path("journal");
        boolean preprint = venue.equalsIgnoreCase("arxiv.org") || (fromArxiv && venue.isEmpty());
        Work work = Work.builder()
                .type(preprint ? WorkType.PREPRINT : WorkType.OTHER)
                .authors(FieldValues.names(paper.path("authors").valueStream().map(author -> text(author, "/name"))))
                .issued(FieldValues.year(text(paper, "/year")))
                .title(RetractionTitles.unstamped(text(paper, "/title")))
                .container(preprint ? "arXiv" : firstOf(text(journal, "/name"), venue))
                .volume(text(journal, "/volume"))
                .pages(StringUtils.deleteWhitespace(text(journal, "/pages")))
                .doi(FieldValues.id(paper, "/externalIds/DOI"))
                .arxivId(text(paper, "/externalIds/ArXiv"))
                .pmid(text(paper, "/externalIds/PubMed"))
                .summary(text(paper, "/abstract"))
                .build();
        List<String> venues = FieldValues.besides(
                work.container(), Stream.of(venue, work.arxivId().isEmpty() ? "" : "arXiv"));
        List<String> stamped = FieldValues.besides(work.title(), Stream.of(text(paper, "/title")));
        return new CatalogRecord(work, Provider.SEMANTIC_SCHOLAR, List.of(), stamped, venues, List.of(), "");
    }
}

package dev.citegate.catalog.registry;

import com.fasterxml.jackson.databind.JsonNode;
import dev.citegate.catalog.CatalogRecord;
import dev.citegate.catalog.Provider;
import dev.citegate.catalog.net.Web;
import dev.citegate.lexicon.Lexicon;
import dev.citegate.work.Work;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Biomedical articles with their abstracts, and the National Library of Medicine's own marks of retraction. */
final class PubMed {

    final Endpoint byPmids;
    final Endpoint byDois;
    final Endpoint byTitle;

    private final Client client;
    private final Pacer pacer;
    private final String caller;

    PubMed(ClientSetup setup) {
        Optional<String> key = setup.secret("NCBI_API_KEY");
        client = new Client(setup, Provider.PUBMED, "https://eutils.ncbi.nlm.nih.gov/entrez/eutils/", 3, Map.of());
        pacer = setup.pacer(key.isPresent() ? 10 : 3);
        caller = "&db=pubmed&tool=citegate"
                + Queries.fill("&email={}", setup.contact().orElse(""))
                + Queries.fill("&api_key={}", key.orElse(""));
        byPmids = Endpoint.batch(client, "pmids", 100, Queries::pmid, this::fetch);
        byDois = Endpoint.batch(
                client,
                "dois",
                50,
                Queries::listableDoi,
                dois -> search(
                        dois.stream().map(doi -> '"' + doi + "\"[doi]").collect(Collectors.joining(" OR ")),
                        2 * dois.size()));
        byTitle = Endpoint.single(client, "search", PubMed::titleTerm, term -> search(term, 5));
    }

    private static String titleTerm(Work work) {
        return Arrays.stream(Queries.mainTitle(work).split(" "))
                .filter(word -> word.length() > 3 && !Lexicon.STOP_WORD.has(word))
                .map(word -> word + "[ti]")
                .collect(Collectors.joining(" AND "));
    }

    private List<CatalogRecord> search(String term, int limit) {
        String path = "esearch.fcgi?retmode=json&sort=relevance&retmax=" + limit + "&term=" + Web.encode(term) + caller;
        List<String> pmids = client.send(
                Request.get(pacer, path),
                reply -> reply.array("/esearchresult/idlist").stream()
                        .map(JsonNode::asText)
                        .limit(limit)
                        .toList());
        return pmids.isEmpty() ? List.of() : fetch(pmids);
    }

    private List<CatalogRecord> fetch(List<String> pmids) {
        String path = "efetch.fcgi?retmode=xml&id=" + Queries.list(pmids, "", ",") + caller;
        return client.send(Request.getXml(pacer, path), reply -> PubMedRecords.read(reply.xml("PubmedArticleSet")));
    }
}

package dev.citegate.catalog.registry;

import dev.citegate.catalog.CatalogRecord;
import dev.citegate.catalog.Provider;
import dev.citegate.work.Name;
import dev.citegate.work.Work;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Most journal articles, and the notices about them. */
final class Crossref {
    private static final String FIELDS = "&select=DOI,title,subtitle,original-title,author,editor,container-title,"
            + "short-container-title,event,issued,published-print,published-online,volume,issue,page,article-number,"
            + "type,publisher,abstract,relation,update-to,updated-by";

    final Endpoint byDois;
    /** Finds what a list leaves out: an alias, or a DOI with a comma. */
    final Endpoint byDoi;

    final Endpoint byTitle;
    final Endpoint byAuthors;
    final Endpoint bySubject;

    /** The share of title searches that it gets through in about the time that OpenAlex needs for the rest. */
    final int takesOneTitleIn;

    private final Client client;
    private final Pacer lists;
    private volatile boolean maySelect = true;

    Crossref(ClientSetup setup) {
        Map<String, String> headers = new HashMap<>(setup.identified());
        headers.putAll(setup.keyed("CROSSREF_PLUS_TOKEN", "Crossref-Plus-API-Token", "Bearer "));
        boolean polite = !headers.isEmpty();
        client = new Client(setup, Provider.CROSSREF, "https://api.crossref.org/", polite ? 3 : 1, headers);
        lists = setup.pacer(polite ? 3 : 1);
        takesOneTitleIn = polite ? 2 : 6;
        Pacer singles = setup.pacer(polite ? 10 : 5);
        byDois = Endpoint.batch(
                client,
                "dois",
                50,
                Queries::listableDoi,
                dois -> list("filter=" + Queries.list(dois, "doi:", ",") + "&rows=" + dois.size()));
        byDoi = Endpoint.single(
                client,
                "doi",
                Queries::doi,
                doi -> client.send(Request.get(singles, "works/" + Queries.doiPath(doi)), Crossref::one));
        byTitle = Endpoint.single(client, "search", Crossref::titleQuery, this::list);
        byAuthors = Endpoint.single(client, "search", Crossref::authorQuery, this::list);
        bySubject = Endpoint.single(
                client, "search", work -> Queries.fill("query={}&rows=20", Queries.words(work.title())), this::list);
    }

    private static String titleQuery(Work work) {
        String title = Queries.words(work.title());
        String year = work.issued().isDated() ? String.valueOf(work.issued().year()) : "";
        String details = Queries.words(Queries.firstSurname(work) + " " + year + " " + work.container());
        return title.isEmpty() ? "" : Queries.fill("query.bibliographic={}&rows=5", (title + " " + details).strip());
    }

    private static String authorQuery(Work work) {
        int year = work.issued().year();
        String surnames = work.creators().stream().map(Name::family).collect(Collectors.joining(" "));
        String query = "query.author={}&filter=from-pub-date:" + year + ",until-pub-date:" + year + "&rows=20";
        return work.issued().isDated() ? Queries.fill(query, Queries.words(surnames)) : "";
    }

    /** Whole records are many times larger, but one field name that Crossref has dropped would fail every request. */
    private List<CatalogRecord> list(String query) {
        if (maySelect) {
            Optional<List<CatalogRecord>> trimmed = client.send(
                    Request.get(lists, "works?" + query + FIELDS),
                    reply -> reply.status() == 400 ? Optional.empty() : Optional.of(items(reply)));
            if (trimmed.isPresent()) {
                return trimmed.get();
            }
        }
        List<CatalogRecord> whole = client.send(Request.get(lists, "works?" + query), Crossref::items);
        maySelect = false;
        return whole;
    }

    private static List<CatalogRecord> items(Reply reply) {
        return reply.array("/message/items").stream()
                .map(item -> CrossrefRecords.read(item, Provider.CROSSREF))
                .toList();
    }

    private static List<CatalogRecord> one(Reply reply) {
        return reply.says(404, "Resource not found")
                ? List.of()
                : List.of(CrossrefRecords.read(reply.object("/message"), Provider.CROSSREF));
    }
}

package dev.citegate.catalog.registry;

import com.fasterxml.jackson.databind.JsonNode;
import dev.citegate.catalog.CatalogRecord;
import dev.citegate.catalog.Provider;
import dev.citegate.work.Work;
import java.util.List;
import java.util.Map;

/** The authority on whether a DOI exists, and the way to the agencies that have no client here. */
final class DoiOrg {
    private static final String CSL = "application/vnd.citationstyles.csl+json";

    /** Answers with a record that holds only the DOI, if it is registered. */
    final Endpoint handle;

    final Endpoint metadata;

    DoiOrg(ClientSetup setup) {
        Client client = new Client(setup, Provider.DOI, "https://doi.org/", 5, Map.of());
        Pacer pacer = setup.pacer(10);
        handle = Endpoint.single(
                client,
                "handle",
                Queries::doi,
                doi -> client.send(
                        Request.get(pacer, "api/handles/" + Queries.doiPath(doi) + "?type=URL"),
                        reply -> registered(doi, reply)));
        // With a proxy set, nothing may go past it.
        boolean mayLeave = setup.base().isEmpty();
        Pacer agencies = setup.pacer(2);
        metadata = Endpoint.single(
                client,
                "metadata",
                Queries::doi,
                doi -> client.send(new Request(agencies, Queries.doiPath(doi), CSL, "", mayLeave), DoiOrg::described));
    }

    private static List<CatalogRecord> registered(String doi, Reply reply) {
        JsonNode body = reply.status() == 404 ? reply.jsonOfAnyStatus() : reply.json();
        int code = body.path("responseCode").asInt();
        if (reply.status() == 404 && code == 100) {
            return List.of();
        }
        if (reply.status() == 200 && (code == 1 || code == 200)) {
            return List.of(CatalogRecord.of(Work.builder().doi(doi).build(), Provider.DOI));
        }
        throw RequestFailure.unreadable();
    }

    /** An agency that has no metadata to give leads to the work's web page instead. */
    private static List<CatalogRecord> described(Reply reply) {
        boolean webPage = reply.status() == 200 && !reply.header("Content-Type").contains("json");
        if (webPage || reply.status() == 404 || reply.location().isPresent()) {
            return List.of();
        }
        return List.of(CrossrefRecords.read(reply.object(""), Provider.DOI));
    }
}

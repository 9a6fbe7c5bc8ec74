package dev.citegate.catalog.registry;

import dev.citegate.work.Work;
import java.util.ArrayList;
import java.util.List;

/** The registries, each with the one client that keeps its pace. */
record RegistryClients(
        DoiOrg doiOrg,
        Crossref crossref,
        DataCite dataCite,
        OpenAlex openAlex,
        PubMed pubMed,
        SemanticScholar semanticScholar,
        Arxiv arxiv,
        OpenLibrary openLibrary) {

    static RegistryClients of(ClientSetup setup) {
        return new RegistryClients(
                new DoiOrg(setup),
                new Crossref(setup),
                new DataCite(setup),
                new OpenAlex(setup),
                new PubMed(setup),
                new SemanticScholar(setup),
                new Arxiv(setup),
                new OpenLibrary(setup));
    }

    /**
     * The searches for a work, in the order in which they are tried. Crossref alone would take a second a title, and
     * OpenAlex alone would soon spend its daily allowance, so works take turns at where they start.
     */
    List<Endpoint> searchesFor(Work work, int turn) {
        if (work.title().isEmpty()) {
            return List.of(openAlex.byAuthors, crossref.byAuthors);
        }
        List<Endpoint> searches = new ArrayList<>(List.of(openAlex.byTitle, semanticScholar.byTitle));
        searches.add(turn % crossref.takesOneTitleIn == 0 ? 0 : 1 + turn % 2, crossref.byTitle);
        switch (work.type()) {
            case ARTICLE -> searches.add(pubMed.byTitle);
            case BOOK -> searches.add(turn % 2, openLibrary.byTitle);
            case OTHER -> searches.add(openLibrary.byTitle);
            case PREPRINT -> searches.add(arxiv.byTitle);
            case DATASET, SOFTWARE -> searches.add(0, dataCite.byTitle);
            case THESIS, REPORT -> searches.add(dataCite.byTitle);
            default -> {}
        }
        return searches;
    }
}

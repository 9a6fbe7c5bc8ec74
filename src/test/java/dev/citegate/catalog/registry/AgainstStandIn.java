package dev.citegate.catalog.registry;

import static dev.citegate.catalog.net.StandIn.ok;
import static dev.citegate.catalog.net.StandIn.reply;

import dev.citegate.catalog.CatalogRecord;
import dev.citegate.catalog.Lookup;
import dev.citegate.catalog.net.StandIn;
import dev.citegate.work.Work;
import dev.citegate.work.WorkType;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Registries on a quick clock, before services that know nothing until a test tells them. All bodies are hand-made. */
abstract class AgainstStandIn {
    static final Timing QUICK =
            new Timing(Duration.ofMillis(5), Duration.ofSeconds(20), Duration.ofMillis(1), Duration.ofHours(1));
    static final BiPredicate<Work, CatalogRecord> SAME_TITLE = (work, found) ->
            work.title().isEmpty() || work.title().equals(found.work().title());
    static final String CROSSREF_LIST = "/crossref/works?filter=doi:";
    static final String CROSSREF_SEARCH = "/crossref/works?query";
    static final Work MOSS = work("10.5555/moss", "Moss on north walls");
    static final StandIn.Answer HAS_MOSS = crossrefList(List.of(MOSS));
    static final StandIn.Answer REGISTERED = ok("{\"responseCode\": 1}");

    final StandIn server = new StandIn();
    final List<String> progress = new CopyOnWriteArrayList<>();
    final Map<String, String> environment = new HashMap<>();
    Timing timing = QUICK;
    Duration deadline = Duration.ofSeconds(60);
    int sharers = 1;

    @TempDir
    Path cache;

    @BeforeEach
    void knowNothing() {
        server.on("/doi/api/handles/", reply(404, "{\"responseCode\": 100}"))
                .on("/crossref/works/", reply(404, "Resource not found."))
                .on("/crossref/works?", crossrefList(List.of()))
                .on("/datacite/dois/", reply(404, "{\"errors\": [{\"status\": \"404\"}]}"))
                .on("/datacite/dois?", ok("{\"data\": []}"))
                .on("/openalex/works?", ok("{\"results\": []}"))
                .on("/pubmed/esearch", ok("{\"esearchresult\": {\"idlist\": []}}"))
                .on("/pubmed/efetch", ok("<PubmedArticleSet/>"))
                .on("/semantic-scholar/paper/batch", ok("[null]"))
                .on("/semantic-scholar/paper/search", reply(404, "{\"error\": \"Title match not found\"}"))
                .on("/arxiv/", ok("<feed xmlns='http://www.w3.org/2005/Atom'/>"))
                .on("/open-library/api/books.json", ok("{}"))
                .on("/open-library/search.json", ok("{\"docs\": []}"));
    }

    @AfterEach
    void stop() {
        server.close();
    }

    Registries open() {
        return new Registries(
                new RegistryOptions(
                        Optional.of(server.url()), Optional.of(cache), environment, sharers, deadline, progress::add),
                timing);
    }

    List<Lookup> lookUp(List<Work> works) {
        try (Registries registries = open()) {
            return registries.lookUp(works, SAME_TITLE);
        }
    }

    Lookup lookUp(Work work) {
        return lookUp(List.of(work)).get(0);
    }

    static Work work(String doi, String title) {
        return Work.builder().type(WorkType.ARTICLE).doi(doi).title(title).build();
    }

    static StandIn.Answer crossrefList(List<Work> works) {
        return ok(works.stream()
                .map(work -> "{\"DOI\": \"" + work.doi() + "\", \"title\": [\"" + work.title() + "\"]}")
                .collect(Collectors.joining(",", "{\"message\": {\"items\": [", "]}}")));
    }
}

package dev.citegate.claims;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.Drafts;
import dev.citegate.catalog.net.StandIn;
import dev.citegate.workspace.Options;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SourceSuggesterTest {
    private static final String DRAFT =
            "## Introduction\n\nStudies show that abstract nouns are the hardest words for students to learn.\n";
    private static final String FOUND = """
            {"message": {"items": [{"DOI": "10.5555/nouns", "type": "journal-article", "title": ["Why students find abstract nouns hard to learn"],
              "author": [{"family": "Park", "given": "J."}], "issued": {"date-parts": [[2022]]}}]}}
            """;

    @TempDir
    Path cache;

    @Test
    void aFileAmongTheSourcesIsSuggested() {
        assertThat(advice(Drafts.options().sources(Path.of("phase-fixtures/grounding/sources"))))
                .contains("ito2021.pdf (from your sources)")
                .doesNotContain("okafor");
    }

    @Test
    void aRegistryIsToldAFewWordsAndOnlyOnRequest() {
        try (StandIn server =
                new StandIn().on("/crossref", StandIn.ok(FOUND)).on("/openalex", StandIn.ok("{\"results\": []}"))) {
            Options.Builder online = Drafts.options().cache(cache).online(true).registryBase(server.url());

            assertThat(advice(online)).doesNotContain("Park");
            assertThat(server.seen("/")).isEmpty();
            assertThat(advice(online.suggest(true))).contains("Park (2022)", "10.5555/nouns (from Crossref)");
            assertThat(server.seen("/"))
                    .isNotEmpty()
                    .noneMatch(request -> request.target().contains("abstract nouns are"));
        }
    }

    private static String advice(Options.Builder options) {
        return Drafts.auditWith(DRAFT, options).findings().stream()
                .filter(finding -> finding.rule().equals("uncited-claim"))
                .findFirst()
                .orElseThrow()
                .suggestion();
    }
}

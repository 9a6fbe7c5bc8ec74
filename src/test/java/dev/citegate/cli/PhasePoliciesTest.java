package dev.citegate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.citegate.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PhasePoliciesTest {
    private static final String NAPS =
            "Ito, K. (2020). Naps and recall. *Sleep Notes*, *12*(3), 45–67. https://doi.org/10.5555/naps";
    private static final String REST =
            "Lin, A. (2023). Rest and memory. *Sleep Notes*, *15*(1), 1–9. https://doi.org/10.5555/rest";
    private static final String BOTH = "Naps help (Ito, 2020). So does rest (Lin, 2023).";

    @TempDir
    Path root;

    @BeforeEach
    void annotate() throws IOException {
        Folders.write(
                root,
                "phase1_literature/annotated_bibliography.md",
                "### Ito (2020). Naps and recall. `A1`\n- **Type**: Journal article\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
        Topic; naps; 0
        Citation Verification; advisory (mark only, default); 0
        Citation Verification; strict / advisory; 0
        Citation Verification; `Strict`（as agreed）; 1
        """)
    void anEntryThatTheBibliographyLacksBlocksOnlyUnderStrict(String row, String value, int exit) throws IOException {
        assertThat(run(row + " | " + value, BOTH, NAPS, REST).exit()).isEqualTo(exit);
        assertThat(findings("not-in-bibliography")).singleElement().satisfies(finding -> {
            assertThat(finding.path("message").asText()).startsWith("Lin (2023)");
            assertThat(finding.path("severity").asText()).isEqualTo("warning");
        });
    }

    @Test
    void underStrictAnEntryMustAgreeWithItsRecord() throws IOException {
        assertThat(run("Citation Verification | strict", "Naps help (Ito, 2020).", NAPS)
                        .exit())
                .isZero();
        assertThat(run("Citation Verification | strict", "Naps help (Ito, 2019).", NAPS.replace("2020", "2019"))
                        .exit())
                .isOne();
        assertThat(findings("not-in-bibliography")).isEmpty();
    }

    @Test
    void underStrictAWorkThatWasLookedForMustBeFound() throws IOException {
        Folders.write(root, "phase1_literature/annotated_bibliography.md", "Still to come.\n");
        Folders.write(root, "citegate.yaml", "library: [own.ris]\n");
        Folders.write(root, "own.ris", "TY  - BOOK\nTI  - Soil\nER  - \n");

        assertThat(run("Topic | naps", BOTH, NAPS, REST).exit()).isZero();
        assertThat(run("Citation Verification | strict", BOTH, NAPS, REST).exit())
                .isOne();
        assertThat(findings("reference-not-found")).hasSize(2);
        assertThat(findings("not-in-bibliography")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "Topic | naps, 1, error",
        "Retraction Policy | strict, 1, error",
        "Retraction Policy | advisory, 0, warning"
    })
    void aRetractionBlocksUnlessThePolicyIsAdvisory(String row, int exit, String severity) throws IOException {
        Folders.write(root, "citegate.yaml", "retractions: watch.csv\n");
        Folders.write(root, "watch.csv", """
        Record ID,Title,Journal,RetractionDate,RetractionDOI,RetractionPubMedID,OriginalPaperDate,OriginalPaperDOI,OriginalPaperPubMedID,RetractionNature,Reason
        1,Naps and recall,Sleep Notes,3/4/2022 0:00,10.5555/notice,0,5/1/2020 0:00,10.5555/naps,0,Retraction,Error;
        """);

        assertThat(run(row, "Naps help (Ito, 2020).", NAPS).exit()).isEqualTo(exit);
        assertThat(findings("retracted"))
                .singleElement()
                .extracting(finding -> finding.path("severity").asText())
                .isEqualTo(severity);
    }

    @Test
    void anOrphanIsOfferedTheBibliographysEntry() throws IOException {
        run("Topic | naps", BOTH, REST);

        assertThat(findings("orphan-citation").get(0).path("suggestion").asText())
                .contains("bibliography holds", "(2020)", "Naps and recall")
                .doesNotContain("et al");
    }

    @Test
    void aHeadingWithoutATitleStillListsItsWork() throws IOException {
        Folders.write(
                root,
                "phase1_literature/second_bibliography.md",
                "#### Lin (2023) `B2`\n- **Type**: Journal article\n");

        run(
                "Citation Verification | strict",
                "Naps help (Ito, 2020)<!--ref:B2-->. So does rest (Lin, 2023).",
                NAPS,
                REST);

        assertThat(findings("not-in-bibliography")).isEmpty();
        assertThat(findings("marker-key")).hasSize(1);
    }

    @Test
    void aFindingFollowsItsEntryIntoTheCorrectedDraft() throws IOException {
        run("Topic | naps", BOTH, "Zorn, Z. (2021). *Never cited*. Harbor Press.", REST, NAPS);

        int line = findings("orphan-reference").get(0).path("correctedLine").asInt();
        assertThat(line).isEqualTo(9);
        assertThat(Files.readAllLines(root.resolve("phase5_citations/corrected_draft.md"))
                        .get(line - 1))
                .startsWith("Zorn");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        <!--ref:A1 ok--><!--anchor:page:50-->      |                | will accept the draft.
        <!--ref:A1--><!--anchor:page:50-51-->      |                | once the pipeline has resolved 1 source marker
        <!--ref:A1 ok--><!--anchor:page:5-->       | marker-anchor  | will accept
        <!--ref:A1 ok--><!--anchor:page:pp.50,5--> | marker-anchor  | will accept
        <!--ref:A1 ok--><!--anchor:page:-->        | marker-anchor  | will accept
        <!--ref:A1 ok--><!--anchor:none:-->        | marker-anchor  | will refuse
        <!--ref:A1 TERMINAL-BLOCK severity=HIGH--> | unresolved-tag | will refuse
        [HIGH-WARN-CLAIM-NOT-SUPPORTED]            | unresolved-tag | will refuse
        [MATERIAL GAP: a second trial]             | unresolved-tag | will accept
        """)
    void theAuditSaysWhetherTheFormatterWillAccept(String marker, String rule, String line) throws IOException {
        Cli run = run("Topic | naps", "Naps help (Ito, 2020) " + marker + ".", NAPS);

        assertThat(run.out()).contains(line);
        assertThat(root.resolve("phase5_citations/citation_audit.md")).content().contains(line);
        assertThat(root.resolve("phase5_citations/corrected_draft.md"))
                .content()
                .contains(marker);
        assertThat(Stream.of("marker-key", "marker-anchor", "unresolved-tag"))
                .allSatisfy(id -> assertThat(findings(id)).hasSize(id.equals(rule) ? 1 : 0));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        Naps (Ito, 2020; Lin, 2023)<!--ref:B2--><!--ref:A1--> help.                                |
        Naps (Ito, 2020; Lin, 2023<!--ref:A1--><!--ref:B2-->) help.                                |
        Naps (Ito, 2020)<!--ref:lin--> and rest (Lin, 2023)<!--ref:ito--> help.                    |
        Naps (Ito, 2020) and rest (Lin, 2023)<!--ref:A1--> help.                                   | stands for Ito (2020)
        Naps (Ito, 2020)<!--ref:x--> and rest (Lin, 2023)<!--ref:x--> help.                        | stands for Ito (2020)
        Naps (Ito, 2020)<!--ref:A1--> help (Ito, 2020)<!--ref:A7-->, as does rest (Lin, 2023).     | “A7” names no entry
        """)
    void aKeyIsJudgedByWhatDefinesItAndNeverByItsLooks(String text, String message) throws IOException {
        Folders.write(
                root,
                "phase1_literature/passport.yaml",
                text.contains("B2") ? "literature_corpus: [{citation_key: B2, title: Rest and memory}]" : "");
        run("Topic | naps", text, NAPS, REST);

        assertThat(findings("marker-key"))
                .hasSize(message == null ? 0 : 1)
                .allMatch(finding -> finding.path("message").asText().contains(message));
    }

    @Test
    void aMarkersQuotationIsLookedForAndOneSharedWordProvesNothing() throws IOException {
        Folders.write(root, "citegate.yaml", "sources: notes\n");
        Folders.write(root, "notes/Ito 2020.md", "Naps and recall. Short naps improved recall in night nurses.");
        String claim = "Short naps improved recall in nurses (Ito, 2020)<!--ref:A1--><!--anchor:quote:%s-->. ";
        run(
                "Topic | naps",
                claim.formatted("naps%20improved%20recall%20in%20night")
                        + claim.formatted("sleep%20is%20the%20best%20of%20teachers") + "Naps cure asthma (Ito, 2020).",
                NAPS);

        assertThat(audit().path("claims").findValuesAsText("verdict"))
                .containsExactly("grounded", "unverifiable", "unverifiable");
    }

    private Cli run(String row, String text, String... entries) throws IOException {
        Folders.write(
                root,
                "phase0_config/config.md",
                "| Parameter | Value |\n|---|---|\n| Citation Format | APA 7th |\n| " + row + " |\n");
        Folders.write(
                root, "phase4_draft/draft.md", text + "\n\n## References\n\n" + String.join("\n\n", entries) + "\n");
        return Cli.run("run", "--cache", root.resolve("cache"), root);
    }

    private JsonNode audit() throws IOException {
        return new ObjectMapper()
                .readTree(root.resolve("phase5_citations/citation_audit.json").toFile())
                .at("/documents/0");
    }

    private List<JsonNode> findings(String rule) throws IOException {
        return audit().path("findings")
                .valueStream()
                .filter(finding -> finding.path("rule").asText().equals(rule))
                .toList();
    }
}

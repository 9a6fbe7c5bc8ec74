package dev.citegate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.citegate.Drafts;
import dev.citegate.Folders;
import dev.citegate.catalog.net.StandIn;
import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.client.transport.ServerParameters;
import io.modelcontextprotocol.client.transport.StdioClientTransport;
import io.modelcontextprotocol.json.McpJsonDefaults;
import io.modelcontextprotocol.spec.McpSchema;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One server in a process of its own, called by the SDK's client. */
@Timeout(120)
class McpTest {
    private static final String ENTRY =
            "Ito, K. (2020). Naps and recall. *Sleep Notes*, *12*(3), 45–67. https://doi.org/10.5555/naps";
    private static final String DRAFT =
            "Naps help (Ito 2020). So does rest (Lin, 2023).\n\n## References\n\n" + ENTRY + "\n";
    private static final String LIBRARY =
            "@article{ito, author={Ito, Kei}, title={Naps and recall}, journal={Sleep Notes}, volume=12, year=2020, doi={10.5555/naps}}\n";
    private static final StandIn REGISTRIES = new StandIn();

    @TempDir
    static Path top;

    private static Path root;
    private static McpSyncClient client;

    @BeforeAll
    static void start() throws IOException {
        root = top.resolve("allowed");
        Files.createDirectories(top.resolve(".git"));
        Folders.write(root, "citegate.yaml", "online: true\n");
        Folders.write(root, "refs.bib", LIBRARY);
        Folders.write(top, "other/refs.bib", LIBRARY);
        Folders.write(top, "other/draft.md", DRAFT);
        Folders.write(top, "other/Ito 2020.md", "Naps help recall in night nurses.");
        ServerParameters server = ServerParameters.builder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString())
                .args(
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "mcp",
                        "--cache=" + Drafts.CACHE,
                        "--registry-base=" + REGISTRIES.url(),
                        root.toString())
                .build();
        client = McpClient.sync(new StdioClientTransport(server, McpJsonDefaults.getMapper()))
                .requestTimeout(Duration.ofMinutes(2))
                .initializationTimeout(Duration.ofMinutes(2))
                .build();
        client.initialize();
    }

    @AfterAll
    static void stop() {
        client.closeGracefully();
        REGISTRIES.close();
    }

    @Test
    void everyToolHasTypedInputAndOutput() {
        assertThat(client.listTools().tools())
                .allMatch(tool -> tool.inputSchema().containsKey("properties")
                        && tool.outputSchema().containsKey("required"))
                .extracting(McpSchema.Tool::name)
                .containsExactly(
                        "check",
                        "fix",
                        "run_phase",
                        "verify_reference",
                        "format_reference",
                        "explain_rule",
                        "doubted_claims");
    }

    @Test
    void checkGivesTheCountsThenTheWorstFindingsAndTheRestOnRequest() throws IOException {
        Folders.write(root, "long.md", "Rain falls (Zorn, 2019).\n\n".repeat(30) + DRAFT);

        JsonNode first = call("check", Map.of("path", "long.md", "style", "apa"));
        JsonNode rest = call(
                "check",
                Map.of(
                        "path",
                        "long.md",
                        "style",
                        "apa",
                        "offset",
                        first.path("nextOffset").asInt(),
                        "limit",
                        100));

        assertThat(first.fieldNames()).toIterable().containsSubsequence("verdict", "counts", "findings");
        assertThat(first.at("/byRule/orphan-citation").asInt()).isEqualTo(31);
        assertThat(first.path("findings"))
                .hasSize(15)
                .allMatch(finding -> finding.path("rule").asText().equals("orphan-citation"));
        assertThat(rest.has("nextOffset")).isFalse();
        assertThat(rest.findValuesAsText("id"))
                .hasSize(first.path("byRule")
                                .valueStream()
                                .mapToInt(JsonNode::asInt)
                                .sum()
                        - 15)
                .doesNotContainAnyElementsOf(first.findValuesAsText("id"));
    }

    @Test
    void fixWritesOnlyWhenAsked() throws IOException {
        Path draft = Folders.write(root, "fix.md", DRAFT);
        String corrected = DRAFT.replace("Ito 2020", "Ito, 2020");

        assertThat(call("fix", Map.of("text", DRAFT, "style", "apa"))
                        .path("correctedText")
                        .asText())
                .isEqualTo(corrected);
        assertThat(call("fix", Map.of("path", "fix.md", "style", "apa"))
                        .path("corrections")
                        .asInt())
                .isOne();
        call("fix", Map.of("path", "fix.md", "style", "apa", "output", "copy.md"));
        call("fix", Map.of("path", "fix.md", "style", "apa", "output", "copy.md"));
        assertThat(failure("fix", Map.of("path", "copy.md", "output", "fix.md")))
                .contains("it exists");
        assertThat(draft).hasContent(DRAFT);
        assertThat(root.resolve("copy.md")).hasContent(corrected);
        call("fix", Map.of("path", "fix.md", "style", "apa", "inPlace", true));
        assertThat(draft).hasContent(corrected);
    }

    @Test
    void thePhaseRunsUnderItsWorkspacesConfiguration() throws IOException {
        Folders.write(root, "paper/phase4_draft/draft.md", DRAFT);

        JsonNode failed = call("run_phase", Map.of("folder", "paper", "style", "apa"));
        Folders.write(root, "paper/citegate.yaml", "ignore: [orphan-citation]\n");

        assertThat(failed.at("/failedGates/0").asText()).startsWith("no-orphans");
        assertThat(Path.of(failed.path("correctedDraft").asText())).content().contains("(Ito, 2020)");
        assertThat(call(
                                "run_phase",
                                Map.of(
                                        "folder",
                                        "paper",
                                        "draft",
                                        "phase4_draft/draft.md",
                                        "style",
                                        "apa",
                                        "library",
                                        ""))
                        .path("passed")
                        .asBoolean())
                .isTrue();
    }

    @Test
    void oneReferenceIsVerifiedAndNoRegistryIsAskedWithoutTheFlag() {
        assertThat(call("verify_reference", Map.of("reference", ENTRY))
                        .path("status")
                        .asText())
                .isEqualTo("unchecked");
        assertThat(call("verify_reference", Map.of("reference", ENTRY.replace("*12*", "*21*"), "library", "refs.bib"))
                        .at("/findings/0")
                        .asText())
                .contains("volume", "“12”");
        assertThat(call("verify_reference", Map.of("reference", "arXiv:2001.01234"))
                        .has("retracted"))
                .isFalse();
        assertThat(REGISTRIES.seen("/")).isEmpty();
    }

    @Test
    void oneReferenceIsFormattedAndOneRuleExplained() {
        assertThat(call("format_reference", Map.of("reference", ENTRY, "style", "vancouver"))
                        .path("formatted")
                        .asText())
                .startsWith("Ito K. Naps and recall. Sleep Notes. 2020;12(3):45");
        assertThat(call("explain_rule", Map.of("rule", "orphan-citation"))
                        .path("explanation")
                        .asText())
                .contains("```markdown wrong");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[3] K. Ito, \"Naps and recall,\" Sleep Notes, vol. 12, no. 3, pp. 45-67, 2020.",
                "@article{x, author = {Ito, K.}, title = {Naps and recall}, journal = {Sleep Notes},\n"
                        + "  year = 2020, volume = 12, number = 3, pages = {45--67}}",
                "10.5555/naps"
            })
    void aReferenceMayComeInAnyForm(String reference) {
        assertThat(call("verify_reference", Map.of("reference", reference, "library", "refs.bib"))
                        .path("status")
                        .asText())
                .isEqualTo("verified");
        assertThat(call("format_reference", Map.of("reference", reference, "style", "mla", "library", "refs.bib"))
                        .path("formatted")
                        .asText())
                .contains(". “Naps and Recall.” *Sleep Notes*, vol. 12,");
    }

    @Test
    void aDoubtedClaimComesWithItsSourcesNearestPassagesAsTheyNowStand() throws IOException {
        Folders.write(
                root,
                "notes/Ito 2020.md",
                "We met nurses. Short naps raised recall by 12% on night shifts. Long naps did not.");
        Map<String, Object> arguments = Map.of(
                "text",
                DRAFT.replace("Naps help", "Short naps raised recall by 45% on night shifts"),
                "sources",
                "notes");

        JsonNode claim = call("doubted_claims", arguments).at("/claims/0");
        Folders.write(root, "notes/Ito 2020.md", "Short naps raised recall by 45% on night shifts.");

        assertThat(claim.path("verdict").asText()).isEqualTo("questionable");
        assertThat(claim.path("passages")).hasSize(3).first().asString().contains("by 12%");
        assertThat(call("doubted_claims", arguments).path("claims")).isEmpty();
    }

    @Test
    void noArgumentLeadsOutOfTheFolders() throws IOException {
        Files.createSymbolicLink(root.resolve("link"), top.resolve("other"));
        Folders.write(root, "own.md", DRAFT);
        Folders.write(root, "set/citegate.yaml", "library: [../../other/refs.bib]\n");
        Folders.write(root, "set/draft.md", DRAFT);
        Map<String, String> before = Folders.contents(top.resolve("other"));

        assertThat(List.of(
                        failure("check", Map.of("path", "../other/draft.md")),
                        failure("check", Map.of("path", "../other/absent.md")),
                        failure("check", Map.of("path", "link/draft.md")),
                        failure("check", Map.of("path", "set/draft.md")),
                        failure("check", Map.of("text", DRAFT, "library", "link/refs.bib")),
                        failure("check", Map.of("text", DRAFT, "sources", "..")),
                        failure("check", Map.of("text", DRAFT, "style", "../other/house.csl")),
                        failure("fix", Map.of("path", "own.md", "output", "link/new.md")),
                        failure("run_phase", Map.of("folder", "link"))))
                .allMatch(message -> message.contains("outside the folders"));
        assertThat(Folders.contents(top.resolve("other"))).isEqualTo(before);
    }

    @Test
    void noFileThatIsReadLeadsOutOfThemEither() throws IOException {
        Folders.write(root, "keys.md", "---\nbibliography: ../other/refs.bib\n---\n\nNaps help [@ito].\n");
        Files.createDirectories(root.resolve("linked"));
        Files.createSymbolicLink(root.resolve("linked/draft.md"), top.resolve("other/draft.md"));
        Files.createSymbolicLink(root.resolve("linked/Ito 2020.md"), top.resolve("other/Ito 2020.md"));

        assertThat(call("check", Map.of("path", "keys.md")).path("unchecked").toString())
                .contains("../other/refs.bib");
        assertThat(failure("run_phase", Map.of("folder", "linked"))).contains("no draft found");
        assertThat(call("doubted_claims", Map.of("text", DRAFT, "sources", "linked"))
                        .has("unchecked"))
                .isTrue();
    }

    @Test
    void badInputIsAToolsErrorAndTheServerLivesOn() {
        assertThat(failure("check", Map.of())).isEqualTo("give either path or text");
        assertThat(failure("check", Map.of("path", "absent.md")))
                .contains("no such file")
                .hasLineCount(1);
        assertThat(failure("check", Map.of("text", DRAFT, "limit", "many"))).contains("limit");
        assertThat(failure("check", Map.of("text", DRAFT, "name", "draft.docx")))
                .hasLineCount(1)
                .doesNotContain("bug");
        assertThat(failure("explain_rule", Map.of("rule", "orphan"))).contains("did you mean");
        assertThat(call("check", Map.of("text", DRAFT)).path("verdict").asText())
                .isEqualTo("failed");
    }

    @Test
    void aLineThatIsNoMessageGetsAnErrorAndEveryRequestItsAnswerBeforeTheEnd() {
        Cli run = Cli.withInput("""
        {"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"t","version":"1"}}}
        {"jsonrpc":"2.0","method":"notifications/initialized"}
        {"jsonrpc":
        {"jsonrpc":"2.0","id":2,"method":"tools/call","params":{"name":"check","arguments":{"text":"Naps help."}}}
        """, "mcp", "--cache=" + Drafts.CACHE, root);

        assertThat(run.exit()).isZero();
        assertThat(run.out()).hasLineCount(3).contains("-32700", "structuredContent");
    }

    private static JsonNode call(String tool, Map<String, Object> arguments) {
        McpSchema.CallToolResult result = client.callTool(
                McpSchema.CallToolRequest.builder(tool).arguments(arguments).build());
        assertThat(result.isError()).as(result.content().toString()).isFalse();
        return new ObjectMapper().valueToTree(result.structuredContent());
    }

    private static String failure(String tool, Map<String, Object> arguments) {
        McpSchema.CallToolResult result = client.callTool(
                McpSchema.CallToolRequest.builder(tool).arguments(arguments).build());
        assertThat(result.isError()).as(result.content().toString()).isTrue();
        return ((McpSchema.TextContent) result.content().get(0)).text();
    }
}

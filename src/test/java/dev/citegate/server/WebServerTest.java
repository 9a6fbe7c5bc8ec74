package dev.citegate.server;

import static dev.citegate.server.Samples.PAPER;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.citegate.Drafts;
import dev.citegate.catalog.net.StandIn;
import dev.citegate.manuscript.word.WordFile;
import dev.citegate.report.JsonReport;
import dev.citegate.report.View;
import dev.citegate.server.FormPost.Answer;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WebServerTest {
    private static final String LATEX =
            "\\documentclass{article}\n\\begin{document}\n%s\n\\bibliography{refs}\n\\end{document}\n";
    private static final String BIB =
            "@article{ito,\n  author = {Ito, K.},\n  title = {Shade},\n  journal = {Urban Climate},\n  year = {2023},\n  doi = {https://doi.org/10.5555/shade}\n}\n";
    private static final List<Throwable> BUGS = new CopyOnWriteArrayList<>();

    @TempDir
    static Path cache;

    private static StandIn registries;
    private static WebServer server;

    @BeforeAll
    static void start() {
        registries = new StandIn()
                .on("/", StandIn.reply(404, ""))
                .on("/crossref/works?filter", StandIn.ok("{\"message\": {\"items\": [" + Samples.RECORD + "]}}"));
        server = new WebServer(
                Access.of("127.0.0.1", List.of(), Optional.empty()),
                0,
                Drafts.options().cache(cache).registryBase(registries.url()).build(),
                true,
                BUGS::add);
    }

    @AfterAll
    static void stop() {
        server.close();
        registries.close();
        assertThat(BUGS).isEmpty();
    }

    @Test
    void checkAnswersWhatTheCommandPrints() throws Exception {
        Answer answer = FormPost.of("樹蔭 1.md", PAPER).to(server, "check");

        assertThat(answer.text())
                .isEqualTo(
                        new JsonReport(View.AS_IS).of(Drafts.citegate(null).check("樹蔭 1.md", PAPER.getBytes(UTF_8))));
        assertThat(answer.header("Citegate-Verdict")).isEqualTo("failed");
    }

    @Test
    void fixLeavesOutEachDeclinedCorrectionAndNoOther() throws Exception {
        List<String> rules = List.of("citation-conjunction", "year-separator", "list-order", "doi-form");
        List<String> faults = List.of("Ito and Park", "Lin 2020", "References\n\nLin", "doi:10");
        List<String> ids = corrections(FormPost.of("a.md", PAPER).with("style", "apa"));
        assertThat(ids).hasSize(rules.size());

        for (String id : ids) {
            String fixed = FormPost.of("a.md", PAPER)
                    .with("style", "apa")
                    .with("decline", id)
                    .to(server, "fix")
                    .text();
            assertThat(faults.stream().filter(fixed::contains))
                    .containsExactly(faults.get(rules.indexOf(id.split("@")[0])));
        }
    }

    @Test
    void aRenumberingIsLeftWhole() throws Exception {
        String paper = "Shade cools [2], and trees give it [1].\n\n## References\n\n"
                + "[1] A. Lin, *Trees in the City*. Taipei, Taiwan: Harbor Press, 2020.\n\n"
                + "[2] K. Ito, *Shade and Heat*. Taipei, Taiwan: Harbor Press, 2023.\n";
        List<String> ids = corrections(FormPost.of("a.md", paper).with("style", "ieee"));

        assertThat(ids).hasSize(1);
        assertThat(FormPost.of("a.md", paper)
                        .with("style", "ieee")
                        .with("decline", ids.get(0))
                        .to(server, "fix")
                        .text())
                .isEqualTo(paper);
    }

    @Test
    void nothingIsMadeThatWasNotAccepted() throws Exception {
        String paper = "Shade cools.<sup>2</sup> Trees give it.<sup>1,2,3</sup>\n\n## References\n\n"
                + "1. Lin A. *Trees*. Harbor Press; 2020.\n2. Ito K. *Shade*. Harbor Press; 2023.\n3. Park J. *Heat*. Harbor Press; 2021.\n";
        String renumbering =
                corrections(FormPost.of("a.md", paper).with("style", "ama")).get(0);

        assertThat(FormPost.of("a.md", paper)
                        .with("style", "ama")
                        .with("decline", renumbering)
                        .to(server, "fix")
                        .text())
                .contains("1–3");
        assertThat(FormPost.of("a.md", paper)
                        .with("style", "ama")
                        .with("accept", "")
                        .to(server, "fix")
                        .text())
                .isEqualTo(paper);
    }

    @Test
    void wordComesBackWithTrackedChanges() throws Exception {
        Answer answer = FormPost.of("Résumé.docx", WordFile.from(PAPER, 1).bytes())
                .with("style", "apa")
                .to(server, "fix");

        assertThat(answer.header("Content-Disposition")).endsWith("R%C3%A9sum%C3%A9-corrected.docx");
        assertThat(Samples.unzip(answer.response().body()).get("word/document.xml"))
                .contains("<w:ins ", "<w:del ");
        assertThat(corrections(
                        FormPost.of("a.docx", WordFile.from(PAPER, 1).bytes()).with("style", "apa")))
                .doesNotHaveDuplicates()
                .filteredOn(id -> id.startsWith("list-layout"))
                .hasSize(2);
    }

    @Test
    void neitherTheArticleNorAWordCommentSpeaksOfTheCommandLine() throws Exception {
        byte[] word = WordFile.from(PAPER, 1).bytes();
        String article = FormPost.of("a.docx", word)
                .with("format", "article")
                .to(server, "check")
                .text();
        String comments = Samples.unzip(
                        FormPost.of("a.docx", word).to(server, "fix").response().body())
                .get("word/comments.xml");

        assertThat(List.of(article, comments))
                .allSatisfy(text -> assertThat(text)
                        .contains("confirm the style")
                        .doesNotContainPattern("--[a-z]|citegate (fix|run|retractions)"));
    }

    @Test
    void aNamedStyleIsSetInTheLocale() throws Exception {
        assertThat(FormPost.of("a.md", PAPER.replace("; Tanaka, 2022", ""))
                        .with("to", "harvard")
                        .with("locale", "de")
                        .to(server, "convert")
                        .text())
                .contains("Ito und Park");
    }

    @Test
    void convertTakesAStyle() throws Exception {
        assertThat(FormPost.of("a.md", PAPER.replace("; Tanaka, 2022", ""))
                        .with("to", "ieee")
                        .to(server, "convert")
                        .text())
                .contains("Shade cools [1]");
        Answer typeset = FormPost.of("a.tex", LATEX.formatted("Shade \\cite{ito}."))
                .file("library", "refs.bib", BIB.getBytes(UTF_8))
                .with("to", "ieee")
                .to(server, "convert");
        assertThat(typeset.status()).isEqualTo(422);
    }

    @Test
    void aProjectComesBackAsTheSameZipWithItsLibraryCorrected() throws Exception {
        byte[] zip = Samples.zip(
                "p/README.md",
                "Notes.",
                "p/main.tex",
                LATEX.formatted("\\input{intro}"),
                "p/intro.tex",
                "Shade \\cite{ito}.",
                "p/refs.bib",
                BIB,
                "p/heat.png",
                "pixels",
                "__MACOSX/p/._main.tex",
                "\0");

        assertThat(Samples.unzip(
                        FormPost.of("p.zip", zip).to(server, "fix").response().body()))
                .hasSize(6)
                .containsEntry("p/heat.png", "pixels")
                .containsEntry("p/refs.bib", BIB.replace("https://doi.org/", ""));
        assertThat(FormPost.of("p.zip", zip)
                        .with("format", "html")
                        .to(server, "check")
                        .text())
                .as("the page names each file before its text")
                .containsSubsequence("file\"><code>intro.tex", "Shade", "file\"><code>refs.bib", "@article");
    }

    @Test
    void aZipOfSeveralManuscriptsAsksWhich() throws Exception {
        byte[] zip = Samples.zip("a.md", PAPER, "b c.md", PAPER);

        assertThat(FormPost.of("p.zip", zip).to(server, "check").header("Citegate-Manuscripts"))
                .isEqualTo("a.md,b%20c.md");
        assertThat(FormPost.of("p.zip", zip)
                        .with("main", "b c.md")
                        .to(server, "check")
                        .text())
                .contains("\"b c.md\"");
    }

    @Test
    void aLibraryThatIsSentResolvesKeys() throws Exception {
        FormPost post = FormPost.of("a.md", "Shade cools [@ito; @nobody].\n")
                .file("library", "zotero.bib", BIB.getBytes(UTF_8));

        assertThat(json(post.to(server, "check").text()).findValuesAsText("message"))
                .anyMatch(line -> line.contains("nobody"))
                .noneMatch(line -> line.contains("@ito"));
    }

    @Test
    void anUploadLeadsToNoFileOfTheMachine(@TempDir Path folder) throws Exception {
        Path text = Files.writeString(folder.resolve("private.tex"), "Confidential \\cite{ito}.");
        Path library = Files.writeString(folder.resolve("private.bib"), BIB.replace("Shade", "Confidential"));
        String markdown = "---\nbibliography: " + library + "\n---\n\nShade [@ito].\n\n{{< include " + text + " >}}\n";
        for (FormPost post : List.of(
                FormPost.of(
                        "a.tex", LATEX.formatted("\\input{" + text + "} \\cite{ito} \\bibliography{" + library + "}")),
                FormPost.of(folder.resolve("a.qmd").toString(), markdown.replace(folder + "/", "")),
                FormPost.of(
                        "p.zip", Samples.zip("a.qmd", markdown, "citegate.yaml", "library: [" + library + "]\n")))) {
            Answer answer = post.with("format", "html").to(server, "check");

            assertThat(answer.status()).isEqualTo(200);
            assertThat(answer.text()).doesNotContain("Confidential", "Ito (2023)");
        }
    }

    @Test
    void lookUpsAreMadeOnlyOnRequestAndLeaveNothingBehind() throws Exception {
        registries.forget();
        FormPost.of("p.zip", Samples.zip("a.md", PAPER, "citegate.yaml", "online: true\n"))
                .to(server, "check");
        assertThat(registries.seen("/")).isEmpty();

        String audit = FormPost.of(
                        "a.md",
                        "Shade cools (Ito & Park, 2023).\n\n"
                                + PAPER.substring(PAPER.indexOf("## ")).replaceAll("Lin, A.*", ""))
                .with("online", "true")
                .to(server, "check")
                .text();

        assertThat(audit).contains("\"verified\"");
        assertThat(registries.seen("/crossref")).isNotEmpty();
        assertThat(cache).isEmptyDirectory();
    }

    @Test
    void theDescriptionHasEveryFieldThatTheServerTakes() throws Exception {
        HttpRequest request =
                HttpRequest.newBuilder(server.address().resolve("openapi.yaml")).build();
        JsonNode api = json(FormPost.CLIENT
                .send(request, HttpResponse.BodyHandlers.ofString())
                .body());
        List<String> fields = new ArrayList<>();
        api.at("/components/schemas/Upload/properties").fieldNames().forEachRemaining(fields::add);

        assertThat(fields).containsExactlyInAnyOrderElementsOf(AuditApi.FIELDS);
        for (String operation : List.of("check", "fix", "convert")) {
            String own = api.get("paths")
                    .get("/api/" + operation)
                    .findValue("properties")
                    .fieldNames()
                    .next();
            assertThat(new FormPost().with(own, "").to(server, operation).text())
                    .doesNotContain("unknown field");
        }
    }

    private static List<String> corrections(FormPost post) throws Exception {
        return Pattern.compile("name=\"correction\" value=\"([^\"]+)\"")
                .matcher(post.with("format", "article").to(server, "check").text())
                .results()
                .map(box -> box.group(1))
                .toList();
    }

    private static JsonNode json(String text) throws IOException {
        return new YAMLMapper().readTree(text);
    }
}

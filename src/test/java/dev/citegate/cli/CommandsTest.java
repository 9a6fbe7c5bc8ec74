package dev.citegate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.citegate.Folders;
import dev.citegate.audit.Rulebook;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandsTest {
    private static final String LIST =
            "\n\n## References\n\nIto, K., & Park, J. (2024). *Shade and heat*. Harbor Press.\n";
    private static final String CLEAN = "Shade cools (Ito & Park, 2024)." + LIST;
    private static final String FIXABLE = "Shade cools (Ito and Park, 2024)." + LIST;
    private static final String ORPHAN = "Shade cools (Ito & Park, 2024; Lin, 2021)." + LIST;

    @TempDir
    Path folder;

    private Path file(String name, String text) throws IOException {
        return Folders.write(folder, name, text);
    }

    @Test
    void checkPointsAtFileLineAndColumnAndChangesNothing() throws IOException {
        Path draft = file("draft.md", ORPHAN);
        Cli run = Cli.run("check", draft);

        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.out()).startsWith(draft + ":1:32: error: ").contains("[orphan-citation]", "Not checked: ");
        assertThat(Folders.contents(folder)).isEqualTo(Map.of("draft.md", ORPHAN));
    }

    @Test
    void pastedTextIsCheckedAndStrictNoticesWhatWasNot() {
        assertThat(Cli.withInput(CLEAN, "check", "-").exit()).isZero();
        assertThat(Cli.withInput(CLEAN, "check", "--strict", "-").exit()).isEqualTo(3);
    }

    @Test
    void fixPrintsADiffUntilAskedToApplyIt() throws IOException {
        Path draft = file("draft.md", FIXABLE);

        assertThat(Cli.run("fix", "--style=apa", draft).out())
                .contains("-Shade cools (Ito and Park, 2024).\n+Shade cools (Ito & Park, 2024).\n");
        assertThat(draft).hasContent(FIXABLE);
        assertThat(Cli.run("fix", "--style=apa", "--in-place", draft).exit()).isZero();
        assertThat(draft).hasContent(CLEAN);
    }

    @Test
    void fixSaysWhatItLeavesToTheAuthor() throws IOException {
        assertThat(Cli.run("fix", "--style=apa", file("a.md", FIXABLE), file("b.md", ORPHAN))
                        .err())
                .contains("1 correction to make with --in-place. That leaves 1 error to fix by hand.");
    }

    @Test
    void aReaderThatClosesThePipeDrawsNoComplaint() throws IOException {
        Pipe pipe = Pipe.open();
        pipe.source().close();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        try (OutputStream out = Channels.newOutputStream(pipe.sink())) {
            Terminal terminal = new Terminal(InputStream.nullInputStream(), out, new PrintStream(err), false, false);

            assertThat(Main.run(terminal, "explain")).isEqualTo(2);
        }
        assertThat(err.toByteArray()).isEmpty();
    }

    @Test
    void githubsLogCountsWhatWasIgnored() throws IOException {
        assertThat(Cli.run("check", "--format=github", "--ignore=orphan-citation", file("a.md", ORPHAN))
                        .out())
                .contains("a.md: 1 finding.\n");
    }

    @Test
    void aFailedGateNamesANarrativeOrphanWhole() throws IOException {
        file("draft.md", "Lin (2021) agrees. " + CLEAN);

        assertThat(Cli.run("run", folder).out()).contains("Lin (2021) at line 1");
    }

    @Test
    void fixKeepsAnotherEncoding() throws IOException {
        Charset windows = Charset.forName("windows-1252");
        Path draft = Files.write(folder.resolve("draft.md"), ("Café. " + FIXABLE).getBytes(windows));

        assertThat(Cli.run("fix", "--in-place", draft).err())
                .contains("draft.md", "--encoding")
                .hasLineCount(1);
        Cli.run("fix", "--in-place", "--style=apa", "--encoding=windows-1252", draft);
        assertThat(draft).hasBinaryContent(("Café. " + CLEAN).getBytes(windows));
    }

    @Test
    void aBatchKeepsItsOrderCarriesOnAndEndsInASafeSpreadsheet() throws IOException {
        for (int i = 10; i < 30; i++) {
            file("papers/" + i + ".md", i == 15 ? "" : i % 2 == 0 ? CLEAN : ORPHAN);
        }
        Cli run = Cli.run(
                "check", "--format=json", "--summary", folder.resolve("all.csv"), folder.resolve("papers"), "=1+1.md");

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.json().get("documents").findValuesAsText("path"))
                .hasSize(19)
                .isSorted();
        assertThat(run.json().get("failures")).hasSize(2);
        assertThat(run.err()).contains("15.md", "21 files: 10 without errors, 9 with 9 errors, 2 failed.");
        assertThat(Files.readAllLines(folder.resolve("all.csv")))
                .hasSize(22)
                .last()
                .asString()
                .matches("\"?'=1\\+1.md.*");
    }

    @Test
    void aReportNeverReplacesTheDraft() throws IOException {
        Path draft = file("draft.md", CLEAN);

        assertThat(Cli.run("check", "--output", draft, draft).exit()).isEqualTo(2);
        assertThat(draft).hasContent(CLEAN);
    }

    @Test
    void runFailsAGateAndStillWritesEverything() throws IOException {
        file("draft.md", ORPHAN);
        Cli run = Cli.run("run", folder);

        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.out()).startsWith("Failed: ").contains("Lin, 2021");
        assertThat(folder.resolve("phase5_citations/references.bib"))
                .content()
                .contains("@book{ito2024", "Ito, K. and Park, J.");
    }

    @Test
    void runConvertsADraftOfAnotherFamilyAndLogsIt() throws IOException {
        file("draft.md", CLEAN);
        file("paper_configuration_record.md", "Citation Format: IEEE numeric\n");

        assertThat(Cli.run("run", folder).exit()).isZero();
        assertThat(folder.resolve("phase5_citations/corrected_draft.md"))
                .content()
                .startsWith("Shade cools [1].");
        assertThat(folder.resolve("phase5_citations/citation_audit.md"))
                .content()
                .contains("Converted to IEEE");
    }

    @Test
    void aTerminalIsAskedForTheStyleWhenNoneFits() throws IOException {
        Path draft = file(
                "draft.md",
                "Shade cools (Ito 2024).\n\n## References\n\nIto K (2024) Shade and heat. Harbor Press, Taipei\n");

        assertThat(Cli.run("check", "--format=json", draft)
                        .json()
                        .at("/documents/0/styleOrigin")
                        .asText())
                .isEqualTo("assumed");
        assertThat(Cli.atTerminal("mla\n", "check", "--format=json", draft)
                        .json()
                        .at("/documents/0/style")
                        .asText())
                .isEqualTo("mla");
    }

    @Test
    void badInputGetsOneLineThatNamesTheFileAndTheCause() throws IOException {
        Files.write(folder.resolve("binary.md"), new byte[] {1, 0, 2, 0});
        Files.write(folder.resolve("huge.md"), new byte[21 << 20]);
        file("empty.md", " \n");
        Map.of("binary.md", "binary", "huge.md", "20 MB", "empty.md", "empty", "absent.md", "no such file")
                .forEach((name, cause) -> {
                    Cli run = Cli.run("check", "--format=json", folder.resolve(name));
                    assertThat(run.exit()).isEqualTo(2);
                    assertThat(run.out()).isEmpty();
                    assertThat(run.err()).hasLineCount(1).contains(name + ": ").containsPattern(": .*" + cause);
                });
        assertThat(Cli.run("run", Files.createDirectory(folder.resolve("bare"))).err())
                .hasLineCount(1)
                .contains("no draft");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            stlye: apa               | did you mean "style"?
            ignore: [orphan-citaton] | did you mean "orphan-citation"?
            online: maybe            | takes true or false
            version: 2               | it reads version 1
            style: [apa              | not valid
            """)
    void aFaultInTheConfigurationIsNamed(String yaml, String message) throws IOException {
        Cli run = Cli.run("check", "--config", file("citegate.yaml", yaml), file("draft.md", CLEAN));

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).hasLineCount(1).contains(message);
    }

    @Test
    void runFindsTheConfigurationOfItsFolder() throws IOException {
        file("draft.md", ORPHAN);
        file("citegate.yaml", "\uFEFFversion: 1\r\nIgnore:\u00A0orphan-citation\r\n");
        Cli run = Cli.run("run", folder);

        assertThat(run.exit()).isZero();
        assertThat(run.out()).contains("1 ignored");
    }

    @Test
    void aMistypedCommandOrOptionNamesTheNearestOne() {
        assertThat(Cli.run("chek").err()).contains("did you mean \"check\"?");
        assertThat(Cli.run("check", "--onlin", "x.md").err()).contains("did you mean \"--online\"?");
        assertThat(Cli.run("--help").out()).contains("run", "check", "Exit codes");
    }

    @Test
    void explainPrintsARuleOrListsThemAll() {
        assertThat(Cli.run("explain", "orphan-citation").out())
                .startsWith("## orphan-citation")
                .contains("wrong", "right");
        assertThat(Cli.run("explain").out()).contains(Rulebook.standard().ids());
    }

    @Test
    void parseGivesOneItemForEachLine() throws IOException {
        JsonNode items = Cli.withInput(
                        "[1] Ito, K. (2024). *Shade and heat*. Harbor Press.\r\n\r\n???\r\n", "parse", "-")
                .json();

        assertThat(items).hasSize(2);
        assertThat(items.at("/0/title").asText()).isEqualTo("Shade and heat");
        assertThat(items.at("/1/note").asText()).isEqualTo("???");
    }

    @Test
    void sarifCarriesAFixThatApplies() throws IOException {
        JsonNode result = Cli.run("check", "--format=sarif", "--style=apa", file("my draft.md", FIXABLE))
                .json()
                .at("/runs/0/results/0");
        JsonNode replacement = result.at("/fixes/0/artifactChanges/0/replacements/0");

        assertThat(result.at("/locations/0/physicalLocation/artifactLocation/uri")
                        .asText())
                .endsWith("/my%20draft.md");
        assertThat(new StringBuilder(FIXABLE)
                        .replace(
                                replacement.at("/deletedRegion/startColumn").asInt() - 1,
                                replacement.at("/deletedRegion/endColumn").asInt() - 1,
                                replacement.at("/insertedContent/text").asText())
                        .toString())
                .isEqualTo(CLEAN);
    }

    @Test
    void aFileNameCannotBreakOutOfAGithubAnnotation() throws IOException {
        Cli run = Cli.run("check", "--format=github", file("a,b\n::stop.md", ORPHAN));

        assertThat(run.out())
                .hasLineCount(2)
                .startsWith("::error file=")
                .contains("a%2Cb%0A%3A%3Astop.md,line=1,col=32,title=orphan-citation::");
    }

    @Test
    void manuscriptTextStaysTextInTheMarkdownReport() throws IOException {
        Path draft = file("draft.md", CLEAN.replace("Shade and heat", "Shade | \\<img src=x> \\[a](b)"));

        assertThat(Cli.run("check", "--format=markdown", draft).out()).contains("Shade \\| \\<img src=x> [a\\](b)");
    }
}

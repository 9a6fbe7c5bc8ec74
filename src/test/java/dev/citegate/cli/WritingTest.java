package dev.citegate.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WritingTest {
    private static final String FAULTY = """
            Fog lifts (Abe and Ito, 2020).

            ## References

            Abe, K., & Ito, M. (2020). *Fog*. Harbor Press.
            """;
    private static final String CORRECTED = FAULTY.replace("Abe and", "Abe &");

    @TempDir
    Path folder;

    private Path draft;

    @BeforeEach
    void writeDraft() throws IOException {
        draft = Files.writeString(folder.resolve("draft.md"), FAULTY);
    }

    @Test
    void fixWritesACorrectedCopy() {
        Cli fix = Cli.run("fix", draft, "--style", "apa", "--output", folder.resolve("new.md"));

        assertThat(fix.err()).contains("1 correction made.");
        assertThat(folder.resolve("new.md")).hasContent(CORRECTED);
        assertThat(draft).hasContent(FAULTY);
    }

    @ParameterizedTest
    @CsvSource({"fix, --style, new.docx", "convert, --to, new.PDF", "convert, --to, new.tex", "fix, --style, new.html"})
    void aManuscriptIsNotWrittenUnderAnotherFormatsEnding(String command, String option, String name) {
        Cli run = Cli.run(command, draft, option, "apa", "--output", folder.resolve(name));

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("end the name in .md");
        assertThat(folder.resolve(name)).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({"draft.html", "draft.RTF"})
    void markdownIsNotWrittenIntoAFileThatWasOnlyReadAsSuch(String name) throws IOException {
        Path foreign = Files.move(draft, folder.resolve(name));

        assertThat(Cli.run("fix", "--in-place", "--style", "apa", foreign).err())
                .contains("--output FILE.md");
        assertThat(Cli.run("fix", "--style", "apa", foreign, "--output", folder.resolve("new-" + name))
                        .err())
                .contains("end the name in .md");
        assertThat(foreign).hasContent(FAULTY);
    }

    @Test
    void fixClearsWhatAKilledRunLeftButNotWhatALiveOneIsWriting() throws IOException {
        Path dead = Files.createFile(folder.resolve(".citegate-99999999." + UUID.randomUUID() + ".tmp"));
        Path live = Files.createFile(
                folder.resolve(".citegate-" + ProcessHandle.current().pid() + "." + UUID.randomUUID() + ".tmp"));

        Cli.run("fix", "--in-place", draft);

        assertThat(dead).doesNotExist();
        assertThat(live).exists();
    }

    @Test
    void aFileKeepsItsOwner() throws IOException {
        assumeTrue(System.getProperty("user.name").equals("root"), "only root can give a file away");
        Files.setAttribute(draft, "unix:uid", 4321);

        Cli.run("fix", "--in-place", "--style", "apa", draft);

        assertThat(draft).hasContent(CORRECTED);
        assertThat(Files.getAttribute(draft, "unix:uid")).isEqualTo(4321);
    }

    @Test
    void aTerminalGetsNoControlCharacters() throws IOException {
        ByteArrayOutputStream screen = new ByteArrayOutputStream();
        try (OutputStream out = new VisibleControls(screen)) {
            out.write("a\u001B[2J\u009B1m\r\n\t§ Ā".getBytes(UTF_8));
        }

        assertThat(screen.toString(UTF_8)).isEqualTo("a·[2J·1m\n\t§ Ā");
    }

    @ParameterizedTest
    @CsvSource({"markdown, **Failed.** The file has 1 error", "html, >Failed<", "json, \"failed\""})
    void checkJudgesTheFileAsItIs(String format, String verdict) {
        Cli check = Cli.run("check", draft, "--style", "apa", "--format", format);

        assertThat(check.exit()).isEqualTo(1);
        assertThat(check.out()).contains(verdict).doesNotContain("Passed", "100% <small>", "Health: 100%");
    }

    @Test
    void aTextWithoutCitationsIsNeitherPassedNorHealthy() throws IOException {
        Cli check = Cli.withInput("Fog lifts.\n", "check", "-", "--format", "json");

        assertThat(check.exit()).isZero();
        assertThat(check.json().at("/documents/0/verdict").asText()).isEqualTo("not-checked");
        assertThat(check.json().at("/documents/0/metrics/health").isNull()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "'(Abe, 2020; Wu, 2019)', 'Abe, K. (2020). *Fog*. Harbor Press.'",
        "'[1], [2]', '[1] K. Abe, *Fog*. Harbor Press, 2020.'"
    })
    void healthCountsOrphans(String citation, String entry) throws IOException {
        Cli check = Cli.withInput(
                "Fog lifts " + citation + ".\n\n## References\n\n" + entry + "\n", "check", "-", "--format", "json");

        assertThat(check.json().at("/documents/0/metrics/health").asInt()).isEqualTo(50);
    }
}

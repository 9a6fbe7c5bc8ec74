package dev.citegate.cli;

import static dev.citegate.manuscript.word.WordFile.book;
import static dev.citegate.manuscript.word.WordFile.heading;
import static dev.citegate.manuscript.word.WordFile.p;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.manuscript.word.Reviewed;
import dev.citegate.manuscript.word.WordFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WordCommandsTest {
    private final WordFile draft = WordFile.of(
            p("Tides rise (Ito and Park, 2020)."), heading("References"), book("Ito, K., & Park, J. (2020).", "Tides"));

    @TempDir
    Path folder;

    private Path saved() throws IOException {
        return Files.write(folder.resolve("draft.docx"), draft.bytes());
    }

    private List<String> accepted(String name) throws IOException {
        return new Reviewed(Files.readAllBytes(folder.resolve(name))).valid().accepted();
    }

    @Test
    void theEndingOfTheOutputChoosesBetweenWordAndMarkdown() throws IOException {
        Path file = saved();

        assertThat(Cli.run("fix", "--style=apa", file, "--output", folder.resolve("a.docx"))
                        .err())
                .contains("tracked changes");
        Cli.run("fix", "--style=apa", file, "--output", folder.resolve("a.md"));
        Cli.run("convert", "--to=ieee", file, "--output", folder.resolve("b.docx"));

        assertThat(accepted("a.docx")).startsWith("Tides rise (Ito & Park, 2020).");
        assertThat(folder.resolve("a.md")).content().startsWith("Tides rise (Ito & Park, 2020).\n\n# References");
        assertThat(accepted("b.docx")).startsWith("Tides rise [1].");
        assertThat(Cli.run("fix", file, "--output", folder.resolve("a.odt")).err())
                .contains("end the name in .md or .docx");
    }

    @Test
    void runWritesTheWordFileBesideTheMarkdown() throws IOException {
        saved();

        assertThat(Cli.run("run", "--style=apa", folder).out()).contains("corrected_draft.docx", "corrected_draft.md");
        assertThat(accepted("phase5_citations/corrected_draft.docx")).startsWith("Tides rise (Ito & Park, 2020).");
    }

    @Test
    void aProtectedFileGetsOneLineAndStaysAsItWas() throws IOException {
        draft.part("settings", "<w:documentProtection w:edit='forms' w:enforcement='1'/>");
        Path file = saved();
        byte[] before = Files.readAllBytes(file);

        Cli fix = Cli.run("fix", "--style=apa", "--in-place", file);
        Cli run = Cli.run("run", "--style=apa", folder);

        assertThat(fix.exit()).isEqualTo(2);
        assertThat(fix.err()).hasLineCount(1).contains("protected against editing");
        assertThat(file).hasBinaryContent(before);
        assertThat(run.out())
                .contains("protected against editing", "corrected_draft.md")
                .doesNotContain("corrected_draft.docx");
    }
}

package dev.citegate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StylesTest {
    private static final String DRAFT = """
            Owls sleep (Ito & Park, 2020).

            ## References

            Ito, K., & Park, M. (2020). Owl sleep. In B. Roe (Ed.), *Night birds* (2nd ed., pp. 1–9). Moth Press.
            """;

    @TempDir
    Path folder;

    @Test
    void theBeginningsOfWordsFindAJournal() {
        assertThat(Cli.run("styles", "j", "clin", "onc").out())
                .matches("(?s)journal-of-clinical-oncology +Journal of Clinical Oncology\n.*");
    }

    @Test
    void ourOwnStylesComeFirstAndAreAllThatIsListedWithoutWords() {
        assertThat(Cli.run("styles", "harvard").out()).startsWith("harvard ").contains("elsevier-harvard");
        assertThat(Cli.run("styles").out()).contains("vancouver").doesNotContain("nature");
    }

    @Test
    void aMisspeltStyleIsRefusedWithTheNearest() {
        Cli run = Cli.withInput(DRAFT, "check", "-", "--style", "Nature Comunications");

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).hasLineCount(1).contains("did you mean nature-communications?");
    }

    @Test
    void aJournalIsNamedByItsTitle() throws IOException {
        Cli run = Cli.withInput(DRAFT, "check", "-", "--format", "json", "--style", "Lancet Oncology");

        assertThat(run.json().at("/documents/0/style").toString()).contains("the-lancet-oncology");
    }

    @Test
    void aLocaleSetsTermsAndQuotationMarksAndTheResultPassesUnderIt() throws IOException {
        Path draft = Files.writeString(folder.resolve("draft.md"), DRAFT);

        String german =
                Cli.run("convert", draft, "--to", "harvard", "--locale", "de").out();

        assertThat(german).contains("(Ito und Park, 2020)", "„Owl sleep“", "(Hrsg.)", "2. Aufl.", "S. 1–9");
        assertThat(Cli.withInput(german, "check", "-", "--style", "harvard", "--locale", "de")
                        .exit())
                .isZero();
        assertThat(Cli.run("check", draft, "--locale", "xx").err()).contains("unknown locale");
    }

    @Test
    void aSheetInTheConfigurationIsFoundFromItsFolder() throws IOException {
        Files.writeString(folder.resolve("house.csl"), """
                <style><info><title>House</title></info>
                <citation><layout prefix="(" suffix=")"><group delimiter=" ">
                  <names variable="author"><name form="short" and="symbol"/></names>
                  <date variable="issued"><date-part name="year"/></date>
                </group></layout></citation></style>""");
        Path config = Files.writeString(folder.resolve("citegate.yaml"), "style: house.csl\n");
        Path draft = Files.writeString(folder.resolve("draft.md"), DRAFT);

        assertThat(Cli.run("fix", draft, "--config", config).out()).contains("+Owls sleep (Ito & Park 2020).");
    }
}

package dev.citegate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.citegate.audit.Rulebook;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FindingFieldsTest {
    private static final String DRAFT =
            "Shade cools (Zorn, 2019).\n\nRain falls (Zorn, 2019), as known (Ito, 2024).\n\n## References\n\nIto, K. (2024). *Shade and heat*. Harbor Press.\n";

    @TempDir
    Path folder;

    @Test
    void aFindingTellsItsFileItsEndAndItsWords() throws IOException {
        JsonNode finding = orphans(DRAFT).get(0);

        assertThat(finding.path("file").asText()).endsWith("draft.md");
        assertThat(finding.path("endLine").asInt()).isOne();
        assertThat(DRAFT.substring(
                        finding.path("column").asInt() - 1,
                        finding.path("endColumn").asInt() - 1))
                .isEqualTo(finding.path("text").asText())
                .contains("Zorn");
    }

    @Test
    void anIdOutlastsEditsElsewhereAndTheRepairOfItsLikes() throws IOException {
        List<JsonNode> before = orphans(DRAFT);
        List<JsonNode> after = orphans(
                "# Shade\n\n" + DRAFT.replaceFirst("Zorn, 2019", "Ito, 2024").replace("as known", "as is known"));

        assertThat(before).extracting(finding -> finding.path("id")).hasSize(2).doesNotHaveDuplicates();
        assertThat(after)
                .singleElement()
                .extracting(finding -> finding.path("id"))
                .isEqualTo(before.get(1).path("id"));
    }

    @Test
    void sarifHasTheSameIdAndDescribesEveryRule() throws IOException {
        JsonNode finding = orphans(DRAFT).get(0);
        JsonNode run = check("sarif", DRAFT).json().at("/runs/0");

        assertThat(run.at("/results/0/partialFingerprints/citegateId~1v1")).isEqualTo(finding.path("id"));
        assertThat(run.at("/tool/driver/rules"))
                .hasSameSizeAs(Rulebook.standard().ids())
                .allMatch(rule -> !rule.at("/shortDescription/text").asText().isEmpty());
    }

    @Test
    void githubsLogEndsWithTheTotal() throws IOException {
        assertThat(check("github", "Wind blows (Zorn, 2019).\n\n".repeat(10) + DRAFT)
                        .out()
                        .lines()
                        .toList())
                .last()
                .asString()
                .startsWith("citegate: 12 errors")
                .contains("first ten");
    }

    private List<JsonNode> orphans(String draft) throws IOException {
        return check("json", draft)
                .json()
                .at("/documents/0/findings")
                .valueStream()
                .filter(finding -> finding.path("rule").asText().equals("orphan-citation"))
                .toList();
    }

    private Cli check(String format, String draft) throws IOException {
        return Cli.run(
                "check",
                "--style=apa",
                "--format=" + format,
                Files.writeString(folder.resolve("draft.md"), draft).toString());
    }
}

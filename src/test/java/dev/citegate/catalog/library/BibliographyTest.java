package dev.citegate.catalog.library;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.catalog.CatalogRecord;
import dev.citegate.catalog.Notice;
import dev.citegate.work.Work;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BibliographyTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "### Lin (2021). Rest and memory.\n\n- **Type**: Journal article\n- **Relevance**: Extends Ito (2020), 10.5555/other.\n",
                "#### 3. Lin et al. (2021). Rest and memory. `lin`\n- **Type**: Article, *Sleep Notes*\n- **Quality**: See 10.5555/other\n",
                "### Lin 2021 `lin`\n\nLin, A., & Park, M. (2021). Rest and memory. *Sleep Notes*, 3, 1–9.\n\nIt extends 10.5555/other.\n",
                "1. **Lin, A., & Park, M. (2021).** Rest and memory. *Sleep Notes*, 3, 1–9.\n   - Note: see 10.5555/other\n",
                "1. **Lin & Park (2021)**. Rest and memory. *Sleep Notes*.\n",
                "### Source 1\n- **Citation**: Lin, A. (2021). Rest and memory. *Sleep Notes*, 3, 1–9.\n- **Relevance**: High\n",
                "### 1. Rest and memory\n- **Authors**: Lin, A., & Park, M.\n- **Year**: 2021\n- **Relevance**: High\n",
                "| # | Reference | Use |\n|---|---|---|\n| 1 | Lin, A. (2021). Rest and memory. *Sleep Notes*, 3, 1–9. | Ito (2020) agrees |\n",
                "| Theme | Author(s) | Year | Title |\n|---|---|---|---|\n| | Lin & Park | 2021 | Rest and memory |\n",
                "### Lin (2021). Rest and memory.\n\n## Excluded sources (off topic)\n\n- Ito, K. (2020). Soil. *Farm Notes*, 2, 1–9.\n",
                "```bibtex\n@article{lin, author = {Lin, An}, title = {Rest and memory}, year = 2021}\n```\n"
            })
    void eachMarkdownFormGivesTheWorkAndNoDoiOfAnother(String entry) throws IOException {
        assertThat(read("notes.md", "# Literature (2015–2025)\n\n## Theme 1: Rest\n\n" + entry)
                        .library()
                        .works())
                .singleElement()
                .satisfies(work -> assertThat(List.of(
                                work.authors().get(0).family(), work.issued().label(), work.title(), work.doi()))
                        .containsExactly("Lin", "2021", "Rest and memory", ""));
    }

    @Test
    void theKeyAndTheDoiOfTheTypeNoteAreRead() throws IOException {
        Bibliography read =
                read("notes.md", "#### Lin et al. (2021). Rest. `A1`\n- **Type**: Article. DOI: 10.5555/rest\n");

        assertThat(read.library().byKey("A1").map(Work::doi)).contains("10.5555/rest");
    }

    @Test
    void onlyWorksThatTheNotesCallSeminalAreSeminal() throws IOException {
        Bibliography read = read("notes.md", """
                ### Kato (1962). On rest.
                - **Relevance**: A seminal account.
                ### Lin (2021). Foundational models of sleep.
                - **Key Findings**: Foundational skills matter.
                - **Quality**: Sound, but not seminal.
                """);

        assertThat(read.seminal()).extracting(Work::title).containsExactly("On rest");
    }

    @Test
    void sourceObjectsTakeMissingDetailsFromTheirCitation() throws IOException {
        Bibliography read = read("references.json", """
                {"sources": [{"id": "S1", "title": "Rest and memory", "authors": "Lin, A.", "year": 2021, "retraction_check": true,
                  "citation": "Lin, A. (2021). Rest and memory. *Sleep Notes*, *3*(1), 1–9."}]}
                """);

        assertThat(read.library()
                        .candidates(Work.builder().title("Rest and memory").build()))
                .singleElement()
                .satisfies(record -> {
                    assertThat(record.work().volume()).isEqualTo("3");
                    assertThat(record.notices()).isEmpty();
                });
    }

    @Test
    void aPassportGivesItsRetractionsAndKeepsItsPrivateFields() throws IOException {
        Bibliography read = read("passport.yaml", """
                literature_corpus:
                  - citation_key: lin
                    title: Rest and memory
                    authors: [{family: Lin, given: An}]
                    year: 2021
                    doi: 10.5555/rest
                    abstract: SECRET
                    user_notes: SECRET
                    bibliographic_integrity_signals:
                      - signal_type: retraction_status
                        finding: detected
                        retraction_context: {effective_status: retracted, retraction_event_date: "2023-02-01T00:00:00Z"}
                """);
        CatalogRecord record = read.library()
                .candidates(Work.builder().doi("10.5555/rest").build())
                .get(0);

        assertThat(record.notices()).extracting(Notice::date).containsExactly(Optional.of(LocalDate.of(2023, 2, 1)));
        assertThat(record.toString()).contains("Lin").doesNotContain("SECRET");
    }

    private Bibliography read(String name, String text) throws IOException {
        return Bibliography.read(Files.writeString(folder.resolve(name), text));
    }
}

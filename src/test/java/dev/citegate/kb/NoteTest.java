package dev.citegate.kb;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.Drafts;
import dev.citegate.manuscript.formats.Manuscripts;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NoteTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            See <https://doi.org/10.5555/A_b_c>.                     | doi:10.5555/a_b_c
            See [10.5555/x](https://doi.org/10.5555%2Fx?via=mail).   | doi:10.5555/x
            See https://example.org/doi/abs/10.5555/x.               | doi:10.5555/x
            See **DOI: 10.5555/s1(20)3-4**.                          | doi:10.5555/s1(20)3-4
            See doi:10.48550/arXiv.2101.01234.                       | doi:10.48550/arxiv.2101.01234
            See https://arxiv.org/pdf/1412.6980v9.pdf.               | arXiv:1412.6980
            See arXiv: math.GT/0309136, or arXiv: the site.          | arXiv:math.GT/0309136
            """)
    void anIdentifierIsFoundHoweverItIsWritten(String text, String label) {
        NoteCitations note = read(text);

        assertThat(note.identifiers())
                .extracting(cited -> cited.identifier().label())
                .containsExactly(label);
        assertThat(note.formatIssues()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            See arXiv:2703.01234.                                                   | lies in the future
            See arXiv:1203.01234.                                                   | did not use in 2012-03
            See arXiv:hep-th/1001001.                                               | did not use in 2010-01
            See arXiv:2301.XXXXX.                                                   | not a well-formed arXiv id
            See doi:10.55/x.                                                        | not a well-formed DOI
            Ito, K. (2031). Moss on walls. *Botany*, 4(2), 1–9.                     | 2031 lies in the future
            Ito, K. (3021). Moss on walls. *Botany*, 4(2), 1–9.                     | 3021 lies in the future
            Ito, K. (1420). Moss on walls. *Botany*, 4(2), 1–9.                     | before the first journal
            Ito, K. (2020). Moss on walls. *Botany*, 0(2), 1–9.                     | Volume 0
            Ito, K. (2020). Moss on walls. *Botany*, 9999(2), 1–9.                  | Volume 9999
            Ito, K. (2020). Moss on walls. *Botany*, 4(999), 1–9.                   | Issue 999
            Ito K, Lin A. Moss on walls. Botany. 2020;4(2):10-9000.                 | too many for one article
            Doe, John (2020). Moss on walls. *Botany*, 4(2), 1–9.                   | is a placeholder
            Ito, K., Ito, K., & Ito, K. (2020). Moss on walls. *Botany*, 4(2), 1–9. | only repeats
            Ito et al. (2091) saw moss.                                             | 2091 lies in the future
            Moss likes shade (Lindqvist, 3019).                                     | 3019 lies in the future
            Ito, K. (2020). Moss on walls. Botany, nine(three), 1–9.                | Volume nine
            Ito, K. (2020). Moss on walls. *Botany*, 7.2(3), 1–9.                   | Volume 7.2
            Ito, K. (2020). Moss on walls. *Botany*, 7(3), 21–yy.                   | end in no number
            Kevin. (2020). Moss on walls. *Botany*, 7(3), 1–9.                      | “Kevin” is not written
            KEI MORITA. (2020). Moss on walls. *Botany*, 7(3), 1–9.                 | “KEI MORITA” is not written
            Source: Ito, K. (2020). Moss on walls. *Botany*, 4(2), 91–12.           | run backwards
            Moss likes shade (Ito et al., 2020, *Botany*, 4(2), 91–12).             | run backwards
            Ito et al. (2031), "Moss on walls", Botany 4(2):1-9                     | lies in the future
            """)
    void whatNoRealCitationHasIsAFormatIssueUnderAnyHeading(String text, String problem) {
        for (String heading : List.of("Key References", "Core Findings")) {
            assertThat(read("## " + heading + "\n\n- " + text).formatIssues())
                    .as(heading)
                    .singleElement()
                    .satisfies(issue -> assertThat(issue.problem()).contains(problem));
        }
    }

    @Test
    void aListedArticleNeedsAnAuthor() {
        assertThat(read("## References\n\nMoss on the north walls of old towns. (2020). *Botany*, 4(2), 1–9.")
                        .formatIssues())
                .extracting(NoteCitations.Issue::problem)
                .containsExactly("The reference names no author.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Ito, K. (2020). Moss on walls. *Nature*, 580(7803), 115–25.",
                "Wang, Y., & Wang, Y. (2020). Moss. *Botany*, 2020, 8812345.",
                "Ito, K. (2020). Moss on walls. *Botany Letters*, 124(16), 161101.",
                "Ito, K. (2020). Moss on walls. *Botany*, 71(102391), 1–10.",
                "K.-H. et al. Ito, “Moss on walls,” Botany, vol. 309, no. 5737, pp. 1074–1078, 2005.",
                "Ito, K. (2031). My moss. Blog post. https://example.org/moss",
                "MORITA, K. (2020). Moss on walls. *Botany*, xii(3), 1–9.",
                "Suryanto. (2020). Moss on walls. *Botany*, 7(3), 1–9.",
                "UNESCO. (2020). Moss on walls. *Botany*, 7(3), 1–9.",
                "Morita, Kei. “Moss on Walls.” *Botany* 7.2 (2020): 1–9.",
                "Counts were high in Kenya (4500) and Chile (3100). The Agenda (2040) names them.",
                "Acme Ltd (2020). Moss control. White paper, vol. 0.",
                "In 2020, Ito counted 4500 (12) plants on walls, 91-12 of them dead.",
                "Scores fell in Kenya (2019), mean 9000 (12), range 50–10.",
                "The file is at https://example.org/10.5555/x/full.pdf."
            })
    void realReferencesGreyLiteratureAndProseAreLeftAlone(String text) {
        for (String heading : List.of("Key References", "Core Findings")) {
            NoteCitations note = read("## " + heading + "\n\n- " + text);

            assertThat(note.formatIssues()).as(heading).isEmpty();
            assertThat(note.identifiers()).isEmpty();
        }
    }

    private static NoteCitations read(String markdown) {
        return NoteCitations.of(Manuscripts.markdown(markdown), Drafts.TODAY);
    }
}

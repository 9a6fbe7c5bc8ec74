package dev.citegate.rule.list;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.Drafts;
import dev.citegate.audit.Audit;
import dev.citegate.rule.Finding;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnlikeTheRestTest {
    private static final String DRAFT = """
            Tides turn (Abe and Roe 2018). Mud settles (Ito and Poe 2020), roots hold it (Lin and Moe 2019), and sand moves (Park 2021).

            ## References

            Abe B and Roe C (2018) Turning tides. Coastal Studies 10(1):1–8. doi:10.5555/a

            Ito K and Poe D (2020) Settling mud. Coastal Studies 12(3):45–67. doi:10.5555/b

            Lin A and Moe E (2019) Holding roots. Coastal Studies 11(2):5–17. doi:10.5555/c

            Park M (2021) Moving sand. Coastal Studies 13(4):1–9. doi:10.5555/d
            """;

    @Test
    void aConsistentDraftDrawsNothing() {
        assertThat(warnings(Drafts.audit(DRAFT, null))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Park M ( | Park, M. ( | names as “Surname, A.”, where 3 of 4 have names as “Surname A”
            K and Poe | K & Poe | “&” before the last name
            M (2021) Moving | M. 2021. Moving | the year after the names without parentheses
            Moving sand. | “Moving sand.” | in double quotation marks
            Coastal Studies 13 | *Coastal Studies* 13 | the journal in italics
            13(4):1 | 13(4), 1 | “(3), 45–67”, where 3 of 4 have “(3):45–67”
            doi:10.5555/d | https://doi.org/10.5555/d | the DOI as a link
            (Park 2021) | (Park, 2021) | a comma before the year
            (Lin and Moe | (Lin & Moe | “&” between names
            (Park 2021) | (M. Park 2021) | given name or initials
            Ito | Zito | Zito & Poe (2020) is out of the alphabetical order
            """)
    void aDepartureIsToldAndLeft(String usual, String other, String words) {
        String draft = DRAFT.replace(usual, other);
        Audit audit = Drafts.audit(draft, null);
        assertThat(warnings(audit)).singleElement().asString().contains(words);
        assertThat(audit.correctedText()).isEqualTo(draft);
    }

    @Test
    void aTitleThatCanPassForNamesIsNeitherFlaggedNorCorrected() {
        String draft =
                "Shown [1].\n\n## References\n\n1. Ito K. Weber and Simmel Revisited: Notes on salt. Coast Stud. 2020;12:45-67.\n";
        assertThat(Drafts.auditIn("vancouver", draft).correctedText()).isEqualTo(draft);
    }

    @Test
    void aNamedStyleJudgesInstead() {
        assertThat(warnings(Drafts.auditIn("apa", DRAFT.replace("Park M (", "Park, M. ("))))
                .isEmpty();
    }

    private static List<String> warnings(Audit audit) {
        return audit.findings().stream()
                .filter(finding -> finding.rule().equals("unlike-the-rest"))
                .map(Finding::message)
                .toList();
    }
}

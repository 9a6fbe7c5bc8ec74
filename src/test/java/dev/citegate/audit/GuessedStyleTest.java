package dev.citegate.audit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.Drafts;
import dev.citegate.rule.Severity;
import org.junit.jupiter.api.Test;

class GuessedStyleTest {
    private static final String LIST = """


            ## References

            Abe, K., & Ito, M. (2020). Fog. *Journal of Rain*, *3*(2), 1–9. https://doi.org/10.5555/a

            Lin, A., & Wu, T. (2021). Sleet. *Journal of Rain*, *4*(1), 10–19. https://doi.org/10.5555/b
            """;

    @Test
    void aSlipAgainstTheDraftsOwnMajorityIsCorrected() {
        String draft = "Fog (Abe and Ito, 2020). Sleet (Lin & Wu, 2021). More (Lin & Wu, 2021)." + LIST;

        assertThat(Drafts.fixed(draft, null)).isEqualTo(draft.replace("Abe and", "Abe &"));
    }

    @Test
    void narrativeCitationsAreNoEvidenceOnParentheses() {
        String draft = "Fog (Abe and Ito, 2020). Lin and Wu (2021) agree. Lin and Wu (2021) insist." + LIST;

        assertThat(Drafts.fixed(draft, null)).isEqualTo(draft);
    }

    @Test
    void aHabitGetsOneWarningThatNamesTheOption() {
        String draft = "Fog (Abe and Ito, 2020). Sleet (Lin and Wu, 2021). More (Lin and Wu, 2021)." + LIST;

        Audit audit = Drafts.audit(draft, null);

        assertThat(audit.correctedText()).isEqualTo(draft);
        assertThat(audit.findings())
                .filteredOn(finding -> finding.severity() != Severity.NOTE)
                .singleElement()
                .satisfies(finding -> {
                    assertThat(finding.severity()).isEqualTo(Severity.WARNING);
                    assertThat(finding.message()).contains("3 places", "house style");
                    assertThat(finding.suggestion()).contains("--style apa");
                });
        assertThat(Drafts.auditIn("apa", draft).changes()).hasSize(3);
    }

    @Test
    void whatEveryStyleAgreesOnIsCorrectedThroughout() {
        String draft = "Fog (Abe & Ito, 2020). Sleet (Lin & Wu, 2021)." + LIST;

        assertThat(Drafts.fixed(draft.replace("https://", "http://dx."), null)).isEqualTo(draft);
    }
}

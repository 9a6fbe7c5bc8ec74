package dev.citegate.rule.metric;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.Drafts;
import dev.citegate.audit.Audit;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OldSourcesTest {
    private static final String DRAFT =
            "%s (Ito, 1998).\n\n## References\n\nIto, K. (1998). *Nerves*. Harbor Press. https://doi.org/10.5555/nerves\n";

    @ParameterizedTest
    @CsvSource({
        "Seminal work says so, false",
        "This is a classic, false",
        "這是經典研究, false",
        "The trigeminal nerve hurts, true",
        "Classical music soothes, true"
    })
    void onlyAWholeWordOfPraiseExcusesAge(String sentence, boolean flagged) {
        assertThat(Drafts.rules(DRAFT.formatted(sentence), null).contains("old-sources"))
                .isEqualTo(flagged);
    }

    @ParameterizedTest
    @CsvSource({
        "Ito 1998, false",
        "'Ito et al., 1998', false",
        "https://doi.org/10.5555/NERVES, false",
        "Ito 1999, true"
    })
    void theConfigurationNamesAWorkByAuthorAndYearOrByDoi(String label, boolean flagged) {
        Audit audit = Drafts.auditWith(
                DRAFT.formatted("Nerves hurt"), Drafts.options().seminal(List.of(label)));
        assertThat(audit.findings().stream().anyMatch(finding -> finding.rule().equals("old-sources")))
                .isEqualTo(flagged);
    }
}

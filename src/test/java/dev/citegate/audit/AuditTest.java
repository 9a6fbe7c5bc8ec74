package dev.citegate.audit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.Drafts;
import dev.citegate.pipeline.Citegate;
import dev.citegate.rule.Category;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.Fix;
import dev.citegate.rule.Rule;
import dev.citegate.style.Style;
import dev.citegate.text.Edit;
import dev.citegate.work.Name;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AuditTest {
    private static final String ITO = "Ito, K. (2024). *Shade and heat*. Harbor Press.";
    private static final String LIN = "Lin, A. (2012). *Trees in the city*. Harbor Press.";

    private static String draft(String text, String... entries) {
        return text + "\n\n## References\n\n" + String.join("\n\n", entries) + "\n";
    }

    private static Gate gate(Audit audit, String id) {
        return audit.gates().stream()
                .filter(gate -> gate.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void noCitationsIsNotZeroOrphans() {
        Audit audit = Drafts.audit(draft("Nothing is cited here.", ITO), Style.APA);

        assertThat(audit.metrics().orphanCitations()).isEmpty();
        assertThat(audit.metrics().orphanReferences()).isEmpty();
        assertThat(gate(audit, "no-orphans").status()).isEqualTo(Gate.Status.FAILED);
        assertThat(gate(audit, "no-orphans").detail()).contains("no citation was read");
        assertThat(audit.unchecked()).anyMatch(sentence -> sentence.contains("no in-text citations"));
    }

    @Test
    void selfCitationIsUnknownWithoutNamesAndNeverBlocks() {
        String draft = draft("Shade cools (Ito, 2024; Lin, 2012).", ITO, LIN);
        Audit named = Drafts.audit("**Author:** Kei Ito\n\n" + draft, Style.APA);

        assertThat(Drafts.audit(draft, Style.APA).metrics().selfCitations()).isEmpty();
        assertThat(named.metrics().selfCitations().orElseThrow().ratio()).isEqualTo(0.5);
        assertThat(named.metrics().recentShare()).hasValue(0.5);
        assertThat(named.remaining()).anyMatch(finding -> finding.rule().equals("self-citation"));
        assertThat(named.passed()).isTrue();
        assertThat(Drafts.rules("**Author:** Mio Ito\n\n" + draft, Style.APA)).doesNotContain("self-citation");
    }

    @Test
    void moreThanFiveOrphansAreListedAndQuestioned() {
        Audit audit = Drafts.audit(
                draft("See (Abe, 2020; Bo, 2020; Cho, 2020). Also (Diaz, 2020; Eze, 2020; Fox, 2020; Ito, 2024).", ITO),
                Style.APA);

        assertThat(gate(audit, "no-orphans").detail())
                .contains("6 orphans", "Abe, 2020", "Fox, 2020", "Are they real?");
        assertThat(audit.passed()).isFalse();
    }

    @Test
    void aDraftInAnotherFamilyIsAdvisedToConvert() {
        Audit audit = Drafts.audit(draft("Shade cools (Ito, 2024).", ITO), Style.IEEE);

        assertThat(gate(audit, "no-format-errors").detail()).contains("convert the whole draft", "--to ieee");
        assertThat(audit.corrections()).isEmpty();
    }

    @Test
    void aFindingInAMovedEntryIsPlacedWhereTheAuthorWroteIt() {
        String future = "Ito, K. (2091). *Shade and heat*. Harbor Press.";
        String draft = draft(
                "Shade cools (Ito, 2091; Lin, 2012; Moor, 2020).",
                LIN,
                "Moor, B. (2020). *Walls*. Harbor Press.",
                future);
        Audit audit = Drafts.audit(draft, Style.APA);

        assertThat(audit.correctedText()).containsSubsequence(future, LIN);
        assertThat(audit.remaining())
                .filteredOn(finding -> finding.rule().equals("future-year"))
                .singleElement()
                .matches(finding -> finding.span().start() >= draft.indexOf(future));
    }

    @Test
    void anIgnoreCommentCoversOneParagraphOrEntryAndIsCounted() {
        Audit audit = Drafts.audit(
                draft(
                        "<!-- citegate-ignore orphan-citation: in press -->\nOne (Abe, 2020).\n\nTwo (Bo, 2020).",
                        ITO + " <!-- citegate-ignore orphan-reference -->",
                        LIN),
                Style.APA);

        assertThat(audit.findings())
                .filteredOn(finding -> finding.rule().startsWith("orphan"))
                .extracting(finding ->
                        audit.draft().manuscript().lines().line(finding.span().start()))
                .containsExactly(4, 10);
        assertThat(audit.ignored()).isEqualTo(2);
    }

    @Test
    void anIgnoredFaultIsNotFixed() {
        String draft = draft("Shade cools (Ito 2024; Lin, 2012).", LIN, ITO);

        assertThat(Drafts.auditWith(draft, Drafts.options().style(Style.APA).ignore(List.of("list-order")))
                        .correctedText())
                .isEqualTo(draft.replace("Ito 2024", "Ito, 2024"));
    }

    @Test
    void aFixThatWouldLoseAMarkerIsTakenBack() {
        Rule careless = new Rule() {
            @Override
            public String id() {
                return "careless";
            }

            @Override
            public Category category() {
                return Category.FORMAT;
            }

            @Override
            public List<Finding> check(Draft draft) {
                return draft.manuscript().markers().stream()
                        .map(marker ->
                                error(marker.span(), "A marker.").fixedBy(Fix.of("None", Edit.delete(marker.span()))))
                        .toList();
            }
        };
        String draft = draft("Shade cools (Ito, 2024)<!--ref:ito-->.", ITO);
        try (Citegate citegate =
                Citegate.with(Drafts.options().build()).rule(careless).start()) {
            Audit audit = citegate.check("draft.md", draft.getBytes(UTF_8));

            assertThat(audit.correctedText()).isEqualTo(draft);
            assertThat(audit.remaining()).anyMatch(finding -> finding.rule().equals("careless"));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            single-author                         | ''
            single-author: Kei Ito                | Ito
            2; corresponding author Ito, Kei      | Ito
            3 (Kei Ito, Jun Park and A. van Dijk) | Ito+Park+van Dijk
            Kei Ito (Harbor University)           | Ito
            [Author Name]                         | ''
            独作                                  | ''
            周子晴、何明哲                        | 周子晴+何明哲
            """)
    void onlyRealNamesAreTakenForAuthors(String field, String families) {
        assertThat(OwnAuthors.names(field).stream().map(Name::family).collect(Collectors.joining("+")))
                .isEqualTo(families);
    }
}

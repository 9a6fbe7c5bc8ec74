package dev.citegate.claims;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.Drafts;
import dev.citegate.audit.Audit;
import dev.citegate.audit.Gate;
import dev.citegate.audit.Scorecard;
import dev.citegate.pipeline.Citegate;
import dev.citegate.rule.Finding;
import dev.citegate.verify.claim.Grounding;
import dev.citegate.verify.claim.Grounding.Verdict;
import dev.citegate.workspace.ConfigFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GroundingTest {
    private static final Path FIXTURE = Path.of("phase-fixtures", "grounding");
    private static Citegate citegate;
    private static String draft;

    @BeforeAll
    static void start() throws IOException {
        citegate = Citegate.start(ConfigFile.read(FIXTURE.resolve(ConfigFile.NAME)).toBuilder()
                .today(Drafts.TODAY)
                .cache(Drafts.CACHE)
                .build());
        draft = Files.readString(FIXTURE.resolve("phase4_draft/draft.md"));
    }

    @AfterAll
    static void stop() {
        citegate.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            recalled 73%        | GROUNDED     | has its figures
            fragile memories    | GROUNDED     | on p. 42
            most powerful tool  | UNSUPPORTED  | not in the full text
            room for rest       | QUESTIONABLE | on p. 43, not on p. 41
            dazed               | QUESTIONABLE | differs from the source's wording
            always improves     | QUESTIONABLE | one case study
            fell by 45%         | QUESTIONABLE | gives 31%
            keep phones         | PLAUSIBLE    | “Teenagers”
            common enemy        | PLAUSIBLE    | abstract speaks of
            Dormitories         | UNVERIFIABLE | title says too little
            """)
    void theFixtureShowsEachVerdict(String words, Verdict verdict, String reason) {
        assertThat(audit(draft).draft().groundings().all())
                .filteredOn(grounding -> grounding.text().contains(words))
                .singleElement()
                .satisfies(grounding -> {
                    assertThat(grounding.reason()).contains(reason);
                    assertThat(grounding.verdict()).isEqualTo(verdict);
                });
    }

    @Test
    void anUnsupportedClaimFailsTheGateAndItsReference() {
        Audit audit = audit(draft);

        assertThat(audit.gates())
                .filteredOn(Gate::failed)
                .singleElement()
                .satisfies(gate -> assertThat(gate.detail()).contains("possible fabrication"));
        assertThat(audit.scorecard().rows())
                .map(row -> row.grades().get(Scorecard.Column.GROUNDING).symbol())
                .containsExactly("—", "✗", "~", "?", "~");
    }

    @Test
    void aDriftedQuotationGetsTheSourcesWordingAndAnUncitedClaimALibraryKey() {
        assertThat(audit(draft).findings())
                .map(Finding::suggestion)
                .anyMatch(advice -> advice.contains("groggy and slow to answer.” (ito2021.pdf, p. 43)"))
                .anyMatch(advice -> advice.contains("[@lin2024] (from your library)"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "[A] short nap protects [new] memories from the interference" (Ito, 2021, p. 42).            | GROUNDED
            Half “read quietly in the same room. Students who napped recalled” more (Ito, 2021, p. 41).  | GROUNDED
            > The benefit was largest for abstract nouns. (Ito, 2021, p. 42)                             | GROUNDED
            > Every school should buy a hundred hammocks at once. (Ito, 2021, p. 42)                     | UNSUPPORTED
            Teachers “described the first lesson as calmer” (Ito, 2021, p. 42).                          | UNSUPPORTED
            Phones are “a thief that comes in the night” (Reyes, 2020, p. 60).                           | UNVERIFIABLE
            Coffee is “the sworn enemy of student sleep” (Novak, 2023, p. 4).                            | UNVERIFIABLE
            Students who napped recalled about 70% of the words (Ito, 2021).                             | GROUNDED
            Students who napped recalled 83% of the words (Ito, 2021).                                   | QUESTIONABLE
            Caffeine after lunch did not delay sleep in students (Novak, 2023).                          | QUESTIONABLE
            Eighty-three percent of the words were recalled by students who napped (Ito, 2021).          | QUESTIONABLE
            Seventy-three per cent of the words were recalled by students who napped (Ito, 2021).        | GROUNDED
            Caffeine raises house prices by 19% (Novak, 2023).                                           | UNVERIFIABLE
            Glaciers retreat faster on southern slopes (Novak, 2023).                                    | QUESTIONABLE
            午後的咖啡會使學生「整夜翻來覆去無法安然入睡」(Ito, 2021, p. 42)。                                  | UNVERIFIABLE
            """)
    void aClaimGetsItsVerdict(String claim, Verdict verdict) {
        assertThat(verdicts(claim)).containsExactly(verdict);
    }

    @Test
    void aQuotationBelongsToTheCitationThatFollowsIt() {
        assertThat(
                        verdicts(
                                "Attendance improved after a later start (Okafor, 2022), and “the benefit was largest for abstract nouns” (Ito, 2021, p. 42)."))
                .containsExactly(Verdict.GROUNDED, Verdict.GROUNDED);
    }

    @Test
    void theWordsOfThePapersOwnParticipantsAreNoQuotationOfASource() {
        assertThat(verdicts("One of our participants said “I never sleep before the bell”, as in Ito (2021)."))
                .hasSize(1)
                .doesNotContain(Verdict.UNSUPPORTED);
    }

    @Test
    void worksCitedTogetherNeedNotAllHoldTheQuotation() {
        assertThat(verdicts("At school “the benefit was largest for abstract nouns” (Ito, 2021; Okafor, 2022)."))
                .startsWith(Verdict.GROUNDED)
                .doesNotContain(Verdict.UNSUPPORTED);
    }

    @Test
    void aBlockQuotationMayBeCitedInItsLeadIn() {
        assertThat(verdicts("Ito (2021, p. 42) writes:\n\n> The benefit was largest for abstract nouns."))
                .containsExactly(Verdict.GROUNDED);
    }

    @Test
    void aNoteBacksTheSentenceThatCallsIt() {
        String notes = """
                Rest matters. Caffeine taken after lunch delayed sleep.[^1] So it goes.

                [^1]: Petr Novak, “Coffee and the Student Night,” *Journal of Rest* 14, no. 1 (2023): 4.
                """;

        assertThat(audit(notes).draft().groundings().all()).singleElement().satisfies(grounding -> {
            assertThat(grounding.text()).startsWith("Caffeine").doesNotContain("So it goes");
            assertThat(grounding.verdict()).isEqualTo(Verdict.GROUNDED);
        });
    }

    @Test
    void aKeyThatLeadsToAnotherWorkIsDoubtedAndTheBetterOneNamed() {
        Audit audit = audit(
                "Daily exercise benefits adolescents in deep ways [@novak2023]. Lin et al. [@lin2024] agree about gym classes.");

        assertThat(audit.findings())
                .filteredOn(finding -> finding.rule().equals("claim-questionable"))
                .singleElement()
                .satisfies(finding -> assertThat(finding.suggestion()).startsWith("Lin (2024) fits far better"));
    }

    @Test
    void withoutSourceTextsNothingIsJudgedAndTheAuditSaysSo() {
        Audit audit = Drafts.audit(draft, null);

        assertThat(audit.draft().groundings().all()).isEmpty();
        assertThat(audit.scorecard().leftOut()).contains(Scorecard.Column.GROUNDING);
        assertThat(audit.unchecked()).anyMatch(sentence -> sentence.startsWith("Claims:"));
    }

    private static List<Verdict> verdicts(String text) {
        return audit(text + "\n\n" + draft.substring(draft.indexOf("## References")))
                .draft()
                .groundings()
                .all()
                .stream()
                .map(Grounding::verdict)
                .toList();
    }

    private static Audit audit(String markdown) {
        return citegate.check("draft.md", markdown.getBytes(UTF_8));
    }
}

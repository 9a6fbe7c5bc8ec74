package dev.citegate.rule.completeness;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.Drafts;
import dev.citegate.audit.Audit;
import dev.citegate.rule.Category;
import dev.citegate.rule.Finding;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompletenessRulesTest {
    private static final String BARE =
            "A nap holds the same stages as a night. A short one stays light and leaves the sleeper alert, "
                    + "while a long one sinks into deep sleep and is followed by a spell of confusion.";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Introduction | One in five students naps every single day.                | gives a statistic
            Introduction | Recent studies have found that naps aid recall.            | appeals to research
            Discussion   | Naps have been shown to aid recall in children.            | appeals to research
            Background   | Sleep debt is defined as the sleep owed to the body.       | gives a definition
            Conclusion   | It is well known that caffeine reduces deep sleep.         | as common knowledge
            Methods      | The task comes from our earlier work on recall.            | your earlier work
            """)
    void aClaimThatNeedsASourceIsFound(String heading, String text, String message) {
        assertThat(findings(heading, text))
                .singleElement()
                .satisfies(finding -> assertThat(finding.message()).contains(message));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Results      | Recall rose by 15% in the group that napped.
            Abstract     | Studies show that 40% of students nap.
            Conclusion   | Research shows that naps are worth their time.
            Introduction | It is well known that everyone has to sleep.
            Introduction | We found that 40% of the students napped.
            Introduction | Future studies may show how long the benefit lasts.
            Introduction | Several studies report a benefit. Recall rose after a nap (Ito, 2021).
            Introduction | Ito (2021) followed two hundred students. Of these, 40% napped daily.
            Introduction | About 40% of students nap every day.<!--ref:ito-->
            Introduction | The plot above has the share who napped, which is 40% in all.
            Introduction | Error bars give the 95% confidence interval of each mean.
            Introduction | A sample of this size has 80% power to find a small effect.
            Naps         | Recall rose by 15% after a nap, p < .01.
            Introduction | A cure for sleeplessness is never 100% certain.
            Case Report  | On admission his oxygen saturation was 85% on room air.
            Introduction | Ito (2021) followed two hundred students. A fifth had cut their naps by 30%.
            Introduction | Naps raise recall by 15% (Ito, 2021). Long naps raise it by 20%. Very long naps add 1% more.
            Introduction | Adjuncts teach nearly 70% of all courses (“A National Survey”).
            緒論          | 研究顯示，約有 40% 的學生每天午睡，而且午睡的學生在一週之後記得的單字比較多。
            """)
    void whatNeedsNoSourceOrHasOneIsLeftAlone(String heading, String text) {
        assertThat(findings(heading, text)).isEmpty();
    }

    @Test
    void aBareParagraphIsFoundOnlyWhereCitationsBelong() {
        assertThat(findings("2. Related Work", BARE)).map(Finding::rule).containsExactly("uncited-paragraph");
        assertThat(findings("Materials and Methods", BARE)).isEmpty();
        assertThat(findings("Introduction", "Here we test a simple idea. " + BARE))
                .isEmpty();
        assertThat(findings("Introduction", "Figure 2. " + BARE)).isEmpty();
    }

    @Test
    void aCitationCoversTheListOrParagraphThatCarriesItOn() {
        String list = "\n\n- About 40% of students nap every day.\n- Only 10% of teachers ever take a nap.";

        assertThat(findings("Introduction", "Habits differ (Ito, 2021):" + list))
                .isEmpty();
        assertThat(findings("Introduction", "Habits differ:" + list)).hasSize(2);
        assertThat(findings("Introduction", "Many nap (Ito, 2021).\n\nOf these, 40% do so every single day."))
                .isEmpty();
    }

    @Test
    void aRunOfFiguresDrawsOneWarning() {
        assertThat(findings("Introduction", "About 40% of students nap every day. The other 60% never do so at all."))
                .hasSize(1);
    }

    @Test
    void mathsShowsAsItselfInAMessage() {
        assertThat(findings("Introduction", "Studies show that recall grows as $t^2$ after a nap."))
                .singleElement()
                .satisfies(finding -> assertThat(finding.message()).contains("grows as $t^2$ after"));
    }

    @Test
    void lessIsAskedOfTheOpening() {
        assertThat(Drafts.rules("## Introduction\n\n" + BARE, null)).doesNotContain("uncited-paragraph");
    }

    @Test
    void aSectionAboutOneWorkMayLeanOnIt() {
        String text = "Naps help (Ito, 2021). ".repeat(5);

        assertThat(findings("Naps", text)).map(Finding::rule).containsExactly("single-source-section");
        assertThat(findings("Ito’s Experiment", text)).isEmpty();
    }

    @Test
    void marksAreInsertedOnRequestAndOnlyOnce() {
        String draft = draft(
                "Introduction", "Studies show that naps help. Experts agree that “they cost *nothing*.”\n\n" + BARE);

        String marked =
                Drafts.auditWith(draft, Drafts.options().markUncited(true)).correctedText();

        assertThat(marked)
                .contains(
                        "naps help [CITATION NEEDED]. ",
                        "*nothing*.” [CITATION NEEDED]\n",
                        "confusion [CITATION NEEDED].");
        assertThat(marked.replace(" [CITATION NEEDED]", "")).isEqualTo(draft);
        assertThat(Drafts.auditWith(marked, Drafts.options().markUncited(true)).corrections())
                .isEmpty();
        assertThat(Drafts.fixed(draft, null)).isEqualTo(draft);
    }

    private static List<Finding> findings(String heading, String text) {
        Audit audit = Drafts.audit(draft(heading, text), null);
        return audit.findings().stream()
                .filter(finding -> audit.categoryOf(finding) == Category.COMPLETENESS)
                .toList();
    }

    private static String draft(String heading, String text) {
        return "# On Naps\n\nNaps aid recall (Ito, 2021).\n\n## " + heading + "\n\n" + text
                + "\n\n## References\n\nIto, K. (2021). *Naps and recall*. Harbor Press.\n";
    }
}

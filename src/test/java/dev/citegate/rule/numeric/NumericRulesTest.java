package dev.citegate.rule.numeric;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.Drafts;
import dev.citegate.style.Style;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NumericRulesTest {
    /** A draft whose entries are by Aito, Bito and so on, in the order of the letters given. */
    private static String draft(Style style, String text, String letters) {
        StringBuilder draft = new StringBuilder(text + "\n\n## References\n");
        for (int i = 0; i < letters.length(); i++) {
            String entry = style == Style.IEEE
                    ? "\n[%d] K. %sito, *Sleep*. Boston, MA, USA: Harbor Press, 2020. <!--ref:%2$s-->\n"
                    : "\n%d. %sito K. Sleep. Boston: Harbor Press; 2020. <!--ref:%2$s-->\n";
            draft.append(entry.formatted(i + 1, letters.charAt(i)));
        }
        return draft.toString();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", textBlock = """
            IEEE => So [4], and so [1], [2], [3]. => So [1], and so [2], [3], [4]. => DABC
            IEEE => So [4], and so [1]–[3]. => So [1], and so [2]–[4]. => DABC
            IEEE => So [4], and so [1], and so [2]–[4]. => So [1], and so [2], and so [1], [3], [4]. => DABC
            IEEE => So [4, p. 9], and so [1], [2], [4, p. 2], [3]. => So [1, p. 9], and so [2], [3], [1, p. 2], [4]. => DABC
            IEEE => So [4], and so [1], [2], [3], [4]<!--ref:A--><!--ref:B--><!--ref:C--><!--ref:D-->. => So [1], and so [1], [2], [3], [4]<!--ref:D--><!--ref:A--><!--ref:B--><!--ref:C-->. => DABC
            VANCOUVER => So<sup>3</sup> and so<sup>1,2,4</sup>. => So<sup>1</sup> and so<sup>2–4</sup>. => CABD
            VANCOUVER => So [4] and so [1] and so [2-4]. => So [1] and so [2] and so [1,3,4]. => DABC
            VANCOUVER => So (4) and so (1-3). => So (1) and so (2-4). => DABC
            VANCOUVER => It is known⁴ and proven¹⁻³. => It is known¹ and proven²⁻⁴. => DABC
            """)
    void renumbersTextAndListTogether(Style style, String wrong, String right, String order) {
        assertThat(Drafts.fixed(draft(style, wrong, "ABCD"), style)).isEqualTo(draft(style, right, order));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "So [2], and so [1], and so [3], and so [4].",
                "So [2], and so [1].",
                "So [2], and so [1].\n\n## Tables\n\n| Study |\n|---|\n| Trial [3] |",
                "So [2], and so [1], [3]. See reference 2 again.",
                "So [[2]](#two), and so [[1]](#one), [[3]](#three)."
            })
    void changesNothingWhenTheOrderIsInDoubt(String text) {
        String draft = draft(Style.IEEE, text, "ABC");
        assertThat(Drafts.rules(draft, Style.IEEE)).contains("citation-numbering");
        assertThat(Drafts.fixed(draft, Style.IEEE)).isEqualTo(draft);
    }

    @Test
    void changesNothingWhenTwoEntriesShareANumber() {
        String draft =
                draft(Style.IEEE, "So [2], and so [1], and so [3].", "ABCD").replace("[4] K.", "[3] K.");
        assertThat(Drafts.fixed(draft, Style.IEEE)).isEqualTo(draft);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "So [1], as Table 1 shows, and so [3].\n\n## Tables\n\n| Study |\n|---|\n| Trial [2] |",
                "So [1].[^a] And so [3].\n\n[^a]: But see [2]."
            })
    void takesTablesAndFootnotesToBeReadWhereTheTextCallsThem(String text) {
        assertThat(Drafts.rules(draft(Style.IEEE, text, "ABC"), Style.IEEE)).doesNotContain("citation-numbering");
    }

    @Test
    void numbersEachChapterOnItsOwn() {
        String first = draft(Style.IEEE, "# One\n\nSo [1], and so [2].", "AB");
        assertThat(Drafts.fixed(first + draft(Style.IEEE, "\n# Two\n\nSo [2], and so [1].", "CD"), Style.IEEE))
                .isEqualTo(first + draft(Style.IEEE, "\n# Two\n\nSo [1], and so [2].", "DC"));
    }

    @Test
    void tellsTheRenumberingInWords() {
        assertThat(Drafts.findings(draft(Style.IEEE, "So [2], and so [1].", "AB"), Style.IEEE))
                .filteredOn(finding -> finding.rule().equals("citation-numbering"))
                .map(finding -> finding.fix().orElseThrow().story())
                .containsExactly("renumbered text and list: 2 → 1, 1 → 2");
    }

    @Test
    void etAlBeforeAnIeeeNumberIsSpeltRight() {
        String list = "\n\n## References\n\n[1] K. Ito, A. Lin, and J. Wu, *Naps*. Harbor Press, 2020.\n";

        assertThat(Drafts.fixed("Ito et. al. [1] agree." + list, Style.IEEE)).startsWith("Ito et al. [1] agree.");
    }
}

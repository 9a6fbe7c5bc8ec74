package dev.citegate.rule;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.Drafts;
import dev.citegate.audit.Audit;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SheetStyleTest {
    private static final String ARTICLE =
            "Ito, K. & Park, M. Tides and marsh growth. *Coastal Studies* **12**, 45–67 (2020).";

    private static String numbered(String... entries) {
        StringBuilder draft = new StringBuilder("Tides shape marshes");
        draft.append(entries.length == 1 ? " [1]" : " [1] and dunes [2]").append(".\n\n## References\n");
        for (int i = 0; i < entries.length; i++) {
            draft.append("\n").append(i + 1).append(". ").append(entries[i]).append("\n");
        }
        return draft.toString();
    }

    private static List<String> complaints(Audit audit) {
        return audit.findings().stream()
                .filter(finding ->
                        finding.rule().equals("entry-form") || finding.rule().equals("missing-field"))
                .map(Finding::message)
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            **12**          | 12                | Nature sets the volume in bold.
            *Coastal Studies* | Coastal Studies | Nature sets the journal in italics.
            Tides and marsh growth | *Tides and marsh growth* | Nature does not set the title in italics.
            K. &            | K. and            | Nature writes the authors as “Ito, K. & Park, M.”.
            45–67           | 45-67             | Nature writes the pages as “45–67”.
            **12**, 45      | **12**: 45        | Nature has “,” after the volume, not “:”.
            """)
    void theSmallestDifferenceIsToldAndCorrected(String right, String wrong, String message) {
        Audit audit = Drafts.auditIn("nature", numbered(ARTICLE.replace(right, wrong)));

        assertThat(complaints(audit)).containsExactly(message);
        assertThat(audit.correctedText()).contains("1. " + ARTICLE + "\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            nature | Berg, A. van der & Park, M. Tides. *Coast. Stud.* **12**, e45 (2020).
            nature | Ito, K. *et al.* A marsh's growth. in *Tides* (eds Roe, B. et al.) 1–9 (Moth Press, Oslo, 2020).
            gb-t-7714 | ITO K. Tides[M]//ROE B. Handbook of coasts: Vol. 2. Moth Press, 1995: 1063-1229.
            european-society-of-cardiology | Ito K, Park M. Tides. *Coastal Studies* 2020;**12**:45–67.
            cell | Ito, K. (2020). A guide to the study of marshes (Fenn Harrow).
            the-lancet | Ito K. Afterword: Tides and marshes. In: Roe B, ed. The coast. Oslo: Moth Press, 2020: 634–45.
            royal-society-of-chemistry | K. Ito and M. Park, *Coastal Studies*, 2020, **12**, 45–67.
            institute-of-physics-numeric | Ito K and Park M J 2020 Tides and marsh growth *Coastal Studies* **12** 145–67
            multidisciplinary-digital-publishing-institute | Ito, K. Marx and Engels Revisited: Tides With Marshes. *Coastal Studies* **2020**, *12*, 45–67.
            """)
    void aCorrectEntryInARareLayoutDrawsNothing(String style, String entry) {
        Audit audit = Drafts.auditIn(style, numbered(entry));

        assertThat(complaints(audit)).isEmpty();
        assertThat(audit.correctedText()).contains(entry);
    }

    @Test
    void theFormOfADoiIsToldAsOneDifference() {
        String entry = "Ito K. Tides. *Coast Stud*. 2020;12(3):45-67. https://doi.org/10.5555/cs";

        assertThat(complaints(Drafts.auditIn("ama", numbered(entry))))
                .containsExactly("AMA 11 writes the DOI as “doi:10.5555/cs”.");
    }

    @Test
    void aDoiThatTheSheetWouldNotPrintIsFlaggedAndKept() {
        String doi = " https://doi.org/10.5555/cs_12";
        Audit audit = Drafts.auditIn("nature", numbered(ARTICLE.replace("**", "") + doi));

        assertThat(audit.correctedText()).contains(ARTICLE + doi);
        assertThat(complaints(audit)).contains("Nature prints no DOI in this entry.");
    }

    @Test
    void soIsAnIssueAndThePeriodOfAnAbbreviation() {
        Audit audit =
                Drafts.auditIn("nature", numbered("Ito K. Tides and marsh growth. *Coast. Stud.* 2020;12(12):45-67."));

        assertThat(audit.correctedText())
                .contains("Ito, K. Tides and marsh growth. *Coast. Stud.* **12**(12), 45–67 (2020).");
        assertThat(complaints(audit)).contains("Nature prints no issue in this entry.");
    }

    @Test
    void anyOtherDetailThatTheSheetWouldDropStopsTheCorrection() {
        String entry =
                "Ito, K., Abe, B., Ng, C., Roe, D., Lin, E. & Park, M. Tides. *Coastal Studies* **12**, 45–67 (2020).";
        Audit audit = Drafts.auditIn("nature", numbered(entry));

        assertThat(audit.correctedText()).contains(entry);
        assertThat(complaints(audit)).containsExactly("Nature would not print this entry's later authors.");
    }

    @Test
    void aTitleThatOnlyItalicsWouldEndIsNotGuessed() {
        String entry = "Ito K 2020 Tides in British Columbia Journal of Coasts 12 145–67";

        assertThat(Drafts.auditIn("institute-of-physics-numeric", numbered(entry))
                        .correctedText())
                .contains(entry);
    }

    @Test
    void aSheetThatNumbersAlphabeticallyRenumbersTextAndListTogether() {
        String park = "Min Park. 2019. *Dunes*. Moth Press, Oslo.";
        String ito = "Kei Ito. 2020. *Tides*. Moth Press, Oslo.";

        assertThat(Drafts.auditIn("association-for-computing-machinery", numbered(park, ito))
                        .correctedText())
                .contains("marshes [2] and dunes [1]")
                .containsSubsequence("1. " + ito, "2. " + park);
    }

    @Test
    void theSheetGivesTheFormOfCitationsAndTheOrderOfOneAuthorsWorks() {
        String older = "Ito, K., 2019. Dunes. Moth Press, Oslo.";
        String newer = "Ito, K., 2020. Tides. Moth Press, Oslo.";
        String draft =
                "Tides rise (Ito 2020). Dunes move (Ito, 2019).\n\n## References\n\n" + older + "\n\n" + newer + "\n";

        assertThat(Drafts.auditIn("elsevier-harvard", draft).correctedText())
                .contains("(Ito, 2020)")
                .containsSubsequence(newer, older);
    }
}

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
            american-geophysical-union | Ito, K. (2020). Tides. In N. P. Roe & B. Lin (Eds.), *Coasts* (pp. 1–9). Oslo: Moth Press.
            cambridge-university-press-author-date | Ito, K. (2020). Tides. In A. Abe, B. Roe, C. Lin, … D. Ng, eds., *Coasts*, Oslo: Moth Press, pp. 1–9.
            oscola | Ito K, ‘Tides’ in B Roe and others (eds), *Coasts* (Moth Press 2020)
            elsevier-vancouver | Ito K. Tides. Coast Stud 2020;12:e431–40.
            american-society-for-microbiology | Berg A van, Park M. 2020. Tides. Coast Stud 12:e00246-17.
            entomological-society-of-america | Ito K. 2020. Tides. Coastal Studies. 12(2-3):45–67.
            spie-journals | K. Ito, “Do Tides Matter?” Coastal Studies **12**, 45–67 (2020).
            spie-journals | K. Ito, “Do Tides Matter?,” Coastal Studies **12**, 45–67 (2020).
            the-geological-society-of-london | Ito, K. 2020. *Tides*.
            """)
    void aCorrectEntryInARareLayoutDrawsNothing(String style, String entry) {
        Audit audit = Drafts.auditIn(style, "## References\n\n" + entry + "\n");

        assertThat(audit.draft().profile()).isPresent();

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
    void soAreNamesBeyondTheSheetsLimit() {
        String entry = "Ito K, Abe B, Ng C, Roe D, Lin E, Ito M. Tides. Coastal Studies. 2020;12:45-67.";
        Audit audit = Drafts.auditIn("nature", numbered(entry, entry.replace("Tides", "Dunes")));

        assertThat(audit.correctedText())
                .contains("Ito, K., Abe, B., Ng, C., Roe, D., Lin, E. & Ito, M. Tides. *Coastal Studies* **12**, 45");
        assertThat(complaints(audit)).contains("Nature prints no later authors in this entry, nor in 1 more.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            plos | K. A. Ito, D. C. Van Loo, “Tides,” *Coast*, vol. 12, pp. 45–67, 2020. | Ito KA, Van Loo DC. Tides. Coast. 2020;12: 45–67.
            plos | K. A. Ito, M Park, “Tides,” *Coast*, vol. 12, pp. 45–67, 2020. | Ito KA, Park M. Tides. Coast. 2020;12: 45–67.
            springer-basic-brackets | Ito K. 2020. *Tides*. Toronto: Moth Press. | Ito K (2020) Tides. Moth Press, Toronto
            mhra-notes | Ito, Kei, Min Park, and Bo Roe, Tides, Dunes and Marshes (Moth Press, 2020) | Ito, Kei, Min Park, and Bo Roe, *Tides, Dunes and Marshes* (Moth Press, 2020)
            """)
    void anEntryThatWasReadWholeIsSetAnew(String style, String entry, String expected) {
        assertThat(Drafts.auditIn(style, "## References\n\n" + entry + "\n").correctedText())
                .contains(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            world-development | Ito, K. (2020). *Tides*. Oslo: Moth Press.
            harvard | Ito K. 2020. Tides and marsh growth. *Coast. Stud.*
            abnt | LIMA, E. A sesta volta. *Folha da Costa*, 10 jan. 2017. Economia.
            springer-basic-author-date | Ito K (2020) Tides. Coast Stud 12(3)
            emerald-harvard | Ito, K. (2020), A Study of Coasts: Dunes, Paths, and Marshes, Fenn.
            society-of-biblical-literature-fullnote-bibliography | Ito, K. Nicholas. The Tides. Moth Press, 2020.
            the-journal-of-immunology | Ito, K. 2020. Tides. In Coasts of the North B. Roe, and C. Lin, eds. Fenn Harrow, Oslo. 1–9.
            """)
    void anEntryThatWouldLoseOrGainMeaningStaysAsItIs(String style, String entry) {
        assertThat(Drafts.auditIn(style, "## References\n\n" + entry + "\n").correctedText())
                .contains(entry + "\n");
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

package dev.citegate.manuscript.pdf;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.Drafts;
import dev.citegate.audit.Audit;
import dev.citegate.reference.Entry;
import dev.citegate.rule.Finding;
import dev.citegate.style.Style;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationLink;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.destination.PDPageXYZDestination;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PdfReferenceListTest {
    private final DrawnPdf pdf = new DrawnPdf();

    /** Each file is a fixture's draft with more prose, set by the program that its name gives. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            libreoffice-review-copy | apa-clean | tagged, double-spaced, flush left, line numbers on the right
            latex-two-columns       | apa-clean | line numbers in both margins, a floating table
            latex-no-heading        | ieee      | every fifth line numbered, a rule for a heading
            typst-two-columns       | vancouver | superior figures, a floating table
            """)
    void aTypesetDraftReadsAsItsSourceDoes(String file, String fixture, String layout) throws IOException {
        Audit source =
                Drafts.audit(Files.readString(Path.of("phase-fixtures", fixture, "phase4_draft/draft.md")), null);
        try (InputStream in = getClass().getResourceAsStream(file + ".pdf")) {
            Audit typeset = Drafts.citegate(null).check("paper.pdf", in.readAllBytes());

            assertThat(entries(typeset)).as(layout).isEqualTo(entries(source));
            assertThat(reached(typeset)).as(layout).isEqualTo(reached(source));
        }
    }

    @Test
    void columnsThatAreDrawnOutOfOrderAreReadInOrder() throws IOException {
        pdf.page("Rivers rise [1], fall [2] and freeze [3].");
        pdf.frame(320, 700, "   Press; 2021.\n3. Park C. Ice. Delta Press; 2022.");
        pdf.frame(50, 700, "References\n1. Ito K. Rivers. Delta Press; 2020.\n2. Lin B. Low water. Leeds: Delta");

        assertThat(entries(audit()))
                .containsExactly(
                        "Ito K. Rivers. Delta Press; 2020.",
                        "Lin B. Low water. Leeds: Delta Press; 2021.",
                        "Park C. Ice. Delta Press; 2022.");
    }

    @Test
    void aNumberedListGoesOnAfterATableAndASectionAndPastAPageNumberThatLooksLikeALabel() throws IOException {
        pdf.page("""
                Rivers rise [1], fall [2] and freeze [3].

                References
                1. Ito K. Rivers. Delta Stud. 2020;4:1-
                   2. Reprinted with a new map.
                2. Lin B. Low water in the rivers of the
                """);
        pdf.page("""
                Table 1. Depths in 2019
                North       12       31
                South       14       28


                   north. Delta Stud. 2021;5:3-9.


                Methods
                We waded in.


                3. Park C. Ice. Delta Stud. 2022;6:1-4.
                Cite this article as: Vell N. Fords. 2024.
                """);

        assertThat(entries(audit()))
                .containsExactly(
                        "Ito K. Rivers. Delta Stud. 2020;4:1-2. Reprinted with a new map.",
                        "Lin B. Low water in the rivers of the north. Delta Stud. 2021;5:3-9.",
                        "Park C. Ice. Delta Stud. 2022;6:1-4.");
    }

    @Test
    void theLastLinesOfTwoPagesAreNoRunningFootThoughOnlyTheirNumbersDiffer() throws IOException {
        pdf.page("Rivers rise [1] and fall [2].\n\nReferences\n\n1. Ito K. Rivers. Delta Stud.\n\n   2020;4:11-19.");
        pdf.page("\n\n\n\n2. Lin B. Low water. Delta Stud.\n\n   2017;9:31-38.");

        assertThat(entries(audit()))
                .containsExactly(
                        "Ito K. Rivers. Delta Stud. 2020;4:11-19.", "Lin B. Low water. Delta Stud. 2017;9:31-38.");
    }

    @Test
    void aLinkShowsWhereAnEntryStartsWhenNothingElseDoes() throws IOException {
        pdf.page("""
                Rivers rise (Ito 2020; Lin 2021).

                References
                Ito, K. 2020. Rivers. Leeds: Delta Press.
                Floods of the Northern Valleys and their
                Coasts. York: Moss Press, second printing.
                Lin, B. 2021. Fords. Leeds: Delta Press.
                """);
        assertThat(audit().draft().source()).contains("Press.\nFloods");

        PDPage page = pdf.document.getPage(0);
        PDPageXYZDestination entry = new PDPageXYZDestination();
        entry.setPage(page);
        entry.setLeft(50);
        entry.setTop(712);
        PDAnnotationLink link = new PDAnnotationLink();
        link.setDestination(entry);
        page.setAnnotations(List.of(link));

        assertThat(audit().draft().source()).contains("Press.\n\nFloods");
    }

    @Test
    void aRuleThatIsDrawnForRepeatedAuthorsStartsAnEntry() throws IOException {
        pdf.page("""
                Rivers rise (Ito 2020, 2021).

                References
                Ito, Kei. 2020. Rivers of the north, with
                  maps and charts. Leeds: Delta Press.
                     . 2021. Fords. Leeds: Delta Press.
                """);

        assertThat(reached(audit())).containsExactly(1, 2);
    }

    @Test
    void aColumnOfATableThatIsHeadedReferencesIsNoList() throws IOException {
        pdf.page("Rivers rise, as the table shows for each of them.");
        pdf.frame(50, 700, "Depth in\nspring");
        pdf.frame(320, 700, "References\nIto, 2020\nLin, 2021");
        pdf.page("References\nIto, K. (2020). Rivers. Delta Press.\nLin, B. (2021). Fords. Delta Press.");

        assertThat(entries(audit())).hasSize(2).allMatch(entry -> entry.endsWith("Delta Press."));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Park, C. (2022). Ice on the rivers of the north.\nBrook Studies, 3, 1-9.",
                "Park, C. (2022). Ice\n    on           the\n    rivers        of\n    the north.\n    Brook Studies, 3, 1-9.",
                "Park, C. (2022). Ice on the rivers of the north.\n    Brook Studies, 3, 1-9.\n\n\nRevision Received: May 20, 2023"
            })
    void anEntryIsWholeDespiteAStrayIndentWideSpacesOrANoteAfterIt(String last) throws IOException {
        pdf.page("""
                Rivers rise (Ito, 2020; Lin, 2021; Park, 2022).

                References
                Ito, K. (2020). Rivers of the north, with maps
                    and charts. Delta Press.
                Lin, B. (2021). Low water in the rivers of the
                    north. Delta Press.
                """ + last);

        assertThat(entries(audit()))
                .hasSize(3)
                .endsWith("Park, C. (2022). Ice on the rivers of the north. Brook Studies, 3, 1-9.");
    }

    @Test
    void aLineAcrossBothColumnsDoesNotHideTheIndentsAboveIt() throws IOException {
        pdf.page("Rivers rise (Ito, 2020; Lin, 2021; Park, 2022).");
        pdf.frame(50, 730, "References\nIto, K. (2020). Rivers of the north.\n  Delta Press.");
        pdf.frame(
                320,
                700,
                "Lin, B. (2021). Low water in rivers.\n  Delta Press.\nPark, C. (2022). Ice on the rivers.\n  Delta Press.");
        pdf.frame(50, 640, "Nora Vell has taught at the Delta College since 2011, and she is its dean.");

        assertThat(reached(audit())).containsExactly(1, 2, 3);
    }

    @Test
    void aTitleThatOpensLikeASubheadingIsNoneAndAHyphenBetweenPagesNoFault() throws IOException {
        pdf.page("""
                Rivers rise (Ito & Lin, 2020).

                References
                Ito, K., & Lin, B. (2020).
                    Sources of the northern rivers
                    and lakes. *Brook Studies*, *3*, 1-9.
                """);

        Audit audit = Drafts.citegate(Style.APA).check("paper.pdf", pdf.bytes());

        assertThat(entries(audit)).singleElement().asString().endsWith("3, 1-9.");
        assertThat(audit.findings()).extracting(Finding::rule).doesNotContain("page-range");
    }

    @Test
    void aPageWithoutTextIsNamedAsNotChecked() throws IOException {
        pdf.page("Rivers rise in spring (Ito, 2020), and fall again.");
        pdf.page("");

        assertThat(audit().unchecked()).contains("Pages without text, which may be images: 2.");
    }

    @Test
    void aListThatWasNotReadWholeDrawsOneErrorAndNoOrphans() throws IOException {
        pdf.page("""
                Rivers rise [1], fall [2] and freeze [3-20].

                References
                1. Ito K. Rivers. Delta Press; 2020.
                2. Lin B. Low water. Delta Press; 2021.
                """);

        Audit audit = audit();

        assertThat(audit.findings())
                .filteredOn(finding -> finding.rule().matches("orphan-.*|missing-list"))
                .map(Finding::message)
                .singleElement()
                .asString()
                .contains("not read whole", "18 of the 20 cited works");
        assertThat(audit.passed()).isFalse();
    }

    @Test
    void thePiecesOfASplitEntryAreNeverSortedApart() throws IOException {
        pdf.page("""
                Rivers rise (Ito, 2020; Park, 2022; Adler, 2021).

                References
                Ito, K. (2020). Rivers of the north, with maps
                    and charts. Delta Press.
                Park, C. (2022). Ice on the rivers of the north.
                Brook Studies. https://doi.org/10.5555/ice
                Adler, B. (2021). Low water in the rivers of the
                    north. Delta Press.
                """);

        assertThat(Drafts.citegate(Style.APA).check("paper.pdf", pdf.bytes()).correctedText())
                .containsSubsequence("Ito, K.", "Park, C.", "Brook Studies", "Adler, B.");
    }

    private Audit audit() throws IOException {
        return Drafts.citegate(null).check("paper.pdf", pdf.bytes());
    }

    private static List<String> entries(Audit audit) {
        return audit.draft().entries().stream()
                .map(Entry::text)
                .map(String::strip)
                .toList();
    }

    private static List<Integer> reached(Audit audit) {
        return audit.draft()
                .citations()
                .cites()
                .map(cite -> cite.link().entry().map(Entry::index).orElse(0))
                .toList();
    }
}

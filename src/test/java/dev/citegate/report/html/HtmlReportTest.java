package dev.citegate.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.Drafts;
import dev.citegate.audit.Audit;
import dev.citegate.report.View;
import dev.citegate.style.Style;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HtmlReportTest {
    private static final HtmlReport REPORT = new HtmlReport(View.AS_IS);
    private static final String LIST = """

            ## References

            Ito, K., & Park, J. (2023). *Shade and heat*. Harbor Press.

            Lin, A. (1950). *Trees in the city*. Harbor Press.
            """;

    @Test
    void aCitationLeadsToItsEntryAndTheEntryLeadsBack() {
        String page = page("Shade cools (Ito & Park, 2023).\n" + LIST);

        String entry = only("<a class=\"cite\" href=\"#([^\"]+)\"", page);
        String citation = only("Cited at <a href=\"#([^\"]+)\">line 1", page);
        assertThat(page)
                .contains("id=\"" + entry + "\"></span>Ito, K., &amp; Park, J. (2023). <i>Shade and heat</i>")
                .containsPattern("id=\"" + citation + "\"></span><a class=\"cite\"[^>]*><span data-words=\"" + citation
                        + "\">Ito");
    }

    @Test
    void aFindingIsFlaggedWhereItStandsAndLeadsToItsCard() {
        String page = page("Shade cools (Tanaka, 2022).\n" + LIST);

        String card = only("Tanaka, 2022</mark></span></a><a class=\"flag error\" href=\"#([^\"]+)\"", page);
        assertThat(page).containsPattern("(?s)<li id=\"" + card + "\">.{0,80}Tanaka");
    }

    @Test
    void aCorrectionHighlightsOnlyTheWordsThatChange() {
        assertThat(page("Shade cools (Ito and Park, 2023).\n" + LIST))
                .contains("Ito <del>and</del> Park", "Ito <ins>&amp;</ins> Park", "would make");
    }

    @Test
    void aTableKeepsItsRowsAndItsEmptyCells() {
        assertThat(page("| | Day | Night |\n|---|---|---|\n| Park | | 18 |\n\n| Other |\n|---|\n| table |\n"))
                .contains(
                        "<table><tr><td></td><td>Day</td><td>Night</td></tr>"
                                + "<tr><td>Park</td><td></td><td>18</td></tr></table>",
                        "<table><tr><td>Other</td></tr><tr><td>table</td></tr></table>");
    }

    @Test
    void tablesInHtmlAndLatexAreLaidOutAlike() {
        String table = "<table><tr><td></td><td>Day</td></tr><tr><td>Park</td><td>24</td></tr></table>";
        String html = "<table><tr><th></th><th>Day</th></tr>\n<tr><td>Park</td>\n<td>24</td></tr></table>\n";
        String latex = "Heat.\n\n\\begin{tabular}{ll}\n & Day \\\\ \\hline\nPark & 24 \\\\\n\\end{tabular}\n";

        assertThat(page(html)).contains(table);
        assertThat(REPORT.of(Drafts.citegate(Style.APA).check("draft.tex", latex.getBytes(UTF_8))))
                .contains(table);
    }

    @Test
    void aClaimStandsBesideTheWordsOfItsSource(@TempDir Path folder) throws IOException {
        Path library = Files.writeString(folder.resolve("library.json"), """
                [{"id": "ito", "type": "book", "title": "Shade and heat", "publisher": "Harbor Press",
                  "author": [{"family": "Ito", "given": "K."}, {"family": "Park", "given": "J."}],
                  "issued": {"date-parts": [[2023]]},
                  "abstract": "We measured forty streets in summer. Street trees lower pavement temperature by 12% at <noon."}]
                """);
        Audit audit = Drafts.auditWith(
                "Street trees lower pavement temperature by 12% (Ito & Park, 2023).\n" + LIST,
                Drafts.options().libraries(List.of(library)));

        String page = REPORT.of(audit);

        String card = only("<a class=\"flag claim \\w+\" href=\"#([^\"]+)\"", page);
        assertThat(page).containsPattern("(?s)<li id=\"" + card + "\">.*The source, abstract.*12% at &lt;noon");
    }

    @Test
    void codeAndMathsAreShownAsTheirSourceAndCommentsAreNot() {
        assertThat(page("Let $x^2$ grow.\n\n<!--a private remark-->\n\n~~~\nplot(x)\n~~~\n\nSo it does.\n"))
                .contains("<code>$x^2$</code>", "<pre>~~~&#10;plot(x)&#10;~~~</pre>")
                .doesNotContain("private remark");
    }

    @Test
    void aLatexParagraphKeepsWhatFollowsItsFootnote() {
        String latex = "\\begin{document}\nShade\\footnote{Of trees.} cools (Tanaka, 2022).\n\\end{document}\n" + LIST;
        String page = REPORT.of(Drafts.citegate(Style.APA).check("draft.tex", latex.getBytes(UTF_8)));

        assertThat(page).containsPattern("as-paragraph.*class=\"call\".*<a class=\"cite\">.*Tanaka.*\n");
        assertThat(page).containsPattern("as-note.*Of trees\\..*Cited at");
    }

    @Test
    void aBibtexEntryIsShownAsTypedWithWhatChangesInIt() {
        String bib =
                "@article{ito,\n    author = {Ito, K.},\n    title = {Shade},\n    doi = {https://doi.org/10.5555/x}\n}\n";

        assertThat(REPORT.of(Drafts.citegate(null).check("refs.bib", bib.getBytes(UTF_8))))
                .containsPattern("as-bibtex.*\\{Shade},&#10; .*<span data-words=[^>]*><mark[^>]*>https://doi.org/")
                .doesNotContain("<pre>");
    }

    @Test
    void theChartGathersVeryOldSourcesInItsFirstBar() {
        assertThat(page("Shade cools (Ito & Park, 2023; Lin, 1950).\n" + LIST))
                .contains("<g><title>≤1983: 1</title>", "<g class=\"recent\"><title>2023: 1</title>");
    }

    @Test
    void theCountsAreOfTheFileAsItIs() {
        assertThat(page("Shade cools (Ito and Park, 2023; Lin, 1950).\n" + LIST))
                .contains("Errors <b>1</b>", "1 that citegate can correct", "See the correction")
                .doesNotContain("Critical");
    }

    @Test
    void beforeAndAfterShowItalicsAndWholeAddressesAndNoMarker() {
        String doi = "10.5555/a-rather-long-suffix.that.goes.on.2023.";
        String entry =
                "Ito, K. (202%d). Shade. Urban Climate<!--ref:ito-->, 4(2), 1–9. http://dx.doi.org/" + doi + "%<d\n\n";

        String page =
                page("Shade cools (Ito, 2021, 2022).\n\n## References\n\n" + entry.formatted(1) + entry.formatted(2));

        assertThat(page)
                .contains(
                        "<ins><i>Urban Climate</i></ins>", "doi.org/" + doi + "1</span>", "doi.org/" + doi + "2</span>")
                .doesNotContain("ref:ito");
    }

    @Test
    void aRenumberingIsOneSentence() {
        String page = REPORT.of(Drafts.audit("""
                Shade cools [2], and trees give it [1].

                ## References

                [1] A. Lin, *Trees in the City*. Taipei, Taiwan: Harbor Press, 2020.

                [2] K. Ito, *Shade and Heat*. Taipei, Taiwan: Harbor Press, 2023.
                """, Style.IEEE));

        assertThat(page)
                .containsOnlyOnce("Renumbered text and list: 2 → 1, 1 → 2")
                .doesNotContain(">Before<");
    }

    @Test
    void aFoldedFindingKeepsTheWordsOfEachPlace() {
        StringBuilder draft = new StringBuilder("Shade cools (Ito, 2020, 2021, 2022, 2023).\n\n## References\n\n");
        for (int year = 2020; year < 2024; year++) {
            draft.append("Ito, K. (%d). Shade in %<d. *Urban Climate*, *4*(2), 1–9.\n\n".formatted(year));
        }

        assertThat(page(draft.toString())).containsPattern("(?s)3 more like it.*DOI not available for Ito \\(2023\\)");
    }

    @Test
    void chineseTextHasItsLanguageItsTitleAndNoSpaceAtALineBreak() {
        assertThat(page("# 睡眠與學習\n\n睡眠不足會影響\n學習，\n這點已有 many\nstudies 證實。\n"))
                .contains("<title>睡眠與學習 ", "sheet\" lang=\"zh-Hant\"", "影響學習，這點已有 many studies 證實");
    }

    @Test
    void aFirstSectionIsNotTakenForTheTitle() {
        assertThat(page("# 1. Introduction\n\nShade cools.\n")).contains("<title>draft.md ");
    }

    @Test
    void aRunWritesThePageOfTheCorrectionsThatItMade(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("draft.md"), "Shade cools (Ito and Park, 2023).\n" + LIST);

        Path page = Drafts.citegate(Style.APA).run(folder).html();

        assertThat(page).hasFileName("citation_audit.html");
        assertThat(Files.readString(page)).contains("<del>and</del>").doesNotContain("would make");
    }

    @Test
    void theSameDraftGivesTheSameBytes() {
        String draft = "Shade cools (Ito and Park, 2023; Tanaka, 2022).\n" + LIST;

        assertThat(page(draft)).isEqualTo(page(draft));
    }

    private static String page(String markdown) {
        return REPORT.of(Drafts.audit(markdown, Style.APA));
    }

    private static String only(String regex, String page) {
        List<String> found = Pattern.compile(regex)
                .matcher(page)
                .results()
                .map(match -> match.group(1))
                .toList();
        assertThat(found).hasSize(1);
        return found.get(0);
    }
}

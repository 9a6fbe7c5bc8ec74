package dev.citegate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.citegate.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProjectsTest {
    private static final String MAIN = """
            \\documentclass{article}
            \\begin{document}
            \\input{parts/tides}
            \\bibliographystyle{plain}\\bibliography{refs}
            \\end{document}
            """;
    private static final String BIB = """
            % Kept by hand.
            @Article{lin2021,
              Author  = "Lin, Bo and others",
              Title   = "Tides by GPS",
              Journal = "Sea & Shore",
              Year    = 2021,
              Pages   = "4-9",
              Shelf   = {B 4},
            }
            @book{spare, title = {Never cited & broken}, year = 2999}
            """;
    private static final String CORRECTED =
            BIB.replace("GPS", "{GPS}").replace("Sea &", "Sea \\&").replace("4-9", "4--9");

    @TempDir
    Path folder;

    private Path write(String name, String text) throws IOException {
        return Folders.write(folder, name, text);
    }

    private Path thesis(String chapter) throws IOException {
        write("parts/tides.tex", chapter);
        write("refs.bib", BIB);
        return write("main.tex", MAIN);
    }

    private List<String> places(JsonNode items) {
        return items.valueStream()
                .map(item -> item.path("rule").asText() + " "
                        + folder.relativize(Path.of(item.path("file").asText())) + ":" + item.path("line"))
                .toList();
    }

    @Test
    void everyFindingIsInItsOwnFileAndOnlyCitedEntriesCount() throws IOException {
        thesis("Tides turn \\cite{lin2021}.\nThey turn again \\cite{lin2012}.");
        write("parts/old.tex", "Dropped \\cite{gone}.");

        Cli run = Cli.run("check", "--format=json", "--today=2025-01-01", folder);

        JsonNode audit = run.json().at("/documents/0");
        assertThat(run.json().path("documents")).hasSize(1);
        assertThat(run.err()).contains("Left out", "old.tex");
        assertThat(places(audit.path("findings")))
                .containsExactly(
                        "orphan-citation parts/tides.tex:2",
                        "missing-doi refs.bib:2",
                        "unprotected-capitals refs.bib:4",
                        "unescaped-sign refs.bib:5",
                        "page-range refs.bib:7",
                        "unused-entries refs.bib:10");
        assertThat(places(audit.path("corrections"))).contains("page-range refs.bib:7");
        assertThat(audit.at("/findings/0/suggestion").asText()).startsWith("The nearest key is lin2021.");
    }

    @Test
    void fixChangesSingleValuesAndASecondRunNothing() throws IOException {
        Path main = thesis("Tides turn \\cite{lin2021}.");

        assertThat(Cli.run("fix", main).out()).startsWith("--- " + folder.resolve("refs.bib"));
        assertThat(Cli.run("fix", "--in-place", main).exit()).isZero();

        assertThat(Folders.contents(folder))
                .isEqualTo(Map.of(
                        "main.tex", MAIN, "parts/tides.tex", "Tides turn \\cite{lin2021}.", "refs.bib", CORRECTED));
        assertThat(Cli.run("fix", main).out()).isEmpty();
    }

    @Test
    void runAndOutputKeepTheLayout(@TempDir Path elsewhere) throws IOException {
        Path main = thesis("Tides turn \\cite{lin2021}.");

        assertThat(Cli.run("fix", "--output", elsewhere.resolve("new.tex"), main)
                        .err())
                .contains("name a folder");
        Cli.run("fix", "--output", elsewhere, main);
        Cli.run("run", folder);

        assertThat(Folders.contents(folder.resolve("phase5_citations/corrected")))
                .isEqualTo(Folders.contents(elsewhere))
                .containsOnlyKeys("main.tex", "parts/tides.tex", "refs.bib")
                .containsEntry("refs.bib", CORRECTED);
        assertThat(folder.resolve("refs.bib")).hasContent(BIB);
        assertThat(Files.readString(folder.resolve("phase5_citations/citation_audit.md")))
                .as("a library does not vouch for itself")
                .contains("No source was compared with a record.");
    }

    @Test
    void twoPapersCorrectTheLibraryThatTheyShare() throws IOException {
        write("refs.bib", "@misc{a, pages = {1-2}}\n@misc{b, pages = {3-4}}\n");
        write("a.qmd", "---\nbibliography: refs.bib\n---\nOne [@a].");
        write("b.qmd", "---\nbibliography: refs.bib\n---\nTwo [@b].");

        assertThat(Cli.run("fix", "--in-place", folder).err()).startsWith("2 corrections made.");
        assertThat(folder.resolve("refs.bib")).hasContent("@misc{a, pages = {1--2}}\n@misc{b, pages = {3--4}}\n");
    }

    @Test
    void aVerifiedRecordFillsTheGapsInTheEntrysOwnLayout() throws IOException {
        Path bib = write(
                "refs.bib", CORRECTED.substring(0, CORRECTED.indexOf("@book")).replace("\n", "\r\n"));
        Path library = write("zotero.json", """
                [{"id": "z", "type": "article-journal", "title": "Tides by GPS", "container-title": "Sea & Shore",
                  "author": [{"family": "Lin", "given": "Bo"}, {"literal": "Tide & Time Group"}],
                  "issued": {"date-parts": [[2021]]}, "volume": "7", "page": "4-9", "DOI": "10.5555/sea_7"}]""");

        Cli.run("fix", "--in-place", "--library", library, bib);

        assertThat(Files.readString(bib))
                .contains("\"Lin, Bo and {Tide \\& Time Group}\"")
                .endsWith("  Shelf   = {B 4},\r\n  Volume  = \"7\",\r\n  Doi     = \"10.5555/sea_7\",\r\n}\r\n");
    }

    @Test
    void aRecordGivesAYearProceedingsAndInitialsThatBibtexCanCut() throws IOException {
        Path bib =
                write("refs.bib", "@inproceedings{a, author={Bo Lin and others}, title={Tides of the northern coast}}");
        Path library = write("zotero.json", """
                [{"id": "z", "type": "paper-conference", "title": "Tides of the northern coast",
                  "author": [{"family": "Lin", "given": "Bo"}, {"family": "Müller", "given": "Émile Ł."}],
                  "container-title": "Sea Days", "issued": {"date-parts": [[2021]]}}]""");

        Cli.run("fix", "--in-place", "--library", library, bib);

        assertThat(Files.readString(bib))
                .contains("Müller, {\\'{E}}mile {\\L}.}")
                .endsWith("coast}, year={2021}, booktitle={Sea Days}}");
    }

    @Test
    void aLibraryOnItsOwnPassesAndIsNotAskedForAText() throws IOException {
        Path bib = write("refs.bib", "@book{a, author={Bo Lin}, title={Tides}, publisher={Moss}, year=2021}");

        assertThat(Cli.run("check", "--format=markdown", bib).out())
                .contains("**Passed.**", "| Format errors flagged | 0 |")
                .doesNotContain("Cross-references:", "Self-citation:");
    }

    @Test
    void aHandWrittenListIsCorrectedInLatex() throws IOException {
        write("main.tex", "Tides \\cite{2} turn \\cite{1}.\n\\input{list}");
        Path list = write("list.tex", """
                \\begin{thebibliography}{9}
                \\bibitem{1} Moss, A. and Dahl, C. (2018). Tea. Sleep Notes, 2(1), 1-9. \\doi{10.5555/tea}

                \\bibitem{2} Abe, K. (2020). \\emph{Salt}. Harbor Press. \\url{http://dx.doi.org/10.5555/a_b}
                \\end{thebibliography}
                """);

        assertThat(Cli.run("fix", "--in-place", "--style=apa", folder.resolve("main.tex"))
                        .out())
                .contains("0 errors, 0 warnings");
        assertThat(list).hasContent("""
                \\begin{thebibliography}{9}
                \\bibitem{2} Abe, K. (2020). \\emph{Salt}. Harbor Press. \\url{https://doi.org/10.5555/a_b}

                \\bibitem{1} Moss, A., \\& Dahl, C. (2018). Tea. \\emph{Sleep Notes}, \\emph{2}(1), 1--9. \\doi{10.5555/tea}
                \\end{thebibliography}
                """);
    }

    @Test
    void aNumericStylePutsAHandWrittenListInTheOrderOfCitation() throws IOException {
        String first = "\\bibitem{a} K. Abe, \\emph{Salt}. Oslo, Norway: Harbor Press, 2020.\n";
        String second = "\\bibitem{b} B. Lin, \\emph{Tides}. Oslo, Norway: Harbor Press, 2021.\n";
        Path main = write(
                "main.tex",
                "See \\cite{b,a}.\n\\begin{thebibliography}{9}\n" + first + second + "\\end{thebibliography}");

        Cli.run("fix", "--in-place", "--style=ieee", main);

        assertThat(Files.readString(main)).contains(second + first);
    }

    @Test
    void withALibraryAnyUnknownKeyIsAnOrphanButNoCrossReference() throws IOException {
        write("refs.bib", "@misc{lin, title = {Tides}}");
        Path paper = write("paper.Rmd", "---\nbibliography: refs.bib\n---\nAs @abe says in \\@ref(fig:a) [@lem-b].");

        assertThat(places(Cli.run("check", "--format=json", paper).json().at("/documents/0/findings")))
                .containsExactly("orphan-citation paper.Rmd:4");
    }

    private List<String> faults(Path project) throws IOException {
        return places(Cli.run("check", "--format=json", project).json().at("/documents/0/findings"));
    }

    @Test
    void aQuartoBookCitesInItsSettingsAndCaptionsToo() throws IOException {
        write("refs.bib", "@misc{lin, title = {Tides}}");
        write("_quarto.yml", """
                book:
                  chapters: [index.qmd, code.qmd, list.qmd, more.qmd]
                format:
                  html:
                    bibliography: refs.bib
                  pdf: default
                """);
        write("index.qmd", """
                See @vid-surf and (@first) [@lin].

                ![After @gone1](a.mp4){#vid-surf}

                (@first) An example.

                ```{r}
                #| fig-cap: "After [@gone2]."
                x@slot
                ```
                """);
        write("code.qmd", "```python\nnever = closed\n");
        write("list.qmd", "# References\n\n::: {#refs}\n:::\n");
        write("more.qmd", "---\nabstract: |\n  As @gone3 says.\n---\nTables of tides, from 2020, follow [@gone4].");

        assertThat(faults(folder))
                .containsExactly(
                        "orphan-citation index.qmd:3",
                        "orphan-citation index.qmd:8",
                        "orphan-citation more.qmd:3",
                        "orphan-citation more.qmd:5");
    }

    @Test
    void amongKeysATypedCitationIsAnOrphanOnlyIfItsWorkIsNotPrinted() throws IOException {
        write("refs.bib", "@misc{lin, author = {Lin, Bo and others}, title = {Tides}, year = 2021}");
        Path main = write("main.tex", """
                Tides turn \\cite{*lin}, says @tides2020 \\cite{lin}.

                They turn daily (Lin et al., 2021).

                They turn twice [3].

                They never stop (Abe et al., 2020).
                \\bibliography{refs}""");

        assertThat(faults(main))
                .containsExactly(
                        "typed-citation main.tex:3", "typed-citation main.tex:5", "orphan-citation main.tex:7");
    }

    @Test
    void aNotebookIsCorrectedWithinItsCells() throws IOException {
        String notebook = """
                {"cells": [{"cell_type": "markdown", "source": ["Tides \\"turn\\" (Lin and Abe, 2021).\\n", "\\n",
                  "## References\\n", "\\n", "Lin, B., & Abe, K. (2021). *Tides*. Harbor Press."]}], "nbformat": 4}
                """;
        Path file = write("tides.ipynb", notebook);

        Cli.run("fix", "--in-place", "--style=apa", file);

        assertThat(file).hasContent(notebook.replace("Lin and Abe", "Lin & Abe"));
    }

    @Test
    void pastedTextOpensNoFile() throws IOException {
        Path bib = write("refs.bib", "@misc{lin, title = {Tides}}");

        Cli run = Cli.withInput("---\nbibliography: " + bib + "\n---\nTides [@lin].", "check", "-");

        assertThat(run.out()).contains("[missing-list]", "was not found");
    }
}

package dev.citegate.manuscript.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.Drafts;
import dev.citegate.audit.Audit;
import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.Location;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.manuscript.ProjectFile;
import dev.citegate.manuscript.bibtex.BibEntry;
import dev.citegate.manuscript.bibtex.BibUsage;
import dev.citegate.manuscript.folder.ProjectFolder;
import dev.citegate.text.Edit;
import dev.citegate.text.Position;
import dev.citegate.text.Span;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IncludesTest {
    private static final String BIB = "@book{lin, title = {Tides}}";

    /** The first pair of a path and a text is the main file. */
    private static Manuscript read(String... files) {
        Map<String, byte[]> folder = new HashMap<>();
        for (int i = 0; i < files.length; i += 2) {
            folder.put(files[i], files[i + 1].getBytes(UTF_8));
        }
        Manuscript read =
                Manuscripts.read(files[0], folder.get(files[0]), UTF_8, ProjectFolder.inMemory(folder, files[0]));
        assertThat(read.files().all())
                .allSatisfy(file -> assertThat(file.text().getBytes(UTF_8)).isEqualTo(folder.get(file.name())));
        return read;
    }

    private static List<String> texts(Manuscript manuscript) {
        return manuscript.blocks().stream().map(Block::text).toList();
    }

    @Test
    void latexIsReadInTheOrderInWhichItIsPrinted() {
        Manuscript thesis = read(
                "t/main.tex", """
                \\documentclass{book}\\def\\dir{parts}\\newcommand{\\chap}[1]{\\clearpage\\include{\\dir/#1}}
                \\begin{document}
                Zero. \\input one
                % \\input{gone}
                \\iffalse \\ifx a b \\fi \\input{gone} \\fi \\verb|\\input{gone}|

                \\chap{two} \\subfile{parts/three} \\import{parts/}{five.tex} Last.
                \\bibliography{../refs}\\end{document}
                """,
                "t/one.tex", "\uFEFFOne.\\input{main}\n\\endinput\nNever.",
                "t/parts/two.tex", "Two.",
                "t/parts/three.tex",
                        "\\documentclass[../main]{subfiles}\\title{X}\\begin{document}Three.\\input{four}\\end{document}",
                "t/parts/four.tex", "Four.",
                "t/parts/five.tex", "Five.\\subimport{in/}{six}",
                "t/parts/in/six.tex", "Six.",
                "refs.bib", BIB);

        assertThat(texts(thesis)).containsExactly("Zero.", "One.", "Two.", "Three.", "Four.", "Five.", "Six.", "Last.");
        assertThat(thesis.project().unread()).isEmpty();
        assertThat(thesis.project().entry("LIN")).isPresent();
    }

    @Test
    void eachCharacterKnowsItsFileBeforeAndAfterAnEdit() {
        Manuscript paper = read("p/main.tex", "One\ntwo \\input{a} three", "p/a.tex", "\uFEFFinner\r\nmore");
        int more = paper.source().indexOf("more");

        Manuscript revised = Manuscripts.revise(paper, List.of(Edit.replace(new Span(more, more + 4), "x\ny")));

        assertThat(paper.locate(more)).isEqualTo(new Location("p/a.tex", new Position(2, 1, 8)));
        assertThat(revised.place(revised.source().indexOf("three"))).isEqualTo("line 2 of main.tex");
        assertThat(revised.files().all())
                .extracting(ProjectFile::text)
                .containsExactly("One\ntwo \\input{a} three", "\uFEFFinner\r\nx\ny");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', textBlock = """
            \\Volcite[see]{3}[45]{a}                                       ¦ \\Volcite[45]{a}
            \\parencites(all)(ff)[1]{a}[2]{b} {\\em and}                    ¦ \\parencites[1]{a}[2]{b} and
            \\foreigntextcquote{german}[4]{a}{Wort}                        ¦ \\cite[4]{a}Wort
            \\citeA<see>[p. 1]{a}                                          ¦ \\citeA[p. 1]{a}
            \\citep[after \\citealt{b}][]{a}                                ¦ \\citealt{b}\\cite{a}
            \\newcommand{\\see}[2][]{(see \\citealp[#1]{#2})}\\see[4]{a,b}    ¦ \\cite{a,b}
            \\let\\ct=\\citet \\def\\both#1{\\ct{r:#1}\\ct{b}}\\both{a}           ¦ \\cite{r:a,b}
            \\newcommand\\ct{\\citep}\\ct[4]{a}                               ¦ \\cite{a}
            \\NewDocumentCommand{\\ct}{O{}m}{\\cite[#1]{#2}}\\ct{a}           ¦ \\cite{a}
            \\def\\key{a}\\cite{\\key}                                        ¦ \\cite{a}
            \\newcommand{\\citetodo}[1]{[#1]}\\citetodo{a}\\excited{b}        ¦ ab
            \\newcommand{\\old}[1]{}\\old{\\cite{a}}x\\setcitestyle{round}     ¦ x
            \\iffalse\\cite{a}\\else\\cite{b}\\fi                              ¦ \\cite{b}
            \\newcite{a}\\texttt{\\string\\cite{b} \\cite{c}}                 ¦ \\newcite{a}\uFFFC\\cite{c}
            \\title{On \\cite{a}}\\abstract{As \\citet{b}.}\\begin{document}  ¦ \\cite{a}\\citet{b}
            \\IfFileExists{x.tex}{\\input{x}}{}\\input{glyphtounicode}       ¦ x.tex
            \\let\\ifdraft\\iffalse \\cite{a} \\fi                             ¦ \\cite{a}
            \\begin{lemma}[Lin~\\cite{a}]\\[ x \\text{\\cite{b}} \\]\\end{lemma} ¦ \\cite{a}\uFFFC\\cite{b}
            """)
    void eachWayToCiteShowsAsAPlainCommand(String latex, String shown) {
        Manuscript paper = read("a.tex", latex);

        assertThat(texts(paper)).containsExactly(shown);
        assertThat(paper.project().unread()).isEmpty();
    }

    @Test
    void whatCannotBeFollowedIsNamed() {
        Manuscript paper = read("a.tex", """
                \\def\\ct[#1]/{\\cite{#1}}\\def\\loop{\\loop\\cite{a}}
                \\ct[a]/ \\loop \\cite{\\unknown} \\input{gone} \\input{../../above} \\addbibresource{lost.bib}
                \\newenvironment{from}[1]{\\cite{#1}}{}\\begin{from}{a}\\end{from} \\input{part\\n}
                """);

        assertThat(paper.project().unread())
                .map(sentence -> sentence.replaceAll("[:,].*(outside|not found).*|:.*", " $1")
                        .strip())
                .containsExactly(
                        "The citations of \\ct in a.tex",
                        "The citations of \\loop in a.tex",
                        "The citations of \\cite in a.tex",
                        "The file gone.tex not found",
                        "The file ../../above.tex outside",
                        "The citations of \\begin{from} in a.tex",
                        "The file part\\n.tex in a.tex",
                        "The library lost.bib not found");
    }

    @Test
    void aPackageOfTheAuthorsGivesItsWrappersAndItsStyle() {
        Manuscript paper = read(
                "a.tex", "\\usepackage{url,mine}\\begin{document}\\see{lin}\\end{document}",
                "mine.sty", "Noise $\\newcommand{\\see}[1]{\\citep{#1}}\\bibliographystyle{alpha}\\bibliography{r}",
                "r.bib", BIB);

        assertThat(texts(paper)).containsExactly("\\cite{lin}");
        assertThat(paper.project().usage())
                .isEqualTo(new BibUsage(BibUsage.Processor.BIBTEX, "alpha", BibUsage.Reach.CITED, List.of()));
    }

    @Test
    void aLibraryMayBeInTheFileInTheRootOrOnlyLeftAsItsList() {
        Manuscript own = read(
                "a.tex",
                "\\begin{filecontents*}{\\jobname.bib}\n" + BIB + "\n\\end{filecontents*}\\bibliography{a}Text");
        Manuscript chapter =
                read("c/b.tex", "% !TEX root = ../a.tex\nText", "a.tex", "\\addbibresource{r.bib}", "r.bib", BIB);
        Manuscript sent = read("a.tex", "\\bibliography{r}", "a.bbl", "\\bibitem{lin} Tides.");

        assertThat(List.of(own, chapter)).allSatisfy(paper -> {
            assertThat(paper.project().database().entries())
                    .extracting(BibEntry::key)
                    .containsExactly("lin");
            assertThat(texts(paper)).containsExactly("Text");
        });
        assertThat(texts(sent)).containsExactly("Tides.");
        assertThat(List.of(own, chapter, sent))
                .allMatch(paper -> paper.project().unread().isEmpty());
    }

    @Test
    void aQuartoBookHasItsChaptersIncludesAndNotebooks() {
        Manuscript book = read(
                "index.qmd", "One.\n\n{{< include parts/_a.qmd >}}\n\n```\n{{< include gone.qmd >}}\n```\n",
                "_quarto.yml",
                        "book:\n  chapters:\n  - index.qmd\n  - part: More\n    chapters: [c/b.qmd, n.ipynb]\nbibliography:\n  - r.bib",
                "parts/_a.qmd", "Two.",
                "c/b.qmd", "---\ntitle: B\nnocite: |\n  @lin, @ito\n---\nThree.",
                "n.ipynb", """
                {"cells": [{"cell_type": "code", "source": ["x @y"], "outputs": [{"source": "no"}]},
                 {"source": ["Four \\"and\\"\\n", "f\\u00fcnf."], "cell_type": "markdown"}]}""",
                "r.bib", BIB);

        assertThat(texts(book))
                .filteredOn(text -> !text.startsWith("{{"))
                .containsExactly("One.", "Two.", "Three.", "Four \"and\" fünf.");
        Block last = book.blocks().get(book.blocks().size() - 1);
        assertThat(book.locate(last.passage().source(11, 12).start()).position().column())
                .isEqualTo(33);
        assertThat(book.project().usage().alsoListed()).containsExactly("lin", "ito");
        assertThat(book.project().unread()).isEmpty();
    }

    @Test
    void bookdownTakesItsFilesByNameAndKnitrItsChildren() {
        Manuscript book = read(
                "index.Rmd",
                        "---\r\nsite         : bookdown::bookdown_site\r\n\"bibliography\" : [\r\n  r.bib\r\n]\r\n---\r\nOne.",
                "02-b.Rmd", "Four.",
                "01-a.Rmd", "Two.\n\n```{r, child=c('_c.Rmd')}\n```\n",
                "_c.Rmd", "Three.",
                "r.bib", BIB);

        assertThat(texts(book)).containsExactly("One.", "Two.", "Three.", "Four.");
        assertThat(book.project().entry("lin")).isPresent();
    }

    @Test
    void aListInASecondFileIsFollowedUnlessOtherDraftsMayShareIt() {
        String draft = "Tides turn (Lin, 2020).";

        assertThat(read("a.md", draft, "references.md", "Lin.", "README.md", draft)
                        .files()
                        .all())
                .hasSize(2);
        assertThat(read("a.md", draft + "\n# References\nLin (2020).", "references.md", "Lin.")
                        .files()
                        .all())
                .hasSize(1);
        assertThat(read("a.md", draft, "references.md", "Lin.", "b.md", draft)
                        .project()
                        .unread())
                .hasSize(1);
        assertThat(read("a.md", "---\nbibliography: l.md\n---\n" + draft, "l.md", "Lin.")
                        .files()
                        .all())
                .hasSize(2);
    }

    @Test
    void typstCitesWhatIsNoLabel() {
        Manuscript paper = read(
                "a.typ", """
                #import "@preview/x:1.0": *
                #set text(font: "A")
                = Tides <intro>
                See @later, @lin[p. 4] and #cite(<ito>, form: "prose"). // @no
                Write to a@b.org, `@no`, $x @no$, \\@no or https://x.org/@no #footnote[As @abe.]
                #include "c/b.typ"
                #bibliography(("r.bib",), full: true)
                """,
                "c/b.typ", "#figure(caption: [From #cite(label(\"x/y\"))]) <later> /* @no /* @no */ */",
                "r.bib", BIB);

        assertThat(texts(paper))
                .containsExactly(
                        "Tides",
                        "See \uFFFC, [@lin, p. 4] and [@ito]. Write to a@b.org, \uFFFC, \uFFFC, \uFFFCno or https://x.org/@no \uFFFC",
                        "As [@abe].",
                        "From [@x/y]");
        assertThat(paper.project().usage().reach()).isEqualTo(BibUsage.Reach.ALL);
    }

    @Test
    void typstFollowsModulesAndIncludesWithinCode() {
        Manuscript paper = read(
                "a.typ", """
                #import "terms.typ": (
                  said,
                )
                #show: thesis.with(
                  abstract: include "b.typ",
                  pages: query(<none>),
                )
                #said(<lin>) and #quote(attribution: <ito>)[@gps]
                """,
                "terms.typ", "#let terms = ((key: \"gps\"),)\n#bibliography(\"r.bib\")",
                "b.typ", "As @abe found.",
                "r.bib", BIB);

        assertThat(texts(paper)).containsExactly("As [@abe] found.", "[@lin] and [@ito]\uFFFC");
        assertThat(paper.project().entry("lin")).isPresent();
    }

    @Test
    void aLibraryBesideTheProjectIsConsultedButIsNoPartOfIt(@TempDir Path disk) throws IOException {
        Files.writeString(disk.resolve("shared.bib"), "@book{abe, author={Abe, Kei}, title={Fog}, year=2020}");
        Path file = Files.writeString(
                Files.createDirectory(disk.resolve("paper")).resolve("main.tex"),
                "Fog \\cite{abe}. \\bibliography{../shared}");

        Audit audit = Drafts.citegate(null).check(file);
        Manuscript confined = Manuscripts.read(
                "main.tex",
                Files.readAllBytes(file),
                UTF_8,
                ProjectFolder.around(file, Optional.empty(), path -> !path.endsWith("shared.bib")));

        assertThat(audit.draft().citations().cites())
                .singleElement()
                .matches(cite -> cite.link().work().isPresent());
        assertThat(audit.draft().manuscript().files().all()).hasSize(1);
        assertThat(confined.project().libraries()).isEmpty();
    }

    @Test
    void nothingOutsideTheFolderOrRepositoryIsRead(@TempDir Path disk) throws IOException {
        Path folder = Files.createDirectories(disk.resolve("repository/paper"));
        Files.writeString(disk.resolve("private.tex"), "Private.");
        Files.writeString(disk.resolve("repository/shared.tex"), "Shared.");
        Files.createSymbolicLink(folder.resolve("link.tex"), disk.resolve("private.tex"));
        Files.createSymbolicLink(folder.resolve("up"), disk);
        byte[] main = ("Own. \\input{../shared}\\input{link}\\input{up/private}\\input{../../private}\\input{"
                        + disk.resolve("private") + "}")
                .getBytes(UTF_8);
        Path file = Files.write(folder.resolve("main.tex"), main);

        Manuscript loose =
                Manuscripts.read("main.tex", main, UTF_8, ProjectFolder.around(file, Optional.empty(), path -> true));
        Files.createDirectory(disk.resolve("repository/.git"));
        Manuscript tracked =
                Manuscripts.read("main.tex", main, UTF_8, ProjectFolder.around(file, Optional.empty(), path -> true));

        assertThat(texts(loose)).containsExactly("Own.");
        assertThat(texts(tracked)).containsExactly("Own.", "Shared.");
        assertThat(tracked.project().unread()).hasSize(4).allMatch(sentence -> sentence.contains("outside"));
        assertThat(texts(Manuscripts.read(file.toString(), main, UTF_8))).containsExactly("Own.");
    }
}

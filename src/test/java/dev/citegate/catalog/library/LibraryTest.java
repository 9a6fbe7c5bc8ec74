package dev.citegate.catalog.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.citegate.manuscript.bibtex.LatexText;
import dev.citegate.text.InputException;
import dev.citegate.work.Name;
import dev.citegate.work.Pages;
import dev.citegate.work.Work;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class LibraryTest {
    private static final String CSL = """
            [{"id": "ito2020", "type": "article-journal", "title": "Naps & recall: A trial", "container-title": "Sleep Notes",
              "author": [{"family": "Müller", "given": "Kei"}, {"literal": "Rest and Work Group"}],
              "issued": {"date-parts": [[2020]]}, "volume": "12", "issue": "3", "page": "45-67", "DOI": "10.5555/nap_1"}]
            """;
    private static final String BIB = """
            % Exported for someone@example.org
            @string{sn = "Sleep Notes"}
            @comment{@article{hidden, title = {Hidden}}}
            @Article{ito2020,
              Title = {Naps \\& {recall}}, subtitle = "A trial",
              author = {M{\\"u}ller, Kei and {Rest and Work Group}},
              % note = {left out},
              journal = sn, year = 2020, month = may, volume = 12, number = {3}, pages = {45--67},
              doi = {10.5555/nap\\_1},
            }
            """;
    private static final String RIS = """
            Exported references

            TY  - JOUR
            ID  - ito2020
            TI  - Naps & recall:
              A trial
            AU  - Müller, Kei
            AU  - Rest and Work Group
            T2  - Sleep Notes
            PY  - 2020///
            VL  - 12
            IS  - 3
            SP  - 45
            EP  - 67
            DO  - https://doi.org/10.5555/nap_1
            ER  -
            """;

    @TempDir
    Path folder;

    static Stream<String> formats() {
        return Stream.of(CSL, BIB, RIS).flatMap(text -> Stream.of(text, "\uFEFF" + text.replace("\n", "\r\n")));
    }

    @ParameterizedTest
    @MethodSource("formats")
    void everyFormatGivesTheSameWork(String text) throws IOException {
        Library library = library(text);
        Work work = library.byKey("ito2020").orElseThrow();

        assertThat(library.works()).containsExactly(work);
        assertThat(work.authors()).containsExactly(Name.person("Müller", "Kei"), Name.whole("Rest and Work Group"));
        assertThat(List.of(
                        work.title(), work.container(), work.issued().label(), work.volume(), work.issue(), work.doi()))
                .containsExactly("Naps & recall: A trial", "Sleep Notes", "2020", "12", "3", "10.5555/nap_1");
        assertThat(Pages.parse(work.pages())).contains(new Pages("45", "67"));
    }

    @ParameterizedTest
    @MethodSource("formats")
    void anItemIsFoundByDoiTitleOrFirstAuthor(String text) throws IOException {
        Library library = library(text);

        assertThat(library.candidates(Work.builder().doi("10.5555/NAP_1").build()))
                .hasSize(1);
        assertThat(library.candidates(Work.builder().title("Naps and recall").build()))
                .hasSize(1);
        assertThat(library.candidates(
                        Work.builder().title("Soil under orchards").build()))
                .isEmpty();
        assertThat(library.byAuthorAndYear("Muller", 2020)).hasSize(1);
        assertThat(library.byAuthorAndYear("Muller", 2021)).isEmpty();
    }

    @Test
    void aChapterTakesItsBookFromTheCrossReference() throws IOException {
        Work chapter = library("""
                        @incollection{lin:2019/a, author = {An Lin and others}, title = {Rest}, crossref = {book}}
                        @book{book, editor = {Park, Min}, title = {Handbook of Sleep}, year = {2019}, doi = {10.5555/book}}
                        """).byKey("lin:2019/a").orElseThrow();

        assertThat(List.of(chapter.title(), chapter.container(), chapter.doi()))
                .containsExactly("Rest", "Handbook of Sleep", "");
        assertThat(chapter.shortName()).isEqualTo("Lin et al. (2019)");
    }

    @Test
    void noLetterOfALatexValueIsLost() {
        assertThat(LatexText.plain(
                        "Mart{\\'\\i}n, {\\L}ukasz, Erd\\H{o}s, Gar\\c con: $\\alpha$ in \\emph{E. coli} -- ``new''"))
                .isEqualTo("Martín, Łukasz, Erdős, Garçon: α in E. coli – “new”");
    }

    @Test
    void aMacroFromAnotherFileDoesNotStopTheReading() throws IOException {
        assertThat(library("@article{a, title = {Rest at 50% effort}, journal = elsewhere}")
                        .byKey("a")
                        .map(Work::title))
                .contains("Rest at 50% effort");
    }

    @Test
    void anEntryAnswersToItsAliasesAndTakesSharedFields() throws IOException {
        Work work = library("""
                        @xdata{venue, booktitle = {Sleep Days}, xdata = {when}} @xdata{when, year = 2019, xdata = {venue}}
                        @inproceedings{lin, ids = {old, older}, title = {Rest}, xdata = {venue}, file = {D:\\rest\\}}
                        """).byKey("older").orElseThrow();

        assertThat(List.of(work.id(), work.container(), work.issued().label()))
                .containsExactly("lin", "Sleep Days", "2019");
    }

    @Test
    void aRisNameThatStartsWithInitialsIsAPerson() throws IOException {
        assertThat(library("TY  - CONF\nID  - a\nAU  - B. -J. Lin\nAU  - U.S. Sleep Agency\nER  -")
                        .byKey("a")
                        .orElseThrow()
                        .authors())
                .containsExactly(Name.person("Lin", "B. -J."), Name.whole("U.S. Sleep Agency"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "---\nreferences:\n- {id: a, type: article-journal, title: Rest, container-title: Naps, issued: 2019-03,"
                        + " author: [{family: Lin, given: Bo}], DOI: 10.5555/a}\n...",
                "- {id: a, type: article-journal, title: Rest, container-title: Naps, issued: [{year: 2019, month: 3}],"
                        + " author: {family: Lin, given: Bo}, DOI: 10.5555/a}",
                "a:\n  type: Article\n  title: {value: Rest}\n  author: Lin, Bo\n  date: 2019-03\n"
                        + "  serial-number: {doi: 10.5555/a}\n  parent: {type: periodical, title: Naps}"
            })
    void yamlIsReadAsPandocAndTypstWriteIt(String yaml) throws IOException {
        Work work = Library.read(Files.writeString(folder.resolve("refs.yml"), yaml))
                .byKey("a")
                .orElseThrow();

        assertThat(List.of(work.shortName(), work.title(), work.container(), work.doi()))
                .containsExactly("Lin (2019)", "Rest", "Naps", "10.5555/a");
    }

    @Test
    void aBrokenFileIsRefusedWithItsLine() {
        assertThatThrownBy(() -> library("\n@article{a, title = {Open"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("line 2");
        assertThatThrownBy(() -> library("[\n{\"id\": "))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("line 2: not valid JSON");
        assertThatThrownBy(() -> library("Title,Year\nRest,2020"))
                .hasMessageContaining("not a CSL-JSON, BibTeX or RIS library");
    }

    private Library library(String text) throws IOException {
        return Library.read(Files.writeString(folder.resolve("export.txt"), text));
    }
}

package dev.citegate.rule.bibtex;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.Drafts;
import dev.citegate.audit.Audit;
import dev.citegate.manuscript.bibtex.BibDatabase;
import dev.citegate.manuscript.bibtex.BibEntry;
import dev.citegate.rule.Finding;
import dev.citegate.rule.Severity;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BibtexRulesTest {
    private static Audit audit(String name, String text) {
        return Drafts.heldTo(null).check(name, text.getBytes(UTF_8));
    }

    private static List<String> faults(Audit audit) {
        return audit.findings().stream()
                .filter(finding -> finding.severity() != Severity.NOTE)
                .map(Finding::rule)
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '§', textBlock = """
            author = {Bo Lin, Kei Abe, Al Moss}                ¦ author-separators
            author = {B. Lin, K. Abe}                          ¦ author-separators
            author = {Bo Lin, Kei Abe and Al Moss}             ¦ author-separators
            author = {Bo K. Lin, Kei Abe}                      ¦ author-separators
            author = {Lin, Bo and Abe, Kei et al.}             ¦ author-separators
            author = {Lin, B.; Abe, K.}                        ¦ author-separators
            author = {Lin, B. & Abe, K.}                       ¦ author-separators
            author = {Ruiz Vega, Ana Sol and Lin, Jr., Bo}     ¦
            author = {family=Lin, given=Bo, prefix=van}        ¦
            author = {Ministry of Tides and Fisheries}         ¦ unbraced-group
            author = {Ada Bank and Bo Council and {Tide Team}} ¦
            doi = {10.55/x}                                    ¦ malformed-doi
            doi = {10.5555/a\\_b}, pages = {061101-1}          ¦
            pages = {19--4}                                    ¦ backward-pages
            url = {https://example.org/a/.../b}                ¦ truncated-url
            date = {May 2020}                                  ¦ bibtex-syntax
            date = {2020-13-01}                                ¦ bibtex-syntax
            date = {-3000~}, urldate = {3 May 2020}            ¦
            note = {\\verb|a&b| \\citep{1999A&A}}              ¦
            title = {Die DNA}, langid = {ngerman}              ¦
            title = {A}}, year = 2020                          ¦ bibtex-syntax
            date = {2999-01}                                   ¦ future-year
            title = {TIDES OF THE NORTH SEA}                   ¦
            title = {A Study: B{\\'e}zier Curves in {GPS}}      ¦
            note = {\\url{https://a.org/?a=1&b=%20}, $a&b$}     ¦
            title = "M\\"uller"                                 ¦ bibtex-syntax
            title = {A}, title = {B}                           ¦ bibtex-syntax
            crossref = {gone}                                  ¦ bibtex-syntax
            """)
    void aFieldDrawsItsRuleAndNoOther(String fields, String rule) {
        assertThat(faults(audit(
                        "a.bib",
                        "@misc{a, howpublished = {Talk}, " + (fields.contains("title") ? "" : "title = {Tides}, ")
                                + fields + "}")))
                .isEqualTo(rule == null ? List.of() : List.of(rule));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '§', textBlock = """
            pages = "4 – 9, 12-15"                     ¦ pages = "4--9, 12--15"
            pages = 4-9                                ¦ pages = {4--9}
            doi = {https://dx.doi.org/10.5555/a.}      ¦ doi = {10.5555/a}
            title = {DNA-Based SARS-CoV-2 in $O(N)$}   ¦ title = {{DNA}-Based {SARS-CoV-2} in {$O(N)$}}
            title = {The U.S. on R&D and I/O}          ¦ title = {The {U.S}. on {R\\&D} and {I/O}}
            title = {Vitamin D and \\LaTeX}             ¦ title = {Vitamin {D} and \\LaTeX}
            note = "A &amp; B" # jan # { at 5%}        ¦ note = "A \\& B" # jan # { at 5\\%}
            """)
    void aValueIsCorrectedInPlace(String typed, String corrected) {
        assertThat(audit("a.bib", "@misc(a,\r\n" + typed + ")").correctedText())
                .isEqualTo("@misc(a,\r\n" + corrected + ")");
    }

    @ParameterizedTest
    @CsvSource({"\\bibliography{a}, true", "\\usepackage{biblatex}\\addbibresource{a.bib}, false"})
    void theProjectTellsWhichModelAndStyleApply(String preamble, boolean classic) {
        Audit audit = audit("a.tex", """
                \\begin{filecontents}{a.bib}
                @article{lin, author = {Lin, Bo}, title = {Tides by GPS}, crossref = {j},
                  % pages = {4},
                }
                @periodical{j, title = {Sea Notes}, date = {2021}}
                \\end{filecontents}
                \\cite{lin}""" + preamble);

        assertThat(faults(audit))
                .isEqualTo(classic ? List.of("missing-field", "unprotected-capitals", "bibtex-syntax") : List.of());
    }

    @Test
    void aSyntaxErrorNamesItsLineAndSparesTheOtherEntries() {
        Audit audit = audit("a.bib", """
                @misc{a, title = {Open {GPS, pages = {1-2}}
                @misc{b, title = {Closed}, pages = {3-4}}
                @misc{title = {No key}}
                """);

        assertThat(audit.findings())
                .extracting(finding -> finding.rule() + " "
                        + audit.draft().manuscript().place(finding.span().start()))
                .containsExactly("bibtex-syntax line 1", "page-range line 2", "bibtex-syntax line 3");
        assertThat(audit.correctedText()).contains("{1-2}", "{3--4}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', textBlock = """
            @artcle{a, title = {Tides}}                         ¦ Write @article.
            @article a, title = {Tides}}                        ¦ Open the entry
            @misc{a, year = 2021}                               ¦ Complete it
            @misc{a, title = {Tides}, author = {Bo Lin, Kei Abe}} ¦ If they are two people
            """)
    void anEntryThatWouldPrintWronglyDrawsAdvice(String entry, String advice) {
        assertThat(audit("a.bib", entry).findings())
                .anyMatch(finding -> finding.suggestion().startsWith(advice));
    }

    @Test
    void sectionsOfAJournalAreNotItsSpellings() {
        String entry = "@article{%1$s, author = {Lin, Bo}, title = {On %1$s}, year = 2021, journal = {%2$s}}\n";

        assertThat(faults(audit(
                        "a.bib",
                        entry.formatted("a", "Phys. Rev. A") + entry.formatted("b", "Physical Review Applied"))))
                .isEmpty();
    }

    @Test
    void aFileWithoutEntriesSaysSo() {
        assertThat(audit("a.bib", "@comment{@misc{a, title = {Hidden}}}\n@comment{ open")
                        .unchecked())
                .contains("The library a.bib holds no BibTeX entry.");
    }

    @Provide
    Arbitrary<String> scraps() {
        return Arbitraries.of(
                        "@misc{k,",
                        "@string{s=",
                        "@comment",
                        "@preamble{",
                        "\n",
                        "{",
                        "}",
                        "(",
                        ")",
                        "\"",
                        "\\",
                        "#",
                        "%",
                        "&",
                        ",",
                        " and ",
                        "s",
                        "GPS ",
                        "$",
                        "1-2",
                        "title=",
                        "author=",
                        "pages={",
                        "crossref={k}",
                        "doi={doi:10.5555/x}")
                .list()
                .ofMaxSize(25)
                .map(parts -> "@misc{k," + String.join("", parts));
    }

    @Property(tries = 300, seed = "15")
    void anyTextKeepsItsEntriesAndSettlesInOneRun(@ForAll("scraps") String text) {
        String corrected = audit("a.bib", text).correctedText();

        assertThat(BibDatabase.read(corrected).entries().stream().map(BibEntry::key))
                .isEqualTo(BibDatabase.read(text).entries().stream()
                        .map(BibEntry::key)
                        .toList());
        assertThat(audit("a.bib", corrected).correctedText()).isEqualTo(corrected);
    }
}

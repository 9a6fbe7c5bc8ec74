package dev.citegate.manuscript.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.FrontMatter;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.manuscript.Sentences;
import dev.citegate.reference.Entry;
import dev.citegate.reference.list.RefLists;
import dev.citegate.reference.parse.EntryParser;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ManuscriptsTest {
    /** Pieces of every syntax, parted by broken bars. */
    private static final String SCRAPS = "\n¦\n\n¦\r¦\r\n¦ ¦    ¦\t¦*¦**¦_¦`¦$¦$$¦^¦"
            + "~¦[¦]¦(¦)¦[^a]¦[^a]: ¦^[¦![¦[1]¦[1]: ¦<!--¦-->¦<!--ref:a-->¦"
            + "<li>¦</li>¦<br>¦<sup>¦</sup>¦<code>¦</code>¦<a href=¦>¦&amp;¦&#32;¦&¦\\¦|¦"
            + "\\|¦|-|¦---¦# ¦> ¦- ¦1. ¦2019. ¦²¦———. ¦References¦\n\n## References\n\n¦\n\nNotes\n\n¦Ito, K. (2020). ¦"
            + "a.¦word¦https://example.org¦周（2021）。¦😀¦{¦}¦%¦\\cite¦\\footnote{¦\\begin{thebibliography}¦\\bibitem{a}¦\\item¦\\url{¦"
            + "\\verb¦\\section{¦\\\"";

    private static Manuscript read(String name, String text) {
        return Manuscripts.read(name, text.getBytes(UTF_8), UTF_8);
    }

    @Test
    void badFilesAreRefusedByNameAndCause() {
        byte[] latin = "Müller".getBytes(StandardCharsets.ISO_8859_1);

        assertThatThrownBy(() -> read("a.md", "\uFEFF \n")).hasMessage("a.md: the file is empty");
        assertThatThrownBy(() -> read("a.pdf", "")).hasMessage("a.pdf: the file is empty");
        assertThatThrownBy(() -> read("a.md", "a\0b")).hasMessageStartingWith("a.md: a binary file");
        assertThatThrownBy(() -> Manuscripts.read("a.md", latin, UTF_8)).hasMessageContaining("--encoding");
        assertThatThrownBy(() -> Manuscripts.read("a.md", new byte[Manuscripts.MAX_BYTES + 1], UTF_8))
                .hasMessageContaining("20 MB");
        assertThat(Manuscripts.read("a.md", latin, StandardCharsets.ISO_8859_1).source())
                .isEqualTo("Müller");
    }

    @Test
    void plainTextHasBareHeadingsAndNoCode() {
        Manuscript draft =
                read("a.TXT", "1. Introduction\n\n     so rivers rise\n(Ito, 2020).\n\nMETHODS\nWe waded.\n");

        assertThat(draft.blocks())
                .extracting(block -> block.section().title() + ": " + block.text())
                .containsExactly(
                        "Introduction: Introduction",
                        "Introduction: so rivers rise (Ito, 2020).",
                        "METHODS: METHODS",
                        "METHODS: We waded.");
    }

    @Test
    void latexKeepsItsCitingCommandsAndHidesCommentsMathsAndVerbatim() {
        Manuscript draft = read("a.tex", """
                \\documentclass[12pt]{article}\\addbibresource{more.bib}
                \\title{Rivers}\\author{Kei Ito\\thanks{Here} \\and Bo Lin}
                \\begin{document}
                \\section{Introduction}\\label{intro}
                M\\"{u}ller's \\emph{5\\%}~\\citep[see][p.~4]{a,% old
                 b} and $x[1]$ % \\cite{c}
                hold.\\footnote{See \\cite{d}.}

                \\begin{verbatim}\\cite{e}\\end{verbatim}

                \\bibliography{refs}
                \\end{document} \\cite{f}
                """);

        assertThat(draft.blocks())
                .extracting(Block::text)
                .containsExactly(
                        "Introduction",
                        "Müller's 5% \\citep[see][p.~4]{a,       b} and \uFFFC hold.\uFFFC",
                        "See \\cite{d}.");
        assertThat(draft.frontMatter())
                .isEqualTo(new FrontMatter("Rivers", List.of("Kei Ito", "Bo Lin"), List.of("more.bib", "refs.bib")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"> ", "- ", "[", "*a ", "^[", "\\footnote{"})
    void deepNestingIsRead(String opener) {
        String draft = opener.repeat(5000) + "core" + "]}* ".repeat(5000);

        assertThat(Manuscripts.markdown(draft).blocks())
                .anyMatch(block -> block.text().contains("core"));
        assertThat(read("a.tex", "Before. " + draft).blocks()).isNotEmpty();
    }

    @Provide
    Arbitrary<String> scraps() {
        return Arbitraries.of(SCRAPS.split("¦")).list().ofMaxSize(30).map(parts -> String.join("", parts) + "x");
    }

    @Property(tries = 400, seed = "7")
    void anyTextIsReadAndItsSpansLieInTheSourceInOrder(@ForAll("scraps") String text) {
        for (String name : List.of("a.md", "a.txt", "a.tex")) {
            Manuscript draft = read(name, text);
            for (Block block : draft.blocks()) {
                assertThat(block.span().end()).isLessThanOrEqualTo(text.length());
                assertThat(block.span().contains(block.passage().span())).isTrue();
                assertThat(IntStream.range(0, block.text().length())
                                .map(at -> block.passage().source(at, at + 1).start())
                                .toArray())
                        .isSorted();
                assertThat(Sentences.of(block.passage())).isSorted();
            }
            List<Entry> entries = RefLists.find(draft, EntryParser::parse).entries();
            assertThat(entries).extracting(Entry::span).isSorted();
        }
    }
}

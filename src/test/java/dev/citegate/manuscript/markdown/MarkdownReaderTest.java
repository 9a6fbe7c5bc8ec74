package dev.citegate.manuscript.markdown;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.FrontMatter;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.manuscript.Marker;
import dev.citegate.manuscript.formats.Manuscripts;
import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MarkdownReaderTest {
    private static List<String> texts(String markdown) {
        return Manuscripts.markdown(markdown).blocks().stream().map(Block::text).toList();
    }

    private static List<String> marked(String markdown, Mark mark) {
        Passage passage = Manuscripts.markdown(markdown).blocks().get(0).passage();
        return passage.stretches(mark).stream()
                .map(span -> span.of(passage.text()))
                .toList();
    }

    private static String sourceOf(String markdown, String visible) {
        for (Block block : Manuscripts.markdown(markdown).blocks()) {
            int at = block.text().indexOf(visible);
            if (at >= 0) {
                return block.passage().source(at, at + visible.length()).of(markdown);
            }
        }
        return "(not shown)";
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void everyCharacterKnowsItsSourceWhateverTheLineEnds(String end) {
        String draft = "\uFEFF# Title\n\nSee \\[Ito &amp;  \n  Lin, *2020*\\] here.\n\n> Quoted\n> twice.\n"
                .replace("\n", end);

        assertThat(texts(draft)).containsExactly("Title", "See [Ito & Lin, 2020] here.", "Quoted twice.");
        assertThat(sourceOf(draft, "&")).isEqualTo("&amp;");
        assertThat(sourceOf(draft, "[Ito")).isEqualTo("\\[Ito");
        assertThat(sourceOf(draft, " Lin")).isEqualTo("  " + end + "  Lin");
        assertThat(sourceOf(draft, "2020")).isEqualTo("2020");
        assertThat(sourceOf(draft, "twice")).isEqualTo("twice");
    }

    @Test
    void anEscapedPipeDoesNotShiftTheRestOfItsCell() {
        assertThat(sourceOf("| a \\| b *Ito* |\n|---|\n", "Ito")).isEqualTo("Ito");
    }

    @Test
    void italicsAndSuperscriptsAreKnownInEveryNotation() {
        assertThat(marked("*a* _b_ <i>c</i> <EM>d</EM> **e**", Mark.ITALIC)).containsExactly("a", "b", "c", "d");
        assertThat(marked("a<sup>1</sup> b.^2,3^ c^[4]^ d^5, 6^ e² 2^n or 3^m", Mark.SUPERSCRIPT))
                .containsExactly("1", "2,3", "[4]", "5, 6");
    }

    @Test
    void codeAndMathsAreOneObjectButMoneyIsText() {
        assertThat(texts("`(Ito, 2020)` and $x_{[1]}$ and <code>[2]</code>."))
                .containsExactly("\uFFFC and \uFFFC and \uFFFC.");
        assertThat(texts("From $5 and $10 (Ito, 2020) to US$ 3 or 4$."))
                .containsExactly("From $5 and $10 (Ito, 2020) to US$ 3 or 4$.");
        assertThat(texts("A\n\n$$\n- [1]\n\n$$\n\n```\n[2]\n```\n\n    cite(\"Ito, 2020\")\n\nB"))
                .containsExactly("A", "B");
    }

    @Test
    void indentedProseIsNotCode() {
        assertThat(texts("A\n\n\tRivers rise in spring (Ito, 2020)."))
                .containsExactly("A", "Rivers rise in spring (Ito, 2020).");
    }

    @Test
    void linksShowTheirTextAndLinkedNumbersTheirBrackets() {
        assertThat(texts("[a study](https://example.org/Ito,2020) <https://example.org/a_b_c>"))
                .containsExactly("a study https://example.org/a_b_c");
        assertThat(texts("So [1](#ref-1), [[2](#ref-2), [3](#ref-3)] and Figure [4](#fig-4)."))
                .containsExactly("So [1], [2, 3] and Figure 4.");
        assertThat(texts("So [1] and [2][3].\n\n[1]: https://example.org\n[3]: https://example.org"))
                .containsExactly("So [1] and [2][3].");
    }

    @Test
    void commentsBecomeMarkersAndSwallowNoText() {
        String draft =
                "<!--block:B1-->\nOne (Ito, 2020)\n<!--ref:ito-->\nends.\n\n<!--a--> Two.\n\n<!-- b\n\nc -->\n\n`<!--d-->`";

        assertThat(texts(draft)).containsExactly("One (Ito, 2020) ends.", "Two.", "\uFFFC");
        assertThat(Manuscripts.markdown(draft).markers())
                .extracting(Marker::content)
                .containsExactly("block:B1", "ref:ito", "a", "b\n\nc");
    }

    @Test
    void notesComeInTheOrderOfTheirCallsAndUncalledOnesLast() {
        Manuscript draft = Manuscripts.markdown(
                "A[^z] b^[Inline.] c[^y] d[^z]\n\n[^x]: Spare.\n[^y]: Why.\n[^z]: Zed.\n\n    More.\n");

        assertThat(draft.notes())
                .extracting(note -> note.blocks().get(0).text())
                .containsExactly("Zed.", "Inline.", "Why.", "Spare.");
        assertThat(draft.notes()).extracting(note -> note.calls().size()).containsExactly(2, 1, 1, 0);
        assertThat(draft.notes().get(0).blocks()).hasSize(2);
    }

    @Test
    void numberedParagraphsUnderNotesAreEndnotes() {
        Manuscript draft = Manuscripts.markdown(
                "Five km² of it.<sup>1</sup> More.²\n\n## Notes\n\n1. Ito, *Rivers*, 4.\n2. Ibid.\n");

        assertThat(draft.blocks().get(0).text()).isEqualTo("Five km² of it.\uFFFC More.\uFFFC");
        assertThat(draft.notes())
                .extracting(note -> note.blocks().get(0).text())
                .containsExactly("Ito, Rivers, 4.", "Ibid.");
    }

    @Test
    void htmlHoldsProse() {
        Manuscript draft = Manuscripts.markdown(
                "<h2>Data</h2>\n<table><tr><td>Ito (2020)</td><td>a <title> b</td></tr></table>\n<ol><li>One</li></ol>");

        assertThat(draft.blocks())
                .extracting(block -> block.kind() + " " + block.label() + block.text())
                .containsExactly("HEADING Data", "TABLE_CELL Ito (2020)", "TABLE_CELL a <title> b", "LIST_ITEM 1.One");
    }

    @Test
    void aSectionIsTheHeadingsAbove() {
        List<Block> blocks =
                Manuscripts.markdown("# A\n## B\n## C\nText.\n---\n").blocks();

        assertThat(blocks.get(3).kind()).isEqualTo(Block.Kind.PARAGRAPH);
        assertThat(blocks.get(3).section().path()).containsExactly("A", "C");
    }

    @Test
    void frontMatterNamesTitleAuthorsAndLibraries() {
        String draft =
                "\uFEFF---\ntitle: Rivers: a study\nauthor:\n- name: Kei Ito\n  affiliation:\n  - name: A School\n- Bo Lin\nbibliography: [a.bib, \"b.json\"]\n---\nText.";

        assertThat(Manuscripts.markdown(draft).frontMatter())
                .isEqualTo(
                        new FrontMatter("Rivers: a study", List.of("Kei Ito", "Bo Lin"), List.of("a.bib", "b.json")));
        assertThat(texts("---\n\nOnly a rule.\n")).containsExactly("Only a rule.");
    }
}

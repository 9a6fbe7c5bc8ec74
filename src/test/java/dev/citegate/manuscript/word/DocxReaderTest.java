package dev.citegate.manuscript.word;

import static dev.citegate.manuscript.word.WordFile.call;
import static dev.citegate.manuscript.word.WordFile.field;
import static dev.citegate.manuscript.word.WordFile.fieldMark;
import static dev.citegate.manuscript.word.WordFile.fieldStart;
import static dev.citegate.manuscript.word.WordFile.heading;
import static dev.citegate.manuscript.word.WordFile.note;
import static dev.citegate.manuscript.word.WordFile.p;
import static dev.citegate.manuscript.word.WordFile.r;
import static dev.citegate.manuscript.word.WordFile.row;
import static dev.citegate.manuscript.word.WordFile.table;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.citegate.Drafts;
import dev.citegate.manuscript.Layout;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.manuscript.formats.Manuscripts;
import dev.citegate.text.Edit;
import dev.citegate.text.InputException;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class DocxReaderTest {
    private static final String LEVEL = "<w:lvl w:ilvl='0'><w:start w:val='2'/><w:lvlText w:val='[%1]'/></w:lvl>";

    static String item(int list, String runs) {
        return p("<w:numPr><w:ilvl w:val='0'/><w:numId w:val='" + list + "'/></w:numPr>", runs);
    }

    static String list(int id, int definition, String override) {
        return "<w:num w:numId='" + id + "'><w:abstractNumId w:val='" + definition + "'/>" + override + "</w:num>";
    }

    @Test
    void formattingNotesLinksAndTablesAreReadAndHaveTheirPlaces() {
        Manuscript draft = WordFile.of(
                        p("<w:pStyle w:val='Heading2'/>", r("Results")),
                        p(
                                "",
                                r("2 * 3 in "),
                                r("<w:i/>", "Riv"),
                                r("<w:i/>", "ers "),
                                "<w:hyperlink r:id='a'>" + r("here") + "</w:hyperlink>",
                                r("<w:vertAlign w:val='superscript'/>", "1,2"),
                                call("footnote", 7)),
                        table(row(p("a|b"), p("Lin (2021)"))))
                .relate("a", "hyperlink", "https://example.org/a")
                .part("footnotes", note("footnote", 7, r(" See Ito.")))
                .read();

        assertThat(draft.source()).isEqualTo("""
                ## Results

                2 \\* 3 in *Rivers* [here](<https://example.org/a>)<sup>1,2</sup>[^1]

                | a\\|b | Lin (2021) |
                |---|---|

                [^1]: See Ito.
                """);
        assertThat(draft.blocks())
                .extracting(block -> draft.place(block.span().start()))
                .containsExactly(
                        "paragraph 1 at “Results”",
                        "paragraph 2 under “Results”, at “2 * 3 in Rivers here1,2”",
                        "table 1, row 1 under “Results”, at “a|b”",
                        "table 1, row 1 under “Results”, at “Lin (2021)”",
                        "footnote 1 under “Results”, at “See Ito.”");
    }

    @Test
    void aPlaceQuotesWholeWordsAndNoListNumber() {
        Manuscript draft = WordFile.of(
                        item(1, r("Marshes rise with the tide, as long as enough sediment settles on them (Ito).")))
                .part("numbering", "<w:abstractNum w:abstractNumId='0'>" + LEVEL + "</w:abstractNum>" + list(1, 0, ""))
                .read();

        assertThat(draft.place(0)).endsWith("at “Marshes rise with the tide, as long as”");
        assertThat(draft.place(draft.source().indexOf("Ito"))).endsWith("at “settles on them (Ito).”");
    }

    @Test
    void fieldsShowTheirResultsAndChangesCountAsAccepted() {
        Manuscript draft = WordFile.of(p(
                        "",
                        r("Rivers "),
                        "<w:del><w:r><w:delText>fall </w:delText></w:r></w:del>",
                        "<w:ins>" + r("rise ") + "</w:ins>",
                        field("ADDIN ZOTERO_ITEM CSL_CITATION {", r("(Ito, 2020)")),
                        fieldStart("ADDIN CitaviPlaceholder{}"),
                        "<w:r><w:instrText>(Lin, 2019)</w:instrText></w:r>",
                        fieldMark("end")))
                .read();

        assertThat(draft.source()).isEqualTo("Rivers rise (Ito, 2020)(Lin, 2019)\n");
        assertThat(draft.locks())
                .extracting(lock -> lock.span().of(draft.source()))
                .containsExactly("(Ito, 2020)", "(Lin, 2019)");
    }

    @Test
    void listsOfOneDefinitionCountOnFromARestartAndAListStyleIsFollowed() {
        String restart = "<w:lvlOverride w:ilvl='0'><w:startOverride w:val='7'/></w:lvlOverride>";
        Manuscript draft = WordFile.of(
                        item(1, r("a")), item(2, r("b")), item(1, r("c")), item(2, r("d")), item(3, r("e")))
                .part(
                        "numbering",
                        "<w:abstractNum w:abstractNumId='0'>" + LEVEL + "</w:abstractNum>"
                                + "<w:abstractNum w:abstractNumId='1'><w:numStyleLink w:val='Sources'/></w:abstractNum>"
                                + list(1, 0, "") + list(2, 0, restart) + list(3, 1, ""))
                .part(
                        "styles",
                        "<w:style w:styleId='Sources'><w:pPr><w:numPr><w:numId w:val='1'/></w:numPr></w:pPr></w:style>")
                .read();

        assertThat(draft.source()).isEqualToNormalizingWhitespace("[2] a [7] b [8] c [9] d [10] e");
    }

    @Test
    void theSymbolFontIsReadAndPicturesOfOtherFontsAreNot() {
        String symbol = "<w:r><w:sym w:font='%s' w:char='%s'/></w:r>";

        assertThat(WordFile.of(p(
                                "",
                                r("IL-1"),
                                symbol.formatted("Symbol", "F062"),
                                symbol.formatted("Wingdings", "F0FC"),
                                symbol.formatted("Symbol", "F0B1")))
                        .read()
                        .source())
                .isEqualTo("IL-1β±\n");
    }

    @Test
    void anEmbeddedDocumentIsNamedAsNotChecked() {
        byte[] file = WordFile.of(heading("Tides"), "<w:altChunk r:id='c'/>").bytes();

        assertThat(Drafts.heldTo("apa").check("paper.docx", file).unchecked())
                .anyMatch(line -> line.startsWith("1 document embedded in this one"));
    }

    @Test
    void indentAndSpacingAreInheritedAndSurviveAnEdit() {
        Manuscript draft = WordFile.of(p("Plain."), p("<w:pStyle w:val='Entry'/>", r("Ito, K.")))
                .part(
                        "styles",
                        "<w:style w:styleId='Base'><w:pPr><w:spacing w:line='480'/></w:pPr></w:style>"
                                + "<w:style w:styleId='Entry'><w:basedOn w:val='Base'/><w:pPr><w:ind w:hanging='720'/></w:pPr></w:style>")
                .read();

        assertThat(Manuscripts.revise(draft, List.of(Edit.insert(0, "Far ")))
                        .layout()
                        .places())
                .containsExactly(
                        new Layout.Place(0, "paragraph 1", false, 1), new Layout.Place(12, "paragraph 2", true, 2));
    }

    @Test
    void figuresAreNeverUnpackedButTextHasItsLimit() {
        WordFile illustrated = WordFile.of(p("Tides.")).with("word/media/blank.emf", new byte[60 << 20]);
        WordFile endless =
                WordFile.of(p("Tides.")).relate("s", "styles", "big.xml").with("word/big.xml", new byte[51 << 20]);

        assertThat(illustrated.read().source()).isEqualTo("Tides.\n");
        assertThatThrownBy(endless::read).hasMessageStartingWith("paper.docx: too large");
    }

    @Test
    void aCorruptedFileIsReadOrRefusedButNeverCrashes() {
        byte[] whole = WordFile.of(p("Rivers rise (Ito, 2020).")).bytes();
        Random random = new Random(7);

        for (int attempt = 0; attempt < 300; attempt++) {
            byte[] corrupted = whole.clone();
            corrupted[random.nextInt(whole.length)] ^= (byte) (1 + random.nextInt(255));

            assertThat(catchThrowable(() -> assertThat(
                                    Manuscripts.read("a.docx", corrupted, UTF_8).source())
                            .startsWith("Rivers rise")))
                    .satisfiesAnyOf(
                            thrown -> assertThat(thrown).isNull(),
                            thrown -> assertThat(thrown).isInstanceOf(InputException.class));
        }
    }

    @Test
    void unreadableFilesSayWhy() {
        assertThatThrownBy(WordFile.of(p(" "))::read).hasMessage("paper.docx: the document holds no text");
        assertThatThrownBy(() -> Manuscripts.read("a.docx", HexFormat.of().parseHex("D0CF11E0A1B11AE1"), UTF_8))
                .hasMessageStartingWith("a.docx: encrypted");
        assertThatThrownBy(() -> Manuscripts.read("a.docx", "PK".getBytes(UTF_8), UTF_8))
                .hasMessageStartingWith("a.docx: damaged");
    }
}

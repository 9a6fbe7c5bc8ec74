package dev.citegate.manuscript.word;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.citegate.manuscript.Layout;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.manuscript.formats.Manuscripts;
import dev.citegate.text.Edit;
import dev.citegate.text.InputException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.apache.poi.xwpf.usermodel.VerticalAlign;
import org.apache.poi.xwpf.usermodel.XWPFAbstractNum;
import org.apache.poi.xwpf.usermodel.XWPFDocument;
import org.apache.poi.xwpf.usermodel.XWPFFootnote;
import org.apache.poi.xwpf.usermodel.XWPFNumbering;
import org.apache.poi.xwpf.usermodel.XWPFParagraph;
import org.apache.poi.xwpf.usermodel.XWPFRun;
import org.apache.poi.xwpf.usermodel.XWPFStyle;
import org.apache.poi.xwpf.usermodel.XWPFTable;
import org.junit.jupiter.api.Test;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTAbstractNum;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTLvl;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTP;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTStyle;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.STFldCharType;

class DocxReaderTest {
    private final XWPFDocument document = new XWPFDocument();

    private Manuscript read() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        document.write(bytes);
        return Manuscripts.read("paper.docx", bytes.toByteArray(), UTF_8);
    }

    private XWPFParagraph paragraph(String text) {
        XWPFParagraph paragraph = document.createParagraph();
        run(paragraph, text);
        return paragraph;
    }

    private static XWPFRun run(XWPFParagraph paragraph, String text) {
        XWPFRun run = paragraph.createRun();
        run.setText(text);
        return run;
    }

    @Test
    void formattingNotesLinksAndTablesBecomeMarkdown() throws IOException {
        paragraph("Results").setStyle("Heading2");
        XWPFParagraph text = paragraph("2 * 3 in ");
        run(text, "Riv").setItalic(true);
        run(text, "ers ").setItalic(true);
        text.createHyperlinkRun("https://example.org/a").setText("here");
        run(text, "1,2").setSubscript(VerticalAlign.SUPERSCRIPT);
        XWPFFootnote note = document.createFootnote();
        run(note.createParagraph(), " See Ito.");
        text.addFootnoteReference(note);
        XWPFTable table = document.createTable(1, 2);
        table.getRow(0).getCell(0).setText("a|b");
        table.getRow(0).getCell(1).setText("Lin (2021)");

        Manuscript draft = read();

        assertThat(draft.source()).isEqualTo("""
                ## Results

                2 \\* 3 in *Rivers* [here](<https://example.org/a>)<sup>1,2</sup>[^1]

                | a\\|b | Lin (2021) |
                |---|---|

                [^1]: See Ito.
                """);
        assertThat(draft.blocks())
                .extracting(block -> draft.layout()
                        .placeOf(block.span().start())
                        .orElseThrow()
                        .name())
                .containsExactly("paragraph 1", "paragraph 2", "table 1, row 1", "table 1, row 1", "footnote 1");
    }

    @Test
    void fieldsShowTheirResultsAndChangesCountAsAccepted() throws IOException {
        CTP text = paragraph("Rivers ").getCTP();
        text.addNewDel().addNewR().addNewDelText().setStringValue("fall ");
        text.addNewIns().addNewR().addNewT().setStringValue("rise ");
        text.addNewR().addNewFldChar().setFldCharType(STFldCharType.BEGIN);
        text.addNewR().addNewInstrText().setStringValue("ADDIN ZOTERO_ITEM CSL_CITATION {}");
        text.addNewR().addNewFldChar().setFldCharType(STFldCharType.SEPARATE);
        text.addNewR().addNewT().setStringValue("(Ito, 2020)");
        text.addNewR().addNewFldChar().setFldCharType(STFldCharType.END);

        assertThat(read().source()).isEqualTo("Rivers rise (Ito, 2020)\n");
    }

    @Test
    void automaticNumbersArePrinted() throws IOException {
        CTAbstractNum definition = CTAbstractNum.Factory.newInstance();
        definition.setAbstractNumId(BigInteger.ONE);
        CTLvl level = definition.addNewLvl();
        level.setIlvl(BigInteger.ZERO);
        level.addNewStart().setVal(BigInteger.TWO);
        level.addNewLvlText().setVal("[%1]");
        XWPFNumbering numbering = document.createNumbering();
        BigInteger list = numbering.addNum(numbering.addAbstractNum(new XWPFAbstractNum(definition)));
        paragraph("K. Ito").setNumID(list);
        paragraph("B. Lin").setNumID(list);

        assertThat(read().source()).isEqualTo("[2] K. Ito\n\n[3] B. Lin\n");
    }

    @Test
    void indentAndSpacingAreInheritedAndSurviveAnEdit() throws IOException {
        CTStyle base = CTStyle.Factory.newInstance();
        base.setStyleId("Base");
        base.addNewPPr().addNewSpacing().setLine(480);
        CTStyle entry = CTStyle.Factory.newInstance();
        entry.setStyleId("Entry");
        entry.addNewBasedOn().setVal("Base");
        entry.addNewPPr().addNewInd().setHanging(720);
        document.createStyles().addStyle(new XWPFStyle(base));
        document.getStyles().addStyle(new XWPFStyle(entry));
        paragraph("Plain.");
        paragraph("Ito, K.").setStyle("Entry");

        Manuscript draft = read();

        assertThat(Manuscripts.revise(draft, List.of(Edit.insert(0, "Far ")))
                        .layout()
                        .places())
                .containsExactly(
                        new Layout.Place(0, "paragraph 1", false, 1), new Layout.Place(12, "paragraph 2", true, 2));
    }

    @Test
    void aCorruptedFileIsReadOrRefusedButNeverCrashes() throws IOException {
        paragraph("Rivers rise (Ito, 2020).");
        ByteArrayOutputStream saved = new ByteArrayOutputStream();
        document.write(saved);
        byte[] whole = saved.toByteArray();
        Random random = new Random(7);
        for (int attempt = 0; attempt < 25; attempt++) {
            byte[] corrupted = whole.clone();
            corrupted[random.nextInt(whole.length)] ^= (byte) (1 + random.nextInt(255));

            assertThat(catchThrowable(() -> Manuscripts.read("a.docx", corrupted, UTF_8)))
                    .satisfiesAnyOf(
                            thrown -> assertThat(thrown).isNull(),
                            thrown -> assertThat(thrown).isInstanceOf(InputException.class));
        }
    }

    @Test
    void unreadableFilesSayWhy() throws IOException {
        ByteArrayOutputStream encrypted = new ByteArrayOutputStream();
        try (POIFSFileSystem container = new POIFSFileSystem()) {
            container.writeFilesystem(encrypted);
        }

        assertThatThrownBy(this::read).hasMessage("paper.docx: the document holds no text");
        assertThatThrownBy(() -> Manuscripts.read("a.docx", encrypted.toByteArray(), UTF_8))
                .hasMessageStartingWith("a.docx: encrypted");
        assertThatThrownBy(() -> Manuscripts.read("a.docx", "PK".getBytes(UTF_8), UTF_8))
                .hasMessageStartingWith("a.docx: damaged");
    }
}

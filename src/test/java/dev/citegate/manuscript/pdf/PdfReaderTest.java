package dev.citegate.manuscript.pdf;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.manuscript.formats.Manuscripts;
import dev.citegate.text.InputException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Random;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.apache.pdfbox.pdmodel.encryption.StandardProtectionPolicy;
import org.apache.pdfbox.pdmodel.font.PDType1Font;
import org.apache.pdfbox.pdmodel.font.Standard14Fonts.FontName;
import org.junit.jupiter.api.Test;

class PdfReaderTest {
    private final PDDocument document = new PDDocument();

    /** Draws lines of fixed width: "|" starts the right column, "*" switches italics and "^" superscript. */
    private void page(String text) throws IOException {
        PDPage page = new PDPage();
        document.addPage(page);
        try (PDPageContentStream stream = new PDPageContentStream(document, page)) {
            PdfFonts.withoutSystemFonts(() -> {
                int y = 750;
                for (String line : text.lines().toList()) {
                    String[] columns = line.split("\\|");
                    for (int column = 0; column < columns.length; column++) {
                        draw(stream, columns[column].stripTrailing(), 50 + 260 * column, y);
                    }
                    y -= 12;
                }
                return page;
            });
        }
    }

    private static void draw(PDPageContentStream stream, String line, int x, int y) throws IOException {
        stream.beginText();
        stream.newLineAtOffset(x, y);
        boolean italic = false;
        boolean raised = false;
        for (String piece : line.split("(?=[*^])")) {
            italic ^= piece.startsWith("*");
            raised ^= piece.startsWith("^");
            stream.setFont(new PDType1Font(italic ? FontName.COURIER_OBLIQUE : FontName.COURIER), raised ? 6 : 10);
            stream.setTextRise(raised ? 4 : 0);
            stream.showText(piece.replaceFirst("^[*^]", ""));
        }
        stream.endText();
    }

    private byte[] bytes() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        document.save(bytes);
        return bytes.toByteArray();
    }

    private Manuscript read() throws IOException {
        return Manuscripts.read("paper.pdf", bytes(), UTF_8);
    }

    @Test
    void entriesHangAndRunOnAcrossPagesPastTheRunningHead() throws IOException {
        page("""
                River Studies 12 (2024)


                Rivers rise in spring,^3,4^ and the measure-
                ments of their depth are in good order.

                References
                Ito, K. (2020). A long title that goes on.
                    *River Studies*, 3, 1-9. https://doi.org/
                    10.5555/river.3
                Lin, B. (2021). Another title, and it goes


                                    1
                """);
        page("""
                River Studies 12 (2024)


                    over the page. Delta Press of Rivers.
                Park, C. (2022). Short. Delta Press.


                                    2
                """);

        Manuscript draft = read();

        assertThat(draft.source()).isEqualTo("""
                Rivers rise in spring,<sup>3,4</sup> and the measurements of their depth are in good order.

                # References

                Ito, K. (2020). A long title that goes on. *River Studies*, 3, 1-9. https://doi.org/10.5555/river.3

                Lin, B. (2021). Another title, and it goes over the page. Delta Press of Rivers.

                Park, C. (2022). Short. Delta Press.
                """);
        assertThat(draft.place(draft.source().indexOf("it goes over"))).isEqualTo("page 1");
        assertThat(draft.place(draft.source().indexOf("over the page"))).isEqualTo("page 2");
        assertThat(PdfPages.of("paper.pdf", bytes()).get(1))
                .startsWith("over the page.")
                .endsWith("Short. Delta Press.");
    }

    @Test
    void columnsAreReadOneAfterTheOtherEvenIfDrawnAcross() throws IOException {
        page("""
                The first column opens the text and|2020), so that a citation is whole
                goes on for a number of lines, with|again although the gutter parts it
                nothing of note in them, until this|and the lines of the two columns
                one, where a word such as a well-|were drawn by turns, from the left
                known compound keeps its hyphen and|to the right, as some programs do
                a citation starts to be given (Ito,|when they write a page to a file.
                """);

        assertThat(read().blocks())
                .singleElement()
                .extracting(Block::text)
                .asString()
                .contains("a well-known compound", "given (Ito, 2020), so that");
    }

    @Test
    void footnotesLeaveTheTextAndAreCalled() throws IOException {
        page("Rivers rise.^1^ The sentence after it goes\n\n^1^ Kei Ito, *Rivers* (Delta, 2020), 4.\n");
        page("on over the page, as sentences often do.\n");

        assertThat(read().source()).isEqualTo("""
                Rivers rise.[^1] The sentence after it goes on over the page, as sentences often do.

                [^1]: Kei Ito, *Rivers* (Delta, 2020), 4.
                """);
    }

    @Test
    void aCorruptedFileIsReadOrRefusedButNeverCrashes() throws IOException {
        page("Rivers rise in spring (Ito, 2020), and fall again.");
        byte[] whole = bytes();
        Random random = new Random(7);
        for (int attempt = 0; attempt < 25; attempt++) {
            byte[] corrupted = whole.clone();
            corrupted[random.nextInt(whole.length)] ^= (byte) (1 + random.nextInt(255));

            assertThat(catchThrowable(() -> Manuscripts.read("a.pdf", corrupted, UTF_8)))
                    .satisfiesAnyOf(
                            thrown -> assertThat(thrown).isNull(),
                            thrown -> assertThat(thrown).isInstanceOf(InputException.class));
        }
    }

    @Test
    void unreadableFilesSayWhy() throws IOException {
        page("");
        assertThatThrownBy(this::read).hasMessageContaining("scanned");
        document.protect(new StandardProtectionPolicy("owner", "reader", new AccessPermission()));
        assertThatThrownBy(this::read).hasMessageStartingWith("paper.pdf: encrypted");
        assertThatThrownBy(() -> Manuscripts.read("a.pdf", "%PDF-1.4 cut".getBytes(UTF_8), UTF_8))
                .hasMessageStartingWith("a.pdf: damaged");
    }
}

package dev.citegate.manuscript.pdf;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.manuscript.formats.Manuscripts;
import dev.citegate.text.InputException;
import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.apache.pdfbox.pdmodel.encryption.StandardProtectionPolicy;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PdfReaderTest {
    private final DrawnPdf pdf = new DrawnPdf();

    private Manuscript read() throws IOException {
        return Manuscripts.read("paper.pdf", pdf.bytes(), UTF_8);
    }

    @Test
    void entriesHangAndRunOnAcrossPagesPastTheRunningHead() throws IOException {
        pdf.page("""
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
        pdf.page("""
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
        assertThat(PdfPages.of("paper.pdf", pdf.bytes()).get(1))
                .startsWith("over the page.")
                .endsWith("Short. Delta Press.");
    }

    @Test
    void columnsAreReadOneAfterTheOtherEvenIfDrawnAcross() throws IOException {
        pdf.page("""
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
        pdf.page("Rivers rise.^1^ The sentence after it goes\n\n^1^ Kei Ito, *Rivers* (Delta, 2020), 4.\n");
        pdf.page("on over the page, as sentences often do.\n");

        assertThat(read().source()).isEqualTo("""
                Rivers rise.[^1] The sentence after it goes on over the page, as sentences often do.

                [^1]: Kei Ito, *Rivers* (Delta, 2020), 4.
                """);
    }

    @Test
    void aCorruptedFileIsReadOrRefusedButNeverCrashes() throws IOException {
        pdf.page("Rivers rise in spring (Ito, 2020), and fall again.");
        byte[] whole = pdf.bytes();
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
    void aFileThatWasCutOffIsRefusedAndOneThatWasPaddedIsRead() throws IOException {
        pdf.page("Rivers rise in spring (Ito, 2020), and fall again.");
        byte[] whole = pdf.bytes();

        assertThatThrownBy(() -> Manuscripts.read("a.pdf", Arrays.copyOf(whole, whole.length - 40), UTF_8))
                .hasMessageStartingWith("a.pdf: damaged");
        assertThat(Manuscripts.read("a.pdf", Arrays.copyOf(whole, whole.length + 4000), UTF_8)
                        .source())
                .startsWith("Rivers rise");
    }

    @Test
    void aSentenceIsWholeAgainAfterATable() throws IOException {
        pdf.page("""
                Rivers rise in spring and fall again in the
                autumn, as has long been known (Ito and Park,

                Table 1. Depths
                North       12       31
                South       14       28

                2020), and they freeze in the hardest winters
                that the valley has.
                """);

        assertThat(read().source()).contains("(Ito and Park, 2020), and they freeze", "| South | 14 | 28 |");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            (Rivers rise in spring [1) Tj /Sign 10 Tf (e) Tj /Text 10 Tf (3].) Tj                       | [1–3]
            (Rivers rise in Lin) Tj /Span <</ActualText <FEFF00AD>>> BDC (-) Tj EMC (colnshire now.) ' | Lincolnshire
            (Rivers rise, see S09) Tj /Span <</ActualText (-)>> BDC (--) Tj EMC (83 for more.) Tj       | S09-83
            """)
    void glyphsReadAsTheyArePrinted(String operators, String printed) throws IOException {
        pdf.page(operators, "ABCDEF+AdvPS44A44B");

        assertThat(read().blocks().get(0).text()).contains(printed);
    }

    @Test
    void unreadableFilesSayWhy() throws IOException {
        pdf.page("");
        assertThatThrownBy(this::read).hasMessageContaining("scanned");
        pdf.document.protect(new StandardProtectionPolicy("owner", "reader", new AccessPermission()));
        assertThatThrownBy(this::read).hasMessageStartingWith("paper.pdf: encrypted");
        assertThatThrownBy(() -> Manuscripts.read("a.pdf", "%PDF-1.4 cut".getBytes(UTF_8), UTF_8))
                .hasMessageStartingWith("a.pdf: damaged");
    }
}

package dev.citegate.catalog.library;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.catalog.CatalogRecord;
import dev.citegate.work.Name;
import dev.citegate.work.Work;
import dev.citegate.work.WorkDate;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.font.PDType1Font;
import org.apache.pdfbox.pdmodel.font.Standard14Fonts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SourceFolderTest {
    private static final Work NAPS = Work.builder()
            .authors(List.of(Name.person("Ito", "K.")))
            .issued(WorkDate.of(2020))
            .title("Naps and recall")
            .doi("10.5555/naps")
            .build();

    private final List<String> progress = new ArrayList<>();

    @TempDir
    Path folder;

    @Test
    void aPdfIsKnownByItsFirstPageAndKeepsItsPages() throws IOException {
        pdf(
                "download.pdf",
                "Naps and Recall. Kei Ito. Sleep Notes 2020, doi:10.5555/naps. We asked whether naps help.",
                "Recall rose by a fifth after a short nap in the afternoon.");

        assertThat(open().recordOf(NAPS).map(CatalogRecord::work)).contains(NAPS);
        assertThat(open().textsOf(NAPS).get(0).pages())
                .hasSize(2)
                .last()
                .asString()
                .contains("rose by a fifth");
    }

    @Test
    void aFileNameGivesTheTextButProvesNothing() throws IOException {
        Files.writeString(folder.resolve("Ito 2020.md"), "Recall rose.");
        Files.writeString(folder.resolve("Ito - 2020 - Soil under orchards.md"), "Worms thrive.");

        assertThat(open().textsOf(NAPS)).extracting(SourceText::name).containsExactly("Ito 2020.md");
        assertThat(open().recordOf(NAPS)).isEmpty();
    }

    @Test
    void aFileThatOnlyCitesTheWorkIsNotTheWork() throws IOException {
        Files.writeString(
                folder.resolve("review.txt"), "A review of rest. ".repeat(200) + "Ito (2020). Naps and recall.");

        assertThat(open().recordOf(NAPS)).isEmpty();
    }

    @Test
    void aDamagedFileIsSkippedByName() throws IOException {
        Files.writeString(folder.resolve("broken.pdf"), "not a PDF");

        assertThat(open().textsOf(NAPS)).isEmpty();
        assertThat(progress).singleElement().asString().contains("broken.pdf");
    }

    private SourceFolder open() {
        return SourceFolder.EMPTY.listing(folder, file -> true, progress::add);
    }

    private void pdf(String name, String... pages) throws IOException {
        try (PDDocument document = new PDDocument()) {
            for (String text : pages) {
                PDPage page = new PDPage();
                document.addPage(page);
                try (PDPageContentStream content = new PDPageContentStream(document, page)) {
                    content.beginText();
                    content.setFont(new PDType1Font(Standard14Fonts.FontName.HELVETICA), 10);
                    content.newLineAtOffset(50, 500);
                    content.showText(text);
                    content.endText();
                }
            }
            document.save(folder.resolve(name).toFile());
        }
    }
}

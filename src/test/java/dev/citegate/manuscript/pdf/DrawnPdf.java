package dev.citegate.manuscript.pdf;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.common.PDStream;
import org.apache.pdfbox.pdmodel.font.PDType1Font;
import org.apache.pdfbox.pdmodel.font.Standard14Fonts.FontName;

/** A PDF that a test draws page by page. */
final class DrawnPdf {
    final PDDocument document = new PDDocument();

    /** Draws lines of fixed width: "|" starts the right column, "*" switches italics and "^" superscript. */
    void page(String text) throws IOException {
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

    /** Draws a frame of text on the last page, after what is there. */
    void frame(int x, int y, String text) throws IOException {
        PDPage page = document.getPage(document.getNumberOfPages() - 1);
        try (PDPageContentStream stream =
                new PDPageContentStream(document, page, PDPageContentStream.AppendMode.APPEND, false)) {
            PdfFonts.withoutSystemFonts(() -> {
                List<String> lines = text.lines().toList();
                for (int line = 0; line < lines.size(); line++) {
                    draw(stream, lines.get(line), x, y - 12 * line);
                }
                return page;
            });
        }
    }

    /** Draws a page from the operators of a text object. {@code /Text} is a font, and {@code /Sign} one of the given name. */
    void page(String operators, String signFont) throws IOException {
        PDPage page = new PDPage();
        document.addPage(page);
        COSDictionary fonts = new COSDictionary();
        fonts.setItem("Text", font("Courier"));
        fonts.setItem("Sign", font(signFont));
        page.setResources(new PDResources());
        page.getResources().getCOSObject().setItem(COSName.FONT, fonts);
        String content = "BT /Text 10 Tf 12 TL 50 700 Td " + operators + " ET";
        page.setContents(new PDStream(document, new ByteArrayInputStream(content.getBytes(StandardCharsets.US_ASCII))));
    }

    private static COSDictionary font(String name) {
        COSDictionary font = new COSDictionary();
        font.setItem(COSName.TYPE, COSName.FONT);
        font.setItem(COSName.SUBTYPE, COSName.TYPE1);
        font.setItem(COSName.ENCODING, COSName.WIN_ANSI_ENCODING);
        font.setName(COSName.BASE_FONT, name);
        return font;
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

    byte[] bytes() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        document.save(bytes);
        return bytes.toByteArray();
    }
}

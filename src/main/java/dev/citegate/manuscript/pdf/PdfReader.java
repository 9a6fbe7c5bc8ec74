package dev.citegate.manuscript.pdf;

import dev.citegate.manuscript.markdown.Extract;
import dev.citegate.manuscript.markdown.TextRun;
import dev.citegate.text.InputException;
import java.io.IOException;
import java.util.List;
import java.util.TreeSet;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;

/** Turns a PDF into Markdown. */
public final class PdfReader {
    private static final int MAX_PAGES = 2000;
    /** A scan has no text, or a stamp or page number at most. */
    private static final int FEWEST_LETTERS_PER_PAGE = 10;

    private PdfReader() {}

    public static Extract read(String name, byte[] bytes) {
        PdfFootnotes text = new PdfFootnotes(pages(name, bytes));
        PdfJoiner joiner = new PdfJoiner(text.body());
        List<PdfParagraphs.Paragraph> paragraphs = PdfParagraphs.of(text.body());
        TreeSet<Integer> headingSizes = new TreeSet<>();
        paragraphs.stream()
                .filter(paragraph -> paragraph.kind() == PdfParagraphs.Kind.HEADING)
                .forEach(heading -> headingSizes.add(size(heading)));
        Extract extract = new Extract();
        for (PdfParagraphs.Paragraph paragraph : paragraphs) {
            List<TextRun> runs = joiner.join(paragraph.lines(), paragraph.kind() == PdfParagraphs.Kind.ENTRIES);
            if (paragraph.kind() == PdfParagraphs.Kind.HEADING) {
                extract.heading(headingSizes.tailSet(size(paragraph)).size(), runs);
            } else {
                extract.paragraph("", runs);
            }
        }
        for (int note = 0; note < text.notes().size(); note++) {
            extract.paragraph(
                    "[^" + (note + 1) + "]: ", joiner.join(text.notes().get(note), false));
        }
        return extract;
    }

    /** The lines of each page in reading order, without running heads. */
    static List<List<PdfLine>> pages(String name, byte[] bytes) {
        List<List<PdfLine>> pages = PdfFurniture.remove(load(name, bytes)).stream()
                .map(PdfColumns::inReadingOrder)
                .toList();
        long letters = pages.stream()
                .flatMap(List::stream)
                .flatMapToInt(line -> line.text().chars())
                .filter(Character::isLetter)
                .count();
        if (letters <= (long) FEWEST_LETTERS_PER_PAGE * pages.size()) {
            throw new InputException(name + ": no text to read; a scanned PDF needs text recognition (OCR) first");
        }
        return pages;
    }

    private static List<List<PdfLine>> load(String name, byte[] bytes) {
        try (PDDocument document = Loader.loadPDF(bytes)) {
            if (document.getNumberOfPages() > MAX_PAGES) {
                throw new InputException(name + ": longer than the limit of " + MAX_PAGES + " pages");
            }
            return PdfFonts.withoutSystemFonts(() -> PdfGlyphs.read(document));
        } catch (InvalidPasswordException e) {
            throw new InputException(name + ": encrypted; save a copy without a password", e);
        } catch (InputException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            throw new InputException(name + ": damaged, or not a PDF", e);
        }
    }

    private static int size(PdfParagraphs.Paragraph heading) {
        return Math.round(heading.lines().get(0).size());
    }
}

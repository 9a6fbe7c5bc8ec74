package dev.citegate.manuscript.pdf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.citegate.manuscript.Headings;
import dev.citegate.manuscript.transcript.TextRun;
import dev.citegate.manuscript.transcript.Transcript;
import dev.citegate.text.InputException;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;

/** Turns a PDF into Markdown. */
public final class PdfReader {
    private static final int MAX_PAGES = 2000;
    /** A scan has no text, or a stamp or page number at most. */
    private static final int FEWEST_LETTERS_PER_PAGE = 10;

    /** In bytes. Downloads and mail gateways pad a file after its end mark. */
    private static final int TAIL = 64 * 1024;

    /** @param pages the lines of each in reading order, without running heads and line numbers */
    record Content(List<List<PdfLine>> pages, PdfLinks links) {}

    private PdfReader() {}

    public static Transcript read(String name, byte[] bytes) {
        Content content = load(name, bytes);
        PdfFootnotes text = new PdfFootnotes(content.pages);
        PdfJoiner joiner = new PdfJoiner(text.body());
        List<PdfParagraph> paragraphs = PdfParagraphs.of(text.body(), content.links);
        TreeSet<Integer> headingSizes = new TreeSet<>();
        paragraphs.stream()
                .filter(paragraph -> paragraph.kind() == PdfParagraph.Kind.HEADING)
                .forEach(heading -> headingSizes.add(size(heading)));
        Transcript transcript = new Transcript();
        for (PdfParagraph paragraph : paragraphs) {
            List<TextRun> runs = joiner.join(paragraph.lines(), paragraph.doubtful());
            if (paragraph.kind() == PdfParagraph.Kind.HEADING) {
                transcript.heading(headingSizes.tailSet(size(paragraph)).size(), runs);
            } else if (paragraph.kind() == PdfParagraph.Kind.LIST_HEADING) {
                // No later heading may be deeper, or its text would pass for a part of the list.
                transcript.heading(Math.max(1, headingSizes.size()), unspaced(runs));
            } else if (paragraph.kind() == PdfParagraph.Kind.TABLE) {
                table(transcript, paragraph.lines());
            } else {
                transcript.paragraph(runs);
            }
        }
        for (int note = 0; note < text.notes().size(); note++) {
            transcript.note(String.valueOf(note + 1), joiner.join(text.notes().get(note), Set.of()));
        }
        List<String> blank = IntStream.range(0, content.pages.size())
                .filter(page -> content.pages.get(page).isEmpty())
                .mapToObj(page -> Integer.toString(page + 1))
                .toList();
        if (!blank.isEmpty()) {
            transcript.unread("Pages without text, which may be images: " + String.join(", ", blank) + ".");
        }
        return transcript;
    }

    private static void table(Transcript transcript, List<PdfLine> lines) {
        List<List<List<TextRun>>> rows = lines.stream()
                .map(line -> line.cells().stream().map(PdfLine::runs).toList())
                .toList();
        int columns = rows.stream().mapToInt(List::size).max().orElse(0);
        for (int row = 0; row < rows.size(); row++) {
            transcript.row(rows.get(row), columns, row == 0);
        }
        transcript.endTable();
    }

    private static List<TextRun> unspaced(List<TextRun> heading) {
        return Headings.topic(TextRun.text(heading)) == Headings.Topic.OTHER
                ? heading.stream()
                        .map(run -> run.with(run.text().replace(" ", "")))
                        .toList()
                : heading;
    }

    static Content load(String name, byte[] bytes) {
        Content drawn = open(name, bytes);
        List<List<PdfLine>> pages = PdfRunningHeads.remove(PdfLineNumbers.remove(drawn.pages)).stream()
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
        return new Content(pages, drawn.links);
    }

    /** PDFBox reads what it can of a file that was cut off, and the reference list is what is lost first. */
    private static boolean isCutOff(byte[] bytes) {
        String tail = new String(bytes, Math.max(0, bytes.length - TAIL), Math.min(bytes.length, TAIL), ISO_8859_1);
        int end = tail.lastIndexOf("%%EOF");
        return end < 0 || tail.indexOf(" obj", end) >= 0;
    }

    private static Content open(String name, byte[] bytes) {
        if (isCutOff(bytes)) {
            throw new InputException(name + ": damaged, or not a PDF; the end of the file is missing");
        }
        try (PDDocument document = Loader.loadPDF(bytes)) {
            if (document.getNumberOfPages() > MAX_PAGES) {
                throw new InputException(name + ": longer than the limit of " + MAX_PAGES + " pages");
            }
            return new Content(PdfFonts.withoutSystemFonts(() -> PdfGlyphs.read(document)), new PdfLinks(document));
        } catch (InvalidPasswordException e) {
            throw new InputException(name + ": encrypted; save a copy without a password", e);
        } catch (InputException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            throw new InputException(name + ": damaged, or not a PDF", e);
        }
    }

    private static int size(PdfParagraph heading) {
        return Math.round(heading.lines().get(0).size());
    }
}

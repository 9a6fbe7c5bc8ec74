package dev.citegate.manuscript.pdf;

import dev.citegate.manuscript.transcript.TextRun;
import java.util.List;
import java.util.Set;

/** The plain text of a PDF, for looking something up in a cited source. */
public final class PdfPages {
    private PdfPages() {}

    /**
     * One line of text for each page, without running heads and with broken words mended.
     *
     * @throws InputException if the file is scanned, encrypted, damaged or too long
     */
    public static List<String> of(String name, byte[] bytes) {
        List<List<PdfLine>> pages = PdfReader.load(name, bytes).pages();
        PdfJoiner joiner = new PdfJoiner(pages.stream().flatMap(List::stream).toList());
        return pages.stream()
                .map(page -> page.isEmpty() ? "" : TextRun.text(joiner.join(page, Set.of())))
                .toList();
    }
}

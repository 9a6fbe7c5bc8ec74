package dev.citegate.manuscript.pdf;

import java.util.List;

/** Lines that belong together. */
record PdfParagraph(Kind kind, List<PdfLine> lines) {
    enum Kind {
        HEADING,
        LIST_HEADING,
        TEXT,
        ENTRY,
        /** Part of a reference list that the page's geometry does not divide, so it may hold several entries. */
        ENTRIES
    }

    PdfLine first() {
        return lines.get(0);
    }

    PdfLine last() {
        return lines.get(lines.size() - 1);
    }
}

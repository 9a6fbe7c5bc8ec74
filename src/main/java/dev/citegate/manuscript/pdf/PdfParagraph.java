package dev.citegate.manuscript.pdf;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Lines that belong together.
 *
 * @param doubtful the lines of an entry at which, for all that the page shows, another may start
 */
record PdfParagraph(Kind kind, List<PdfLine> lines, Set<PdfLine> doubtful) {
    enum Kind {
        HEADING,
        LIST_HEADING,
        TEXT,
        TABLE,
        ENTRY
    }

    PdfParagraph(Kind kind, List<PdfLine> lines) {
        this(kind, lines, Set.of());
    }

    PdfLine first() {
        return lines.get(0);
    }

    PdfLine last() {
        return lines.get(lines.size() - 1);
    }

    String text() {
        return lines.stream().map(PdfLine::text).collect(Collectors.joining(" "));
    }

    PdfParagraph followedBy(PdfParagraph rest) {
        return new PdfParagraph(
                kind,
                Stream.concat(lines.stream(), rest.lines.stream()).toList(),
                Stream.concat(doubtful.stream(), rest.doubtful.stream()).collect(Collectors.toSet()));
    }
}

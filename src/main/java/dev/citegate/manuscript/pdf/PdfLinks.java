package dev.citegate.manuscript.pdf;

import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.interactive.action.PDActionGoTo;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotation;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationLink;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.destination.PDDestination;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.destination.PDNamedDestination;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.destination.PDPageXYZDestination;

/** The points that a PDF's own links lead to. In a reference list, each is the start of an entry. */
final class PdfLinks {
    /** In points: a destination may lie at the column's edge, or after a label. */
    private static final float SIDEWAYS = 40;

    private record Point(float left, float top) {}

    private final Map<Integer, Set<Point>> byPage = new HashMap<>();

    PdfLinks(PDDocument document) {
        Map<COSDictionary, Integer> numbers = new HashMap<>();
        document.getPages().forEach(page -> numbers.put(page.getCOSObject(), numbers.size() + 1));
        for (PDPage page : document.getPages()) {
            try {
                for (PDAnnotation annotation : page.getAnnotations()) {
                    destination(document, annotation).ifPresent(point -> add(point, numbers));
                }
            } catch (IOException ignored) {
                // Links only add evidence, so a page whose links are broken is read without them.
            }
        }
    }

    /** Whether a link leads to a line: the first one below the link's destination. */
    boolean leadsTo(List<PdfLine> lines, int at) {
        PdfLine line = lines.get(at);
        float highest = at > 0 && lines.get(at - 1).isAbove(line)
                ? lines.get(at - 1).baseline() - 1
                : line.baseline() - 3 * line.size();
        return byPage.getOrDefault(line.page(), Set.of()).stream()
                .anyMatch(point -> Math.abs(point.left - line.left()) < SIDEWAYS
                        && point.top >= highest
                        && point.top < line.baseline() - 1);
    }

    private static Optional<PDPageXYZDestination> destination(PDDocument document, PDAnnotation annotation)
            throws IOException {
        if (!(annotation instanceof PDAnnotationLink link)) {
            return Optional.empty();
        }
        PDDestination given = link.getAction() instanceof PDActionGoTo go ? go.getDestination() : link.getDestination();
        PDDestination found = given instanceof PDNamedDestination name
                ? document.getDocumentCatalog().findNamedDestinationPage(name)
                : given;
        return found instanceof PDPageXYZDestination point ? Optional.of(point) : Optional.empty();
    }

    private void add(PDPageXYZDestination point, Map<COSDictionary, Integer> numbers) {
        PDPage page = point.getPage();
        if (page != null) {
            PDRectangle box = page.getCropBox();
            byPage.computeIfAbsent(numbers.getOrDefault(page.getCOSObject(), 0), absent -> new HashSet<>())
                    .add(new Point(point.getLeft() - box.getLowerLeftX(), box.getUpperRightY() - point.getTop()));
        }
    }
}

package dev.citegate.manuscript.pdf;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.documentinterchange.logicalstructure.PDMarkedContentReference;
import org.apache.pdfbox.pdmodel.documentinterchange.logicalstructure.PDStructureElement;
import org.apache.pdfbox.pdmodel.documentinterchange.logicalstructure.PDStructureNode;
import org.apache.pdfbox.pdmodel.documentinterchange.logicalstructure.PDStructureTreeRoot;
import org.jspecify.annotations.Nullable;

/** The structure tree of a tagged PDF, which says what paragraph each piece of a page's content belongs to. */
final class PdfTags {
    static final int UNTAGGED = 0;

    /** Content that the file marks as no part of its text. */
    static final int ARTIFACT = -1;

    /** The standard structure types that lie within a paragraph or a list item. */
    private static final Set<String> INLINE = Set.of(
            "Span", "Quote", "Reference", "Code", "Link", "Annot", "Em", "Strong", "Sub", "Lbl", "LBody", "Formula");

    private record Content(COSDictionary page, int id) {}

    private record Visit(PDStructureNode node, @Nullable PDPage page, int element) {}

    private final Map<Content, Integer> elements = new HashMap<>();

    PdfTags(PDDocument document) {
        PDStructureTreeRoot root = document.getDocumentCatalog().getStructureTreeRoot();
        Deque<Visit> open = new ArrayDeque<>();
        if (root != null) {
            open.push(new Visit(root, null, UNTAGGED));
        }
        Map<String, Object> roles = root == null ? Map.of() : root.getRoleMap();
        Set<COSDictionary> seen = new HashSet<>();
        while (!open.isEmpty()) {
            Visit visit = open.pop();
            for (Object kid : visit.node.getKids()) {
                if (kid instanceof PDStructureElement child && seen.add(child.getCOSObject())) {
                    String type = Objects.toString(child.getStructureType(), "");
                    boolean inline = INLINE.contains(roles.getOrDefault(type, type));
                    open.push(new Visit(child, orElse(child.getPage(), visit), inline ? visit.element : seen.size()));
                } else if (kid instanceof PDMarkedContentReference reference) {
                    put(orElse(reference.getPage(), visit), reference.getMCID(), visit.element);
                } else if (kid instanceof Integer id) {
                    put(visit.page, id, visit.element);
                }
            }
        }
    }

    /** A number for the paragraph that holds the marked content with this identifier. */
    int elementOf(PDPage page, int id) {
        return elements.getOrDefault(new Content(page.getCOSObject(), id), UNTAGGED);
    }

    private static @Nullable PDPage orElse(@Nullable PDPage page, Visit parent) {
        return page == null ? parent.page : page;
    }

    private void put(@Nullable PDPage page, int id, int element) {
        if (page != null) {
            elements.put(new Content(page.getCOSObject(), id), element);
        }
    }
}

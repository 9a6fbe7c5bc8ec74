package dev.citegate.manuscript.word;

import dev.citegate.text.InputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.apache.poi.ooxml.util.DocumentHelper;
import org.apache.poi.openxml4j.exceptions.InvalidFormatException;
import org.apache.poi.openxml4j.opc.OPCPackage;
import org.apache.poi.openxml4j.opc.PackagePart;
import org.apache.poi.openxml4j.opc.PackageRelationship;
import org.apache.poi.poifs.filesystem.FileMagic;
import org.xml.sax.SAXException;

/** The parts of a Word file that hold its text. */
record DocxPackage(Part document, Part styles, Part numbering, Part footnotes, Part endnotes) {
    private static final long MAX_UNPACKED_XML = 50L * 1024 * 1024;
    private static final long MAX_UNPACKED = 200L * 1024 * 1024;

    /**
     * @param links the targets of its hyperlinks, by relationship id
     */
    record Part(DocxNode root, Map<String, String> links) {
        static final Part ABSENT = new Part(DocxNode.ABSENT, Map.of());
    }

    static DocxPackage open(String name, byte[] bytes) {
        if (FileMagic.valueOf(bytes) == FileMagic.OLE2) {
            throw new InputException(
                    name + ": encrypted, or in Word's old .doc format; save it as .docx without a password");
        }
        try {
            checkUnpackedSize(name, bytes);
            OPCPackage container = OPCPackage.open(new ByteArrayInputStream(bytes));
            try {
                return read(container);
            } finally {
                container.revert();
            }
        } catch (InputException e) {
            throw e;
        } catch (IOException | InvalidFormatException | SAXException | RuntimeException e) {
            throw new InputException(name + ": damaged, or not a Word document", e);
        }
    }

    private static DocxPackage read(OPCPackage container) throws IOException, InvalidFormatException, SAXException {
        for (PackageRelationship relationship : container.getRelationships()) {
            if (relationship.getRelationshipType().endsWith("/officeDocument")) {
                PackagePart main = container.getPart(relationship);
                Part document = part(main);
                if (document.root.child("body").exists()) {
                    return new DocxPackage(
                            document,
                            related(main, "/styles"),
                            related(main, "/numbering"),
                            related(main, "/footnotes"),
                            related(main, "/endnotes"));
                }
            }
        }
        throw new InvalidFormatException("no document body");
    }

    private static Part related(PackagePart main, String type)
            throws IOException, InvalidFormatException, SAXException {
        for (PackageRelationship relationship : main.getRelationships()) {
            if (relationship.getRelationshipType().endsWith(type)) {
                return part(main.getRelatedPart(relationship));
            }
        }
        return Part.ABSENT;
    }

    private static Part part(PackagePart part) throws IOException, InvalidFormatException, SAXException {
        Map<String, String> links = new HashMap<>();
        for (PackageRelationship relationship : part.getRelationships()) {
            if (relationship.getRelationshipType().endsWith("/hyperlink")) {
                links.put(relationship.getId(), relationship.getTargetURI().toString());
            }
        }
        try (InputStream xml = part.getInputStream()) {
            return new Part(new DocxNode(DocumentHelper.readDocument(xml).getDocumentElement()), links);
        }
    }

    /** POI's own limits are global, and so not ours to set. */
    private static void checkUnpackedSize(String name, byte[] bytes) throws IOException {
        long xml = 0;
        long all = 0;
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(bytes), StandardCharsets.ISO_8859_1)) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                long size = zip.skip(MAX_UNPACKED + 1);
                all += size;
                xml += entry.getName().endsWith(".xml") ? size : 0;
                if (xml > MAX_UNPACKED_XML || all > MAX_UNPACKED) {
                    throw new InputException(
                            name + ": too large; it unpacks to more than 50 MB of text or 200 MB in all");
                }
            }
        }
    }
}

package dev.citegate.manuscript.word;

import dev.citegate.manuscript.FileBytes;
import dev.citegate.text.InputException;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.output.CloseShieldOutputStream;

/** The zip archive that a Word file is. A part is unpacked when it is asked for, and packed anew only if it changed. */
final class DocxPackage {
    private static final long MAX_UNPACKED_XML = 50L * 1024 * 1024;
    /** What Word writes in that much is about half. */
    private static final int MOST_ELEMENTS = 3_000_000;

    private static final int COMPOUND_FILE = 0xD0CF11E0;
    private static final String CONTENT_TYPES = "[Content_Types].xml";
    private static final String MAIN_TYPE = "/officeDocument";
    private static final LocalDateTime NO_TIME = LocalDateTime.of(1980, 1, 2, 0, 0);

    /** @param path in the archive */
    record Part(String path, DocxNode root) {
        static final Part ABSENT = new Part("", DocxNode.ABSENT);
    }

    private final String name;
    private final ZipFile zip;
    /** By their paths in lower case, which the format does not tell apart. */
    private final Map<String, ZipArchiveEntry> entries;

    private final Map<String, Part> parts = new LinkedHashMap<>();
    private long unpacked;
    private int elements;

    /** @param bytes to be kept open while parts are read */
    DocxPackage(String name, SeekableByteChannel bytes) {
        this.name = name;
        this.zip = open(bytes);
        this.entries = entries(zip);
    }

    Part document() {
        Part main = related(Part.ABSENT, MAIN_TYPE).stream().findFirst().orElse(Part.ABSENT);
        if (!main.root.child("body").exists()) {
            throw damaged(new IOException("no document body"));
        }
        return main;
    }

    /** A part that the document has one of at most, such as "styles". */
    Part part(String kind) {
        return related(document(), "/" + kind).stream().findFirst().orElse(Part.ABSENT);
    }

    List<Part> related(Part owner, String type) {
        return relationships(owner, type).stream()
                .map(relationship -> relationship.get("Target"))
                .map(target ->
                        target.startsWith("/") ? target.substring(1) : FilenameUtils.getPath(owner.path) + target)
                .map(path -> read(Objects.requireNonNullElse(FilenameUtils.normalize(path, true), "")))
                .filter(part -> part.root.exists())
                .toList();
    }

    /** The targets of a part's hyperlinks, by relationship id. */
    Map<String, String> links(Part owner) {
        return relationships(owner, "/hyperlink").stream()
                .collect(Collectors.toMap(link -> link.get("Id"), link -> link.get("Target"), (first, other) -> first));
    }

    boolean isSigned() {
        return !relationships(Part.ABSENT, "/digital-signature/origin").isEmpty();
    }

    /** The namespace of Word's elements, which differs in the strict dialect. */
    String namespace() {
        String tag = document().root.tag();
        List<String> attributes = document().root.attributes();
        return attributes.get(1 + attributes.indexOf(tag.contains(":") ? "xmlns:" + tag.split(":", 2)[0] : "xmlns"));
    }

    /** Adds an empty part to the document, whose root element has the name of its kind. */
    DocxNode add(String kind) {
        String file =
                unused(kind, ".xml", free -> entries.containsKey(key(FilenameUtils.getPath(document().path) + free)));
        String path = FilenameUtils.getPath(document().path) + file;
        String type = "application/vnd.openxmlformats-officedocument.wordprocessingml." + kind + "+xml";
        addTo(read(CONTENT_TYPES).root, "Override", "PartName", "/" + path, "ContentType", type);
        DocxNode list = read(relationshipsPath(document())).root;
        if (!list.exists()) {
            list = create(
                    relationshipsPath(document()), read("_rels/.rels").root.shell());
        }
        Set<String> ids = list.children().stream().map(other -> other.get("Id")).collect(Collectors.toSet());
        String relation = relationships(Part.ABSENT, MAIN_TYPE).get(0).get("Type");
        String own = relation.substring(0, relation.lastIndexOf('/') + 1) + kind;
        relationships(document(), "/" + kind).forEach(DocxNode::detach);
        addTo(list, "Relationship", "Id", unused("rId", "", ids::contains), "Type", own, "Target", file);
        return create(path, DocxNode.of(kind).set("xmlns:w", namespace()));
    }

    void countElement() {
        if (++elements > MOST_ELEMENTS) {
            throw new InputException(name + ": too large; its text has more than 3 million XML elements");
        }
    }

    boolean isModified() {
        return parts.values().stream().anyMatch(part -> part.root.isModified());
    }

    /** Opens the old file once more for the parts that stay, and closes it, so that the new one can take its place. */
    void write(FileBytes old, OutputStream bytes) throws IOException {
        try (SeekableByteChannel channel = old.open();
                ZipArchiveOutputStream out =
                        new ZipArchiveOutputStream(new BufferedOutputStream(CloseShieldOutputStream.wrap(bytes)))) {
            ZipFile again = open(channel);
            if (!checksums(again).equals(checksums(zip))) {
                throw changedMeanwhile();
            }
            Map<String, ZipArchiveEntry> packed = entries(again);
            for (ZipArchiveEntry entry : entries.values()) {
                Part part = parts.getOrDefault(key(entry.getName()), Part.ABSENT);
                if (part.root.isModified()) {
                    pack(entry.getName(), part.root, out);
                } else {
                    out.addRawArchiveEntry(entry, again.getRawInputStream(packed.get(key(entry.getName()))));
                }
            }
        } catch (XMLStreamException e) {
            throw new IOException(e);
        }
    }

    InputException changedMeanwhile() {
        return new InputException(name + ": not corrected, because it changed meanwhile");
    }

    private ZipFile open(SeekableByteChannel bytes) {
        try {
            ByteBuffer start = ByteBuffer.allocate(Integer.BYTES);
            if (bytes.read(start) == Integer.BYTES && start.getInt(0) == COMPOUND_FILE) {
                throw new InputException(
                        name + ": encrypted, or in Word's old .doc format; save it as .docx without a password");
            }
            return ZipFile.builder().setSeekableByteChannel(bytes).get();
        } catch (InputException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            throw damaged(e);
        }
    }

    private static Map<String, ZipArchiveEntry> entries(ZipFile archive) {
        Map<String, ZipArchiveEntry> entries = new LinkedHashMap<>();
        Collections.list(archive.getEntriesInPhysicalOrder())
                .forEach(entry -> entries.put(key(entry.getName()), entry));
        return entries;
    }

    private static List<String> checksums(ZipFile archive) {
        return Collections.list(archive.getEntries()).stream()
                .map(entry -> entry.getName() + " " + entry.getCrc() + " " + entry.getCompressedSize())
                .toList();
    }

    /** New elements have the usual prefix, which a file need not have declared. */
    private void pack(String path, DocxNode root, ZipArchiveOutputStream out) throws IOException, XMLStreamException {
        if (root.is("document") || root.is("footnotes") || root.is("endnotes") || root.is("comments")) {
            if (!root.attributes().contains("xmlns:w")) {
                root.set("xmlns:w", namespace());
            }
        }
        ZipArchiveEntry entry = new ZipArchiveEntry(path);
        entry.setTimeLocal(NO_TIME);
        out.putArchiveEntry(entry);
        DocxXml.write(root, out);
        out.closeArchiveEntry();
    }

    private DocxNode create(String path, DocxNode root) {
        entries.put(key(path), new ZipArchiveEntry(path));
        parts.put(key(path), new Part(path, root));
        return root;
    }

    private void addTo(DocxNode list, String element, String... attributes) {
        if (!list.exists()) {
            throw damaged(new IOException("no content types"));
        }
        list.add(new DocxNode(list.tag().substring(0, list.tag().indexOf(':') + 1) + element, attributes, ""));
    }

    private static String unused(String stem, String ending, Predicate<String> taken) {
        return IntStream.iterate(0, n -> n + 1)
                .mapToObj(n -> stem + (n == 0 && !ending.isEmpty() ? "" : n + 1) + ending)
                .filter(taken.negate())
                .findFirst()
                .orElseThrow();
    }

    private List<DocxNode> relationships(Part owner, String type) {
        return read(relationshipsPath(owner)).root.children().stream()
                .filter(relationship -> relationship.get("Type").endsWith(type))
                .toList();
    }

    private static String relationshipsPath(Part owner) {
        return FilenameUtils.getPath(owner.path) + "_rels/" + FilenameUtils.getName(owner.path) + ".rels";
    }

    private Part read(String path) {
        ZipArchiveEntry entry = entries.get(key(path));
        return entry == null ? Part.ABSENT : parts.computeIfAbsent(key(path), absent -> new Part(path, unpack(entry)));
    }

    /** No more is read than the archive declares, and the checksum tells if that was a lie. */
    private DocxNode unpack(ZipArchiveEntry entry) {
        unpacked += Math.min(entry.getSize(), MAX_UNPACKED_XML + 1);
        if (unpacked > MAX_UNPACKED_XML) {
            throw new InputException(name + ": too large; its text unpacks to more than 50 MB of XML");
        }
        try (InputStream in = zip.getInputStream(entry)) {
            byte[] xml = in.readNBytes((int) entry.getSize());
            CRC32 checksum = new CRC32();
            checksum.update(xml);
            if (checksum.getValue() != entry.getCrc()) {
                throw new IOException("wrong checksum");
            }
            return DocxXml.read(new ByteArrayInputStream(xml), this::countElement);
        } catch (InputException e) {
            throw e;
        } catch (IOException | XMLStreamException | RuntimeException e) {
            throw damaged(e);
        }
    }

    private InputException damaged(Exception cause) {
        return new InputException(name + ": damaged, or not a Word document", cause);
    }

    private static String key(String path) {
        return path.replace('\\', '/').toLowerCase(Locale.ROOT);
    }
}

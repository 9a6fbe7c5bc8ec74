package dev.citegate.manuscript.word;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.xmlbeans.XmlError;
import org.apache.xmlbeans.XmlException;
import org.apache.xmlbeans.XmlObject;
import org.apache.xmlbeans.XmlOptions;
import org.apache.xmlbeans.impl.schema.DocumentFactory;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CommentsDocument;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.DocumentDocument;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.EndnotesDocument;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.FootnotesDocument;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;

/** A Word file as a reviewer sees it. It shares no code with the reader or the writer. */
public final class Reviewed {
    private static final Map<String, DocumentFactory<?>> SCHEMAS = Map.of(
            "document", DocumentDocument.Factory,
            "footnotes", FootnotesDocument.Factory,
            "endnotes", EndnotesDocument.Factory,
            "comments", CommentsDocument.Factory);

    private final Map<String, byte[]> parts = new HashMap<>();
    private final Map<String, Element> roots = new HashMap<>();

    public Reviewed(byte[] file) {
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(file))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                parts.put(entry.getName(), zip.readAllBytes());
            }
            for (String kind : SCHEMAS.keySet()) {
                byte[] xml = parts.getOrDefault("word/" + kind + ".xml", "<none/>".getBytes(UTF_8));
                roots.put(
                        kind,
                        DocumentBuilderFactory.newDefaultNSInstance()
                                .newDocumentBuilder()
                                .parse(new ByteArrayInputStream(xml))
                                .getDocumentElement());
            }
        } catch (Exception e) {
            throw new AssertionError(e);
        }
    }

    byte[] part(String path) {
        return parts.get(path);
    }

    /** Holds the file to the schemas, and to what Word demands beyond them. */
    public Reviewed valid() {
        List<XmlError> errors = new ArrayList<>();
        SCHEMAS.forEach((kind, schema) -> {
            try {
                if (parts.containsKey("word/" + kind + ".xml")) {
                    ((XmlObject) schema.parse(new ByteArrayInputStream(part("word/" + kind + ".xml"))))
                            .validate(new XmlOptions().setErrorListener(errors));
                }
            } catch (IOException | XmlException e) {
                throw new AssertionError(e);
            }
        });
        // The schemas do not know that a newer element may be offered beside an older one.
        assertThat(errors).allMatch(error -> error.getMessage().contains("markup-compatibility"));
        assertThat(all("*").filter(element -> !get(element, "author").isEmpty()).map(element -> get(element, "id")))
                .doesNotHaveDuplicates();
        for (String range : List.of("moveFromRange", "moveToRange", "commentRange", "bookmark")) {
            assertThat(ids(range + "Start"))
                    .doesNotHaveDuplicates()
                    .containsExactlyInAnyOrderElementsOf(ids(range + "End"));
        }
        assertThat(ids("commentReference")).containsExactlyInAnyOrderElementsOf(ids("comment"));
        assertThat(ids("footnoteReference")).doesNotHaveDuplicates().isSubsetOf(ids("footnote"));
        assertThat(all("t")).noneMatch(text -> isIn(text, Set.of("del")));
        assertThat(all("delText")).allMatch(text -> isIn(text, Set.of("del")));
        return this;
    }

    /** The paragraphs after Accept All, with italics in *, raised text in ^ and a note in braces at its call. */
    public List<String> accepted() {
        return paragraphs(roots.get("document"), true, false);
    }

    public List<String> rejected() {
        return paragraphs(roots.get("document"), false, false);
    }

    /** Likewise, each with its settings. */
    List<String> settings(boolean accept) {
        return paragraphs(roots.get("document"), accept, true);
    }

    /** The texts of citegate's changes of one kind, such as "del". */
    List<String> changes(String kind) {
        return all(kind)
                .filter(change -> get(change, "author").equals("citegate"))
                .map(Node::getTextContent)
                .filter(text -> !text.isEmpty())
                .toList();
    }

    /** Each comment as "the words that it is on: its paragraphs". */
    public List<String> comments() {
        return all("comment")
                .map(comment -> {
                    StringBuilder words = new StringBuilder();
                    boolean within = false;
                    for (Element element : all("*").toList()) {
                        within ^= element.getLocalName().startsWith("commentRange")
                                && get(element, "id").equals(get(comment, "id"));
                        words.append(within && element.getLocalName().equals("t") ? element.getTextContent() : "");
                    }
                    return words + ": " + String.join(" ", paragraphs(comment, true, false));
                })
                .toList();
    }

    private List<String> paragraphs(Element story, boolean accept, boolean withSettings) {
        Set<String> gone = accept ? Set.of("del", "moveFrom") : Set.of("ins", "moveTo");
        List<String> paragraphs = new ArrayList<>();
        StringBuilder text = new StringBuilder();
        for (Element paragraph : within(story, "p").toList()) {
            within(paragraph, "r")
                    .filter(run -> !isIn(run, gone) && owner(run).equals(paragraph))
                    .forEach(run -> text.append(text(run, accept)));
            Element properties = child(paragraph, "pPr");
            if (children(child(properties, "rPr")).noneMatch(mark -> gone.contains(mark.getLocalName()))) {
                String shown =
                        text.toString().replaceAll("\\*(\\s*)\\*|\\^\\^", "$1").replaceAll("\\*(\\s*)\\*", "$1");
                paragraphs.add((withSettings ? describe(state(properties, accept)) : "") + shown);
                text.setLength(0);
            }
        }
        return paragraphs;
    }

    private String text(Element run, boolean accept) {
        Element properties = state(child(run, "rPr"), accept);
        String signs = (child(properties, "i") != null
                                && !get(child(properties, "i"), "val").equals("0")
                        ? "*"
                        : "")
                + (get(child(properties, "vertAlign"), "val").equals("superscript") ? "^" : "");
        return children(run)
                .map(node -> switch (node.getLocalName()) {
                    case "t", "delText" ->
                        node.getTextContent()
                                .chars()
                                .mapToObj(c -> c == ' ' ? " " : signs + (char) c + new StringBuilder(signs).reverse())
                                .collect(Collectors.joining());
                    case "br" -> "\n";
                    case "footnoteReference", "endnoteReference" ->
                        all(node.getLocalName().replace("Reference", ""))
                                .filter(note -> get(note, "id").equals(get(node, "id")))
                                .map(note -> "{"
                                        + String.join(" ", paragraphs(note, accept, false))
                                                .strip() + "}")
                                .findFirst()
                                .orElseThrow();
                    default -> "";
                })
                .collect(Collectors.joining());
    }

    private static Element state(Element properties, boolean accept) {
        Element change = properties == null ? null : child(properties, properties.getLocalName() + "Change");
        return accept || change == null ? properties : child(change, properties.getLocalName());
    }

    private static String describe(Element properties) {
        return children(properties)
                .filter(setting -> !Set.of("rPr", "pPrChange").contains(setting.getLocalName()))
                .map(setting -> "[" + setting.getLocalName()
                        + Stream.of("val", "hanging", "line")
                                .map(name -> get(setting, name))
                                .collect(Collectors.joining())
                        + describe(setting) + "]")
                .collect(Collectors.joining());
    }

    private List<String> ids(String name) {
        return all(name).map(element -> get(element, "id")).toList();
    }

    private Stream<Element> all(String name) {
        return Stream.of("document", "footnotes", "endnotes", "comments")
                .flatMap(kind -> within(roots.get(kind), name));
    }

    private static Stream<Element> within(Element parent, String name) {
        return elements(parent.getElementsByTagNameNS(WordFile.MAIN, name));
    }

    private static Stream<Element> children(Element parent) {
        return parent == null ? Stream.empty() : elements(parent.getChildNodes());
    }

    private static Stream<Element> elements(NodeList nodes) {
        return IntStream.range(0, nodes.getLength())
                .mapToObj(nodes::item)
                .filter(Element.class::isInstance)
                .map(Element.class::cast);
    }

    private static Element child(Element parent, String name) {
        return children(parent)
                .filter(child -> child.getLocalName().equals(name))
                .findFirst()
                .orElse(null);
    }

    private static Node owner(Node node) {
        return "p".equals(node.getLocalName()) ? node : owner(node.getParentNode());
    }

    private static boolean isIn(Node node, Set<String> names) {
        return node instanceof Element && (names.contains(node.getLocalName()) || isIn(node.getParentNode(), names));
    }

    private static String get(Element element, String attribute) {
        return element == null ? "" : element.getAttributeNS(WordFile.MAIN, attribute);
    }
}

package dev.citegate.csl;

import dev.citegate.text.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** Reads and reshapes the XML of sheets and locales. */
final class SheetXml {
    private SheetXml() {}

    static Optional<Document> resource(String name) {
        try (InputStream in = SheetXml.class.getResourceAsStream(name)) {
            return in == null ? Optional.empty() : Optional.of(parse(name, in));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Document parse(String name, InputStream in) throws IOException {
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            factory.setAttribute("jdk.xml.maxElementDepth", "100");
            DocumentBuilder builder = factory.newDocumentBuilder();
            builder.setErrorHandler(new DefaultHandler()); // the default one also prints each error
            return builder.parse(in);
        } catch (SAXException e) {
            throw new InputException(name + ": not a CSL style: " + e.getMessage(), e);
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException(e);
        }
    }

    static List<Element> children(Node parent) {
        List<Element> children = new ArrayList<>();
        for (Node node = parent.getFirstChild(); node != null; node = node.getNextSibling()) {
            if (node instanceof Element child) {
                children.add(child);
            }
        }
        return children;
    }

    static Optional<Element> child(Node parent, String tag) {
        return children(parent).stream()
                .filter(child -> child.getTagName().equals(tag))
                .findFirst();
    }

    /** The elements of a name at any depth, as they are now. */
    static List<Element> all(Node root, String tag) {
        NodeList found = root instanceof Document document
                ? document.getElementsByTagName(tag)
                : ((Element) root).getElementsByTagName(tag);
        return IntStream.range(0, found.getLength())
                .mapToObj(i -> (Element) found.item(i))
                .toList();
    }

    /** Appends a new element, whose attributes are given as name, value, name, value. */
    static Element add(Node parent, String tag, String... attributes) {
        Element element = parent.getOwnerDocument().createElement(tag);
        for (int i = 0; i < attributes.length; i += 2) {
            element.setAttribute(attributes[i], attributes[i + 1]);
        }
        parent.appendChild(element);
        return element;
    }

    /** Puts an element into a new group, which takes over its affixes and font. */
    static Element wrap(Element element) {
        Element group = element.getOwnerDocument().createElement("group");
        element.getParentNode().replaceChild(group, element);
        group.appendChild(element);
        moveLooks(element, group);
        return group;
    }

    static void moveLooks(Element from, Element to) {
        for (String look : List.of("prefix", "suffix", "font-style", "font-weight", "vertical-align")) {
            if (from.hasAttribute(look)) {
                to.setAttribute(look, from.getAttribute(look));
                from.removeAttribute(look);
            }
        }
    }
}

package dev.citegate.manuscript.word;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;
import org.w3c.dom.NamedNodeMap;
import org.w3c.dom.Node;

/** An element of a Word document, or its absence. Names are local, so that both dialects of the format read alike. */
record DocxNode(@Nullable Element element) {
    static final DocxNode ABSENT = new DocxNode(null);

    boolean exists() {
        return element != null;
    }

    String name() {
        return element == null ? "" : element.getLocalName();
    }

    String text() {
        return element == null ? "" : element.getTextContent();
    }

    List<DocxNode> children() {
        List<DocxNode> children = new ArrayList<>();
        for (Node node = element == null ? null : element.getFirstChild(); node != null; node = node.getNextSibling()) {
            if (node instanceof Element child) {
                children.add(new DocxNode(child));
            }
        }
        return children;
    }

    List<DocxNode> children(String name) {
        return children().stream().filter(child -> child.name().equals(name)).toList();
    }

    DocxNode child(String name) {
        for (Node node = element == null ? null : element.getFirstChild(); node != null; node = node.getNextSibling()) {
            if (node instanceof Element child && name.equals(child.getLocalName())) {
                return new DocxNode(child);
            }
        }
        return ABSENT;
    }

    /** An attribute's value, or empty. */
    String get(String attribute) {
        if (element != null) {
            NamedNodeMap attributes = element.getAttributes();
            for (int i = 0; i < attributes.getLength(); i++) {
                if (attribute.equals(attributes.item(i).getLocalName())) {
                    return attributes.item(i).getNodeValue();
                }
            }
        }
        return "";
    }

    int number(String attribute, int otherwise) {
        return NumberUtils.toInt(get(attribute), otherwise);
    }

    String value() {
        return get("val");
    }

    /** Whether a switch such as italics is there and not turned off. */
    boolean isOn() {
        return exists() && !Set.of("0", "false", "off").contains(value());
    }
}

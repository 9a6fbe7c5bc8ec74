package dev.citegate.manuscript.word;

import com.ctc.wstx.api.WstxInputProperties;
import com.ctc.wstx.stax.WstxInputFactory;
import com.ctc.wstx.stax.WstxOutputFactory;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import javax.xml.stream.XMLStreamWriter;
import org.apache.commons.lang3.ArrayUtils;
import org.codehaus.stax2.XMLInputFactory2;
import org.codehaus.stax2.XMLStreamProperties;
import org.codehaus.stax2.XMLStreamWriter2;

/** Reads and writes a part's XML. Namespace declarations stay mere attributes, since Word refers to their prefixes. */
final class DocxXml {
    private static final XMLInputFactory INPUT = new WstxInputFactory();

    static {
        INPUT.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        INPUT.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        INPUT.setProperty(XMLInputFactory.IS_COALESCING, true);
        INPUT.setProperty(XMLInputFactory2.P_LAZY_PARSING, false);
        // A drawing may be kept in an attribute.
        INPUT.setProperty(WstxInputProperties.P_MAX_ATTRIBUTE_SIZE, Integer.MAX_VALUE);
    }

    private DocxXml() {}

    /** @param onElement told of each, so that it can refuse too many */
    static DocxNode read(InputStream xml, Runnable onElement) throws XMLStreamException {
        XMLStreamReader in = INPUT.createXMLStreamReader(xml);
        DocxNode open = DocxNode.ABSENT;
        while (true) {
            switch (in.next()) {
                case XMLStreamConstants.START_ELEMENT -> {
                    onElement.run();
                    String[] attributes = in.getAttributeCount() == 0
                            ? ArrayUtils.EMPTY_STRING_ARRAY
                            : new String[2 * in.getAttributeCount()];
                    for (int i = 0; i < in.getAttributeCount(); i++) {
                        attributes[2 * i] = in.getAttributeLocalName(i);
                        attributes[2 * i + 1] = in.getAttributeValue(i);
                    }
                    DocxNode element = new DocxNode(in.getLocalName(), attributes, "");
                    if (open.exists()) {
                        open.load(element);
                    }
                    open = element;
                }
                case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA ->
                    open.load(DocxNode.ofText(in.getText()));
                case XMLStreamConstants.END_ELEMENT -> {
                    if (!open.parent().exists()) {
                        in.close();
                        return open;
                    }
                    open = open.parent();
                }
                default -> {}
            }
        }
    }

    static void write(DocxNode root, OutputStream bytes) throws XMLStreamException {
        WstxOutputFactory factory = new WstxOutputFactory();
        factory.setProperty(XMLStreamProperties.XSP_NAMESPACE_AWARE, false);
        XMLStreamWriter2 out = (XMLStreamWriter2) factory.createXMLStreamWriter(bytes, "UTF-8");
        out.writeStartDocument("1.0", "UTF-8", true);
        write(root, out);
        out.flush();
    }

    private static void write(DocxNode node, XMLStreamWriter out) throws XMLStreamException {
        if (node.tag().isEmpty()) {
            out.writeCharacters(node.text());
            return;
        }
        out.writeStartElement(node.tag());
        List<String> attributes = node.attributes();
        for (int i = 0; i < attributes.size(); i += 2) {
            out.writeAttribute(attributes.get(i), attributes.get(i + 1));
        }
        for (DocxNode child : node.nodes()) {
            write(child, out);
        }
        out.writeEndElement();
    }
}

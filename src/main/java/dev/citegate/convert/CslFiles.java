package dev.citegate.convert;

import de.undercouch.citeproc.csl.internal.locale.LLocale;
import dev.citegate.style.Style;
import dev.citegate.text.InputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** Finds and reads CSL styles and locales. Nothing is fetched: a dependent style's parent comes from the jar. */
final class CslFiles {
    private static final int MAX_BYTES = 2_000_000;
    private static final Pattern ID = Pattern.compile("[a-zA-Z0-9-]+");
    private static final Map<Style, CslStyle> OWN = new ConcurrentHashMap<>();

    private CslFiles() {}

    /** The sheet that citegate ships for one of its styles. */
    static CslStyle own(Style style) {
        return OWN.computeIfAbsent(
                style, key -> new CslStyle(resource(key.id() + ".csl").orElseThrow(), key.title(), ""));
    }

    static CslStyle named(String name) {
        Document style = ID.matcher(name).matches() ? stock(name) : file(name);
        String title = elements(style, "title").stream()
                .map(element -> element.getTextContent().strip())
                .findFirst()
                .orElse(name);
        String language = style.getDocumentElement().getAttribute("default-locale");
        Document independent = elements(style, "link").stream()
                .filter(link -> link.getAttribute("rel").equals("independent-parent"))
                .map(link -> link.getAttribute("href"))
                .map(href -> stock(href.substring(href.lastIndexOf('/') + 1)))
                .findFirst()
                .orElse(style);
        if (elements(independent, "citation").isEmpty()
                || elements(independent, "layout").isEmpty()) {
            throw new InputException(name + ": not a CSL style, since it has no citation layout");
        }
        return new CslStyle(independent, title, language);
    }

    /** The terms of a language, over the English ones for any that it lacks. */
    static LLocale locale(String language) {
        LLocale english = new LLocale(resource("/locales-en-US.xml").orElseThrow());
        String dialect = LLocale.PRIMARY_DIALECTS.getOrDefault(language, language);
        return ID.matcher(dialect).matches() && !dialect.equals("en-US")
                ? resource("/locales-" + dialect + ".xml")
                        .map(terms -> english.merge(new LLocale(terms)))
                        .orElse(english)
                : english;
    }

    static List<Element> elements(Document document, String tag) {
        NodeList nodes = document.getElementsByTagName(tag);
        return IntStream.range(0, nodes.getLength())
                .mapToObj(i -> (Element) nodes.item(i))
                .toList();
    }

    private static Document stock(String id) {
        String file = id.toLowerCase(Locale.ROOT) + ".csl";
        return resource("/" + file)
                .or(() -> resource("/dependent/" + file))
                .orElseThrow(() -> new InputException(id + ": no such style; give one of "
                        + Arrays.stream(Style.values()).map(Style::id).collect(Collectors.joining(", "))
                        + ", the id of a CSL style, or a .csl file"));
    }

    private static Document file(String name) {
        try (InputStream in = Files.newInputStream(Path.of(name))) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw new InputException(name + ": a CSL style may be 2 MB at most");
            }
            return parse(name, new ByteArrayInputStream(bytes));
        } catch (IOException e) {
            throw InputException.of(name, e);
        } catch (InvalidPathException e) {
            throw new InputException(name + ": not a file name", e);
        }
    }

    private static Optional<Document> resource(String name) {
        try (InputStream in = CslFiles.class.getResourceAsStream(name)) {
            return in == null ? Optional.empty() : Optional.of(parse(name, in));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Document parse(String name, InputStream in) throws IOException {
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
}

package dev.citegate.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.mustachejava.DefaultMustacheFactory;
import com.github.mustachejava.Mustache;
import com.github.mustachejava.MustacheFactory;
import com.google.common.hash.Hashing;
import dev.citegate.text.Resources;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.Base64;
import java.util.Map;

/**
 * The page's templates, compiled when the first page is written. Only the style sheet and the script go in unescaped,
 * and the page's security policy admits just those two, by their hashes.
 */
public final class HtmlTemplates {
    private static final MustacheFactory FACTORY = new DefaultMustacheFactory(name -> new StringReader(read(name)));
    private static final Mustache OPENING = FACTORY.compile("opening.mustache");
    private static final Mustache DOCUMENT = FACTORY.compile("document.mustache");
    private static final Mustache INDEX = FACTORY.compile("index.mustache");
    private static final Mustache CLOSING = FACTORY.compile("closing.mustache");
    private static final Inlined STYLE = Inlined.of("page.css");
    private static final Inlined SCRIPT = Inlined.of("page.js");

    private HtmlTemplates() {}

    record Inlined(String text, String hash) {
        static Inlined of(String resource) {
            String text = read(resource);
            return new Inlined(text, Base64.getEncoder().encodeToString(sha256(text)));
        }
    }

    record Frame(Inlined style, Inlined script, String title, boolean batch) {}

    /** The style sheet, for a page that takes in {@link HtmlReport#article}. */
    public static String style() {
        return STYLE.text;
    }

    /** Likewise the script. */
    public static String script() {
        return SCRIPT.text;
    }

    static String opening(String title, boolean batch) {
        return fill(OPENING, new Frame(STYLE, SCRIPT, title, batch));
    }

    static String document(HtmlDocument document) {
        return fill(DOCUMENT, document);
    }

    static String index(HtmlBatchReport.Contents contents) {
        return fill(INDEX, contents);
    }

    static String closing() {
        return fill(CLOSING, Map.of("script", SCRIPT));
    }

    static byte[] sha256(String text) {
        return Hashing.sha256().hashString(text, UTF_8).asBytes();
    }

    private static String fill(Mustache template, Object model) {
        return template.execute(new StringWriter(), model).toString();
    }

    /** With the line ends that a browser hashes, whichever the checkout has. */
    private static String read(String name) {
        return Resources.text(HtmlTemplates.class, name).replace("\r\n", "\n");
    }
}

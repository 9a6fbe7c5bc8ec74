package dev.citegate.csl;

import dev.citegate.text.InputException;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

/** Finds sheets. Nothing is fetched: a dependent sheet's parent comes from the jar. */
public final class CslSheets {
    private static final int MAX_BYTES = 2_000_000;

    /** A long-running host may be asked for any of ten thousand sheets, and needs few at a time. */
    private static final int MOST_KEPT = 32;

    /** Opens the name of a sheet of our own. */
    public static final String OWN = "citegate:";

    private static final Map<Key, CslSheet> KEPT = new ConcurrentHashMap<>();

    private record Key(String name, String locale, long version) {}

    private CslSheets() {}

    /**
     * The locale that a language tag stands for: "de-DE" for "de".
     *
     * @throws InputException if there is none
     */
    public static String locale(String tag) {
        return SheetLocale.known(tag)
                .orElseThrow(() -> new InputException(
                        "unknown locale \"" + tag + "\"; give a language tag such as en-GB, de or pt-BR"));
    }

    /** Whether a style's name is the path of a file. */
    public static boolean isFile(String name) {
        return Strings.CI.endsWithAny(name, ".csl", ".xml");
    }

    /**
     * The sheet of this name, read once.
     *
     * @param name an id of the CSL project, the path of a file, or "citegate:" and the name of a sheet of our own
     * @param locale a language tag, or empty for the sheet's own
     * @throws InputException if there is no such sheet or locale
     */
    public static CslSheet of(String name, String locale) {
        if (KEPT.size() > MOST_KEPT) {
            KEPT.clear();
        }
        long version = isFile(name) ? new File(name).lastModified() : 0;
        return KEPT.computeIfAbsent(
                new Key(name, locale, version), key -> sheet(name, isFile(name) ? file(name) : shipped(name), locale));
    }

    private static Document file(String name) {
        try (InputStream in = Files.newInputStream(Path.of(name))) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw new InputException(name + ": a CSL style may be 2 MB at most");
            }
            return SheetXml.parse(name, new ByteArrayInputStream(bytes));
        } catch (IOException e) {
            throw InputException.of(name, e);
        } catch (InvalidPathException e) {
            throw new InputException(name + ": not a file name", e);
        }
    }

    private static CslSheet sheet(String name, Document named, String locale) {
        Element root = named.getDocumentElement();
        Element info = SheetXml.child(root, "info").orElse(root);
        Document independent = SheetXml.all(info, "link").stream()
                .filter(link -> link.getAttribute("rel").equals("independent-parent"))
                .map(link -> StringUtils.substringAfterLast("/" + link.getAttribute("href"), '/'))
                .map(CslSheets::shipped)
                .findFirst()
                .orElse(named);
        Element style = independent.getDocumentElement();
        // Our own sheets leave most citations to their profiles.
        if (!name.startsWith(OWN)
                && SheetXml.child(style, "citation")
                        .flatMap(citation -> SheetXml.child(citation, "layout"))
                        .isEmpty()) {
            throw new InputException(name + ": not a CSL style, since it has no citation layout");
        }
        String language = (root.hasAttribute("default-locale") ? root : style).getAttribute("default-locale");
        return new CslSheet(
                independent,
                SheetXml.child(info, "title")
                        .map(title -> title.getTextContent().strip())
                        .orElse(name),
                locale.isEmpty() ? SheetLocale.known(language).orElse("en-US") : locale(locale));
    }

    private static Document shipped(String id) {
        return (id.startsWith(OWN) ? Optional.of(id.substring(OWN.length()) + ".csl") : SheetCatalog.path(id))
                .flatMap(SheetXml::resource)
                .orElseThrow(() -> new InputException(id + ": no such CSL style"));
    }
}

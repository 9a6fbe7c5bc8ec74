package dev.citegate.manuscript.formats;

import dev.citegate.manuscript.Capability;
import dev.citegate.manuscript.Format;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.text.InputException;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/** Keeps a manuscript from being written under the ending of another format, which no program could then open. */
public final class Endings {
    /** The endings of one format each. Any other, such as .bak, promises nothing. */
    private static final List<Set<String>> FORMATS = List.of(
            Set.of("md", "markdown", "mdown", "qmd", "rmd", "txt", "text"),
            Set.of("tex", "ltx", "latex"),
            Set.of("html", "htm"));

    private static final Set<String> SINGLE =
            Set.of("docx", "docm", "doc", "odt", "rtf", "pages", "pdf", "epub", "bib", "typ", "ipynb", "json", "xml");

    private Endings() {}

    /** Whether a name asks for the manuscript's own file with tracked changes, and not for its text. */
    public static boolean asksForTracking(String input, String name) {
        return Format.of(input) == Format.DOCX && endingOf(name).equals(endingOf(input));
    }

    /** Whether a file is read as Markdown although its ending promises another format, as that of a web page or RTF does. */
    public static boolean isMisread(String name) {
        return Format.isForeign(name) && !formatOf(endingOf(name)).isEmpty();
    }

    /** Refuses a name that does not fit the manuscript's corrected text. */
    public static void requireFit(Manuscript manuscript, String name) {
        String own = manuscript.has(Capability.WRITING)
                        && !formatOf(endingOf(manuscript.name())).isEmpty()
                        && !isMisread(manuscript.name())
                ? endingOf(manuscript.name())
                : manuscript.markup().extension();
        Set<String> asked = formatOf(endingOf(name));
        if (!asked.isEmpty() && !asked.contains(own)) {
            throw new InputException(name + ": not written, because the result is no ." + endingOf(name)
                    + " file; end the name in ." + own
                    + (manuscript.has(Capability.TRACKED_CHANGES) ? " or ." + endingOf(manuscript.name()) : ""));
        }
    }

    private static Set<String> formatOf(String ending) {
        return SINGLE.contains(ending)
                ? Set.of(ending)
                : FORMATS.stream()
                        .filter(endings -> endings.contains(ending))
                        .findFirst()
                        .orElse(Set.of());
    }

    public static String endingOf(String name) {
        return StringUtils.substringAfterLast(name, '.').toLowerCase(Locale.ROOT);
    }
}

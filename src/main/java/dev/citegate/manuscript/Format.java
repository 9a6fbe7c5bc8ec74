package dev.citegate.manuscript;

import static dev.citegate.manuscript.Capability.CONVERSION;
import static dev.citegate.manuscript.Capability.CORRECTIONS;
import static dev.citegate.manuscript.Capability.ITALICS;
import static dev.citegate.manuscript.Capability.LINE_NUMBERS;
import static dev.citegate.manuscript.Capability.PAGES;
import static dev.citegate.manuscript.Capability.PARAGRAPH_LAYOUT;
import static dev.citegate.manuscript.Capability.TRACKED_CHANGES;
import static dev.citegate.manuscript.Capability.WRITING;

import java.util.Locale;
import java.util.Set;
import org.apache.commons.io.FilenameUtils;

/** The file format that a manuscript came in. */
public enum Format {
    MARKDOWN(CORRECTIONS, CONVERSION, WRITING, LINE_NUMBERS, ITALICS),
    TEXT(CORRECTIONS, CONVERSION, WRITING, LINE_NUMBERS),
    LATEX(CORRECTIONS, WRITING, LINE_NUMBERS, ITALICS),
    DOCX(CORRECTIONS, CONVERSION, ITALICS, PARAGRAPH_LAYOUT, TRACKED_CHANGES),
    PDF(PAGES, CORRECTIONS, CONVERSION),
    BIBTEX(WRITING, LINE_NUMBERS),
    TYPST(WRITING, LINE_NUMBERS),
    NOTEBOOK(CORRECTIONS, WRITING, LINE_NUMBERS);

    @SuppressWarnings("ImmutableEnumChecker") // Set.of makes an immutable set.
    private final Set<Capability> capabilities;

    Format(Capability... capabilities) {
        this.capabilities = Set.of(capabilities);
    }

    /** The format that a file's name gives. An unknown one is read as Markdown. */
    public static Format of(String fileName) {
        return switch (fileName.substring(fileName.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)) {
            case "txt", "text" -> TEXT;
            case "tex", "ltx", "latex" -> LATEX;
            case "docx", "docm", "doc" -> DOCX;
            case "pdf" -> PDF;
            case "bib", "bibtex", "biblatex" -> BIBTEX;
            case "typ" -> TYPST;
            case "ipynb" -> NOTEBOOK;
            default -> MARKDOWN;
        };
    }

    /** Whether a name ends as no format does, such as {@code .rtf} or {@code .html}. One without an ending does not. */
    public static boolean isForeign(String fileName) {
        return of(fileName) == MARKDOWN
                && !FilenameUtils.getExtension(fileName).matches("(?i)|md|markdown|mdown|mkd|qmd|rmd");
    }

    /** Whether the source is a transcript of the file, in Markdown. */
    public boolean isExtracted() {
        return this == DOCX || this == PDF;
    }

    boolean has(Capability capability) {
        return capabilities.contains(capability);
    }
}

package dev.citegate.manuscript.bibtex;

import java.util.List;

/**
 * How a manuscript uses its BibTeX files.
 *
 * @param style the name of its BibTeX or biblatex style, or empty
 * @param alsoListed keys that are printed in the list though nothing cites them
 */
public record BibUsage(Processor processor, String style, Reach reach, List<String> alsoListed) {
    /** A file that is checked on its own. */
    public static final BibUsage ALONE = new BibUsage(Processor.UNKNOWN, "", Reach.ALL, List.of());

    /** The program that prints the list. */
    public enum Processor {
        BIBTEX,
        BIBLATEX,
        /** Pandoc or Typst, which read both models and need no LaTeX escapes. */
        CSL,
        UNKNOWN
    }

    /** Which entries are printed. */
    public enum Reach {
        CITED,
        /** Those cited here, and others that are cited in files that were not read. */
        CITED_AND_MORE,
        ALL
    }
}

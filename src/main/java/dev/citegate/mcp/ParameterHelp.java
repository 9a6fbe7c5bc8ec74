package dev.citegate.mcp;

/** What the parameters that several tools take mean, in the words that the calling model reads. */
final class ParameterHelp {
    static final String PATH = "A manuscript, absolute or from the server's first folder. Give this or text.";
    static final String TEXT = "The manuscript itself, as Markdown unless name says otherwise.";
    static final String NAME = "For text: a file name whose ending tells the format, such as main.tex.";
    static final String REFERENCE = "One reference, as a list prints it or in BibTeX; or a DOI, arXiv id or PMID.";
    static final String STYLE = "Such as apa, ieee or harvard; a CSL style's id or file; or a journal's title.";
    static final String LIBRARY = "A file of true records: CSL-JSON, BibTeX or RIS.";
    static final String SOURCES = "A folder with the cited works' PDFs and notes.";
    static final String OFFSET = "How many to skip; give nextOffset for the next page.";
    static final String LIMIT = "How many to list; at most " + Page.LONGEST + ".";

    private ParameterHelp() {}
}

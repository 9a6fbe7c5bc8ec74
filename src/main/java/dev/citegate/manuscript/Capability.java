package dev.citegate.manuscript;

/** What a format shows or allows. Code outside this package asks for these, never for a format. */
public enum Capability {
    /** Its text takes corrections. */
    CORRECTIONS,
    /** The citations and the list are written out in it, so they can be restyled. A typesetter sets its own. */
    CONVERSION,
    /** Its corrected source is the corrected file. */
    WRITING,
    /** Corrections go into the file as changes for its author to accept, and findings as comments. */
    TRACKED_CHANGES,
    /** Where no italics are read, the author set none. */
    ITALICS,
    /** Indents and line spacing are part of the file. */
    PARAGRAPH_LAYOUT,
    /** Its text is set in pages, from which its paragraphs and entries have to be inferred. */
    PAGES,
    /** An author finds a place by its line and column. */
    LINE_NUMBERS
}

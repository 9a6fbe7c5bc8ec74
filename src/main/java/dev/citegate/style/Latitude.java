package dev.citegate.style;

/** What a style's manual leaves to the author, though its CSL sheet has to settle on one way. */
public enum Latitude {
    /** Spaces after punctuation, and whether the marks are full-width. */
    SPACES,
    LETTER_CASE,
    /** A hyphen or an en dash. */
    DASH,
    /** Bold or italics, and whether they take in the subtitle. */
    EMPHASIS,
    /** The period after an address that ends the entry. */
    FINAL_PERIOD,
    /** Every author may be listed. */
    ALL_AUTHORS,
    /** The manual has details that the sheet leaves out, and more forms for theses and web pages. */
    MORE_DETAILS,
    /** A work in a Latin script has its terms in English, such as "et al.", whatever the language of the sheet. */
    LANGUAGE_OF_WORK
}

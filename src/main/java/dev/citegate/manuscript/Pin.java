package dev.citegate.manuscript;

/** What keeps a paragraph of a Word file in its place. */
public enum Pin {
    NONE,
    /** Something that a tracked move would lose, such as a comment. Other paragraphs may move past it. */
    TIED,
    /** It is a row of a table or ends a page or section, so nothing may move past it either. */
    FIXED
}

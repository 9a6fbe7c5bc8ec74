package dev.citegate.manuscript.bibtex;

import dev.citegate.text.Span;

/**
 * A syntax error.
 *
 * @param block where the entry or string that holds it starts
 */
public record BibFault(Kind kind, Span span, int block) {
    /** What is wrong. */
    public enum Kind {
        UNCLOSED_ENTRY("This entry is never closed", "Check its braces."),
        UNCLOSED_VALUE("This value is never closed", "Check its braces and quotation marks."),
        NO_BRACE("The type of this entry is not followed by a brace", "Open the entry as in @article{key,."),
        CLOSED_EARLY("A brace too many closes this entry before its last fields", "Remove the brace."),
        NO_KEY("This entry has no key", "Write the key after the opening brace, and a comma after it."),
        SPACE_IN_KEY("The key holds a space, or lacks the comma after it", "Write the key as one word and a comma."),
        NO_COMMA("A comma is missing after this field", "Add the comma."),
        NO_FIELD("A field was expected here", "Write it as name = {value}, and check the braces before it."),
        NO_VALUE("This field has no value", "Write its value in braces."),
        BARE_QUOTE("The quotation mark of this accent ends the value", "Put the accent in braces, as in {\\\"u}."),
        /** Biber and pandoc read it as a comment. */
        COMMENT("BibTeX knows no comments inside an entry, and drops the rest", "Move the comment out of the entry.");

        private final String message;
        private final String advice;

        Kind(String message, String advice) {
            this.message = message;
            this.advice = advice;
        }

        public String message() {
            return message;
        }

        public String advice() {
            return advice;
        }
    }
}

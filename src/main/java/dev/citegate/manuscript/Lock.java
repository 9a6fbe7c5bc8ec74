package dev.citegate.manuscript;

import dev.citegate.text.Span;

/** A stretch of the source that no correction may change. It may move as a whole. */
public record Lock(Span span, Kind kind) {
    /** Why the text must stay. */
    public enum Kind {
        ADDRESS("an address"),
        WIKI_LINK("a wiki link"),
        LINK_LABEL("the label of a link"),
        TEMPLATE("a shortcode or template tag"),
        MATHS("a formula"),
        METADATA("the settings of a document or a chunk"),
        QUOTATION("a quotation"),
        MANAGED("a field that Word or a reference manager fills in");

        private final String description;

        Kind(String description) {
            this.description = description;
        }

        /** As a message names it. */
        public String description() {
            return description;
        }
    }
}

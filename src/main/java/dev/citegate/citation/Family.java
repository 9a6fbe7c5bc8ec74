package dev.citegate.citation;

/** A way of pointing from the text to a work. */
public enum Family {
    AUTHOR_DATE("author-date"),
    AUTHOR_PAGE("author-page"),
    NUMERIC("numeric"),
    NOTES("notes"),
    KEYS("keys"),
    /** Web addresses: links in the text, and notes that hold nothing else. */
    LINKS("links");

    private final String id;

    Family(String id) {
        this.id = id;
    }

    public String id() {
        return id;
    }
}

package dev.citegate.work;

import java.util.Arrays;

/** The kind of a work, with its CSL type. */
public enum WorkType {
    ARTICLE("article-journal"),
    MAGAZINE_ARTICLE("article-magazine"),
    NEWS_ARTICLE("article-newspaper"),
    BOOK("book"),
    CHAPTER("chapter"),
    CONFERENCE_PAPER("paper-conference"),
    THESIS("thesis"),
    REPORT("report"),
    PREPRINT("article"),
    WEB_PAGE("webpage"),
    DATASET("dataset"),
    SOFTWARE("software"),
    OTHER("document");

    private final String csl;

    WorkType(String csl) {
        this.csl = csl;
    }

    public String csl() {
        return csl;
    }

    /** Also takes Crossref's own names for the types, with which doi.org answers. */
    public static WorkType ofCsl(String type) {
        return switch (type) {
            case "post", "post-weblog" -> WEB_PAGE;
            case "entry", "entry-dictionary", "entry-encyclopedia" -> CHAPTER;
            case "journal-article" -> ARTICLE;
            case "book-chapter", "book-section", "book-part", "reference-entry" -> CHAPTER;
            case "proceedings-article" -> CONFERENCE_PAPER;
            case "monograph", "edited-book", "reference-book", "proceedings" -> BOOK;
            case "posted-content" -> PREPRINT;
            case "dissertation" -> THESIS;
            default ->
                Arrays.stream(values())
                        .filter(known -> known.csl.equals(type))
                        .findFirst()
                        .orElse(OTHER);
        };
    }

    /** Whether the work is part of a larger one, whose title is the one that styles set in italics. */
    public boolean isPart() {
        return switch (this) {
            case ARTICLE, MAGAZINE_ARTICLE, NEWS_ARTICLE, CHAPTER, CONFERENCE_PAPER -> true;
            default -> false;
        };
    }
}

package dev.citegate.catalog;

import dev.citegate.text.Ids;

/** A place that true records come from, in the order in which they are asked. */
public enum Provider {
    LIBRARY("your library"),
    BIBLIOGRAPHY("the workspace's bibliography"),
    SOURCES("your sources"),
    DOI("doi.org"),
    CROSSREF("Crossref"),
    DATACITE("DataCite"),
    OPENALEX("OpenAlex"),
    PUBMED("PubMed"),
    SEMANTIC_SCHOLAR("Semantic Scholar"),
    ARXIV("arXiv"),
    OPEN_LIBRARY("Open Library"),
    RETRACTION_WATCH("Retraction Watch");

    private final String title;

    Provider(String title) {
        this.title = title;
    }

    /** Whether it is a service on the network that describes works. */
    public boolean isRegistry() {
        return compareTo(DOI) >= 0 && this != RETRACTION_WATCH;
    }

    public String id() {
        return Ids.of(this);
    }

    public String title() {
        return title;
    }
}

package dev.citegate.kb;

import dev.citegate.work.Doi;
import dev.citegate.work.Work;

/**
 * A DOI or an arXiv id, in the form in which two mentions of it are equal.
 *
 * @param value bare, and without an arXiv id's version
 */
record Identifier(boolean isDoi, String value) {
    static Identifier doi(String doi) {
        return new Identifier(true, Doi.key(doi));
    }

    static Identifier arxiv(String id) {
        return new Identifier(false, id);
    }

    /** All that the registries are told. */
    Work work() {
        return (isDoi ? Work.builder().doi(value) : Work.builder().arxivId(value)).build();
    }

    String label() {
        return (isDoi ? "doi:" : "arXiv:") + value;
    }
}

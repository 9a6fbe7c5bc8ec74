package dev.citegate.verify.claim;

import dev.citegate.catalog.Provider;
import dev.citegate.manuscript.Block;
import dev.citegate.text.Span;
import java.util.List;

/**
 * A place that needs a citation and has none.
 *
 * @param span the source of the sentence or paragraph
 * @param text as a reader sees it
 * @param marked whether it already says that it needs one
 * @param leads works that might serve, the most trusted origin first
 */
public record Omission(Kind kind, Block block, Span span, String text, boolean marked, List<Lead> leads) {
    /** What an author puts where a citation is still to come. */
    public static final String MARK = "[CITATION NEEDED]";

    /** Why it needs one. */
    public enum Kind {
        STATISTIC,
        APPEAL_TO_RESEARCH,
        DEFINITION,
        /** A specific finding that is presented as common knowledge. */
        TRUISM,
        OWN_EARLIER_WORK,
        /** A paragraph of background, with no one sentence to point at. */
        PARAGRAPH
    }

    /**
     * A work that shares its words.
     *
     * @param label how to cite or find it: "[@ito2020]", a file's name, or a title and DOI
     */
    public record Lead(Provider origin, String label) {}

    public Omission with(List<Lead> found) {
        return new Omission(kind, block, span, text, marked, found);
    }
}

package dev.citegate.verify;

import dev.citegate.citation.Cite;
import dev.citegate.reference.Entry;
import dev.citegate.text.Span;
import dev.citegate.work.Work;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/**
 * One work that a draft refers to, as the draft describes it.
 *
 * @param text the words that it was read from, or empty
 * @param clean whether every word was understood, so that a detail that differs is the author's and not a misreading
 * @param cites where the text cites it
 * @param span its entry, or else its first mention
 */
public record Subject(
        Kind kind, Work work, String text, boolean clean, Optional<Entry> entry, List<Cite> cites, Span span) {

    /** Where the description comes from. */
    public enum Kind {
        ENTRY,
        FULL_NOTE,
        /** An item of the user's library, cited by its key. */
        KEY,
        /** A bare DOI, arXiv id or web address in the text. */
        IDENTIFIER,
        AUTHOR_YEAR
    }

    /** How a message names the work. */
    public String name() {
        if (!work.creators().isEmpty() || !work.title().isEmpty() || !work.id().isEmpty()) {
            return work.shortName();
        }
        if (!work.arxivId().isEmpty()) {
            return "arXiv:" + work.arxivId();
        }
        if (!work.doi().isEmpty()) {
            return work.doi();
        }
        return work.pmid().isEmpty() ? "“" + StringUtils.abbreviate(text, "…", 40) + "”" : "PMID " + work.pmid();
    }

    /** Whether the draft spells the work out, rather than pointing at it. */
    public boolean isDescribed() {
        return kind == Kind.ENTRY || kind == Kind.FULL_NOTE;
    }
}

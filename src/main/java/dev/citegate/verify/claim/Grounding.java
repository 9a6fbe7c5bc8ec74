package dev.citegate.verify.claim;

import dev.citegate.citation.Citation;
import dev.citegate.citation.Cite;
import dev.citegate.text.Ids;
import dev.citegate.text.Span;
import dev.citegate.work.Work;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/**
 * How well one cited work bears out the claim that it is cited for.
 *
 * @param claim the source of the sentence or quotation that the citation backs
 * @param text the claim as a reader sees it
 * @param reason why, as one sentence
 * @param passage the part of the work that the verdict rests on, or that comes nearest
 * @param suggestion what the author can do about it, or empty
 */
public record Grounding(
        Citation citation,
        Cite cite,
        Span claim,
        String text,
        Verdict verdict,
        String reason,
        Optional<Excerpt> passage,
        String suggestion) {

    /** How a report names the cited work. */
    public String source() {
        return cite.link().work().map(Work::shortName).orElseGet(citation::text);
    }

    /** From best to worst. */
    public enum Verdict {
        GROUNDED,
        PLAUSIBLE,
        UNVERIFIABLE,
        QUESTIONABLE,
        UNSUPPORTED;

        public String title() {
            return StringUtils.capitalize(Ids.of(this));
        }
    }
}

package dev.citegate.citation;

import dev.citegate.reference.Entry;
import dev.citegate.text.Span;
import java.util.Optional;

/**
 * One work within a citation.
 *
 * @param span its source from names, number or key to locator, without lead-in or gloss. The second year of "(Ito,
 *     2020a, 2020b)" spans only that year; all numbers of a range span the range.
 * @param leadIn words before it, such as "see also" or "e.g.,"
 * @param gloss words after it, such as "for a review"
 */
public record Cite(
        Span span, Pointer pointer, Optional<Locator> locator, Optional<Span> leadIn, Optional<Span> gloss, Link link) {
    public Cite withLink(Link to) {
        return new Cite(span, pointer, locator, leadIn, gloss, to);
    }

    public Optional<Pointer.AuthorDate> authorDate() {
        return pointer instanceof Pointer.AuthorDate dated ? Optional.of(dated) : Optional.empty();
    }

    /** The names that it gives, in a family that cites by name. */
    public Optional<Authors> authors() {
        return pointer instanceof Pointer.AuthorPage paged
                ? paged.authors()
                : authorDate().map(Pointer.AuthorDate::authors);
    }

    /** Whether it reaches an entry and agrees with it. */
    public boolean isExact() {
        return entryIf(Link.Agreement.EXACT).isPresent();
    }

    /** The entry that it reaches, if it does so with just this agreement. */
    public Optional<Entry> entryIf(Link.Agreement agreement) {
        return link instanceof Link.Listed listed && listed.agreement() == agreement ? link.entry() : Optional.empty();
    }

    public Cite between(Optional<Span> before, Optional<Span> after) {
        return new Cite(span, pointer, locator, before, after, link);
    }
}

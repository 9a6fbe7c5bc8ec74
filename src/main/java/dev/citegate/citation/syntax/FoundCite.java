package dev.citegate.citation.syntax;

import dev.citegate.citation.Citation;
import dev.citegate.citation.Cite;
import dev.citegate.citation.Family;
import dev.citegate.citation.Link;
import dev.citegate.citation.Locator;
import dev.citegate.citation.Pointer;
import dev.citegate.text.Scan;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A cite and the tokens it takes, before the words around it are known.
 *
 * @param narrative whether its names are words of the sentence
 */
public record FoundCite(int from, int to, boolean narrative, Pointer pointer, Optional<Locator> locator, Link link) {
    /**
     * The citation that the cites within one pair of brackets make, each with the words before and after it.
     *
     * @param sightings in order; the first starts before the bracket if it is narrative
     */
    public static Citation inBracket(Family family, Tokens t, int open, List<FoundCite> sightings) {
        int close = t.partner(open);
        List<Cite> cites = new ArrayList<>();
        int free = open + 1;
        for (int s = 0; s < sightings.size(); s++) {
            FoundCite one = sightings.get(s);
            int next = s + 1 < sightings.size() ? sightings.get(s + 1).from() : close;
            int lead = Scan.back(one.from(), free, i -> !t.isSemicolon(i));
            int gloss = Scan.forward(one.to(), next, i -> !t.isSemicolon(i));
            free = gloss == next && next < close ? one.to() : gloss;
            cites.add(new Cite(
                    t.span(one.from(), one.to()),
                    one.pointer(),
                    one.locator(),
                    words(t, lead, one.from()),
                    words(t, one.to(), free),
                    one.link()));
        }
        FoundCite first = sightings.get(0);
        Citation.Form form = first.narrative() ? Citation.Form.NARRATIVE : Citation.Form.PARENTHETICAL;
        return new Citation(
                family,
                form,
                t.block(),
                t.span(Math.min(first.from(), open), close + 1),
                t.span(open, close + 1),
                SecondarySources.exempt(t.block(), cites));
    }

    /** Some tokens without the punctuation before them, if any of them is a word. */
    public static Optional<Span> words(Tokens t, int from, int to) {
        int start = Scan.forward(from, to, i -> t.is(i, ",，、:：;；."));
        int word = Scan.forward(start, to, t::isMark);
        return word < to ? t.spanIfAny(start, to) : Optional.empty();
    }

    public Cite alone(Tokens t) {
        return new Cite(t.span(from, to), pointer, locator, Optional.empty(), Optional.empty(), link);
    }
}

package dev.citegate.verify.claim;

import dev.citegate.citation.Cite;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;

/** The verdicts on a draft's claims: one for each cite, in text order, or none if no source's text is at hand. */
public final class Groundings {
    public static final Groundings NONE = new Groundings(List.of());

    private final List<Grounding> all;
    private final IdentityHashMap<Cite, Grounding> byCite = new IdentityHashMap<>();

    public Groundings(List<Grounding> all) {
        this.all = List.copyOf(all);
        all.forEach(grounding -> byCite.put(grounding.cite(), grounding));
    }

    public List<Grounding> all() {
        return all;
    }

    public boolean isEmpty() {
        return all.isEmpty();
    }

    /** Absent for a cite that reaches no work or backs no claim, as in a table. */
    public Optional<Grounding> of(Cite cite) {
        return Optional.ofNullable(byCite.get(cite));
    }

    public List<Grounding> with(Grounding.Verdict verdict) {
        return all.stream().filter(grounding -> grounding.verdict() == verdict).toList();
    }

    public Optional<Grounding.Verdict> worstOf(List<Cite> cites) {
        return cites.stream()
                .flatMap(cite -> of(cite).stream())
                .map(Grounding::verdict)
                .max(Comparator.naturalOrder());
    }
}

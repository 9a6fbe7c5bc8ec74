package dev.citegate.citation;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The citations of a manuscript, in source order, linked to its entries.
 *
 * @param family the one that most citations belong to; absent if there are none
 */
public record InTextList(List<Citation> citations, Optional<Family> family) {
    public boolean isEmpty() {
        return citations.isEmpty();
    }

    /** Whether most citations belong to this family. */
    public boolean isOf(Family wanted) {
        return family.equals(Optional.of(wanted));
    }

    public Stream<Cite> cites() {
        return citations.stream().flatMap(citation -> citation.cites().stream());
    }

    public Stream<Citation> of(Family wanted) {
        return citations.stream().filter(citation -> citation.family() == wanted);
    }
}

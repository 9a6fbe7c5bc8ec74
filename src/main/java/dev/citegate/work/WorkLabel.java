package dev.citegate.work;

import dev.citegate.text.Folding;

/** How a configuration points at a work: by its DOI, or by first author and year, as in "Kuhn 1962". */
public final class WorkLabel {
    private WorkLabel() {}

    public static boolean names(String label, Work work) {
        String doi = Doi.in(label);
        if (!doi.isEmpty()) {
            return Doi.key(doi).equals(Doi.key(work.doi()));
        }
        return !work.creators().isEmpty()
                && Folding.key(label.replace(" et al", ""))
                        .equals(Folding.key(work.creators().get(0).family())
                                + work.issued().year());
    }
}

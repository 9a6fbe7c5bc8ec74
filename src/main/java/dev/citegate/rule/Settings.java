package dev.citegate.rule;

import dev.citegate.verify.Literature;
import dev.citegate.work.Name;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What the rules know beyond the draft itself.
 *
 * @param authors the paper's own authors; empty if unknown
 * @param seminal works whose age is no fault, each as a DOI, or as a first author and year such as "Kuhn 1962"
 * @param keptRetractions the author's choice for each retracted work that stays, named as in {@code seminal}
 * @param markUncited whether a claim without a citation is to be marked in the text
 * @param suggest whether a registry may be asked for works on such a claim
 * @param phase absent unless this is a run of Phase 5a
 */
public record Settings(
        LocalDate today,
        List<Name> authors,
        Optional<PaperType> paperType,
        List<String> seminal,
        Map<String, RetractionChoice> keptRetractions,
        boolean markUncited,
        boolean suggest,
        Optional<Phase> phase) {
    public Literature literature() {
        return phase.map(Phase::literature).orElse(Literature.NONE);
    }

    public boolean isStrict() {
        return phase.filter(Phase::strict).isPresent();
    }

    /** Why a retracted work is still cited. */
    public enum RetractionChoice {
        DISCUSSED,
        UNAFFECTED
    }
}

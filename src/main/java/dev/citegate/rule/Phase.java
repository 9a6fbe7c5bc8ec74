package dev.citegate.rule;

import dev.citegate.verify.Literature;

/**
 * What a run of Phase 5a holds a draft to, beyond its style.
 *
 * @param strict whether the record says "Citation Verification: strict"
 * @param advisoryRetractions whether it says "Retraction Policy: advisory"
 */
public record Phase(Literature literature, boolean strict, boolean advisoryRetractions) {}

package dev.citegate.claims;

import dev.citegate.verify.claim.Excerpt;
import dev.citegate.verify.claim.Grounding;
import java.util.Optional;

/** A verdict with its grounds, before it is tied to a cite. */
record Ruling(Grounding.Verdict verdict, String reason, Optional<Excerpt> passage, String suggestion) {
    static Ruling of(Grounding.Verdict verdict, String reason) {
        return new Ruling(verdict, reason, Optional.empty(), "");
    }

    Ruling showing(Excerpt excerpt) {
        return new Ruling(verdict, reason, Optional.of(excerpt), suggestion);
    }

    Ruling suggesting(String action) {
        return new Ruling(verdict, reason, passage, action);
    }

    Ruling worse(Ruling other) {
        return verdict.compareTo(other.verdict) >= 0 ? this : other;
    }
}

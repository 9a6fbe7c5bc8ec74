package dev.citegate.claims;

import dev.citegate.verify.claim.Excerpt;
import dev.citegate.verify.claim.Grounding;
import java.util.Optional;

/** A verdict with its grounds, before it is tied to a cite. */
record Judgement(Grounding.Verdict verdict, String reason, Optional<Excerpt> passage, String suggestion) {
    static Judgement of(Grounding.Verdict verdict, String reason) {
        return new Judgement(verdict, reason, Optional.empty(), "");
    }

    Judgement showing(Excerpt excerpt) {
        return new Judgement(verdict, reason, Optional.of(excerpt), suggestion);
    }

    Judgement suggesting(String action) {
        return new Judgement(verdict, reason, passage, action);
    }

    Judgement worse(Judgement other) {
        return verdict.compareTo(other.verdict) >= 0 ? this : other;
    }
}

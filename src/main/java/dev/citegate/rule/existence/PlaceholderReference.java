package dev.citegate.rule.existence;

import dev.citegate.rule.Finding;
import dev.citegate.verify.Verification;
import java.util.stream.Stream;

/** A stub that was never filled in. */
final class PlaceholderReference implements VerdictRule {

    @Override
    public Stream<Finding> check(JudgedWork checked) {
        if (!checked.has(Verification.Problem.PLACEHOLDER)) {
            return Stream.empty();
        }
        return Stream.of(error(
                        checked.span(),
                        "This reference is unfinished: "
                                + checked.verification().reason() + ".")
                .suggesting("Fill in the real details, or remove it and the claims that rest on it."));
    }
}

package dev.citegate.rule.existence;

import dev.citegate.rule.Finding;
import dev.citegate.verify.Verification;
import java.util.stream.Stream;

/** A work that the registries would know, and do not. */
final class FabricatedReference implements VerdictRule {

    @Override
    public Stream<Finding> check(JudgedWork checked) {
        if (!checked.has(Verification.Problem.TOTAL_FABRICATION)) {
            return Stream.empty();
        }
        return Stream.of(
                error(
                                checked.span(),
                                checked.name() + " is likely fabricated: "
                                        + checked.verification().reason() + ".")
                        .suggesting(
                                "Replace it with a source that you have read. If it is real, add it to your library or your sources."));
    }
}

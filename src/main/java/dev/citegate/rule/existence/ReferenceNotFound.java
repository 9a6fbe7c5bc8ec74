package dev.citegate.rule.existence;

import dev.citegate.catalog.Provider;
import dev.citegate.rule.Finding;
import dev.citegate.verify.Coverage;
import dev.citegate.verify.Verification;
import dev.citegate.work.WorkType;
import java.util.stream.Stream;

/** A work that was looked for and not found, on evidence too weak to call it fabricated. */
final class ReferenceNotFound implements VerdictRule {

    @Override
    public Stream<Finding> check(JudgedWork checked) {
        Verification verification = checked.verification();
        boolean doubted = verification.status() == Verification.Status.UNVERIFIED
                && (verification.problem().isEmpty() || checked.has(Verification.Problem.SEMANTIC_HALLUCINATION));
        if (!doubted && !isMissedUnderStrict(checked)) {
            return Stream.empty();
        }
        return Stream.of(
                warning(checked.span(), checked.name() + " could not be confirmed: " + verification.reason() + ".")
                        .suggesting("Check its details against the source itself."));
    }

    /** An outage is still no answer, and neither a registry nor a library is the place to find a web page. */
    private static boolean isMissedUnderStrict(JudgedWork checked) {
        Coverage coverage = checked.draft().verifications().coverage();
        return checked.draft().settings().isStrict()
                && checked.verification().isSilent()
                && checked.verification().doi() != Verification.DoiState.VALID
                && checked.subject().isDescribed()
                && checked.work().type() != WorkType.WEB_PAGE
                && coverage.outages().isEmpty()
                && coverage.used().stream().anyMatch(provider -> provider.isRegistry() || provider == Provider.LIBRARY);
    }
}

package dev.citegate.rule.existence;

import dev.citegate.reference.Field;
import dev.citegate.rule.Finding;
import dev.citegate.verify.Verification;
import java.util.stream.Stream;

/** A DOI, arXiv id or PMID that leads to another work. */
final class HijackedIdentifier implements VerdictRule {

    @Override
    public Stream<Finding> check(JudgedWork checked) {
        if (!checked.has(Verification.Problem.IDENTIFIER_HIJACKING)) {
            return Stream.empty();
        }
        String advice = checked.verification()
                .match()
                .map(record -> record.work().doi())
                .filter(doi ->
                        !doi.isEmpty() && !doi.equalsIgnoreCase(checked.work().doi()))
                .map(doi -> "The work itself is real; its DOI is " + doi + ".")
                .orElse("Find the work at its publisher and copy the identifier from there, or replace it.");
        return Stream.of(error(
                        checked.spanOf(Field.DOI),
                        checked.name() + " points to another work: "
                                + checked.verification().reason() + ".")
                .suggesting(advice));
    }
}

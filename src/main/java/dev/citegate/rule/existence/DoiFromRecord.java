package dev.citegate.rule.existence;

import dev.citegate.catalog.Provider;
import dev.citegate.reference.Field;
import dev.citegate.rule.Finding;
import dev.citegate.rule.Fix;
import dev.citegate.verify.Verification;
import dev.citegate.work.Doi;
import java.util.stream.Stream;

/** An entry without the DOI that its verified record has. */
final class DoiFromRecord implements VerdictRule {

    @Override
    public Stream<Finding> check(JudgedWork checked) {
        return checked.recordToFillFrom().stream()
                .filter(record -> checked.verification().doi() == Verification.DoiState.MISSING
                        && checked.work().arxivId().isEmpty()
                        && Doi.isWellFormed(record.work().doi()))
                .map(record -> missing(checked, record.work().doi(), record.provider()));
    }

    private Finding missing(JudgedWork checked, String doi, Provider provider) {
        String message = checked.name() + " lacks its DOI, which " + provider.title() + " gives as " + doi + ".";
        boolean expected = checked.draft()
                .profile()
                .filter(style -> style.list().doi().expected())
                .isPresent();
        Finding finding = (expected ? warning(checked.span(), message) : note(checked.span(), message))
                .suggesting("Add the DOI.");
        return checked.edits()
                .filter(edits ->
                        checked.draft().manuscript().markup().address(doi).equals(doi))
                .flatMap(edits -> edits.addDoi(doi))
                .or(() -> checked.storedEdits().flatMap(edits -> edits.set(Field.DOI, doi)))
                .map(edit -> finding.fixedBy(Fix.of("The DOI of the verified record in " + provider.title(), edit)))
                .orElse(finding);
    }
}

package dev.citegate.rule.existence;

import dev.citegate.reference.Field;
import dev.citegate.rule.Finding;
import dev.citegate.verify.match.Versions;
import java.util.stream.Stream;

/** A work that is cited as published, and that the registries know only as a preprint. */
final class VenueNotConfirmed implements VerdictRule {

    @Override
    public Stream<Finding> check(JudgedWork checked) {
        return checked.verification().match().stream()
                .filter(record -> Versions.leavesVenueOpen(checked.work(), record))
                .filter(record ->
                        checked.verification().differences().stream().noneMatch(it -> it.field() == Field.CONTAINER))
                .map(record -> note(
                                checked.spanOf(Field.CONTAINER),
                                checked.name() + " was found only as a preprint, in "
                                        + record.provider().title() + "; nothing confirms the venue “"
                                        + checked.work().container() + "”.")
                        .suggesting(
                                record.publishedAs().isEmpty()
                                        ? "Check the venue's own list of papers. If it is not there, cite the preprint."
                                        : "Compare it with the published version, https://doi.org/"
                                                + record.publishedAs() + "."));
    }
}

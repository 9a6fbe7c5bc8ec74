package dev.citegate.rule.existence;

import dev.citegate.rule.Finding;
import java.util.stream.Stream;

/** A preprint whose reviewed version has appeared. */
final class PreprintPublished implements VerdictRule {

    @Override
    public Stream<Finding> check(JudgedWork checked) {
        String doi = checked.verification().publishedAs();
        if (doi.isEmpty()) {
            return Stream.empty();
        }
        return Stream.of(note(
                        checked.span(),
                        "The preprint " + checked.name() + " has since been published as https://doi.org/" + doi + ".")
                .suggesting("Cite the published version, if it still says what you cite it for."));
    }
}

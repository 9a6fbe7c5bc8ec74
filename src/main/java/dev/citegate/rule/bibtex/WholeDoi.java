package dev.citegate.rule.bibtex;

import dev.citegate.manuscript.bibtex.LatexText;
import dev.citegate.rule.Finding;
import dev.citegate.work.Doi;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/** A {@code doi} field must hold a DOI. */
final class WholeDoi implements FieldRule {
    @Override
    public String id() {
        return "malformed-doi";
    }

    @Override
    public Set<String> fields() {
        return Set.of("doi");
    }

    @Override
    public Optional<Finding> check(Value value) {
        String typed = LatexText.verbatim(value.latex());
        String doi = Doi.in(typed.replace("%2F", "/").replace("%2f", "/"));
        boolean shortForm = typed.matches("10/\\w+");
        if (typed.isEmpty()
                || shortForm
                || (!doi.isEmpty() && !doi.endsWith("-") && !doi.endsWith("…") && !typed.endsWith("..."))) {
            return Optional.empty();
        }
        return Optional.of(error(
                        value.span(),
                        "“" + StringUtils.abbreviate(typed, "…", 80)
                                + "” is not a whole DOI, which is 10., four or more digits, a slash and a suffix.")
                .suggesting("Copy the DOI from the work's own page."));
    }
}

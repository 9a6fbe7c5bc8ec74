package dev.citegate.rule.bibtex;

import dev.citegate.rule.Finding;
import dev.citegate.work.Doi;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A style adds the DOI's prefix itself, so one in the field is printed twice and breaks the link. */
final class BareDoi implements FieldRule {
    private static final Pattern PREFIXED = Pattern.compile(
            "(?i)\\s*+(?:doi:?\\s*+|(?:https?://)?(?:dx\\.|www\\.)?doi\\.org/){1,4}+(10\\.[^\\s%]+?)\\.?\\s*+");

    @Override
    public String id() {
        return "doi-form";
    }

    @Override
    public Set<String> fields() {
        return Set.of("doi");
    }

    @Override
    public Optional<Finding> check(Value value) {
        Matcher prefixed = PREFIXED.matcher(value.latex());
        if (!prefixed.matches()
                || !Doi.isWellFormed(prefixed.group(1))
                || prefixed.group(1).endsWith(".")) {
            return Optional.empty();
        }
        Finding finding = warning(
                        value.span(),
                        "The doi field of " + value.entry().key() + " holds a prefix, which the style adds again.")
                .suggesting("Write the bare DOI: " + prefixed.group(1));
        return Optional.of(value.rewritten(finding, "BibTeX: the doi field holds the bare DOI", prefixed.group(1)));
    }
}

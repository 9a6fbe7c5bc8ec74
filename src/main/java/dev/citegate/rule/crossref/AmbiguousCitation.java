package dev.citegate.rule.crossref;

import dev.citegate.citation.Citation;
import dev.citegate.citation.Cite;
import dev.citegate.citation.Family;
import dev.citegate.citation.Link;
import dev.citegate.citation.Pointer;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import java.util.Optional;
import java.util.stream.Collectors;

/** A citation that fits several entries. A number used twice is left to {@link DuplicateLabel}. */
final class AmbiguousCitation implements LinkRule {
    private static final int MOST_SHOWN = 4;

    @Override
    public Optional<Finding> check(Draft draft, Citation citation, Cite cite) {
        if (!(cite.link() instanceof Link.Ambiguous ambiguous)
                || citation.family() == Family.NUMERIC
                || citation.family() == Family.KEYS
                || new YearLetter().check(draft, citation, cite).isPresent()) {
            return Optional.empty();
        }
        String entries = ambiguous.candidates().stream()
                .limit(MOST_SHOWN)
                .map(entry -> CiteNames.of(draft, entry))
                .collect(Collectors.joining("; "));
        return Optional.of(warning(
                        cite.span(),
                        CiteNames.of(citation, cite) + " fits "
                                + ambiguous.candidates().size() + " entries: " + entries + ".")
                .suggesting(advice(cite)));
    }

    private static String advice(Cite cite) {
        if (cite.pointer() instanceof Pointer.AuthorDate pointer) {
            return pointer.date().isAbsent()
                    ? "Add the year."
                    : YearLetter.explains(cite)
                            ? "Letter the works a and b after their year, here and in the list."
                            : "Give as many names, or initials, as tell the works apart.";
        }
        return "Add a short title that tells the works apart.";
    }
}

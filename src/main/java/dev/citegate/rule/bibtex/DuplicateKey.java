package dev.citegate.rule.bibtex;

import dev.citegate.manuscript.Project;
import dev.citegate.manuscript.bibtex.BibEntry;
import dev.citegate.manuscript.bibtex.BibUsage;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.crossref.CrossReferenceRule;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/** One key on two entries. BibTeX takes keys that differ only in letter case for one. */
final class DuplicateKey implements CrossReferenceRule {

    @Override
    public List<Finding> check(Draft draft) {
        Project project = draft.manuscript().project();
        Set<String> printed = Printed.entries(draft).stream()
                .map(entry -> entry.key().toLowerCase(Locale.ROOT))
                .collect(Collectors.toSet());
        List<Finding> findings = new ArrayList<>();
        for (BibEntry entry : project.database().entries()) {
            BibEntry first = project.database()
                    .find(entry.key())
                    .filter(found -> !found.span().equals(entry.span()))
                    .or(() -> project.database().findInAnyCase(entry.key()))
                    .orElse(entry);
            if (!first.span().equals(entry.span())
                    && !entry.key().isEmpty()
                    && printed.contains(entry.key().toLowerCase(Locale.ROOT))) {
                findings.add(repeated(draft, first, entry));
            }
        }
        return findings;
    }

    private Finding repeated(Draft draft, BibEntry first, BibEntry entry) {
        String place = draft.manuscript().place(first.span().start());
        boolean same = first.key().equals(entry.key());
        String message = "The key " + entry.key() + " is that of the entry at " + place + " too"
                + (same
                        ? ", so a citation of it reaches only one of them."
                        : ", but for its letter case, which BibTeX ignores.");
        boolean breaks = same || draft.manuscript().project().usage().processor() == BibUsage.Processor.BIBTEX;
        return (breaks ? error(entry.keySpan(), message) : warning(entry.keySpan(), message))
                .suggesting("Give one of them another key, or remove it if they are one work.");
    }
}

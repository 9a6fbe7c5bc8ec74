package dev.citegate.rule.bibtex;

import dev.citegate.manuscript.Project;
import dev.citegate.manuscript.bibtex.BibEntry;
import dev.citegate.manuscript.bibtex.BibFault;
import dev.citegate.manuscript.bibtex.BibUsage;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.FormatRule;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** What BibTeX or Biber cannot read. In an entry that is not printed it is only a warning. */
final class BibtexSyntax implements FormatRule {

    @Override
    public List<Finding> check(Draft draft) {
        Project project = draft.manuscript().project();
        List<BibEntry> printed = Printed.entries(draft);
        Set<Integer> starts =
                printed.stream().map(entry -> entry.span().start()).collect(Collectors.toSet());
        List<Finding> findings = new ArrayList<>();
        for (BibFault fault : project.database().faults()) {
            boolean weighty = project.usage().reach() == BibUsage.Reach.ALL || starts.contains(fault.block());
            String message = fault.kind().message() + ".";
            if (fault.kind() != BibFault.Kind.COMMENT
                    || (weighty && project.usage().processor() == BibUsage.Processor.BIBTEX)) {
                findings.add((weighty ? error(fault.span(), message) : warning(fault.span(), message))
                        .suggesting(fault.kind().advice()));
            }
        }
        for (BibEntry entry : printed) {
            Set<String> seen = new HashSet<>();
            entry.fields().stream()
                    .filter(field -> !seen.add(field.name()))
                    .forEach(field -> findings.add(warning(
                                    field.span(),
                                    "The entry " + entry.key() + " has a second " + field.name() + " field.")
                            .suggesting("Keep one: BibTeX reads the first, and Biber the last.")));
            entry.field("crossref")
                    .filter(field ->
                            project.database().namedIn(entry, "crossref").isEmpty())
                    .or(() -> entry.field("xdata")
                            .filter(field ->
                                    project.database().namedIn(entry, "xdata").isEmpty()))
                    .filter(field -> !project.database().value(field).isBlank())
                    .ifPresent(field -> findings.add(warning(
                                    field.value(),
                                    "The " + field.name() + " of " + entry.key() + " names no entry of the library.")
                            .suggesting("Correct the key, or add that entry.")));
        }
        return findings;
    }
}

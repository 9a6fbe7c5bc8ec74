package dev.citegate.rule.bibtex;

import dev.citegate.manuscript.Project;
import dev.citegate.manuscript.bibtex.BibEntry;
import dev.citegate.manuscript.bibtex.BibUsage;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.crossref.CrossReferenceRule;
import dev.citegate.text.Counts;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The entries of a project's library that nothing cites, all in one note: a library may well serve other papers too. */
final class UnusedEntries implements CrossReferenceRule {
    private static final int NAMED = 8;

    @Override
    public List<Finding> check(Draft draft) {
        Project project = draft.manuscript().project();
        if (project.usage().reach() != BibUsage.Reach.CITED
                || draft.references().stored().isEmpty()
                || !draft.references().isEmpty()) {
            return List.of();
        }
        Set<String> used = new HashSet<>();
        for (BibEntry entry : Printed.entries(draft)) {
            used.add(entry.key());
            used.addAll(project.database().keysIn(entry, "related"));
            used.addAll(project.database().keysIn(entry, "xref"));
        }
        List<BibEntry> unused = project.database().entries().stream()
                .filter(entry -> entry.isWork() && !used.contains(entry.key()))
                .toList();
        if (unused.isEmpty()) {
            return List.of();
        }
        String keys = unused.stream().limit(NAMED).map(BibEntry::key).collect(Collectors.joining(", "));
        return List.of(note(
                        unused.get(0).keySpan(),
                        Counts.of(unused.size(), "entry") + " of the library " + (unused.size() == 1 ? "is" : "are")
                                + " never cited, and so neither printed nor checked: " + keys
                                + (unused.size() > NAMED ? " and " + (unused.size() - NAMED) + " more." : "."))
                .suggesting("To check every entry, give citegate the .bib file itself."));
    }
}

package dev.citegate.rule.bibtex;

import dev.citegate.manuscript.Project;
import dev.citegate.manuscript.bibtex.BibEntry;
import dev.citegate.manuscript.bibtex.BibUsage;
import dev.citegate.reference.StoredEntry;
import dev.citegate.rule.Draft;
import dev.citegate.text.Span;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Which entries of a draft's BibTeX files reach the page, and by which data model they are read. */
final class Printed {
    private static final Set<String> BIBLATEX_ONLY =
            Set.of("date", "journaltitle", "xdata", "langid", "shorthand", "subtitle");

    private Printed() {}

    /** The entries of the list and those that they take fields from, in source order. */
    static List<BibEntry> entries(Draft draft) {
        Project project = draft.manuscript().project();
        List<StoredEntry> stored = draft.references().stored().entries();
        if (project.usage().reach() == BibUsage.Reach.ALL && !stored.isEmpty()) {
            return project.database().entries();
        }
        Map<Span, BibEntry> bySpan = new TreeMap<>();
        for (StoredEntry each : stored) {
            BibEntry entry = each.record().entry();
            bySpan.put(entry.span(), entry);
            project.database().ancestors(entry).forEach(parent -> bySpan.put(parent.span(), parent));
        }
        return List.copyOf(bySpan.values());
    }

    /** Where the draft does not say, a library is taken for biblatex's if most entries have fields that only it knows. */
    static boolean followsBiblatex(Draft draft) {
        List<BibEntry> entries = draft.manuscript().project().database().entries();
        return switch (draft.manuscript().project().usage().processor()) {
            case BIBLATEX -> true;
            case BIBTEX -> false;
            case CSL, UNKNOWN ->
                2 * entries.stream().filter(Printed::hasBiblatexField).count() > entries.size();
        };
    }

    private static boolean hasBiblatexField(BibEntry entry) {
        return entry.fields().stream().anyMatch(field -> BIBLATEX_ONLY.contains(field.name()));
    }
}

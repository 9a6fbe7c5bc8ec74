package dev.citegate.catalog.library;

import dev.citegate.catalog.CatalogRecord;
import dev.citegate.catalog.Provider;
import dev.citegate.text.Folding;
import dev.citegate.work.Name;
import dev.citegate.work.Work;
import java.util.List;
import java.util.Set;

/** What the readers of all formats do alike. */
final class Records {
    private static final Set<String> AND_OTHERS = Set.of("others", "etal", "aletal", "alet");

    private Records() {}

    /** Exporters write "et al." as if it were one more author. */
    static CatalogRecord of(Work work, Provider provider, List<String> otherContainers) {
        List<Name> named = work.authors().stream()
                .filter(name -> !AND_OTHERS.contains(Folding.key(name.display())))
                .toList();
        Work tidy = work.toBuilder()
                .authors(named)
                .moreAuthors(work.moreAuthors() || named.size() < work.authors().size())
                .build();
        List<String> containers =
                otherContainers.stream().filter(name -> !name.isBlank()).toList();
        return new CatalogRecord(tidy, provider, List.of(), List.of(), containers, List.of(), "");
    }
}

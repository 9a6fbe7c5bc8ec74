package dev.citegate.catalog.library;

import dev.citegate.text.Folding;
import dev.citegate.work.Work;
import java.util.List;
import java.util.stream.Stream;

/**
 * A work, folded once for comparing with many source files.
 *
 * @param fileNames its key and identifiers, any of which a file may be named after
 */
record FoldedWork(Work work, String title, String author, String year, List<String> fileNames) {

    static FoldedWork of(Work work) {
        return new FoldedWork(
                work,
                Folding.key(work.title()),
                Folding.key(work.firstSurname()),
                work.issued().isDated() ? Integer.toString(work.issued().year()) : "nd",
                Stream.of(work.id(), work.doi(), work.doi().substring(work.doi().indexOf('/') + 1), work.arxivId())
                        .map(Folding::key)
                        .filter(name -> !name.isEmpty())
                        .toList());
    }
}

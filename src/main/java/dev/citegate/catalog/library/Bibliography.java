package dev.citegate.catalog.library;

import dev.citegate.catalog.Provider;
import dev.citegate.manuscript.bibtex.BibDatabase;
import dev.citegate.text.Trees;
import dev.citegate.work.Work;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * One file of a workspace's literature: an annotated bibliography, source objects, a passport, or a library.
 *
 * @param seminal the works that it marks as seminal or foundational
 */
public record Bibliography(Library library, List<Work> seminal) {
    private static final Pattern FENCED_BIBTEX = Pattern.compile("(?ims)^```(?:bib|bibtex|biblatex)\\s*$(.*?)^```");

    public static Bibliography read(Path path) {
        LibraryFile file = LibraryFile.read(path);
        List<Item> items = new ArrayList<>();
        List<AnnotatedWork> annotated = List.of();
        if (file.hasExtension(".json")) {
            annotated = SourceObjects.in(Trees.json(path, file.text()));
        } else if (file.hasExtension(".yaml") || file.hasExtension(".yml")) {
            annotated = SourceObjects.in(Trees.yaml(path, file.text()));
        } else if (file.hasExtension(".bib") || file.hasExtension(".ris")) {
            // A .bib file may be the draft's own, whose syntax errors are findings of the audit.
            items.addAll(
                    file.hasExtension(".bib")
                            ? BibItems.of(BibDatabase.read(file.text()), Provider.BIBLIOGRAPHY)
                            : file.items(Provider.BIBLIOGRAPHY));
        } else {
            annotated = AnnotatedList.in(file.text());
            FENCED_BIBTEX
                    .matcher(file.text())
                    .results()
                    .forEach(fence ->
                            items.addAll(BibItems.of(new LibraryFile(path, fence.group(1)), Provider.BIBLIOGRAPHY)));
        }
        annotated.forEach(work -> items.add(Item.of(work.record())));
        return new Bibliography(
                new Library(() -> items),
                annotated.stream()
                        .filter(AnnotatedWork::seminal)
                        .map(work -> work.record().work())
                        .toList());
    }
}

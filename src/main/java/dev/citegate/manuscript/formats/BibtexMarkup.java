package dev.citegate.manuscript.formats;

import dev.citegate.manuscript.Contents;
import dev.citegate.manuscript.FileMap;
import dev.citegate.manuscript.Markup;
import dev.citegate.manuscript.ProjectAssembly;

/** A BibTeX file on its own: a project that is all library, and has no text. */
final class BibtexMarkup implements Markup {
    @Override
    public void follow(ProjectAssembly project) {
        project.takeRest(project.main(), FileMap.Role.BIBTEX);
    }

    @Override
    public Contents read(String source) {
        return new Contents();
    }

    @Override
    public String extension() {
        return "bib";
    }
}

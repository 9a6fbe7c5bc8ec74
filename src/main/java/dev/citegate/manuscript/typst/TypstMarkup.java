package dev.citegate.manuscript.typst;

import static dev.citegate.manuscript.folder.ProjectFolder.parent;
import static dev.citegate.manuscript.folder.ProjectFolder.resolve;

import dev.citegate.manuscript.Contents;
import dev.citegate.manuscript.FileMap.Role;
import dev.citegate.manuscript.Markup;
import dev.citegate.manuscript.ProjectAssembly;
import dev.citegate.manuscript.ProjectFile;
import dev.citegate.manuscript.bibtex.BibUsage;
import java.util.List;
import java.util.Set;

/** Reads Typst, which sets its own citations and list. Corrections are made in the library alone. */
public final class TypstMarkup implements Markup {
    @Override
    public void follow(ProjectAssembly project) {
        project.use(new BibUsage(BibUsage.Processor.CSL, "", BibUsage.Reach.CITED, List.of()));
        follow(project, project.main());
    }

    /** A reference may come before its label, so the labels are gathered first. */
    @Override
    public Contents read(String source) {
        Set<String> labels = TypstReader.read(source, Set.of()).labels;
        return TypstReader.read(source, labels).contents;
    }

    @Override
    public String extension() {
        return "typ";
    }

    private static void follow(ProjectAssembly project, ProjectFile file) {
        TypstScan found = TypstReader.read(file.text(), Set.of());
        found.libraries.forEach(name -> project.library(name, List.of(path(file.path(), name), path("", name))));
        if (found.listsAll) {
            project.use(new BibUsage(BibUsage.Processor.CSL, "", BibUsage.Reach.ALL, List.of()));
        }
        for (TypstScan.Include include : found.includes) {
            if (include.path().isEmpty()) {
                project.skipped("An include in " + file.path() + ": only Typst can work out the file's name.");
            } else {
                project.include(include.path(), List.of(path(file.path(), include.path())), inner -> {
                    project.take(file, include.end(), Role.TEXT);
                    follow(project, inner);
                });
            }
        }
        project.takeRest(file, Role.TEXT);
    }

    /** A leading slash stands for the main file's folder. */
    private static String path(String from, String name) {
        return name.startsWith("/") ? resolve("", name.replaceFirst("/+", "")) : resolve(parent(from), name);
    }
}

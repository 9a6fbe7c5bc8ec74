package dev.citegate.manuscript.quarto;

import static dev.citegate.manuscript.folder.ProjectFolder.parent;
import static dev.citegate.manuscript.folder.ProjectFolder.resolve;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.citegate.manuscript.ProjectAssembly;
import dev.citegate.text.InputException;
import dev.citegate.text.Trees;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What the settings of a Quarto or bookdown project say of a manuscript.
 *
 * @param root the project's folder
 * @param metadata the files whose YAML holds for the manuscript as its own front matter does
 * @param chapters all the book's files in order, if the manuscript heads it; else none
 * @param shared whether the project has documents besides those that are read
 */
record BookSettings(String root, List<String> metadata, List<String> chapters, boolean shared) {
    static final BookSettings NONE = new BookSettings("", List.of(), List.of(), false);

    private static final int DEEPEST = 8;

    static BookSettings of(ProjectAssembly project) {
        List<String> metadata = new ArrayList<>();
        String folder = "";
        for (int up = 0; up < DEEPEST; up++, folder = resolve(folder, "..")) {
            yamlFile(project, folder, "_metadata").ifPresent(metadata::add);
            Optional<String> quarto = yamlFile(project, folder, "_quarto");
            if (quarto.isPresent()) {
                return quarto(project, quarto.get(), metadata);
            }
        }
        return bookdown(project);
    }

    private static BookSettings quarto(ProjectAssembly project, String file, List<String> metadata) {
        String root = parent(file);
        JsonNode settings = yaml(project, file);
        metadata.add(file);
        texts(settings.path("metadata-files")).forEach(name -> metadata.add(resolve(root, name)));
        List<String> chapters = Stream.concat(
                        texts(settings.at("/book/chapters")), texts(settings.at("/book/appendices")))
                .filter(name -> name.toLowerCase(Locale.ROOT).matches(".*\\.(?:[qr]?md|ipynb)"))
                .map(name -> resolve(root, name))
                .toList();
        boolean heads =
                !chapters.isEmpty() && chapters.get(0).equals(project.main().path());
        return new BookSettings(root, metadata, heads ? chapters : List.of(), !heads);
    }

    /** Without a list of its own, bookdown takes the index and then every other file by name. */
    private static BookSettings bookdown(ProjectAssembly project) {
        Optional<String> index =
                Stream.of("index.Rmd", "index.rmd").filter(project::has).findFirst();
        Optional<String> file = yamlFile(project, "", "_bookdown");
        if (file.isEmpty()
                && index.flatMap(project::peek)
                        .filter(text -> text.contains("bookdown_site"))
                        .isEmpty()) {
            return NONE;
        }
        JsonNode settings = file.map(path -> yaml(project, path)).orElse(MissingNode.getInstance());
        List<String> chapters = new ArrayList<>();
        index.ifPresent(chapters::add);
        texts(settings.path("rmd_files")).map(name -> resolve("", name)).forEach(chapters::add);
        if (!settings.has("rmd_files")) {
            Stream.concat(Stream.of(""), subfolders(project, settings.path("rmd_subdir")))
                    .flatMap(folder -> project.list(folder).stream()
                            .filter(name -> name.toLowerCase(Locale.ROOT).endsWith(".rmd") && !name.startsWith("_"))
                            .filter(name -> !name.equalsIgnoreCase("README.Rmd"))
                            .map(name -> resolve(folder, name)))
                    .forEach(chapters::add);
        }
        boolean heads =
                !chapters.isEmpty() && chapters.get(0).equals(project.main().path());
        return heads
                ? new BookSettings("", List.of(), chapters, false)
                : new BookSettings("", index.stream().toList(), List.of(), true);
    }

    private static Stream<String> subfolders(ProjectAssembly project, JsonNode setting) {
        return setting.asText("").matches("true|yes")
                ? project.list("").stream().filter(name -> !name.startsWith("_") && !name.startsWith("."))
                : texts(setting);
    }

    private static Optional<String> yamlFile(ProjectAssembly project, String folder, String stem) {
        return Stream.of(".yml", ".yaml")
                .map(ending -> resolve(folder, stem + ending))
                .filter(project::has)
                .findFirst();
    }

    private static JsonNode yaml(ProjectAssembly project, String path) {
        try {
            return Trees.yaml(Path.of(path), project.peek(path).orElse(""));
        } catch (InputException e) {
            project.skipped(e.getMessage() + "; the chapters that it lists were not read.");
            return MissingNode.getInstance();
        }
    }

    /** Every string in a value, however its parts nest. */
    private static Stream<String> texts(JsonNode value) {
        return value.isTextual()
                ? Stream.of(value.asText())
                : value.valueStream().flatMap(BookSettings::texts);
    }
}

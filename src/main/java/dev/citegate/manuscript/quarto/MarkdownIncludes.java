package dev.citegate.manuscript.quarto;

import static dev.citegate.manuscript.folder.ProjectFolder.parent;
import static dev.citegate.manuscript.folder.ProjectFolder.resolve;

import dev.citegate.manuscript.FileMap.Role;
import dev.citegate.manuscript.Format;
import dev.citegate.manuscript.ProjectAssembly;
import dev.citegate.manuscript.ProjectFile;
import dev.citegate.manuscript.bibtex.BibUsage;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Follows the chapters, includes and libraries of a Markdown draft, as Quarto, knitr and pandoc would. */
public final class MarkdownIncludes {
    private static final Pattern SHORTCODE = Pattern.compile("\\s*+\\{\\{<\\s*+include\\s++(.+?)\\s*+>}}\\s*+");
    private static final Pattern FENCE = Pattern.compile("\\s*+(`{3,}+|~{3,}+)");
    private static final Pattern CHILD =
            Pattern.compile("(?:^\\s*+```++\\s*+\\{r\\b.*\\b|^#\\|\\s*+)child\\s*+[=:](.*)");
    private static final Pattern CHILD_FILE = Pattern.compile("(?i)[^\\s\"'\\[(,]+\\.[qr]?md");
    private static final Pattern KEY = Pattern.compile("@(\\*|[\\p{L}\\p{N}_][^\\s,;\\]\"']*+)");

    private final ProjectAssembly project;
    private final BookSettings book;
    private final List<String> alsoListed = new ArrayList<>();
    private final List<String> lists = new ArrayList<>();
    private boolean hasLibrary;

    private MarkdownIncludes(ProjectAssembly project) {
        this.project = project;
        String name = project.main().path().toLowerCase(Locale.ROOT);
        boolean plain = !name.matches(".*\\.(?:[qr]md|ipynb)|index\\..*")
                && !project.main().text().contains("[@");
        this.book = plain ? BookSettings.NONE : BookSettings.of(project);
    }

    public static void follow(ProjectAssembly project) {
        new MarkdownIncludes(project).all();
    }

    private void all() {
        for (String path : book.metadata()) {
            String text = project.peek(path).orElse("");
            metadata(path, path.matches(".*\\.ya?ml") ? List.of(text) : blocks(text));
        }
        file(project.main(), "");
        Stream.concat(book.chapters().stream(), List.copyOf(lists).stream()).forEach(this::chapter);
        if (!hasLibrary && book.chapters().isEmpty()) {
            SeparateList.of(project).ifPresent(this::chapter);
        }
        BibUsage.Reach reach = alsoListed.removeAll(List.of("*"))
                ? BibUsage.Reach.ALL
                : book.shared() ? BibUsage.Reach.CITED_AND_MORE : BibUsage.Reach.CITED;
        project.use(new BibUsage(BibUsage.Processor.CSL, "", reach, List.copyOf(alsoListed)));
    }

    private void chapter(String path) {
        project.include(path, List.of(path), file -> file(file, parent(path)));
    }

    /** The names in an included file start at the folder of the document, not at its own. */
    private void file(ProjectFile file, String document) {
        String text = file.text();
        if (Format.of(file.path()) == Format.NOTEBOOK) {
            metadata(
                    file.path(),
                    blocks(NotebookCells.of(file.name(), text, new Span(0, text.length()))
                            .markdown()));
            project.takeRest(file, Role.NOTEBOOK);
            return;
        }
        List<Span> blocks = YamlBlocks.in(text);
        metadata(file.path(), blocks.stream().map(block -> block.of(text)).toList());
        if (!blocks.isEmpty()
                && blocks.get(0).start() <= 1
                && !file.path().equals(project.main().path())) {
            project.take(file, blocks.get(0).end(), Role.HIDDEN);
        }
        if (text.contains("{{<") || text.contains("```{r") || !book.chapters().isEmpty()) {
            includes(file, document);
        }
        project.takeRest(file, Role.TEXT);
    }

    private void includes(ProjectFile file, String document) {
        String fence = "";
        int opened = 0;
        boolean comment = false;
        List<String> children = new ArrayList<>();
        Matcher line = Pattern.compile("[^\\r\\n\\uFEFF]++").matcher(file.text());
        while (line.find()) {
            String text = line.group();
            Matcher shortcode = SHORTCODE.matcher(text);
            Matcher fenced = FENCE.matcher(text);
            Matcher child = CHILD.matcher(text);
            if (!comment && child.find()) {
                List<String> named = CHILD_FILE
                        .matcher(child.group(1))
                        .results()
                        .map(name -> name.group())
                        .toList();
                children.addAll(named);
                if (named.isEmpty()) {
                    project.skipped("A child document of " + file.path() + ": only R can work out its name.");
                }
            }
            if (!comment && fenced.lookingAt() && fenced.group(1).startsWith(fence)) {
                fence = fence.isEmpty() && !text.substring(fenced.end()).contains("`") ? fenced.group(1) : "";
                opened = line.start();
            } else if (fence.isEmpty() && !comment && shortcode.matches()) {
                children.add(shortcode.group(1).replaceAll("[\"']", ""));
            } else if (fence.isEmpty() && (text.contains("<!--") || text.contains("-->"))) {
                comment = text.lastIndexOf("<!--") > text.lastIndexOf("-->");
            }
            if (fence.isEmpty()) {
                children.forEach(name -> project.include(name, paths(name, document, file.path()), inner -> {
                    project.take(file, line.end(), Role.TEXT);
                    file(inner, document);
                }));
                children.clear();
            }
        }
        if (!fence.isEmpty() && !book.chapters().isEmpty()) {
            // Left in the text, the open block would run on through the later chapters.
            project.skipped("The end of " + file.path() + ": a block of code there is never closed.");
            project.take(file, opened, Role.TEXT);
            project.takeRest(file, Role.HIDDEN);
        }
    }

    private void metadata(String path, List<String> blocks) {
        for (String yaml : blocks) {
            for (String name :
                    YamlBlocks.values(yaml + "\n" + YamlBlocks.ofFormat(yaml, "bibliography"), "bibliography")) {
                List<String> paths = paths(name, parent(path), path);
                hasLibrary = true;
                if (name.matches("(?i).*\\.(?:[qr]?md|markdown)")) {
                    lists.add(paths.stream().filter(project::has).findFirst().orElse(paths.get(0)));
                } else {
                    project.library(
                            name,
                            Stream.concat(paths.stream(), paths.stream().map(bare -> bare + ".bib"))
                                    .toList());
                }
            }
            Optional<String> inline = YamlBlocks.field(yaml, "references").filter(field -> field.contains("id"));
            inline.ifPresent(field -> project.inlineLibrary(path, field));
            hasLibrary |= inline.isPresent();
            YamlBlocks.field(yaml, "nocite")
                    .ifPresent(field -> KEY.matcher(field).results().forEach(key -> alsoListed.add(key.group(1))));
        }
    }

    /** To Quarto a leading slash stands for the project's folder, and to pandoc for the disk's. */
    private List<String> paths(String name, String document, String from) {
        return name.startsWith("/")
                ? List.of(resolve(book.root(), name.replaceFirst("/+", "")), resolve("", name))
                : List.of(resolve(document, name), resolve(parent(from), name), resolve(book.root(), name));
    }

    private static List<String> blocks(String text) {
        return YamlBlocks.in(text).stream().map(block -> block.of(text)).toList();
    }
}

package dev.citegate.manuscript.latex;

import static dev.citegate.manuscript.folder.ProjectFolder.parent;
import static dev.citegate.manuscript.folder.ProjectFolder.resolve;

import dev.citegate.manuscript.FileMap.Role;
import dev.citegate.manuscript.ProjectAssembly;
import dev.citegate.manuscript.ProjectFile;
import dev.citegate.manuscript.bibtex.BibUsage;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Follows the files and libraries that a LaTeX document names, in the order in which TeX would. */
final class LatexIncludes {
    private static final Pattern ROOT = Pattern.compile(
            "(?im)%\\h*+!\\h*+TEX\\h++root\\h*+=\\h*+(.*\\S)|^\\h*+\\\\documentclass\\[([^]]++)]\\{subfiles}");
    private static final Pattern STYLE = Pattern.compile("(?:^|[\\s,\\[])(?:bib)?style\\s*=\\s*\\{?([\\w-]++)");
    private static final Pattern WRAPPER = Pattern.compile("\\\\[a-zA-Z]*[cC]ite");

    /** A library as it was named, and the paths that it may be at. */
    private record Named(String written, List<String> paths) {}

    private final ProjectAssembly project;
    private final String jobName;
    private final LatexMacros macros = new LatexMacros();
    private final List<Named> libraries = new ArrayList<>();
    private final Set<String> embedded = new HashSet<>();
    private final Set<String> verbatim = new HashSet<>();
    private final Set<String> packages = new HashSet<>();
    /** The files that need not be there: those that the document tests for, and one that comes with TeX. */
    private final Set<String> optional = new HashSet<>(Set.of("glyphtounicode"));

    private BibUsage.Processor processor = BibUsage.Processor.UNKNOWN;
    private BibUsage.Reach reach = BibUsage.Reach.CITED;
    private String style = "";
    private boolean begun;
    /** The folder that TeX runs in, which is not the main file's if that is a chapter. */
    private String home = "";

    private LatexIncludes(ProjectAssembly project) {
        this.project = project;
        this.jobName = StringUtils.substringBeforeLast(project.main().path(), ".");
        macros.define("jobname", jobName);
    }

    static void follow(ProjectAssembly project) {
        LatexIncludes includes = new LatexIncludes(project);
        includes.borrowFromRoot();
        includes.new Scan(project.main(), includes.home).all();
        includes.libraries.stream()
                .filter(library -> !includes.embedded.contains(library.written))
                .forEach(library -> project.library(library.written, library.paths));
        project.use(new BibUsage(includes.processor, includes.style, includes.reach, List.of()));
    }

    /** A chapter that is checked on its own has the libraries of the document that it names as its root. */
    private void borrowFromRoot() {
        Matcher root = ROOT.matcher(StringUtils.left(project.main().text(), 2000));
        if (root.find()) {
            String path = resolve(
                    "", root.group(1) != null ? root.group(1) : root.group(2).strip());
            home = parent(path);
            if (!path.endsWith(project.main().path())) {
                reach = BibUsage.Reach.CITED_AND_MORE;
                settingsOf(path.endsWith(".tex") ? path : path + ".tex");
            }
        }
    }

    /** Takes the style and the libraries from a file whose text is no part of the manuscript. */
    private void settingsOf(String path) {
        if (!packages.add(path)) {
            return;
        }
        String text = project.peek(path).orElse("");
        LatexSource latex = new LatexSource(text);
        for (int at = latex.nextCommand(0, text.length()); at < text.length(); ) {
            int end = Math.max(
                    latex.endOfVerbatim(at), new LatexMacros().define(latex, latex.name(at), latex.endOfName(at)));
            if (end <= at) {
                setting(latex, at, home);
            }
            at = latex.nextCommand(Math.max(end, latex.endOfName(at)), text.length());
        }
    }

    private void setting(LatexSource latex, int at, String folder) {
        String name = latex.name(at);
        Span argument = latex.argument(latex.endOfName(at));
        if (name.startsWith("bibliographystyle")) {
            style = latex.content(argument);
        } else if (LatexCommands.NAMING_LIBRARY.contains(name) || name.startsWith("bibliography")) {
            library(name, fileName(latex.content(argument)), folder);
        } else if (name.equals("nocite") && latex.content(argument).equals("*")) {
            reach = BibUsage.Reach.ALL;
        }
        for (String used : packagesAt(latex, at)) {
            if (used.startsWith("biblatex")) {
                Matcher option = STYLE.matcher(latex.text(latex.option(latex.endOfName(at))));
                processor = BibUsage.Processor.BIBLATEX;
                style = option.find() ? option.group(1) : "";
            } else {
                settingsOf(resolve(home, used));
            }
        }
    }

    /** The files of the packages or the class that a command loads. */
    private static List<String> packagesAt(LatexSource latex, int at) {
        String ending = switch (latex.name(at)) {
            case "usepackage", "RequirePackage" -> ".sty";
            case "documentclass" -> ".cls";
            default -> "";
        };
        return ending.isEmpty()
                ? List.of()
                : Stream.of(StringUtils.split(latex.content(latex.argument(latex.endOfName(at))), ", \t\r\n"))
                        .map(name -> name + ending)
                        .toList();
    }

    /** A command such as multibib's \bibliographyweb counts only if the file is there: others of that look set fonts. */
    private void library(String command, String argument, String folder) {
        boolean classic = command.contains("bibliography");
        for (String file : classic ? StringUtils.split(argument, ',') : new String[] {argument}) {
            String written = file.strip() + (file.strip().matches("(?i).*\\.(?:bib|bibtex|json|ris)") ? "" : ".bib");
            Named named = new Named(written, paths(List.of(folder, home), List.of(written)));
            boolean meant = LatexCommands.NAMING_LIBRARY.contains(command) || isThere(named);
            if (meant && !file.isBlank() && written.indexOf('#') < 0) {
                libraries.add(named);
                processor = classic && processor != BibUsage.Processor.BIBLATEX
                        ? BibUsage.Processor.BIBTEX
                        : BibUsage.Processor.BIBLATEX;
            }
        }
    }

    private boolean isThere(Named library) {
        return embedded.contains(library.written) || library.paths.stream().anyMatch(project::has);
    }

    private static List<String> paths(List<String> folders, List<String> names) {
        return folders.stream()
                .flatMap(base -> names.stream().map(name -> resolve(base, name)))
                .distinct()
                .toList();
    }

    private String fileName(String typed) {
        String name = typed.replaceAll("%.*+\\s*+", "");
        String expanded = macros.expand(name).orElse(name).replace("\\subfix", "");
        return StringUtils.replaceChars(expanded, "{}\"", "").strip();
    }

    /** One file's turn. */
    private final class Scan {
        private final ProjectFile file;
        private final String folder;
        private final LatexSource latex;
        private final LatexCitations citations;
        private boolean ended;

        /** The names in the file start at the folder, which \import and \subfile change. */
        Scan(ProjectFile file, String folder) {
            this.file = file;
            this.folder = folder;
            this.latex = new LatexSource(file.text(), verbatim);
            this.citations = new LatexCitations(latex, macros);
        }

        void all() {
            int length = file.text().length();
            for (int at = latex.nextCommand(0, length); at < length && !ended; ) {
                at = latex.nextCommand(Math.max(command(at), latex.endOfName(at)), length);
            }
            project.takeRest(file, ended && isIncluded() ? Role.HIDDEN : Role.TEXT);
        }

        private int command(int at) {
            int verbatim = latex.endOfVerbatim(at);
            if (verbatim > at) {
                fileContents(new Span(at, verbatim));
                return verbatim;
            }
            int unprinted = citations.endOfUnprinted(at);
            if (unprinted > at) {
                return unprinted;
            }
            String name = latex.name(at);
            String environment = name.equals("begin") ? latex.text(latex.group(latex.endOfName(at))) : "";
            if (citations.hides(at) || (!environment.isEmpty() && macros.cites(environment))) {
                project.skipped("The citations of \\" + name + environment + " in " + file.path()
                        + ": only TeX can work out their keys.");
            }
            if (macros.includes(name)) {
                return macro(at);
            }
            document(at);
            follow(latex, at, latex.argument(latex.endOfName(at)).end());
            return at;
        }

        /** A subfile has a preamble and an end of its own, which are not the document's. */
        private void document(int at) {
            String name = latex.name(at);
            Span argument = latex.argument(latex.endOfName(at));
            boolean document = argument.length() == "{document}".length()
                    && latex.content(argument).equals("document");
            if (name.equals("begin") && document) {
                if (begun && isIncluded()) {
                    project.take(file, argument.end(), Role.HIDDEN);
                }
                begun = true;
            } else if ((name.equals("end") && document)
                    || (name.equals("endinput") && at > 0 && latex.charAt(at - 1) == '\n')) {
                project.take(file, at, Role.TEXT);
                ended = true;
            }
        }

        private int macro(int at) {
            String name = latex.name(at);
            Optional<Span> use = macros.call(latex, name, latex.endOfName(at)).map(call -> new Span(at, call.reach()));
            Optional<String> text = use.flatMap(span -> macros.expand(latex.text(span)));
            if (text.isEmpty()) {
                project.skipped("The files that \\" + name + " includes in " + file.path()
                        + ": only TeX can work out their names.");
                return at;
            }
            LatexSource expanded = new LatexSource(text.get());
            int length = text.get().length();
            for (int i = expanded.nextCommand(0, length);
                    i < length;
                    i = expanded.nextCommand(expanded.endOfName(i), length)) {
                follow(expanded, i, use.get().end());
            }
            return use.get().end();
        }

        /** Follows a command of this file, or of a macro in it that ends at {@code after}. */
        private void follow(LatexSource source, int at, int after) {
            String name = source.name(at);
            Span first = source.argument(source.endOfName(at));
            packagesAt(source, at).forEach(used -> wrappersOf(resolve(home, used), after));
            setting(source, at, folder);
            if (name.endsWith("IfFileExists")) {
                optional.add(fileName(source.content(first)).replaceFirst("\\.tex$", ""));
            }
            if (name.equals("bibliography")) {
                madeList(after);
            } else if (LatexCommands.IMPORTING.contains(name)) {
                Span second = source.group(first.end());
                String base = resolve(name.startsWith("sub") ? folder : home, fileName(source.content(first)));
                include(name, fileName(source.content(second)), base, source.equals(latex) ? second.end() : after);
            } else if (LatexCommands.INCLUDING.contains(name) && !first.isEmpty()) {
                include(name, fileName(source.content(first)), folder, after);
            } else if (name.equals("input") && source.equals(latex)) {
                int end = latex.endOfWord(after);
                include(name, latex.text(new Span(after, end)).strip(), folder, end);
            }
        }

        private void include(String command, String name, String base, int after) {
            String written = name.matches("(?s).*\\.\\w+") ? name : name + ".tex";
            List<String> paths = paths(List.of(base, home, parent(file.path())), List.of(name + ".tex", name));
            if (name.isEmpty()
                    || (optional.contains(name.replaceFirst("\\.tex$", ""))
                            && paths.stream().noneMatch(project::has))) {
                return;
            }
            if (name.indexOf('\\') >= 0) {
                project.skipped("The file " + written + " in " + file.path() + ": only TeX can work out its name.");
                return;
            }
            project.include(written, paths, inner -> {
                project.take(file, after, Role.TEXT);
                new Scan(inner, command.startsWith("subfile") ? parent(inner.path()) : base).all();
            });
        }

        /** A paper that is sent to a publisher or to arXiv often has only the list that BibTeX made. */
        private void madeList(int after) {
            String made = jobName + ".bbl";
            if (libraries.stream().noneMatch(LatexIncludes.this::isThere)
                    && project.peek(made)
                            .filter(text -> text.contains("\\bibitem"))
                            .isPresent()) {
                libraries.clear();
                include("input", made, "", after);
            }
        }

        /** Of the author's own package, only the macros that cite are read. */
        private void wrappersOf(String path, int after) {
            String text = path.endsWith(".sty") ? project.peek(path).orElse("") : "";
            LatexSource source = new LatexSource(text);
            List<Span> wrappers = new ArrayList<>();
            for (int at = source.nextCommand(0, text.length()); at < text.length(); ) {
                int end = Math.max(at, new LatexMacros().define(source, source.name(at), source.endOfName(at)));
                if (WRAPPER.matcher(text).region(at, end).find()
                        && !text.substring(at, end).contains("@")) {
                    wrappers.add(new Span(at, macros.define(source, source.name(at), source.endOfName(at))));
                }
                at = source.nextCommand(Math.max(end, source.endOfName(at)), text.length());
            }
            if (!wrappers.isEmpty()) {
                project.include(path, List.of(path), inner -> {
                    project.take(file, after, Role.TEXT);
                    for (Span wrapper : wrappers) {
                        project.take(inner, wrapper.start(), Role.HIDDEN);
                        project.take(inner, wrapper.end(), Role.TEXT);
                    }
                    project.takeRest(inner, Role.HIDDEN);
                });
            }
        }

        private void fileContents(Span environment) {
            if (!file.text().startsWith("\\begin{filecontents", environment.start())) {
                return;
            }
            int open = latex.afterOptions(latex.endOfAddress(environment.start()));
            Span name = new Span(open, latex.endOfAddress(latex.skipSpace(open)));
            String written = fileName(latex.text(name));
            int end = file.text().lastIndexOf("\\end", environment.end() - 1);
            if (written.endsWith(".bib") && name.end() < end) {
                embedded.add(written);
                project.take(file, name.end(), Role.TEXT);
                project.take(file, end, Role.BIBTEX);
            }
        }

        private boolean isIncluded() {
            return !file.path().equals(project.main().path());
        }
    }
}

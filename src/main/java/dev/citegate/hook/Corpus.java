package dev.citegate.hook;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.text.Folding;
import dev.citegate.text.InputException;
import dev.citegate.work.Doi;
import dev.citegate.work.Name;
import dev.citegate.work.WorkDate;
import dev.citegate.workspace.ConfigFile;
import dev.citegate.workspace.Inputs;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The sources of a project, as they will be once the write is made. */
final class Corpus {
    private static final List<String> SHELVES = List.of("findings", "sources");

    private final CorpusProject project;
    private final Map<Path, Supplier<String>> pending;
    private final Map<Path, CorpusSource> sources = new TreeMap<>();
    private final Map<String, List<CorpusSource>> byId = new HashMap<>();
    private final Map<CorpusSource, Optional<Grade>> grades = new HashMap<>();
    private final Map<CorpusSource, String> foldedHeaders = new HashMap<>();
    private final Map<String, List<Path>> assessments;
    private final List<String> wanted;

    Corpus(TriggeredWrite write) {
        project = write.project();
        pending = write.pending();
        if (!Files.isDirectory(project.corpus())) {
            throw new InputException(
                    project.corpus() + ": the corpus that " + ConfigFile.NAME + " names is not a folder");
        }
        for (String shelf : SHELVES) {
            filesIn(shelf).forEach(file -> sources.put(file, read(file)));
        }
        assessments = filesIn("quality-assessments").stream()
                .sorted()
                .collect(Collectors.groupingBy(file -> RefIds.key(String.valueOf(file.getFileName()))));
        wanted = project.wantedLists().stream()
                .filter(list -> pending.containsKey(list) || Files.isRegularFile(list))
                .flatMap(list -> textOf(list).lines())
                .toList();
    }

    /** The files that have an id in their name or their front matter. Those that describe the work come first. */
    List<CorpusSource> withId(String id) {
        return byId.computeIfAbsent(
                id,
                absent -> sources.values().stream()
                        .filter(source -> source.isNamed(id)
                                || (source.mayDeclare(id) && source.id().equals(id)))
                        .sorted(Comparator.comparing(
                                source -> source.work().title().isEmpty()))
                        .toList());
    }

    Optional<CorpusSource> withDoi(String doi) {
        String key = Doi.key(doi);
        return sources.values().stream()
                .filter(source -> source.header().contains(key)
                        && Doi.key(source.work().doi()).equals(key))
                .findFirst();
    }

    Optional<CorpusSource> at(Path file) {
        return Optional.ofNullable(sources.get(file));
    }

    boolean has(Path path) {
        return pending.containsKey(path) || Files.exists(path);
    }

    /** The sources that may be by this author. An abbreviation or a Chinese name need not stand there as cited. */
    Stream<CorpusSource> perhapsBy(Name author, WorkDate date) {
        String family = author.family();
        boolean inexact = Folding.hasHan(family) || family.equals(family.toUpperCase(Locale.ROOT));
        String words = Folding.words(family);
        String surname = words.substring(words.lastIndexOf(' ') + 1);
        String year = String.valueOf(date.year());
        return sources.values().stream()
                .filter(source -> foldedHeaders
                                .computeIfAbsent(source, absent -> Folding.words(source.header()))
                                .contains(surname)
                        || (inexact && source.header().contains(year)));
    }

    /** An assessment overrules what the source's own files say. */
    Optional<Grade> gradeOf(CorpusSource source) {
        return grades.computeIfAbsent(source, absent -> {
            String id = source.id();
            Stream<CorpusSource> stating = id.isEmpty()
                    ? Stream.of(source)
                    : Stream.concat(
                            assessments.getOrDefault(id, List.of()).stream().map(this::read), withId(id).stream());
            return stating.flatMap(file -> file.grade().stream()).findFirst();
        });
    }

    /** The standing of a source that is not here, given how to tell the line that would list it as wanted. */
    Mention.Standing missing(Predicate<String> lists) {
        return wanted.stream().anyMatch(lists)
                ? new Mention.Wanted()
                : new Mention.Unknown("is not in the research corpus");
    }

    private CorpusSource read(Path file) {
        String name = project.nameOf(file);
        return new CorpusSource(name, CorpusProject.isMarkdown(file) || CorpusSource.isData(name) ? textOf(file) : "");
    }

    private String textOf(Path file) {
        Supplier<String> written = pending.get(file);
        return written != null ? written.get() : new String(Inputs.bytesOf(file), UTF_8);
    }

    private List<Path> filesIn(String shelf) {
        Path folder = project.corpus().resolve(shelf);
        Stream<Path> added = pending.keySet().stream().filter(file -> file.startsWith(folder));
        if (!Files.isDirectory(folder)) {
            return added.toList();
        }
        try (Stream<Path> files =
                Files.find(folder, Integer.MAX_VALUE, (file, is) -> is.isRegularFile(), FileVisitOption.FOLLOW_LINKS)) {
            return Stream.concat(files, added).distinct().toList();
        } catch (IOException e) {
            throw InputException.of(folder, e);
        } catch (UncheckedIOException e) {
            throw InputException.of(folder, Objects.requireNonNull(e.getCause()));
        }
    }
}

package dev.citegate.workspace;

import dev.citegate.manuscript.formats.ProjectHeads;
import dev.citegate.text.InputException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Picks the assembled draft from among the other files that a drafting phase leaves. */
final class DraftFinder {
    private static final Pattern NEVER = Pattern.compile(
            "phase4[a-z]_.*|(?:readme|license|changelog|claude|agents|todo|figures?|tables?|notes?|references|refs)\\.\\w+"
                    + "|.*(?:configuration|bibliography|literature.search|citation.audit|precommitment|cover.letter).*");
    private static final Pattern PART = Pattern.compile(
            "(?:s|sec|section|ch|chapter)[_-]?\\d.*|.*(?<![a-z])(?:outline|plan|abstract"
                    + "|introduction|methods|results|discussion|conclusion|appendix|supplement\\w*|log|metadata|notes)(?![a-z]).*");
    private static final Pattern WHOLE =
            Pattern.compile(".*(?:draft|manuscript|paper|thesis|article|草稿|初稿).*|main\\..*");

    private DraftFinder() {}

    static Path find(Phases phases, Predicate<Path> readable) {
        List<Path> candidates = manuscripts(phases.drafting());
        if (candidates.isEmpty()) {
            candidates = manuscripts(phases.loose());
        }
        candidates = ProjectHeads.among(candidates, phases.root(), StandardCharsets.UTF_8, readable)
                .heads();
        candidates = preferring(candidates, name -> !PART.matcher(name).matches());
        candidates = preferring(candidates, WHOLE.asMatchPredicate());
        // Beside a text, a PDF or DOCX is an export of it or a source.
        candidates = preferring(candidates, name -> !name.endsWith(".pdf") && !name.endsWith(".docx"));
        candidates = preferring(candidates, name -> !name.endsWith(".pdf"));
        if (candidates.isEmpty()) {
            throw new InputException(phases.root()
                    + ": no draft found in a phase4_* folder or in the folder itself; name it with --draft");
        }
        if (candidates.size() > 1) {
            throw new InputException(phases.root() + ": more than one file could be the draft ("
                    + candidates.stream().map(Path::toString).collect(Collectors.joining(", "))
                    + "); name it with --draft");
        }
        return candidates.get(0);
    }

    private static List<Path> manuscripts(List<Path> files) {
        return files.stream()
                .filter(file -> ManuscriptFiles.isManuscript(file)
                        && !NEVER.matcher(Phases.nameOf(file)).matches())
                .toList();
    }

    private static List<Path> preferring(List<Path> files, Predicate<String> name) {
        List<Path> preferred =
                files.stream().filter(file -> name.test(Phases.nameOf(file))).toList();
        return preferred.isEmpty() ? files : preferred;
    }
}

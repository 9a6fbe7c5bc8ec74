package dev.citegate.hook;

import dev.citegate.citation.Statement;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.reference.Entry;
import dev.citegate.reference.RefList;
import dev.citegate.text.Span;
import dev.citegate.work.Doi;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Finds the citations of each statement, and looks for their sources in the corpus. */
final class Mentions {
    /** What parts two names for one source, as in "Ito (2020) [REF-045]" or "REF-045: Ito (2020)". */
    private static final Pattern APPOSITION = Pattern.compile("\\)? ?[(\\[]|: ");

    private final CorpusProject project;
    private final Corpus corpus;
    private final Pattern path;
    private final NavigableMap<Integer, Mention> authorYears = new TreeMap<>();

    Mentions(CorpusProject project, Corpus corpus, Manuscript manuscript, RefList references) {
        this.project = project;
        this.corpus = corpus;
        this.path = Pattern.compile(Pattern.quote(project.mentionPrefix()) + "[^\\s\"“”<>()\\[\\],;:#|\\uFFFC]*+");
        AuthorYears.in(manuscript, references, corpus)
                .forEach(mention -> authorYears.put(mention.span().start(), mention));
    }

    List<Mention> in(Statement statement) {
        NavigableMap<Integer, Mention> paths = new TreeMap<>();
        List<Mention> found = new ArrayList<>(authorYears
                .subMap(statement.span().start(), statement.span().end())
                .values());
        statement
                .find(this::pathsIn)
                .forEach(mention -> byPath(mention)
                        .ifPresent(cited -> paths.put(cited.span().start(), cited)));
        found.addAll(paths.values());
        for (Statement.Found id : statement.find(RefIds::find)) {
            Map.Entry<Integer, Mention> before = paths.floorEntry(id.span().start());
            if (before == null || !before.getValue().span().contains(id.span())) {
                found.add(byId(id));
            }
        }
        statement.dois().forEach(doi -> found.add(byDoi(doi)));
        found.sort(Comparator.comparing(Mention::span));
        return statement.entry().map(entry -> ofEntry(entry, found)).orElseGet(() -> paired(statement, found));
    }

    /** A pattern such as "findings/REF-XXX-*.md" tells of files and names none. */
    private List<Span> pathsIn(String text) {
        return path.matcher(text)
                .results()
                .filter(match -> !StringUtils.containsAny(match.group(), "*{$…")
                        && !match.group().contains("REF-X")
                        && !match.group().contains(RefIds.ANY))
                .map(match -> new Span(
                        match.start(),
                        match.start()
                                + StringUtils.stripEnd(match.group(), ".!?'’").length()))
                .toList();
    }

    /** A file of the corpus that is no source, such as its index, may be mentioned freely. */
    private Optional<Mention> byPath(Statement.Found found) {
        Path file = project.root().resolve(found.value().substring(1)).normalize();
        Optional<Mention.Standing> standing = corpus.at(file).map(Mentions::labelled);
        if (standing.isEmpty() && !corpus.has(file) && !project.wantedLists().contains(file)) {
            String name = String.valueOf(file.getFileName());
            standing = Optional.of(corpus.missing(line -> line.contains(name) || listsId(line, RefIds.key(name))));
        }
        return standing.map(where -> new Mention(Mention.Kind.PATH, found.value(), found.span(), where));
    }

    private Mention byId(Statement.Found found) {
        String id = RefIds.key(found.value());
        List<CorpusSource> files = corpus.withId(id);
        Mention.Standing standing = files.stream()
                .filter(source -> !source.isMislabelled())
                .findFirst()
                .or(() -> files.stream().findFirst())
                .map(Mentions::labelled)
                .orElseGet(() -> corpus.missing(line -> listsId(line, id)));
        return new Mention(Mention.Kind.ID, found.value(), found.span(), standing);
    }

    private Mention byDoi(Statement.Found found) {
        Mention.Standing standing = corpus.withDoi(found.value())
                .<Mention.Standing>map(Mention.Known::new)
                .orElseGet(() -> corpus.missing(line ->
                        Doi.find(line).stream().anyMatch(doi -> doi.of(line).equalsIgnoreCase(found.value()))));
        return new Mention(Mention.Kind.DOI, found.value(), found.span(), standing);
    }

    /** An entry must describe the source that its id or DOI names. Without either, it is an author-year citation. */
    private List<Mention> ofEntry(Entry entry, List<Mention> found) {
        if (found.isEmpty()) {
            return AuthorYears.of(entry, corpus).stream().toList();
        }
        return found.stream()
                .map(mention -> mention.source()
                        .filter(source -> entry.isClean() && AuthorYears.contradicts(entry.work(), source.work()))
                        .map(mention::disagreeingWith)
                        .orElse(mention))
                .toList();
    }

    private static List<Mention> paired(Statement statement, List<Mention> found) {
        List<Mention> paired = new ArrayList<>(found);
        for (int i = 1; i < found.size(); i++) {
            Mention first = found.get(i - 1);
            Mention second = found.get(i);
            int described = first.kind() == Mention.Kind.ID || first.kind() == Mention.Kind.PATH ? i : i - 1;
            Optional<CorpusSource> named = (described == i ? first : second).source();
            if (first.kind() != second.kind()
                    && first.span().end() <= second.span().start()
                    && APPOSITION
                            .matcher(statement
                                    .passage()
                                    .text(new Span(
                                            first.span().end(), second.span().start())))
                            .matches()
                    && named.isPresent()
                    && found.get(described)
                            .source()
                            .filter(other -> AuthorYears.contradicts(
                                    other.work(), named.get().work()))
                            .isPresent()) {
                paired.set(described, found.get(described).disagreeingWith(named.get()));
            }
        }
        return paired;
    }

    private static Mention.Standing labelled(CorpusSource source) {
        return source.isMislabelled()
                ? new Mention.Unknown(
                        "is the name of " + source.name() + ", whose front matter says " + source.declaredId())
                : new Mention.Known(source);
    }

    private static boolean listsId(String line, String id) {
        return RefIds.keys(line).anyMatch(id::equals);
    }
}

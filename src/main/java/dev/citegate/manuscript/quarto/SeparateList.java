package dev.citegate.manuscript.quarto;

import dev.citegate.manuscript.Headings;
import dev.citegate.manuscript.ProjectAssembly;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Finds the file beside a Markdown draft that holds its reference list. */
public final class SeparateList {
    public static final List<String> NAMES = List.of(
            "references.md",
            "References.md",
            "REFERENCES.md",
            "bibliography.md",
            "Bibliography.md",
            "refs.md",
            "works-cited.md");
    private static final Pattern ASIDE =
            Pattern.compile("(?i)(?:readme|changelog|licen[cs]e|contributing|notice)\\b.*");
    private static final Pattern YEAR = Pattern.compile("\\b(?:1[5-9]|20)\\d\\d|https?:");
    private static final Pattern ENTRY =
            Pattern.compile("(?:\\[?\\d++[\\].]|[-*])? ?\\p{Lu}(?:[\\p{L}'’-]++,? \\p{Lu}\\p{L}?[., ]|\\. ).*\\d{4}.*");
    private static final Pattern CITATION = Pattern.compile("\\d{4}[a-z]?[),;）]|\\[\\^?\\d|<sup>");
    private static final int MOST_SIBLINGS = 200;

    private SeparateList() {}

    /**
     * The list of a draft that has none of its own, if no other draft beside it lacks one too. A list that
     * several drafts share is not followed: putting it in the order of one would break the others.
     */
    static Optional<String> of(ProjectAssembly project) {
        String draft = project.main().text();
        Optional<String> found = NAMES.stream().filter(project::has).findFirst();
        if (found.isEmpty()
                || NAMES.contains(project.main().path())
                || hasList(draft)
                || !CITATION.matcher(draft).find()) {
            return Optional.empty();
        }
        String name = found.get();
        Stream<String> others = project.list("").stream()
                .filter(other -> other.endsWith(".md") && !ASIDE.matcher(other).matches())
                .filter(other ->
                        !other.equals(name) && !other.equals(project.main().path()))
                .limit(MOST_SIBLINGS);
        if (others.map(other -> project.peek(other).orElse(""))
                .anyMatch(text -> !hasList(text) && CITATION.matcher(text).find())) {
            project.skipped(
                    "The list in " + name + ": other drafts beside it may share it. If it is this draft's alone, "
                            + "write “bibliography: " + name + "” in the front matter.");
            return Optional.empty();
        }
        return found;
    }

    private static boolean hasList(String draft) {
        List<String> lines = draft.lines().filter(line -> !line.isBlank()).toList();
        boolean headed = lines.stream()
                .dropWhile(line -> line.length() > Headings.LONGEST
                        || Headings.topic(StringUtils.strip(line, "#*_ \t")) != Headings.Topic.REFERENCES)
                .skip(1)
                .takeWhile(line -> !line.startsWith("# "))
                .anyMatch(line -> YEAR.matcher(line).find());
        return headed
                || (!lines.isEmpty()
                        && ENTRY.matcher(lines.get(lines.size() - 1)).matches());
    }
}

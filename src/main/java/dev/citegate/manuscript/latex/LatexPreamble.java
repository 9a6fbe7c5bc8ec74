package dev.citegate.manuscript.latex;

import dev.citegate.manuscript.FrontMatter;
import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** What a LaTeX draft declares of itself: its title, authors and libraries. */
final class LatexPreamble {
    private static final int MOST_DECLARED = 200;
    private static final Pattern AFTER_NAME = Pattern.compile("\\\\[a-zA-Z\\\\]|[$%]");

    private LatexPreamble() {}

    /** What is known so far, with one more declaration. */
    static FrontMatter with(FrontMatter known, String command, String content) {
        return switch (command) {
            case "title" -> new FrontMatter(StringUtils.normalizeSpace(content), known.authors(), known.libraries());
            case "author" ->
                new FrontMatter(
                        known.title(),
                        Stream.concat(known.authors().stream(), authors(content))
                                .limit(MOST_DECLARED)
                                .toList(),
                        known.libraries());
            default ->
                new FrontMatter(
                        known.title(),
                        known.authors(),
                        Stream.concat(known.libraries().stream(), libraries(content))
                                .limit(MOST_DECLARED)
                                .toList());
        };
    }

    /** Each name up to its first command, which starts an affiliation or a note of thanks. */
    private static Stream<String> authors(String content) {
        return Arrays.stream(StringUtils.splitByWholeSeparator(content, "\\and"))
                .map(author -> AFTER_NAME.split(author, 2)[0].replace('~', ' '))
                .map(StringUtils::normalizeSpace)
                .filter(author -> !author.isEmpty());
    }

    /** BibTeX adds the extension itself. */
    private static Stream<String> libraries(String content) {
        return Arrays.stream(StringUtils.split(content, ','))
                .map(String::strip)
                .map(file -> file.endsWith(".bib") ? file : file + ".bib");
    }
}

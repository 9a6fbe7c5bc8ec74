package dev.citegate.report.html;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Rewords advice for an author who has the served page's form and no command line. An option that the form has becomes a
 * link to its field, and advice that only the command line could follow is left out.
 */
public final class FormAdvice {
    private static final String OTHER_OPTION = "--(?:sources|retractions|check-links|suggest|ignore|bibliography)\\b";
    private static final Pattern OTHER_ALTERNATIVE =
            Pattern.compile("(?<=--[a-z]{1,12})(?:,| or) " + OTHER_OPTION + "|" + OTHER_OPTION + " or (?=--)");
    private static final Pattern COMMAND_LINE =
            Pattern.compile(OTHER_OPTION + "|citegate(?:\\.yaml| run| retractions)");
    private static final Pattern CLAUSE_START = Pattern.compile("(?=; |, or |\\. )");
    private static final Pattern FORM_OPTION = Pattern.compile(
            "(?:\\b(give|with|run) )?(?:(?<= )--(style|library|author|online)\\b(?:(?<=give --style) (?!to )([a-z][\\w-]*+))?"
                    + "|[`“]citegate convert(?: FILE --to ([^`]++))?[`”])");

    private FormAdvice() {}

    /** Without links, as for a comment in the file that the author downloads. */
    public static String text(String advice) {
        return of(advice).stream().map(Phrase::text).collect(Collectors.joining());
    }

    static List<Phrase> of(String advice) {
        return Phrase.split(withoutCommandLine(advice), FORM_OPTION, FormAdvice::reworded);
    }

    /** The first clause stays, since it says what is wrong. */
    private static String withoutCommandLine(String advice) {
        String[] clauses = CLAUSE_START.split(OTHER_ALTERNATIVE.matcher(advice).replaceAll(""));
        StringBuilder kept = new StringBuilder(clauses[0]);
        boolean dropped = false;
        for (String clause : List.of(clauses).subList(1, clauses.length)) {
            boolean drop = COMMAND_LINE.matcher(clause).find();
            if (!drop) {
                kept.append(dropped ? clause.replaceFirst("^, or", ";") : clause);
            }
            dropped = drop;
        }
        return kept + (dropped ? "." : "");
    }

    private static List<Phrase> reworded(MatchResult option) {
        String verb = option.group(1) == null ? "" : option.group(1) + " ";
        return switch (Objects.toString(option.group(2), "convert")) {
            case "style" -> {
                if (option.group(3) != null) {
                    yield link("", "confirm the style", "style", option.group(3));
                }
                yield verb.equals("with ") ? link("under ", "Style", "style", "") : link("choose ", "one", "style", "");
            }
            case "library" ->
                verb.equals("with ")
                        ? link("under ", "Your library", "library", "")
                        : link(verb, "your library", "library", "");
            case "author" -> link("under ", "Authors", "authors", "");
            case "online" -> link(verb, "the online look-up", "online", "");
            default -> link(verb.isEmpty() ? "" : "use ", "Convert", "convert", Objects.toString(option.group(4), ""));
        };
    }

    private static List<Phrase> link(String before, String words, String control, String value) {
        return List.of(Phrase.words(before), new Phrase(words, false, Optional.of(new Phrase.Field(control, value))));
    }
}

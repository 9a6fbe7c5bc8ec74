package dev.citegate.report.html;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A piece of a message: words, an option or a command, or a link to the served page's form. */
record Phrase(String text, boolean command, Optional<Field> field) {
    private static final Pattern COMMAND =
            Pattern.compile("`[\\w .-]++`|(?<= )--(?:style [a-z][\\w-]*+|[a-z][a-z-]++)");

    /** A control of the form, and the value that a link sets it to, or else "". */
    record Field(String control, String value) {}

    static List<Phrase> of(String message) {
        return split(
                message,
                COMMAND,
                command -> List.of(new Phrase(command.group().replace("`", ""), true, Optional.empty())));
    }

    static Phrase words(String text) {
        return new Phrase(text, false, Optional.empty());
    }

    /** A message as words, with other phrases in place of each match. */
    static List<Phrase> split(String message, Pattern pattern, Function<MatchResult, List<Phrase>> inPlace) {
        List<Phrase> phrases = new ArrayList<>();
        int copied = 0;
        for (Matcher match = pattern.matcher(message); match.find(); copied = match.end()) {
            phrases.add(words(message.substring(copied, match.start())));
            phrases.addAll(inPlace.apply(match));
        }
        if (copied < message.length()) {
            phrases.add(words(message.substring(copied)));
        }
        return phrases;
    }
}

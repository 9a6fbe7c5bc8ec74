package dev.citegate.report.html;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A piece of a message: words, an option, or a command that stood between backticks. */
record Phrase(String text, boolean command) {
    private static final Pattern COMMAND =
            Pattern.compile("`[\\w .-]++`|(?<= )--(?:style [a-z][\\w-]*+|[a-z][a-z-]++)");

    static List<Phrase> of(String message) {
        List<Phrase> phrases = new ArrayList<>();
        int copied = 0;
        for (Matcher command = COMMAND.matcher(message); command.find(); copied = command.end()) {
            phrases.add(new Phrase(message.substring(copied, command.start()), false));
            phrases.add(new Phrase(command.group().replace("`", ""), true));
        }
        if (copied < message.length()) {
            phrases.add(new Phrase(message.substring(copied), false));
        }
        return phrases;
    }
}

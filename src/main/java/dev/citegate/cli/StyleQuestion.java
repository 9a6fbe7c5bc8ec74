package dev.citegate.cli;

import dev.citegate.style.Detection;
import dev.citegate.style.Profile;
import dev.citegate.style.Profiles;
import java.util.Optional;
import java.util.function.Function;

/** Asks the person at the terminal which style a draft is meant to be in. */
record StyleQuestion(Terminal terminal) implements Function<Detection, Optional<Profile>> {
    @Override
    public Optional<Profile> apply(Detection detection) {
        if (!terminal.interactive()) {
            return Optional.empty();
        }
        terminal.tell("The draft follows none of the styles that citegate checks: " + detection.evidence());
        String choices = String.join(", ", Profiles.ids());
        while (true) {
            String answer =
                    terminal.ask("Which should it follow (" + choices + ")?\nPress Enter to leave its style alone: ");
            if (answer.isEmpty() || Profiles.byId(answer).isPresent()) {
                return Profiles.byId(answer);
            }
        }
    }
}

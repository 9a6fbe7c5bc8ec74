package dev.citegate.catalog.registry;

import dev.citegate.catalog.net.Web;
import dev.citegate.text.InputException;
import java.net.URI;
import java.util.Map;
import java.util.Optional;

/** What a service needs to set up its client: where to send, who is asking, and how fast it may ask. */
record ClientSetup(RegistryOptions options, Timing timing) {

    Optional<URI> base() {
        return options.base();
    }

    void report(String line) {
        options.progress().accept(line);
    }

    /** This process's share of a limit. */
    double share(double limit) {
        return limit / Math.max(1, options.sharers());
    }

    Pacer pacer(double perSecond) {
        return new Pacer(timing.second(), share(perSecond));
    }

    Optional<String> contact() {
        return secret("CITEGATE_MAILTO");
    }

    /** Checked here, because the JDK's complaint about a bad header would quote it. */
    Optional<String> secret(String variable) {
        String value = options.environment().getOrDefault(variable, "").strip();
        if (!value.chars().allMatch(c -> c >= ' ' && c <= '~')) {
            throw new InputException(variable + ": must be one line of ASCII characters");
        }
        return value.isEmpty() ? Optional.empty() : Optional.of(value);
    }

    /** The header that carries the contact address, if there is one. */
    Map<String, String> identified() {
        return contact()
                .map(address -> Map.of("User-Agent", Web.USER_AGENT + " (mailto:" + address + ")"))
                .orElse(Map.of());
    }

    /** The header that carries a key, if there is one. */
    Map<String, String> keyed(String variable, String header, String prefix) {
        return secret(variable).map(key -> Map.of(header, prefix + key)).orElse(Map.of());
    }
}

package dev.citegate.catalog.registry;

import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * How the registries are reached.
 *
 * @param base a proxy or test server that gets every service's requests at {@code base/<name>/…}
 * @param cacheDir absent if no answer may be kept
 * @param environment where the contact address and the keys are read from
 * @param sharers the number of processes that divide the services' rate limits among them
 * @param deadline the time allowed for one list of works
 * @param progress takes lines for the user, from any thread
 */
public record RegistryOptions(
        Optional<URI> base,
        Optional<Path> cacheDir,
        Map<String, String> environment,
        int sharers,
        Duration deadline,
        Consumer<String> progress) {

    /** Leaves out the environment, which holds keys. */
    @Override
    public String toString() {
        return "RegistryOptions[cacheDir=" + cacheDir + ", sharers=" + sharers + ", deadline=" + deadline + "]";
    }
}

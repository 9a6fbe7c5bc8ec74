package dev.citegate.catalog.union;

import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Where records may come from.
 *
 * @param sources a folder of PDFs and exported notes
 * @param retractions a copy of the Retraction Watch data, in place of the one in the cache
 * @param keepsAnswers whether the registries' answers go into the cache
 * @param registryBase a proxy or test server that takes the requests of every registry
 * @param sharers how many processes share the registries' rate limits
 * @param progress told of slow work, a line at a time
 */
public record CatalogOptions(
        List<Path> libraries,
        Optional<Path> sources,
        Optional<Path> retractions,
        boolean online,
        boolean checkLinks,
        Path cache,
        boolean keepsAnswers,
        Optional<URI> registryBase,
        int sharers,
        Consumer<String> progress) {}

package dev.citegate.catalog.union;

import dev.citegate.catalog.library.Library;
import dev.citegate.catalog.library.SourceFolder;
import dev.citegate.catalog.link.LinkChecker;
import dev.citegate.catalog.registry.Registries;
import dev.citegate.catalog.registry.RegistryOptions;
import dev.citegate.catalog.retraction.RetractionWatch;
import dev.citegate.text.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** What all views of one catalog share: the files already read, and the clients with their pace and answers. */
final class SharedProviders {
    private static final Duration REGISTRY_DEADLINE = Duration.ofMinutes(2);
    private static final Duration LINK_DEADLINE = Duration.ofMinutes(1);

    final Optional<Registries> registries;
    final Optional<RetractionWatch> retractions;
    final Optional<LinkChecker> links;
    private final Consumer<String> progress;
    private final Map<Path, SourceFolder> folders;
    private final Map<Path, Loaded> libraries;

    SharedProviders(CatalogOptions options) {
        progress = options.progress();
        folders = new ConcurrentHashMap<>();
        libraries = new ConcurrentHashMap<>();
        retractions = options.retractions()
                .map(csv -> RetractionWatch.load(csv, options.cache()))
                .or(() -> RetractionWatch.downloaded(options.cache()));
        registries = options.online()
                ? Optional.of(Registries.open(new RegistryOptions(
                        options.registryBase(),
                        options.keepsAnswers() ? Optional.of(options.cache()) : Optional.empty(),
                        System.getenv(),
                        options.sharers(),
                        REGISTRY_DEADLINE,
                        options.progress())))
                : Optional.empty();
        links = options.checkLinks() ? Optional.of(new LinkChecker(LINK_DEADLINE)) : Optional.empty();
    }

    private SharedProviders(SharedProviders online) {
        progress = online.progress;
        folders = online.folders;
        libraries = online.libraries;
        retractions = online.retractions;
        registries = Optional.empty();
        links = Optional.empty();
    }

    /** The same, without those that use the network. */
    SharedProviders offline() {
        return new SharedProviders(this);
    }

    /** The folder as it now stands. A file that has not changed is not read again. */
    SourceFolder sources(Path folder, Predicate<Path> readable) {
        return folders.compute(
                folder,
                (path, old) ->
                        Objects.requireNonNullElse(old, SourceFolder.EMPTY).listing(folder, readable, progress));
    }

    /** The library as its file now stands. */
    Library library(Path file) {
        try {
            BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
            return libraries
                    .compute(
                            file.toAbsolutePath().normalize(),
                            (path, old) ->
                                    old != null && old.isCurrent(now) ? old : new Loaded(Library.read(file), now))
                    .library();
        } catch (IOException e) {
            throw InputException.of(file, e);
        }
    }

    private record Loaded(Library library, BasicFileAttributes file) {
        boolean isCurrent(BasicFileAttributes now) {
            return now.size() == file.size() && now.lastModifiedTime().equals(file.lastModifiedTime());
        }
    }
}

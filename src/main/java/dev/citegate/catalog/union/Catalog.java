package dev.citegate.catalog.union;

import dev.citegate.catalog.CatalogRecord;
import dev.citegate.catalog.Lookup;
import dev.citegate.catalog.Notice;
import dev.citegate.catalog.Provider;
import dev.citegate.catalog.library.Bibliography;
import dev.citegate.catalog.library.Library;
import dev.citegate.catalog.library.SourceFolder;
import dev.citegate.catalog.library.SourceText;
import dev.citegate.catalog.link.LinkStatus;
import dev.citegate.catalog.registry.Registries;
import dev.citegate.catalog.retraction.RetractionWatch;
import dev.citegate.work.Work;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * All the places that true records come from. Open it once and share it between threads; a provider that is not set up
 * is never loaded.
 */
public final class Catalog implements AutoCloseable {
    private final SharedProviders services;
    private final List<Path> files;
    private final Optional<SourceFolder> sources;
    private final List<Library> libraries;
    private final List<Bibliography> bibliographies;

    private Catalog(
            SharedProviders services,
            List<Path> files,
            Optional<SourceFolder> sources,
            List<Library> libraries,
            List<Bibliography> bibliographies) {
        this.sources = sources;
        this.services = services;
        this.files = files;
        this.libraries = libraries;
        this.bibliographies = bibliographies;
    }

    public static Catalog open(CatalogOptions options) {
        return new Catalog(new SharedProviders(options), List.of(), Optional.empty(), List.of(), List.of())
                .using(options.libraries(), options.sources(), file -> true);
    }

    /**
     * A view of other libraries and sources.
     *
     * @param readable whether to follow a link that leads out of the folder of sources
     */
    public Catalog using(List<Path> libraryFiles, Optional<Path> folder, Predicate<Path> readable) {
        return new Catalog(
                        services,
                        libraryFiles,
                        folder.map(path -> services.sources(path, readable)),
                        List.of(),
                        bibliographies)
                .current();
    }

    /** A view of the libraries as their files now stand. Close only the catalog that was opened. */
    public Catalog current() {
        return new Catalog(
                services,
                files,
                sources,
                files.stream().map(services::library).distinct().toList(),
                bibliographies);
    }

    /** A view that asks nobody on the network. */
    public Catalog offline() {
        return new Catalog(services.offline(), files, sources, libraries, bibliographies);
    }

    /** A view that also knows the libraries that come with one draft. */
    public Catalog withLibraries(List<Library> named) {
        return new Catalog(
                services,
                files,
                sources,
                Stream.concat(libraries.stream(), named.stream()).toList(),
                bibliographies);
    }

    /** A view that also knows a workspace's annotated bibliography and passport. */
    public Catalog withBibliography(List<Path> literature) {
        List<Bibliography> all = Stream.concat(
                        bibliographies.stream(), literature.stream().map(Bibliography::read))
                .toList();
        return new Catalog(services, files, sources, libraries, all).current();
    }

    public Stream<String> keys() {
        return own().flatMap(Library::keys);
    }

    public Optional<Work> byKey(String key) {
        return own().flatMap(library -> library.byKey(key).stream()).findFirst();
    }

    /** The user's works with this first author and year. */
    public List<Work> byAuthorAndYear(String family, int year) {
        return recordsBy(family, year).stream().map(CatalogRecord::work).toList();
    }

    /** As {@link #byAuthorAndYear}. A work that several files hold comes from the first of them. */
    public List<CatalogRecord> recordsBy(String family, int year) {
        return Library.byAuthorAndYear(own(), family, year);
    }

    /** The works that the bibliography marks as seminal or foundational. */
    public List<Work> seminalWorks() {
        return bibliographies.stream()
                .flatMap(bibliography -> bibliography.seminal().stream())
                .toList();
    }

    /** The files of the workspace's bibliography. */
    public List<Library> literature() {
        return bibliographies.stream().map(Bibliography::library).toList();
    }

    /** Every item of the libraries, each read only as the stream reaches it. */
    public Stream<Work> libraryItems() {
        return libraries.stream().flatMap(Library::works);
    }

    /** The user's records that may be this work. Near titles are tried only in a file without the exact one. */
    public List<CatalogRecord> candidates(Work work) {
        return Stream.concat(
                        own().flatMap(library -> library.candidates(work).stream()),
                        sources.flatMap(folder -> folder.recordOf(work)).stream())
                .toList();
    }

    /** The text of the source files that are this work or notes on it. They are read when first asked for. */
    public List<SourceText> textsOf(Work work) {
        return sources.map(folder -> folder.textsOf(work)).orElse(List.of());
    }

    /** The text of every source file, each read as the stream reaches it. */
    public Stream<SourceText> sourceTexts() {
        return sources.stream().flatMap(SourceFolder::texts);
    }

    /** Works on a subject, from a registry; nothing when offline. */
    public List<CatalogRecord> search(String words, int limit) {
        return services.registries.map(open -> open.search(words, limit)).orElse(List.of());
    }

    /** The providers on this machine that are set up. */
    public Set<Provider> localProviders() {
        Set<Provider> providers = EnumSet.noneOf(Provider.class);
        if (!libraries.isEmpty()) {
            providers.add(Provider.LIBRARY);
        }
        if (!bibliographies.isEmpty()) {
            providers.add(Provider.BIBLIOGRAPHY);
        }
        sources.ifPresent(folder -> providers.add(Provider.SOURCES));
        services.retractions.ifPresent(data -> providers.add(Provider.RETRACTION_WATCH));
        return providers;
    }

    public boolean isOnline() {
        return services.registries.isPresent();
    }

    /**
     * What the registries know of each work; nothing when offline.
     *
     * @param settles whether a record is the work, so that the search for it can end
     */
    public Map<Work, Lookup> ask(List<Work> works, BiPredicate<Work, CatalogRecord> settles) {
        List<Lookup> answers =
                services.registries.map(open -> open.lookUp(works, settles)).orElse(List.of());
        return IntStream.range(0, answers.size()).boxed().collect(Collectors.toMap(works::get, answers::get));
    }

    /** All that the Retraction Watch data has on a work. */
    public List<Notice> notices(Work work) {
        return services.retractions.map(data -> data.noticesFor(work)).orElse(List.of());
    }

    /** How recent the Retraction Watch data is, if there is any. */
    public Optional<LocalDate> retractionDate() {
        return services.retractions.map(RetractionWatch::date);
    }

    public boolean checksLinks() {
        return services.links.isPresent();
    }

    /** The status of each address; nothing unless links are to be checked. */
    public Map<String, LinkStatus> checkLinks(List<String> urls) {
        return services.links.map(checker -> checker.check(urls)).orElse(Map.of());
    }

    @Override
    public void close() {
        services.registries.ifPresent(Registries::close);
    }

    private Stream<Library> own() {
        return Stream.concat(libraries.stream(), bibliographies.stream().map(Bibliography::library));
    }
}

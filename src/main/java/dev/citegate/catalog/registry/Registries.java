package dev.citegate.catalog.registry;

import dev.citegate.catalog.CatalogRecord;
import dev.citegate.catalog.Lookup;
import dev.citegate.catalog.net.ParallelJobs;
import dev.citegate.work.Work;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Consumer;

/** The public registries. Thread-safe; open one for the process, so that all papers share its pace and its answers. */
public final class Registries implements AutoCloseable {
    private final RegistryClients services;
    private final Optional<AnswerCache> cache;
    private final CachedAnswers answers;
    private final Duration deadline;
    private final Consumer<String> progress;

    Registries(RegistryOptions options, Timing timing) {
        services = RegistryClients.of(new ClientSetup(options, timing));
        cache = options.cacheDir().map(folder -> new AnswerCache(folder, options.progress()));
        answers = new CachedAnswers(cache);
        deadline = options.deadline();
        progress = options.progress();
    }

    /** Opens no connection yet. */
    public static Registries open(RegistryOptions options) {
        return new Registries(options, Timing.REAL);
    }

    /**
     * What the registries know of each work, in the same order. At the deadline it returns what it has, and the
     * services that were still to answer count as failed.
     *
     * @param wanted works with an identifier, a title, or at least authors and a year
     * @param isTheWork whether a record settles a work, so that no more searches are needed; called from any thread
     */
    public List<Lookup> lookUp(List<Work> wanted, BiPredicate<Work, CatalogRecord> isTheWork) {
        if (wanted.isEmpty()) {
            return List.of();
        }
        progress.accept("Looking up " + wanted.size() + (wanted.size() == 1 ? " work" : " works"));
        List<SearchProgress> inquiries =
                wanted.stream().map(work -> new SearchProgress(work, isTheWork)).toList();
        List<SearchProgress> identified = inquiries.stream()
                .filter(it -> IdentifierSearch.applies(it.work()))
                .toList();
        List<SearchProgress> others = inquiries.stream()
                .filter(it -> !IdentifierSearch.applies(it.work()))
                .toList();
        ParallelJobs jobs = new ParallelJobs(deadline);
        IdentifierSearch byIdentifier = new IdentifierSearch(services, answers, jobs);
        TitleSearch byTitle = new TitleSearch(services, answers, jobs, progress);
        ParallelJobs.both(
                () -> {
                    byIdentifier.run(identified);
                    byTitle.run(identified);
                },
                () -> byTitle.run(others));
        byIdentifier.complete(inquiries);
        if (jobs.isOutOfTime()) {
            progress.accept("Out of time for the registries; the answers so far are kept, so run again to go on");
        }
        return inquiries.stream().map(SearchProgress::lookup).toList();
    }

    /** Works on a subject, the most relevant first; none if no service answers. */
    public List<CatalogRecord> search(String words, int limit) {
        SearchProgress subject = new SearchProgress(Work.builder().title(words).build(), (work, found) -> false);
        for (Endpoint search : List.of(services.openAlex().bySubject, services.crossref().bySubject)) {
            if (subject.lookup().byTitle().isEmpty()) {
                new RequestBatch(answers)
                        .ask(search, SearchProgress.Role.CANDIDATE, List.of(subject))
                        .send(new ParallelJobs(deadline));
            }
        }
        return subject.lookup().byTitle().stream().limit(limit).toList();
    }

    /** Clears expired answers out of the cache. */
    @Override
    public void close() {
        cache.ifPresent(AnswerCache::sweep);
    }
}

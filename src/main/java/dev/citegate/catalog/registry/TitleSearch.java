package dev.citegate.catalog.registry;

import static dev.citegate.catalog.registry.SearchProgress.Role.CANDIDATE;

import dev.citegate.catalog.net.ParallelJobs;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** Searches for the works that are not yet settled, each in one service after another until it is found. */
record TitleSearch(RegistryClients services, CachedAnswers answers, ParallelJobs crew, Consumer<String> progress) {
    private static final int REPORT_EVERY = 10;

    private record Route(SearchProgress dossier, List<Endpoint> searches) {}

    void run(List<SearchProgress> dossiers) {
        List<Route> routes = new ArrayList<>();
        for (SearchProgress dossier : dossiers) {
            if (dossier.match().isEmpty()) {
                List<Endpoint> left = notYetAnswered(dossier, routes.size());
                if (!left.isEmpty() && dossier.match().isEmpty()) {
                    left.forEach(dossier::await);
                    routes.add(new Route(dossier, left));
                }
            }
        }
        AtomicInteger done = new AtomicInteger();
        crew.each(routes, route -> {
            walk(route);
            int count = done.incrementAndGet();
            if (count % REPORT_EVERY == 0 && !crew.isOutOfTime()) {
                progress.accept("Searched by title: " + count + " of " + routes.size());
            }
        });
    }

    /** Takes in all that the cache has first: an earlier run may have started this work at another service. */
    private List<Endpoint> notYetAnswered(SearchProgress dossier, int turn) {
        List<Endpoint> left = new ArrayList<>();
        for (Endpoint search : services.searchesFor(dossier.work(), turn)) {
            String question = search.question().apply(dossier.work());
            if (!question.isEmpty()) {
                answers.cached(search, question)
                        .ifPresentOrElse(found -> dossier.add(search, CANDIDATE, found), () -> left.add(search));
            }
        }
        return left;
    }

    private void walk(Route route) {
        SearchProgress dossier = route.dossier();
        boolean settled = false;
        for (Endpoint search : route.searches()) {
            if (settled) {
                dossier.excuse(search);
            } else {
                answers.fetch(search, List.of(search.question().apply(dossier.work())))
                        .values()
                        .forEach(found -> dossier.add(search, CANDIDATE, found));
                settled = dossier.match().isPresent();
            }
        }
    }
}

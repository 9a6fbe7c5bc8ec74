package dev.citegate.catalog.registry;

import static dev.citegate.catalog.registry.SearchProgress.Role.CANDIDATE;

import dev.citegate.catalog.net.ParallelJobs;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** Searches for the works that are not yet settled, each in one service after another until it is found. */
record TitleSearch(RegistryClients services, CachedAnswers answers, ParallelJobs jobs, Consumer<String> progress) {
    private static final int REPORT_EVERY = 10;

    private record Itinerary(SearchProgress inquiry, List<Endpoint> searches) {}

    void run(List<SearchProgress> inquiries) {
        List<Itinerary> itineraries = new ArrayList<>();
        for (SearchProgress inquiry : inquiries) {
            if (inquiry.match().isEmpty()) {
                List<Endpoint> left = notYetAnswered(inquiry, itineraries.size());
                if (!left.isEmpty() && inquiry.match().isEmpty()) {
                    left.forEach(inquiry::await);
                    itineraries.add(new Itinerary(inquiry, left));
                }
            }
        }
        AtomicInteger done = new AtomicInteger();
        jobs.each(itineraries, itinerary -> {
            walk(itinerary);
            int count = done.incrementAndGet();
            if (count % REPORT_EVERY == 0 && !jobs.isOutOfTime()) {
                progress.accept("Searched by title: " + count + " of " + itineraries.size());
            }
        });
    }

    /** Takes in all that the cache has first: an earlier run may have started this work at another service. */
    private List<Endpoint> notYetAnswered(SearchProgress inquiry, int turn) {
        List<Endpoint> left = new ArrayList<>();
        for (Endpoint search : services.searchesFor(inquiry.work(), turn)) {
            String question = search.question().apply(inquiry.work());
            if (!question.isEmpty()) {
                answers.cached(search, question)
                        .ifPresentOrElse(found -> inquiry.add(search, CANDIDATE, found), () -> left.add(search));
            }
        }
        return left;
    }

    private void walk(Itinerary itinerary) {
        SearchProgress inquiry = itinerary.inquiry();
        boolean settled = false;
        for (Endpoint search : itinerary.searches()) {
            if (settled) {
                inquiry.excuse(search);
            } else {
                answers.fetch(search, List.of(search.question().apply(inquiry.work())))
                        .values()
                        .forEach(found -> inquiry.add(search, CANDIDATE, found));
                settled = inquiry.match().isPresent();
            }
        }
    }
}

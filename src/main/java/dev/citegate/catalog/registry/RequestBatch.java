package dev.citegate.catalog.registry;

import dev.citegate.catalog.CatalogRecord;
import dev.citegate.catalog.net.ParallelJobs;
import dev.citegate.catalog.registry.SearchProgress.Role;
import dev.citegate.work.Work;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Questions that go out side by side, batched by endpoint. What the cache knows is answered at once. */
final class RequestBatch {
    private final CachedAnswers answers;
    private final Map<Endpoint, Map<String, List<Asker>>> open = new LinkedHashMap<>();

    private record Asker(SearchProgress inquiry, Role role) {}

    RequestBatch(CachedAnswers answers) {
        this.answers = answers;
    }

    /** Asks about each of the works that the endpoint has a question for. */
    RequestBatch ask(Endpoint endpoint, Role role, List<SearchProgress> inquiries) {
        inquiries.forEach(inquiry -> ask(endpoint, role, inquiry, inquiry.work()));
        return this;
    }

    void ask(Endpoint endpoint, Role role, SearchProgress inquiry, Work about) {
        String question = endpoint.question().apply(about);
        if (question.isEmpty()) {
            return;
        }
        Optional<List<CatalogRecord>> known = answers.cached(endpoint, question);
        if (known.isPresent()) {
            inquiry.add(endpoint, role, known.get());
            return;
        }
        inquiry.await(endpoint);
        open.computeIfAbsent(endpoint, key -> new LinkedHashMap<>())
                .computeIfAbsent(question, key -> new ArrayList<>())
                .add(new Asker(inquiry, role));
    }

    /** Each endpoint has a queue of its own, so that a slow service holds up no other. */
    void send(ParallelJobs jobs) {
        jobs.each(open.entrySet(), queue -> {
            Endpoint endpoint = queue.getKey();
            jobs.each(
                    endpoint.batches(queue.getValue().keySet()),
                    batch -> answers.fetch(endpoint, batch)
                            .forEach((question, records) -> queue.getValue()
                                    .getOrDefault(question, List.of())
                                    .forEach(asker -> asker.inquiry().add(endpoint, asker.role(), records))));
        });
    }
}

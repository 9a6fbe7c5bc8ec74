package dev.citegate.catalog.registry;

import dev.citegate.catalog.CatalogRecord;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;

/** Gets each answer once: from the cache, from a request that another thread has under way, or from the service. */
final class CachedAnswers {
    private final Optional<AnswerCache> cache;
    private final Map<String, CompletableFuture<Optional<List<CatalogRecord>>>> underWay = new ConcurrentHashMap<>();

    CachedAnswers(Optional<AnswerCache> cache) {
        this.cache = cache;
    }

    Optional<List<CatalogRecord>> cached(Endpoint endpoint, String question) {
        return cache.flatMap(kept -> kept.get(endpoint.cacheKey(question)));
    }

    /** The answers to one batch. A question that is left out could not be asked. */
    Map<String, List<CatalogRecord>> fetch(Endpoint endpoint, List<String> batch) {
        Map<String, CompletableFuture<Optional<List<CatalogRecord>>>> awaited = new LinkedHashMap<>();
        Map<String, CompletableFuture<Optional<List<CatalogRecord>>>> mine = new LinkedHashMap<>();
        for (String question : batch) {
            var fresh = new CompletableFuture<Optional<List<CatalogRecord>>>();
            var others = underWay.putIfAbsent(endpoint.cacheKey(question), fresh);
            (others == null ? mine : awaited).put(question, others == null ? fresh : others);
        }
        Map<String, List<CatalogRecord>> answers = new HashMap<>();
        try {
            ask(endpoint, mine.keySet(), answers);
        } finally {
            mine.forEach((question, promise) -> {
                underWay.remove(endpoint.cacheKey(question), promise);
                promise.complete(Optional.ofNullable(answers.get(question)));
            });
        }
        awaited.forEach((question, promise) -> promise.join().ifPresent(found -> answers.put(question, found)));
        return answers;
    }

    private void ask(Endpoint endpoint, Set<String> questions, Map<String, List<CatalogRecord>> answers) {
        List<String> open = new ArrayList<>();
        for (String question : questions) {
            // Another paper may have asked while this one stood in line.
            cached(endpoint, question).ifPresentOrElse(found -> answers.put(question, found), () -> open.add(question));
        }
        request(endpoint, open).ifPresent(found -> {
            for (String question : open) {
                List<CatalogRecord> records = found.getOrDefault(question, List.of());
                cache.ifPresent(kept -> kept.put(endpoint.cacheKey(question), records));
                answers.put(question, records);
            }
        });
    }

    private static Optional<Map<String, List<CatalogRecord>>> request(Endpoint endpoint, List<String> questions) {
        try {
            return questions.isEmpty()
                    ? Optional.empty()
                    : Optional.of(endpoint.fetch().apply(questions));
        } catch (RequestFailure e) {
            return Optional.empty();
        }
    }
}

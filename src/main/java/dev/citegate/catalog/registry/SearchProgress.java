package dev.citegate.catalog.registry;

import dev.citegate.catalog.CatalogRecord;
import dev.citegate.catalog.Lookup;
import dev.citegate.catalog.Provider;
import dev.citegate.work.Work;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What has been learnt about one work so far. Several services add to it at once. */
final class SearchProgress {
    /** How an answer bears on the work. */
    enum Role {
        /** Its records are what the work's identifier leads to. */
        IDENTIFIED,
        /** Its records are candidates. */
        CANDIDATE,
        /** It says only whether the DOI is registered. */
        EXISTENCE
    }

    private final Work work;
    private final BiPredicate<Work, CatalogRecord> isTheWork;
    private final List<CatalogRecord> byIdentifier = new ArrayList<>();
    private final List<CatalogRecord> byTitle = new ArrayList<>();
    private final Set<Endpoint> awaited = new HashSet<>();
    private final Set<Endpoint> answered = new HashSet<>();
    private Lookup.Existence existence = Lookup.Existence.UNKNOWN;

    SearchProgress(Work work, BiPredicate<Work, CatalogRecord> isTheWork) {
        this.work = work;
        this.isTheWork = isTheWork;
    }

    Work work() {
        return work;
    }

    /** From now on the endpoint counts as failed, until it answers. */
    synchronized void await(Endpoint endpoint) {
        awaited.add(endpoint);
    }

    synchronized void excuse(Endpoint endpoint) {
        awaited.remove(endpoint);
    }

    synchronized boolean hasAnswerFrom(Endpoint endpoint) {
        return answered.contains(endpoint);
    }

    synchronized void add(Endpoint endpoint, Role role, List<CatalogRecord> records) {
        awaited.remove(endpoint);
        answered.add(endpoint);
        switch (role) {
            case IDENTIFIED -> byIdentifier.addAll(records);
            case CANDIDATE -> byTitle.addAll(records);
            case EXISTENCE -> settleExistence(!records.isEmpty());
        }
    }

    synchronized void settleExistence(boolean exists) {
        existence = exists ? Lookup.Existence.EXISTS : Lookup.Existence.DOES_NOT_EXIST;
    }

    synchronized Lookup.Existence existence() {
        return existence;
    }

    synchronized List<CatalogRecord> identified() {
        return ordered(byIdentifier);
    }

    /** The record that is the work, from the most trusted provider that has one. */
    synchronized Optional<CatalogRecord> match() {
        return Stream.concat(ordered(byIdentifier).stream(), ordered(byTitle).stream())
                .filter(found -> isTheWork.test(work, found))
                .findFirst();
    }

    synchronized Lookup lookup() {
        Set<Provider> failed = providers(awaited);
        Set<Provider> heard = providers(answered);
        heard.removeAll(failed);
        return new Lookup(
                ordered(byIdentifier),
                ordered(byTitle),
                existence,
                Collections.unmodifiableSet(heard),
                Collections.unmodifiableSet(failed));
    }

    private static Set<Provider> providers(Set<Endpoint> endpoints) {
        return endpoints.stream()
                .map(Endpoint::provider)
                .collect(Collectors.toCollection(() -> EnumSet.noneOf(Provider.class)));
    }

    /** By provider, not by who happened to answer first. */
    private static List<CatalogRecord> ordered(List<CatalogRecord> records) {
        return records.stream()
                .distinct()
                .sorted(Comparator.comparing(CatalogRecord::provider))
                .toList();
    }
}

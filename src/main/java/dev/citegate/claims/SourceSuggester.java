package dev.citegate.claims;

import dev.citegate.catalog.CatalogRecord;
import dev.citegate.catalog.Provider;
import dev.citegate.catalog.library.SourceText;
import dev.citegate.catalog.union.Catalog;
import dev.citegate.manuscript.Sentences;
import dev.citegate.text.Passage;
import dev.citegate.verify.claim.Omission;
import dev.citegate.work.Work;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Suggests works for the places that lack a citation. A lead shares their words; whether it agrees is for the author. */
public final class SourceSuggester {
    private static final int MOST_LEADS = 3;
    private static final int MOST_QUERIES = 20;
    private static final int KEY_WORDS = 6;
    private static final int FEWEST_SHARED = 3;

    /** A sentence must share this much of its words. A paragraph has too many for that, and counts as this long. */
    private static final double SHARED = 0.4;

    private static final int LONGEST_CLAIM = 15;

    private record Candidate(Omission.Lead lead, long shared) {}

    /** An omission with the best candidates so far. */
    private record Search(Omission omission, Map<String, String> terms, List<Candidate> best) {
        void consider(Omission.Lead lead, Set<String> held) {
            long shared = terms.keySet().stream().filter(held::contains).count();
            if (best.stream().noneMatch(known -> known.lead.equals(lead))
                    && shared >= Math.max(FEWEST_SHARED, SHARED * Math.min(terms.size(), LONGEST_CLAIM))) {
                best.add(new Candidate(lead, shared));
                best.sort(Comparator.comparing((Candidate each) -> each.lead.origin())
                        .thenComparing(each -> -each.shared));
                best.subList(Math.min(MOST_LEADS, best.size()), best.size()).clear();
            }
        }

        Omission result() {
            return omission.with(best.stream().map(Candidate::lead).toList());
        }
    }

    private final List<Search> searches;

    private SourceSuggester(List<Omission> omissions) {
        searches = omissions.stream()
                .map(omission -> new Search(omission, Terms.of(omission.text()), new ArrayList<>()))
                .toList();
    }

    /**
     * The same omissions, each with its leads: from the library, then the sources, then a registry.
     *
     * @param askRegistry whether a few key words of a claim may leave the machine
     */
    public static List<Omission> find(List<Omission> omissions, Catalog catalog, boolean askRegistry) {
        Set<Provider> local = catalog.localProviders();
        if (omissions.isEmpty()
                || !(askRegistry || local.contains(Provider.LIBRARY) || local.contains(Provider.SOURCES))) {
            return omissions;
        }
        SourceSuggester leads = new SourceSuggester(omissions);
        leads.searchLibrary(catalog);
        if (leads.wanting().findAny().isPresent()) {
            catalog.sourceTexts().forEach(leads::searchFile);
        }
        if (askRegistry) {
            leads.wanting().limit(MOST_QUERIES).forEach(search -> searchRegistry(search, catalog));
        }
        return leads.searches.stream().map(Search::result).toList();
    }

    /** A library may be large, so an abstract is read only if its title has a word that is wanted. */
    private void searchLibrary(Catalog catalog) {
        Set<String> wanted = searches.stream()
                .flatMap(search -> search.terms.keySet().stream())
                .collect(Collectors.toSet());
        catalog.libraryItems()
                .filter(work ->
                        !Collections.disjoint(wanted, Terms.of(work.title()).keySet()))
                .forEach(work -> offer(
                        new Omission.Lead(
                                Provider.LIBRARY, work.id().isEmpty() ? work.shortName() : "[@" + work.id() + "]"),
                        work.title() + ". " + work.summary()));
    }

    /** A whole text has most words somewhere, so they must meet in one sentence. */
    private void searchFile(SourceText file) {
        Omission.Lead lead = new Omission.Lead(Provider.SOURCES, file.name());
        for (String page : file.pages()) {
            Sentences.of(Passage.of(page)).forEach(sentence -> offer(lead, sentence.of(page)));
        }
    }

    /** The longest words, in alphabetical order, so that the query does not give the sentence away. */
    private static void searchRegistry(Search search, Catalog catalog) {
        String words = search.terms.values().stream()
                .sorted(Comparator.comparingInt(String::length).reversed())
                .limit(KEY_WORDS)
                .sorted(String.CASE_INSENSITIVE_ORDER)
                .collect(Collectors.joining(" "));
        for (CatalogRecord record : catalog.search(words, 2 * MOST_LEADS)) {
            Work work = record.work();
            String label = work.shortName() + ", “" + work.title() + "”"
                    + (work.doi().isEmpty() ? "" : ", https://doi.org/" + work.doi());
            search.consider(
                    new Omission.Lead(record.provider(), label),
                    Terms.of(work.title() + ". " + work.summary()).keySet());
        }
    }

    private Stream<Search> wanting() {
        return searches.stream()
                .filter(search -> search.best.size() < MOST_LEADS && search.terms.size() >= FEWEST_SHARED);
    }

    private void offer(Omission.Lead lead, String text) {
        Set<String> held = Terms.of(text).keySet();
        searches.forEach(search -> search.consider(lead, held));
    }
}

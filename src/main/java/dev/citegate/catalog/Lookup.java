package dev.citegate.catalog;

import java.util.List;
import java.util.Set;

/**
 * What the providers said about one work.
 *
 * @param byIdentifier the records that its DOI, arXiv id, PMID or ISBN leads to, whatever their titles
 * @param byTitle the nearest records by title, which are only candidates until they are compared
 * @param identifier whether its DOI, or without one its arXiv id or PMID, exists
 * @param answered the providers that were searched for it and gave an answer, found or not
 * @param failed the providers that should have answered and could not
 */
public record Lookup(
        List<CatalogRecord> byIdentifier,
        List<CatalogRecord> byTitle,
        Existence identifier,
        Set<Provider> answered,
        Set<Provider> failed) {
    public static final Lookup NOT_ASKED = new Lookup(List.of(), List.of(), Existence.UNKNOWN, Set.of(), Set.of());

    /** Without a key Semantic Scholar seldom answers, and OpenAlex holds much the same works. */
    public static List<Provider> outages(Set<Provider> answered, Set<Provider> failed) {
        return failed.stream()
                .filter(provider -> provider != Provider.SEMANTIC_SCHOLAR || !answered.contains(Provider.OPENALEX))
                .toList();
    }

    /** Only the authority for an identifier can say that it does not exist. */
    public enum Existence {
        EXISTS,
        DOES_NOT_EXIST,
        UNKNOWN
    }
}

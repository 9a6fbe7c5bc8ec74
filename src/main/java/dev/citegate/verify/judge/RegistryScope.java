package dev.citegate.verify.judge;

import dev.citegate.catalog.Lookup;
import dev.citegate.catalog.Provider;
import dev.citegate.lexicon.Languages;
import dev.citegate.verify.Subject;
import dev.citegate.verify.match.FoldedWords;
import dev.citegate.work.Work;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Whether the registries that answered would know a work if it existed. Only then does their silence say anything. */
final class RegistryScope {
    /** Older volumes are indexed only in part. */
    private static final int FIRST_FULL_YEAR = 1990;

    /** "(in Chinese)", "[Article in Japanese]", or the bare "Russian." that ends an entry in the NLM's form. */
    private static final Pattern TRANSLATED = Pattern.compile(
            "(?:[(\\[](?:[Aa]rticle )?[Ii]n|\\d\\.) \\p{Lu}\\p{Ll}+(?:ese|an|ish|ch|ic|ek|ai|ew)\\b(?:[.)\\]]| with|$)");

    /** Words in the English names of Chinese journals, and in the names of law reviews and magazines. */
    private static final List<String> SELDOM_INDEXED = List.of(
            "chinese",
            "china",
            "chin j",
            "sinica",
            "taiwan",
            "xuebao",
            "xue bao",
            "zazhi",
            "za zhi",
            "law review",
            "law journal",
            "l rev",
            "magazine",
            "newsletter");

    private RegistryScope() {}

    static boolean covers(Subject subject, Lookup lookup) {
        Work work = subject.work();
        if (lookup.answered().isEmpty()
                || !subject.clean()
                || work.issued().year() < FIRST_FULL_YEAR
                || work.title().isEmpty()
                || !Languages.isEnglish(work.title())
                || subject.text().contains("[" + work.title())
                || TRANSLATED.matcher(subject.text()).find()
                || (work.doi().isEmpty() && isSeldomIndexed(work.container()))) {
            return false;
        }
        Set<Provider> answered = lookup.answered();
        boolean broad = answered.contains(Provider.OPENALEX) || answered.contains(Provider.SEMANTIC_SCHOLAR);
        return switch (work.type()) {
            case ARTICLE -> answered.contains(Provider.CROSSREF) && hasPlace(work);
            case CONFERENCE_PAPER ->
                answered.contains(Provider.CROSSREF) && broad && !(work.pages() + work.doi()).isEmpty();
            case PREPRINT -> !work.arxivId().isEmpty() && answered.contains(Provider.ARXIV);
            default -> false;
        };
    }

    private static boolean isSeldomIndexed(String venue) {
        return SELDOM_INDEXED.stream().anyMatch(words -> FoldedWords.contain(venue, words));
    }

    /** Without these, the periodical may be a newspaper or a website. */
    private static boolean hasPlace(Work work) {
        return !work.volume().isEmpty() || !work.doi().isEmpty();
    }
}

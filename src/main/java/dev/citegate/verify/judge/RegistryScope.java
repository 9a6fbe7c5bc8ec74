package dev.citegate.verify.judge;

import dev.citegate.catalog.Lookup;
import dev.citegate.catalog.Provider;
import dev.citegate.lexicon.Languages;
import dev.citegate.lexicon.Lexicon;
import dev.citegate.verify.Subject;
import dev.citegate.verify.match.FoldedWords;
import dev.citegate.work.Work;
import java.util.Set;
import java.util.regex.Pattern;

/** Whether the registries that answered would know a work if it existed. Only then does their silence say anything. */
final class RegistryScope {
    /** Older volumes are indexed only in part. */
    private static final int FIRST_FULL_YEAR = 1990;

    /** "(in Chinese)", "[Article in Japanese]", or the bare "Russian." that ends an entry in the NLM's form. */
    private static final Pattern TRANSLATED = Pattern.compile(
            "(?:[(\\[](?:[Aa]rticle )?[Ii]n|\\d\\.) \\p{Lu}\\p{Ll}+(?:ese|an|ish|ch|ic|ek|ai|ew)\\b(?:[.)\\]]| with|$)");

    /** The abstracts of a meeting fill a supplement, and seldom have a record each. */
    private static final Pattern MEETING_ABSTRACT =
            Pattern.compile("(?i)\\[(?:\\w+ )?abstract|\\bsuppl(?:\\b|ement ?[\\d)])");

    private RegistryScope() {}

    static boolean covers(Subject subject, Lookup lookup) {
        Work work = subject.work();
        if (lookup.answered().isEmpty()
                || !subject.clean()
                || work.issued().year() < FIRST_FULL_YEAR
                || work.title().isEmpty()
                || subject.text().contains("[" + work.title())
                || TRANSLATED.matcher(subject.text()).find()
                || (work.doi().isEmpty()
                        && (isSeldomIndexed(work.container())
                                || MEETING_ABSTRACT.matcher(subject.text()).find()))) {
            return false;
        }
        return holdItsKind(lookup.answered(), work)
                && Languages.isEnglish(work.title())
                && !isForeign(work.container());
    }

    private static boolean holdItsKind(Set<Provider> answered, Work work) {
        boolean broad = answered.contains(Provider.OPENALEX) || answered.contains(Provider.SEMANTIC_SCHOLAR);
        return switch (work.type()) {
            case ARTICLE -> answered.contains(Provider.CROSSREF) && hasPlace(work);
            case CONFERENCE_PAPER -> answered.contains(Provider.CROSSREF) && broad && isInIndexedProceedings(work);
            case PREPRINT -> !work.arxivId().isEmpty() && answered.contains(Provider.ARXIV);
            default -> false;
        };
    }

    private static boolean isSeldomIndexed(String venue) {
        return names(venue, Lexicon.SELDOM_INDEXED) || names(venue, Lexicon.NUMBERED_SERIES);
    }

    /** Most meetings print their proceedings themselves, and no registry hears of them. */
    private static boolean isInIndexedProceedings(Work work) {
        return !work.doi().isEmpty()
                || (!work.pages().isEmpty()
                        && names(work.container() + " " + work.publisher(), Lexicon.INDEXED_MEETING));
    }

    private static boolean names(String venue, Lexicon list) {
        return list.items().stream().anyMatch(words -> FoldedWords.contain(venue, words));
    }

    /** An English title there is a translation. A Latin or shortened name, such as "Acta Psychol", is not foreign. */
    private static boolean isForeign(String venue) {
        boolean showsLanguage = venue.chars().anyMatch(c -> c > '~' && Character.isLetter(c))
                || FoldedWords.of(venue).stream().anyMatch(word -> word.length() > 1 && Languages.isFunctionWord(word));
        return showsLanguage && !Languages.isEnglish(venue);
    }

    /** Without these, the periodical may be a newspaper or a website. */
    private static boolean hasPlace(Work work) {
        return !work.doi().isEmpty()
                || (!work.volume().isEmpty() && !(work.issue() + work.pages() + work.number()).isEmpty());
    }
}

package dev.citegate.hook;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The English words by which a claim's strength is judged. */
final class StrengthWords {
    /** Verbs of proof, which no hedge tames. */
    static final Set<String> PROVING =
            forms("demonstrate confirm prove establish verify validate substantiate guarantee", "proven");

    /** Verbs of proof that a hedge does tame: "some data show". */
    static final Set<String> SHOWING = forms("show reveal", "shown");

    static final Set<String> SUGGESTING = forms("suggest indicate imply support find conclude", "found according");

    static final Set<String> ABSOLUTE_ADVERBS =
            words("conclusively definitively unequivocally undoubtedly irrefutably indisputably certainly");

    /** They count before one of {@link #EVIDENCE}. */
    static final Set<String> ABSOLUTE_ADJECTIVES =
            words("conclusive definitive unequivocal irrefutable strong compelling overwhelming robust clear");

    /** They count before one of {@link #EVIDENCE}. */
    static final Set<String> LIMITING =
            words("limited some weak early initial sparse little low-quality low-certainty emerging mixed");

    static final Set<String> EVIDENCE =
            words("evidence data support proof studies research findings results indications");

    static final Set<String> TENTATIVE =
            words("preliminary tentative tentatively inconclusive hint hints hinted hinting");
    static final Set<String> ANECDOTAL = words(
            "anecdotal anecdotally anecdote anecdotes exploratory speculative speculatively speculate speculates speculated");
    static final Set<String> MODALS = words("may might could perhaps possibly appears appear seems seem");
    static final Set<String> NEGATIONS = words(
            "not no never neither nor none nothing cannot without fail fails failed unable insufficient yet whether hardly");

    /** After one of these, "shows" or "established" is a noun or an adjective, or tells of a picture. */
    static final Set<String> NOT_BEFORE_VERB = words("a an the its their our your of for table figure diagram example");

    /** A sentence that opens so points somewhere and claims nothing. */
    static final Set<String> POINTING = words("see cf compare read source sources for");

    /** The name after one of these is an author's. */
    static final Set<String> BEFORE_AUTHOR = Set.of("by", "see", "see also", "cf", "per", "following", "according to");

    /** What authors do, and products do not. */
    private static final Set<String> REPORTING = forms(
            "argue propose report claim note observe describe state say write explain study examine analyze analyse"
                    + " measure estimate recommend review survey discuss contend assert warn compare investigate",
            "said wrote");

    private StrengthWords() {}

    /** What may stand between an author and the verb: "has also clearly shown". */
    static boolean isFiller(String word) {
        return word.equals("has")
                || word.equals("had")
                || word.equals("also")
                || (word.endsWith("ly") && !followsAuthor(word));
    }

    /** Whether the name before this word is an author's. */
    static boolean followsAuthor(String word) {
        return isClaimWord(word) || REPORTING.contains(word);
    }

    static boolean isClaimWord(String word) {
        return PROVING.contains(word) || SHOWING.contains(word) || SUGGESTING.contains(word) || EVIDENCE.contains(word);
    }

    /** "Suggest" in the form that another verb has. */
    static String suggestLike(String verb) {
        if (verb.endsWith("ing")) {
            return "suggesting";
        }
        return verb.endsWith("ed") || verb.endsWith("n") ? "suggested" : verb.endsWith("s") ? "suggests" : "suggest";
    }

    private static Set<String> words(String words) {
        return Set.of(words.split(" ", -1));
    }

    private static Set<String> forms(String verbs, String irregular) {
        Set<String> forms = new HashSet<>(words(irregular));
        for (String verb : words(verbs)) {
            String stem = verb.endsWith("e") ? verb.substring(0, verb.length() - 1) : verb;
            String bent = verb.endsWith("y") && !verb.endsWith("ay") && !verb.endsWith("ey")
                    ? verb.substring(0, verb.length() - 1) + "i"
                    : stem;
            boolean takesEs = !bent.equals(verb) || verb.endsWith("sh");
            forms.addAll(List.of(verb, bent + (takesEs ? "es" : "s"), bent + "ed", stem + "ing"));
        }
        forms.remove("finding");
        return Set.copyOf(forms);
    }
}

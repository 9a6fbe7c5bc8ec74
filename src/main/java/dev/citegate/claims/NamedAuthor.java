package dev.citegate.claims;

import dev.citegate.citation.Family;
import dev.citegate.text.Folding;
import dev.citegate.text.Similarity;
import dev.citegate.work.Work;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Whether the author that a sentence names, as in "Ito et al. [3]", wrote the work that its number or key leads to. */
enum NamedAuthor {
    NONE,
    AGREES,
    DIFFERS;

    private static final Pattern NAMED = Pattern.compile(
            "(?<!\\p{L})(\\p{Lu}\\p{L}{1,30}) (?:et al\\b|and colleagues|and (?=\\p{Lu}\\p{L}{1,30} ?$))");
    private static final int SURE_LENGTH = 6;

    static NamedAuthor of(Claim claim, Work work) {
        Family family = claim.citations().get(0).family();
        if (claim.isShared() || work.creators().isEmpty() || (family != Family.NUMERIC && family != Family.KEYS)) {
            return NONE;
        }
        List<MatchResult> names = NAMED.matcher(claim.attribution()).results().toList();
        if (names.stream().anyMatch(name -> wrote(Folding.key(name.group(1)), work))) {
            return AGREES;
        }
        // "Kenya and Uganda [3]" names nobody.
        return names.stream().anyMatch(name -> !name.group().endsWith("and ")) ? DIFFERS : NONE;
    }

    private static boolean wrote(String surname, Work work) {
        return work.creators().stream()
                .flatMap(name -> Stream.of(Folding.words(name.family()).split(" ")))
                .anyMatch(word -> Similarity.within(surname.length() < SURE_LENGTH ? 0 : 1, word, surname));
    }
}

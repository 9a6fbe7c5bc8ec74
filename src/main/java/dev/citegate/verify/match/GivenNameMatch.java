package dev.citegate.verify.match;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.text.Folding;
import dev.citegate.work.Initials;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.similarity.LongestCommonSubsequence;

/** Whether two sets of given names or initials may be one person's. */
final class GivenNameMatch {
    private static final Pattern SPELT = Pattern.compile("\\p{Lu}\\p{Ll}++(?!\\.)");

    /** In shorter names the vowels are much of the difference, as in "John" and "Jane". */
    private static final int SHORTEST_KNOWN_BY_CONSONANTS = 5;

    private GivenNameMatch() {}

    static boolean agree(String cited, String recorded) {
        List<String> first = spelt(cited);
        List<String> second = spelt(recorded);
        if (first.isEmpty() || second.isEmpty()) {
            return initialsAgree(cited, recorded);
        }
        if (first.get(0).charAt(0) != second.get(0).charAt(0) && areOneName(first.get(0), second.get(0))) {
            return true;
        }
        return initialsAgree(cited, recorded)
                && first.stream().anyMatch(name -> second.stream().anyMatch(other -> areAlike(name, other)));
    }

    /** "Tat-Seng", "T.-S." and "TS" all give "ts". */
    static String initials(String given) {
        return Folding.key(Initials.bare(given));
    }

    /** Middle names come and go, and some go by theirs, so one initial in common is enough unless the other conflicts. */
    private static boolean initialsAgree(String cited, String recorded) {
        String first = initials(cited);
        String second = initials(recorded);
        if (first.length() == 2 && second.length() == 2 && first.charAt(0) == second.charAt(0)) {
            return first.equals(second);
        }
        return first.isEmpty()
                || second.isEmpty()
                || first.indexOf(second.charAt(0)) >= 0
                || second.indexOf(first.charAt(0)) >= 0;
    }

    /** None if they open with an initial. */
    private static List<String> spelt(String given) {
        return SPELT.matcher(given).lookingAt()
                ? FoldedWords.of(given).stream()
                        .filter(word -> word.length() > 1)
                        .toList()
                : List.of();
    }

    /** "Bill" and "William", "Katherine" and "Catherine". */
    private static boolean areOneName(String a, String b) {
        int family = Lexicon.NAME_FORMS.number(a);
        return a.equals(b)
                || (family > 0 && family == Lexicon.NAME_FORMS.number(b))
                || sounds(a).equals(sounds(b));
    }

    /** Also "Tom" and "Thomas", "Aleksei" and "Alexey". */
    private static boolean areAlike(String a, String b) {
        if (areOneName(a, b) || sounds(a).startsWith(sounds(b)) || sounds(b).startsWith(sounds(a))) {
            return true;
        }
        String first = consonants(a);
        String second = consonants(b);
        int shorter = Math.min(first.length(), second.length());
        return Math.min(a.length(), b.length()) >= SHORTEST_KNOWN_BY_CONSONANTS
                && first.charAt(0) == second.charAt(0)
                && new LongestCommonSubsequence().apply(first, second) >= (shorter > 3 ? shorter - 1 : shorter);
    }

    /** One letter for those that transliterations choose among. */
    private static String sounds(String name) {
        return StringUtils.replaceChars(name.replace("ph", "f").replace("x", "cs"), "kqzvwyj", "ccsffii")
                .replaceAll("(?<=.)h", "")
                .replaceAll("(.)\\1", "$1");
    }

    private static String consonants(String name) {
        return sounds(name).replaceAll("(?<=.)[aeiou]", "");
    }
}

package dev.citegate.verify.match;

import dev.citegate.text.Folding;
import dev.citegate.text.Scan;
import dev.citegate.text.Similarity;
import dev.citegate.work.Name;
import dev.citegate.work.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Whether two spellings name one person or group. */
final class NameMatch {
    private NameMatch() {}

    static boolean same(Name cited, Name recorded) {
        if (sameFamily(cited, recorded)) {
            return GivenNameMatch.agree(cited.given(), recorded.given());
        }
        return splitDifferently(cited, recorded)
                || splitDifferently(recorded, cited)
                || Acronym.abbreviates(cited.display(), recorded.display())
                || Acronym.abbreviates(recorded.display(), cited.display());
    }

    static boolean sameFamily(Name cited, Name recorded) {
        String first = core(cited.family());
        String second = core(recorded.family());
        return first.equals(second)
                || Folding.key(cited.family()).equals(Folding.key(recorded.family()))
                || core(spellOutUmlauts(cited.family())).equals(core(spellOutUmlauts(recorded.family())))
                || isGarbled(recorded.family(), cited.family());
    }

    /**
     * "García Márquez, G." against "Márquez, Gabriel García", "Wang, L." against "Li, Wang" or an unsplit "Li Wang":
     * the surname is among the other's words, and the rest supplies the initial.
     */
    private static boolean splitDifferently(Name name, Name other) {
        List<String> surname = FoldedWords.of(name.family()).stream()
                .filter(word -> !Names.isParticle(word))
                .toList();
        List<String> rest = new ArrayList<>(FoldedWords.of(other.given() + " " + other.family()));
        if (surname.isEmpty() || !rest.containsAll(surname)) {
            return false;
        }
        rest.removeAll(surname);
        String initials = GivenNameMatch.initials(name.given());
        return initials.isEmpty() || rest.stream().anyMatch(word -> word.charAt(0) == initials.charAt(0));
    }

    /** A record whose accented letters were lost to a wrong encoding still has the plain ones. */
    private static boolean isGarbled(String recorded, String cited) {
        boolean damaged = recorded.chars().anyMatch(c -> "\uFFFD?Ã".indexOf(c) >= 0);
        return damaged && Similarity.within(2, Folding.key(recorded), Folding.key(cited));
    }

    private static String core(String family) {
        List<String> words = FoldedWords.of(family);
        int from = Scan.forward(0, words.size() - 1, i -> Names.isParticle(words.get(i)));
        int to = words.size() > from + 1 && Names.isSuffix(words.get(words.size() - 1))
                ? words.size() - 1
                : words.size();
        return String.join("", words.subList(from, to));
    }

    private static String spellOutUmlauts(String name) {
        return name.toLowerCase(Locale.ROOT)
                .replace("ä", "ae")
                .replace("ö", "oe")
                .replace("ø", "oe")
                .replace("ü", "ue")
                .replace("å", "aa");
    }
}

package dev.citegate.citation.linking;

import dev.citegate.lexicon.Languages;
import dev.citegate.lexicon.Lexicon;
import dev.citegate.text.Folding;
import dev.citegate.text.Similarity;
import dev.citegate.work.Initials;
import dev.citegate.work.Name;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/**
 * A name folded for comparison.
 *
 * @param words its words, without a leading article
 * @param whole those words run together
 * @param aliases what else it is called: a group's abbreviation, or its name without one
 * @param given the given names, or their initials
 */
public record NameKey(Kind kind, List<String> words, String whole, Set<String> aliases, String given) {

    /** An agency's abbreviation often leaves its country out. */
    private static final List<String> COUNTRIES = List.of("U.S. ", "US ", "United States ", "UK ");

    /** So many characters of a Chinese name or title may stand for it. */
    private static final int SHORTEST_CHINESE_START = 3;

    /** What the name is a name of. */
    public enum Kind {
        PERSON,
        GROUP,
        TITLE
    }

    /** How a name in the text compares with one in the list. */
    enum Likeness {
        SAME,
        /** Another accepted form: without a particle, with a given name, abbreviated. */
        VARIANT,
        /** Misspelt, or only a part of a group's name. */
        NEAR,
        OTHER
    }

    public static NameKey of(Name name) {
        String family = name.family();
        if (!name.literal()) {
            return of(Kind.PERSON, family, Set.of(), name.given());
        }
        Set<String> aliases = new TreeSet<>();
        int bracket = StringUtils.indexOfAny(family, "([〔（");
        if (bracket > 0) {
            aliases.add(Folding.key(family.substring(bracket)));
            aliases.add(Folding.key(family.substring(0, bracket)));
        }

        for (String part : StringUtils.split(family, "([〔（–—:,-")) {
            aliases.addAll(abbreviations(part));
        }
        aliases.addAll(abbreviations(family.replace("'s ", " ").replace("’s ", " ")));
        for (String country : COUNTRIES) {
            if (family.startsWith(country)) {
                aliases.addAll(abbreviations(family.substring(country.length())));
            }
        }
        aliases.remove("");
        return of(Kind.GROUP, family, aliases, "");
    }

    public static NameKey ofTitle(String title) {
        return of(Kind.TITLE, title, Set.of(), "");
    }

    private static NameKey of(Kind kind, String name, Set<String> aliases, String given) {
        List<String> words = split(name);
        if (words.size() > 1
                && (words.get(0).equals("the") || (kind != Kind.PERSON && Lexicon.ARTICLE.has(words.get(0))))) {
            words = words.subList(1, words.size());
        }
        return new NameKey(kind, words, String.join("", words), aliases, given);
    }

    String initials() {
        return given.isEmpty() ? "" : Folding.key(Initials.bare(given));
    }

    /** The keys under which an index finds this name. */
    Set<String> handles() {

        Set<String> handles = new LinkedHashSet<>(aliases);
        handles.add(whole);
        if (Folding.hasHan(whole)) {
            handles.add(StringUtils.left(whole, SHORTEST_CHINESE_START));
        }
        if (words.size() > 1) {
            handles.add(words.get(0));
            handles.add(words.get(words.size() - 1));
            handles.add(words.stream()
                    .filter(word -> !Lexicon.PARTICLE.has(word))
                    .findFirst()
                    .orElse(whole));
        }
        return handles;
    }

    /** How a name in the text compares with this one. */
    Likeness likeness(NameKey cited) {
        if (whole.equals(cited.whole)) {
            return whole.isEmpty() ? Likeness.OTHER : Likeness.SAME;
        }
        if (words.isEmpty() || cited.words.isEmpty()) {
            return Likeness.OTHER;
        }
        if (aliases.contains(cited.whole)
                || (kind != Kind.TITLE && whole.length() > 2 && cited.aliases.contains(whole))) {
            return Likeness.VARIANT;
        }
        boolean starts = Collections.indexOfSubList(words, cited.words) == 0
                || (Folding.hasHan(whole)
                        && cited.whole.length() >= SHORTEST_CHINESE_START
                        && whole.startsWith(cited.whole));
        boolean ends = endsWith(words, cited.words);
        Likeness part = switch (kind) {
            case TITLE -> starts ? Likeness.VARIANT : Likeness.OTHER;
            // A law or a standard is cited by its number, without the rest of its name.
            case GROUP ->
                starts && StringUtils.containsAny(cited.whole, "0123456789")
                        ? Likeness.VARIANT
                        : starts || (ends && cited.words.size() > 1) ? Likeness.NEAR : Likeness.OTHER;
            case PERSON -> starts || ends || isWithGivenNames(cited.words) ? Likeness.VARIANT : Likeness.OTHER;
        };
        return part == Likeness.OTHER && isMisspeltAs(cited.whole) ? Likeness.NEAR : part;
    }

    /** Few groups go by just their initials: CDC and FAO leave some out, UNICEF adds to them, ISO reorders them. */
    public boolean isLooselyAbbreviatedAs(String cited) {
        return aliases.stream()
                .filter(alias -> alias.length() > 2 && alias.charAt(0) == cited.charAt(0))
                .anyMatch(alias -> isSubsequence(cited, alias)
                        || (alias.length() > 3 && isSubsequence(alias, cited))
                        || (alias.length() == cited.length()
                                && StringUtils.containsOnly(alias, cited)
                                && StringUtils.containsOnly(cited, alias)));
    }

    private static boolean isSubsequence(String letters, String of) {
        int at = -1;
        for (int i = 0; i < letters.length() && (i == 0 || at >= 0); i++) {
            at = of.indexOf(letters.charAt(i), at + 1);
        }
        return at >= 0;
    }

    /** As in "Kei Ito" or, surname first, "Ito Kei". */
    private boolean isWithGivenNames(List<String> cited) {
        if (cited.size() <= words.size() || cited.size() > words.size() + 3) {
            return false;
        }
        return endsWith(cited, words)
                || (Collections.indexOfSubList(cited, words) == 0
                        && initials().startsWith(cited.get(words.size()).substring(0, 1)));
    }

    private boolean isMisspeltAs(String other) {
        int shorter = Math.min(whole.length(), other.length());
        if (Folding.hasHan(whole)) {
            return shorter >= 3 && Similarity.within(1, whole, other);
        }
        return shorter >= 3
                && whole.length() + other.length() > 6
                && (Similarity.within(shorter >= 7 ? 2 : 1, whole, other) || isSwappedIn(other));
    }

    private boolean isSwappedIn(String other) {
        int at = StringUtils.indexOfDifference(whole, other);
        return whole.length() == other.length()
                && at + 1 < whole.length()
                && whole.charAt(at) == other.charAt(at + 1)
                && whole.charAt(at + 1) == other.charAt(at)
                && whole.endsWith(other.substring(at + 2));
    }

    private static boolean endsWith(List<String> words, List<String> end) {
        return words.size() > end.size()
                && words.subList(words.size() - end.size(), words.size()).equals(end);
    }

    /** A name's initials, with and without its small words; or the name itself if it is in capitals. */
    private static List<String> abbreviations(String name) {
        List<String> words = split(name);
        if (words.size() < 2) {
            return StringUtils.isAllUpperCase(name.strip()) ? words : List.of();
        }
        return List.of(
                acronym(words),
                acronym(words.stream()
                        .filter(word -> !Languages.isFunctionWord(word) && !Lexicon.AND.has(word))
                        .toList()));
    }

    private static String acronym(List<String> words) {
        return words.stream().map(word -> word.substring(0, 1)).collect(Collectors.joining());
    }

    private static List<String> split(String name) {
        String words = Folding.words(name.replace("&", " and "));
        return words.isEmpty() ? List.of() : words.indexOf(' ') < 0 ? List.of(words) : List.of(words.split(" "));
    }
}

package dev.citegate.work;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.text.Folding;
import dev.citegate.text.Scan;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Reads one name, and knows the small words that names are made with. */
public final class Names {
    private static final Pattern SPACES = Pattern.compile("[\\s\\u00A0]+");

    private static final int LONGEST_SUFFIX = 4;

    private Names() {}

    /** Reads "Kei van Ito", "van Ito, Kei", "Ito, K., Jr." or "Ito KA". One word, or a Chinese name, stays whole. */
    public static Name parse(String text) {
        List<String> parts = new ArrayList<>();
        String suffix = "";
        for (String part : SPACES.matcher(text).replaceAll(" ").split(",", -1)) {
            if (!parts.isEmpty() && isSuffix(part.strip())) {
                suffix = part.strip();
            } else if (!part.isBlank()) {
                parts.add(part.strip());
            }
        }
        if (parts.isEmpty() || parts.size() > 2 || Folding.hasHan(text)) {
            return Name.whole(text.strip());
        }
        return parts.size() == 2
                ? new Name(parts.get(0), parts.get(1), suffix, false)
                : uninverted(parts.get(0), suffix);
    }

    /** Whether a word, in any letter case, is one such as "van" or "de" that opens a surname. */
    public static boolean isParticle(String word) {
        return Lexicon.PARTICLE.has(word.toLowerCase(Locale.ROOT));
    }

    /** Whether a word is one such as "Jr." or "III"; "JR" are initials. */
    public static boolean isSuffix(String word) {
        return word.length() > 1
                && word.length() <= LONGEST_SUFFIX
                && !Character.isLowerCase(word.charAt(0))
                && Lexicon.NAME_SUFFIX.has(StringUtils.stripEnd(word, ".").toLowerCase(Locale.ROOT))
                && (word.charAt(0) == 'I' || !StringUtils.isAllUpperCase(word.substring(1, 2)));
    }

    /** Where the surname starts among words in reading order: at "van" or "Van" but not "Bin", at "García", or at the last. */
    public static int surnameStart(List<String> words) {
        return Scan.forward(1, words.size() - 1, i -> !opensSurname(words.get(i)));
    }

    private static boolean opensSurname(String word) {
        String key = Folding.key(word);
        boolean particle = isParticle(word) && (Lexicon.PARTICLE.has(word) || !Lexicon.PARTICLE_OR_GIVEN_NAME.has(key));
        return particle || Lexicon.FIRST_SURNAME.has(key) || (key.endsWith("ez") && key.length() > "Inez".length());
    }

    private static Name uninverted(String text, String givenSuffix) {
        List<String> words = List.of(text.split(" ", -1));
        String suffix = givenSuffix;
        if (words.size() > 2 && isSuffix(words.get(words.size() - 1))) {
            suffix = words.get(words.size() - 1);
            words = words.subList(0, words.size() - 1);
        }
        int count = words.size();
        if (count == 1) {
            return Name.whole(text);
        }
        int initials = count;
        while (initials > 1 && isInitials(words.get(initials - 1))) {
            initials--;
        }
        if (initials < count && !isInitials(words.get(0))) {
            return new Name(join(words, 0, initials), join(words, initials, count), suffix, false);
        }
        int surname = surnameStart(words);
        return new Name(join(words, surname, count), join(words, 0, surname), suffix, false);
    }

    private static boolean isInitials(String word) {
        return word.chars().noneMatch(Character::isLowerCase)
                && word.chars().filter(Character::isLetter).count() <= 3;
    }

    private static String join(List<String> words, int from, int to) {
        return String.join(" ", words.subList(from, to));
    }
}

package dev.citegate.work;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** The initials of given names. */
public final class Initials {
    private static final Pattern PART = Pattern.compile("([-‐‑]?)(\\p{L}[\\p{L}\\p{M}’']*+)");
    private static final int MOST_RUN_TOGETHER = 4;

    private Initials() {}

    /** "Kei A", "K.A." and "KA" give "K. A."; "Min-Su" gives "M.-S.". */
    public static String dotted(String given) {
        if (isDotted(given)) {
            return given;
        }
        StringBuilder initials = new StringBuilder();
        Matcher part = PART.matcher(given);
        while (part.find()) {
            String word = part.group(2);
            int letters = isRunTogether(word) ? word.length() : 1;
            for (int i = 0; i < letters; i++) {
                String joint = i == 0 && !part.group(1).isEmpty() ? part.group(1) : " ";
                initials.append(initials.isEmpty() ? "" : joint)
                        .append(word.charAt(i))
                        .append('.');
            }
        }
        return initials.toString();
    }

    /** "Kei A." gives "KA". */
    public static String bare(String given) {
        return dotted(given)
                .chars()
                .filter(Character::isLetter)
                .mapToObj(letter -> Character.toString(Character.toUpperCase(letter)))
                .collect(Collectors.joining());
    }

    /** Whether the given names are already cut down to initials. */
    public static boolean areAll(String given) {
        return isDotted(given)
                || isRunTogether(given)
                || PART.matcher(given)
                        .results()
                        .map(part -> part.group(2))
                        .allMatch(word -> word.length() == 1 || isRunTogether(word));
    }

    /** Whether initials would lose something else than given names: a particle, a user name, an accent. */
    public static boolean areUnsafe(String given) {
        return given.isEmpty()
                || given.chars().anyMatch(c -> !Character.isLetter(c) && " .-‐‑".indexOf(c) < 0)
                || PART.matcher(given)
                        .results()
                        .anyMatch(part -> part.group(1).isEmpty()
                                && !Character.isUpperCase(part.group(2).charAt(0)));
    }

    /** "K." or "K. A.", as nearly all are. */
    private static boolean isDotted(String given) {
        boolean dotted = given.length() % 3 == 2;
        for (int i = 0; dotted && i < given.length(); i += 3) {
            dotted = Character.isUpperCase(given.charAt(i))
                    && given.charAt(i + 1) == '.'
                    && (i == 0 || given.charAt(i - 1) == ' ');
        }
        return dotted;
    }

    private static boolean isRunTogether(String word) {
        return word.length() <= MOST_RUN_TOGETHER && StringUtils.isAllUpperCase(word);
    }
}

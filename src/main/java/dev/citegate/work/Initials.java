package dev.citegate.work;

import dev.citegate.lexicon.Lexicon;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** The one way to make initials of given names. */
public final class Initials {
    private static final Pattern PART = Pattern.compile("([-‐‑]?)(\\p{L}[\\p{L}\\p{M}’']*+)");
    private static final Pattern INITIAL = Pattern.compile("\\p{L}(?=\\.)");
    private static final Pattern LONE_CAPITAL =
            Pattern.compile("(?<![\\p{L}\\p{M}'’])(\\p{Lu})(?![\\p{L}\\p{M}'’])\\.? ?");
    private static final int MOST_RUN_TOGETHER = 4;

    private Initials() {}

    /** "Kei A", "K.A." and "KA" give "K. A."; "Min-su" gives "M.-S."; a particle stays, as in "M. de A.". */
    public static String dotted(String given) {
        if (given.length() == 2 && given.charAt(1) == '.') {
            return given;
        }
        StringBuilder initials = new StringBuilder();
        Matcher part = PART.matcher(given);
        while (part.find()) {
            String word = part.group(2);
            boolean hyphened = !part.group(1).isEmpty();
            initials.append(initials.isEmpty() ? "" : hyphened ? part.group(1) : " ");
            if (!hyphened && !initials.isEmpty() && Lexicon.PARTICLE.has(word)) {
                initials.append(word);
            } else if (isRunTogether(word)) {
                initials.append(String.join(". ", word.split(""))).append('.');
            } else {
                initials.append(word.length() == 1 ? word.charAt(0) : Character.toTitleCase(word.charAt(0)))
                        .append('.');
            }
        }
        return initials.toString();
    }

    /** Initials as {@link #dotted} sets them; names that are spelt out stay, so "Kei A" gives "Kei A.". */
    public static String tidied(String given) {
        return areAll(given)
                ? dotted(given)
                : LONE_CAPITAL
                        .matcher(given)
                        .replaceAll("$1. ")
                        .replace(" -", "-")
                        .strip();
    }

    /** "Kei A." gives "KA", and "Jean-Paul" gives "JP". */
    public static String bare(String given) {
        return INITIAL.matcher(dotted(given))
                .results()
                .map(MatchResult::group)
                .collect(Collectors.joining())
                .toUpperCase(Locale.ROOT);
    }

    /** Whether the given names are already cut down to initials. */
    public static boolean areAll(String given) {
        return isRunTogether(given)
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

    private static boolean isRunTogether(String word) {
        return word.length() <= MOST_RUN_TOGETHER && StringUtils.isAllUpperCase(word);
    }
}

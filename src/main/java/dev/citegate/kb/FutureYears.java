package dev.citegate.kb;

import dev.citegate.lexicon.Vocabulary;
import dev.citegate.text.Span;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds citations in prose whose year lies in the future, as in "Forsgren (3024)". */
final class FutureYears {
    private static final String NAMES = "\\b(?<name>\\p{Lu}\\p{Ll}++)(?<others> et al\\.?)?";
    private static final String YEAR = "(?: \\(|, )(?<year>\\d{4})[a-z]?[);]";
    private static final String VERB = "(?<verb> (?:[a-z]{3,}(?:s|ed)|found)\\b)?";
    private static final Pattern NAME_AND_YEAR = Pattern.compile(NAMES + YEAR + VERB);

    private FutureYears() {}

    /** The years. "Kenya (4500)" is a count and "Agenda (2040)" a plan, so a word of the dictionary needs a further sign. */
    static List<Span> in(String text, LocalDate today) {
        List<Span> years = new ArrayList<>();
        for (Matcher found = NAME_AND_YEAR.matcher(text); found.find(); ) {
            Vocabulary.Kind name = Vocabulary.kind(found.group("name"));
            boolean cited = found.group("others") != null
                    || name == Vocabulary.Kind.UNKNOWN
                    || (name != Vocabulary.Kind.COMMON && found.group("verb") != null);
            if (cited && Integer.parseInt(found.group("year")) > today.getYear() + 1) {
                years.add(new Span(found.start("year"), found.end("year")));
            }
        }
        return years;
    }
}

package dev.citegate.citation.authordate;

import dev.citegate.citation.Citation;
import dev.citegate.citation.Cite;
import dev.citegate.citation.Link;
import dev.citegate.citation.Pointer;
import dev.citegate.lexicon.Lexicon;
import dev.citegate.lexicon.Vocabulary;
import dev.citegate.text.Folding;
import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Takes out what has the form of an author-date citation and reaches no entry, but is more likely a place or a product
 * with a year: "Kenya (2019)", "(Excel 2016)".
 */
public final class Lookalikes {
    /** So many linked citations must show the draft's habit before one that breaks it is doubted. */
    private static final int FEWEST = 3;
    /** From then on, a name and a year after a species more often cite a study of it. */
    private static final int LAST_NAMING_YEAR = 1950;

    /** Common words before such a year name a plan or a target: "Net Zero (2050)". */
    private static final int FIRST_PLANNED_YEAR = 2030;

    private static final int LONGEST_LABEL = 30;
    private static final int LONGEST_BINOMIAL = 60;
    private static final Pattern BINOMIAL = Pattern.compile("\\p{Lu}(?:\\p{Ll}++|\\.)(?:\\h\\p{Ll}{3,}+){1,2}\\h$");

    private Lookalikes() {}

    /** Read on first use, since few drafts need them. */
    private static final class Countries {
        static final Set<String> NAMES = Arrays.stream(Locale.getISOCountries())
                .map(code -> Folding.key(new Locale("", code).getDisplayCountry(Locale.ENGLISH)))
                .filter(name -> !Set.of("jordan", "israel", "france").contains(name))
                .collect(Collectors.toUnmodifiableSet());
    }

    public static List<Citation> without(List<Citation> citations) {
        int commas = 0;
        int bare = 0;
        for (Citation citation : citations) {
            Cite cite = citation.cites().get(0);
            if (cite.isExact()
                    && citation.form() == Citation.Form.PARENTHETICAL
                    && cite.pointer() instanceof Pointer.AuthorDate pointer) {
                commas += hasComma(citation, pointer) ? 1 : 0;
                bare += hasComma(citation, pointer) ? 0 : 1;
            }
        }
        boolean usesCommas = commas >= FEWEST && commas > bare * FEWEST;
        // A draft that gives the authors of old species gives those of new ones too.
        boolean taxonomic = citations.stream()
                        .filter(citation -> namesSpecies(citation, false))
                        .count()
                >= FEWEST;
        return citations.stream()
                .filter(citation -> !isLookalike(citation, usesCommas) && !namesSpecies(citation, taxonomic))
                .toList();
    }

    private static boolean isLookalike(Citation citation, boolean usesCommas) {
        Cite cite = citation.cites().get(0);
        if (citation.cites().size() > 1
                || cite.locator().isPresent()
                || !(cite.link() instanceof Link.Orphan orphan)
                || orphan.nearest().isPresent()
                || !(cite.pointer() instanceof Pointer.AuthorDate pointer)
                || pointer.authors().names().size() > 1
                || pointer.authors().etAl().isPresent()) {
            return false;
        }
        String name = pointer.authors().names().get(0).name().family();
        if (Folding.hasHan(name)) {
            return false;
        }
        boolean breaksHabit =
                usesCommas && citation.form() == Citation.Form.PARENTHETICAL && !hasComma(citation, pointer);
        return (breaksHabit && (name.contains(" ") || StringUtils.isAllUpperCase(name) || Vocabulary.isCommon(name)))
                || isCreditOrVenue(citation, cite, name)
                || (pointer.date().year() >= FIRST_PLANNED_YEAR
                        && Stream.of(StringUtils.split(name)).allMatch(Vocabulary::isCommon))
                || Lexicon.CITY.matches(name)
                || Countries.NAMES.contains(Folding.key(name));
    }

    /** "Photo: Kei Ito, 2019", or a place after the event that it held: "the summit (Lima, 2019)". */
    private static boolean isCreditOrVenue(Citation citation, Cite cite, String name) {
        Passage passage = citation.block().passage();
        int start = passage.indexAt(cite.span().start());
        String before = passage.text().substring(Math.max(0, start - LONGEST_LABEL), start);
        String word = StringUtils.substringAfterLast(" " + Folding.words(before).replaceFirst(" by$", ""), ' ');
        return before.stripTrailing().endsWith("©")
                || (Lexicon.PICTURE_CREDIT.has(word) && (before.endsWith(": ") || before.endsWith(" by ")))
                || ((Lexicon.MEETING.has(word) || Lexicon.DATED_THING.has(word)) && Lexicon.PLACE.matches(name));
    }

    /** A species is given with who first described it, and when: "<i>Apis mellifera</i> (Linnaeus, 1758)". */
    private static boolean namesSpecies(Citation citation, boolean anyYear) {
        Cite cite = citation.cites().get(0);
        if (citation.cites().size() > 1
                || !(cite.link() instanceof Link.Orphan)
                || !(cite.pointer() instanceof Pointer.AuthorDate pointer)
                || !pointer.date().isDated()
                || (!anyYear && pointer.date().year() >= LAST_NAMING_YEAR)) {
            return false;
        }
        Passage passage = citation.block().passage();
        int start = passage.indexAt(citation.span().start());
        int epithet = start - 2;
        return epithet > 0
                && passage.has(Mark.ITALIC, epithet)
                && BINOMIAL.matcher(passage.text())
                        .region(Math.max(0, start - LONGEST_BINOMIAL), start)
                        .find();
    }

    private static boolean hasComma(Citation citation, Pointer.AuthorDate pointer) {
        Span gap = new Span(pointer.authors().span().end(), pointer.dateSpan().start());
        return StringUtils.containsAny(citation.block().passage().text(gap), ",，");
    }
}

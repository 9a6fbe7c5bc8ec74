package dev.citegate.citation.authordate;

import dev.citegate.citation.Citation;
import dev.citegate.citation.Cite;
import dev.citegate.citation.Link;
import dev.citegate.citation.Pointer;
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
        return citations.stream()
                .filter(citation -> !isLookalike(citation, usesCommas) && !namesSpecies(citation))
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
                || Countries.NAMES.contains(Folding.key(name));
    }

    /** A species is given with who first described it, and when: "<i>Apis mellifera</i> (Linnaeus, 1758)". */
    private static boolean namesSpecies(Citation citation) {
        Cite cite = citation.cites().get(0);
        if (citation.cites().size() > 1
                || !(cite.link() instanceof Link.Orphan)
                || !(cite.pointer() instanceof Pointer.AuthorDate pointer)
                || !pointer.date().isDated()
                || pointer.date().year() >= LAST_NAMING_YEAR) {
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

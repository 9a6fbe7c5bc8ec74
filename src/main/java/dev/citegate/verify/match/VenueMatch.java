package dev.citegate.verify.match;

import dev.citegate.catalog.CatalogRecord;
import dev.citegate.text.Folding;
import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Whether two names mean one journal, book or conference, in full, abbreviated or as an acronym. */
final class VenueMatch {
    private static final Pattern PARTS = Pattern.compile("[:(),=/]| [-–—] ");

    /** Where a subtitle, a translation, a place or the issuing society starts. An abbreviation's period is no such place. */
    private static final Pattern QUALIFIER = Pattern.compile("[:(\\[=,]|(?<=\\p{Ll}{6})\\. ");

    private static final int LONGEST = 400;
    private static final int MOST_FORMS = 4;

    private VenueMatch() {}

    static boolean agrees(String cited, CatalogRecord record) {
        return Stream.concat(
                        Stream.of(record.work().container(), record.work().series()), record.otherContainers().stream())
                .anyMatch(name -> same(StringUtils.left(cited, LONGEST), StringUtils.left(name, LONGEST)));
    }

    private static boolean same(String a, String b) {
        if (a.isEmpty() || b.isEmpty()) {
            return false;
        }
        String first = Folding.key(a);
        String second = Folding.key(b);
        return first.equals(second)
                || FoldedWords.isLatin(first) != FoldedWords.isLatin(second)
                || isFormOf(a, b)
                || isFormOf(b, a)
                || hasAcronymOf(a, b)
                || hasAcronymOf(b, a);
    }

    private static boolean isFormOf(String name, String other) {
        String plain = StringUtils.substringBefore(name, " (");
        return forms(other).anyMatch(form -> Abbreviation.fits(plain, form));
    }

    /** The whole name, and the name up to each qualifier: "Lancet (London, England)". */
    private static Stream<String> forms(String name) {
        return Stream.concat(
                Stream.of(name),
                QUALIFIER.matcher(name).results().limit(MOST_FORMS).map(gap -> name.substring(0, gap.start())));
    }

    private static boolean hasAcronymOf(String brief, String full) {
        return PARTS.splitAsStream(brief)
                .map(part -> Arrays.stream(StringUtils.split(part, " -'’."))
                        .filter(word -> !Folding.key(word).isEmpty() && !Abbreviation.isFiller(Folding.key(word)))
                        .toList())
                .filter(words -> words.size() == 1 && Acronym.looksLikeOne(words.get(0)))
                .map(words -> words.get(0))
                .anyMatch(word -> FoldedWords.contain(full, word)
                        || forms(full).anyMatch(form -> Acronym.abbreviates(word, form)));
    }
}

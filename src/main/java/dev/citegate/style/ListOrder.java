package dev.citegate.style;

import dev.citegate.citation.Family;
import dev.citegate.csl.CslItem;
import dev.citegate.csl.CslSheet;
import dev.citegate.text.Folding;
import dev.citegate.text.Scan;
import dev.citegate.work.Name;
import dev.citegate.work.Work;
import dev.citegate.work.WorkDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * One way to order the works of a reference list. Works whose keys are equal are ties, which stay as they stand.
 *
 * @param wordByWord whether "Van Dam" precedes "Vance"; otherwise spaces are ignored
 * @param byParticle whether "van Dam" stands under V; otherwise under D
 * @param byDate whether one author's works stand by date; otherwise by title
 * @param chineseFirst whether Chinese works stand before the others
 */
public record ListOrder(Profile style, boolean wordByWord, boolean byParticle, boolean byDate, boolean chineseFirst)
        implements Comparator<Work> {
    // Both sort before every letter, so that nothing precedes something.
    private static final char END_OF_AUTHORS = '\u0001';
    private static final char END_OF_NAME = '\u0002';

    private static final List<String> ARTICLES = List.of("the ", "a ", "an ");

    /**
     * Where styles differ in their order.
     *
     * @param undatedLast whether an author's undated works follow the dated ones
     * @param dateOrTitle whether one author's works may stand by either
     * @param bySheet whether the sort keys of the CSL sheet decide, in a numbered list too
     */
    public record Traits(boolean undatedLast, boolean dateOrTitle, boolean bySheet) {}

    /** The order that the style's manual prefers. A numeric style has none, so all its works tie. */
    public static ListOrder of(Profile style) {
        return new ListOrder(style, false, true, style.family() == Family.AUTHOR_DATE, true);
    }

    /** Every order that is in accepted use, the preferred one first. */
    public static List<ListOrder> accepted(Profile style) {
        boolean dated = of(style).byDate;
        List<ListOrder> orders = new ArrayList<>();
        for (boolean chineseFirst : style.isChinese() ? List.of(true, false) : List.of(true)) {
            for (boolean byParticle : List.of(true, false)) {
                for (boolean byDate : style.order().dateOrTitle() ? List.of(dated, !dated) : List.of(dated)) {
                    orders.add(new ListOrder(style, false, byParticle, byDate, chineseFirst));
                    orders.add(new ListOrder(style, true, byParticle, byDate, chineseFirst));
                }
            }
        }
        return orders;
    }

    /** The name that a work is filed under, or its title if it has no author or editor. */
    public static String heading(Work work) {
        List<Name> names = names(work);
        return names.isEmpty() ? work.title() : names.get(0).family();
    }

    @Override
    public int compare(Work a, Work b) {
        return key(a).compareTo(key(b));
    }

    /** A string that sorts as the work does.  */
    public String key(Work work) {
        if (style.order().bySheet()) {
            return keyBySheet(work);
        }
        if (style.family() == Family.NUMERIC) {
            return "";
        }
        if (style.governing(heading(work)).isChinese()) {
            return (chineseFirst ? END_OF_AUTHORS : Character.MAX_VALUE)
                    + Character.toString('0' + Strokes.ofSurname(heading(work)));
        }
        StringBuilder key = new StringBuilder(names(work).isEmpty() ? title(work.title()) : "");
        for (Name name : names(work)) {
            key.append(surname(name)).append(END_OF_NAME).append(given(name)).append(END_OF_NAME);
        }
        if (work.moreAuthors()) {
            key.append(Character.MAX_VALUE);
        }
        key.append(END_OF_AUTHORS);
        return key.append(byDate ? date(work.issued()) : title(work.title())).toString();
    }

    /** The start of {@link #key} that the first author's surname and first initial make. */
    public String firstAuthorKey(Work work) {
        if (names(work).isEmpty()
                || Folding.hasHan(heading(work))
                || style.order().bySheet()) {
            return key(work);
        }
        Name first = names(work).get(0);
        return surname(first) + END_OF_NAME + (given(first) + END_OF_NAME).charAt(0);
    }

    private String keyBySheet(Work work) {
        List<Name> authors = work.authors().stream()
                .map(name -> new Name(surname(name), name.given(), "", name.literal()))
                .toList();
        StringBuilder key = new StringBuilder();
        for (CslSheet.SortKey part : style.cslSheet()
                .sortKeys(CslItem.of(work.toBuilder().authors(authors).build()))) {
            String folded = Stream.of(part.text().split("[,;]", -1))
                    .map(piece -> fold(piece) + END_OF_NAME)
                    .collect(Collectors.joining());
            if (part.text().isEmpty()) {
                key.append(Character.MAX_VALUE);
            } else {
                folded.chars().forEach(c -> key.append((char) (part.descending() ? Character.MAX_VALUE - c : c)));
            }
            key.append(END_OF_AUTHORS);
        }
        return key.toString();
    }

    /** The start of {@link #key} that the first author's surname makes. */
    public String surnameKey(Work work) {
        return StringUtils.substringBefore(key(work), END_OF_NAME);
    }

    private static List<Name> names(Work work) {
        return work.authors().isEmpty() && !work.type().isPart() ? work.editors() : work.authors();
    }

    private String surname(Name name) {
        if (name.literal()) {
            return title(name.family());
        }
        String family = name.family();
        int start = Scan.forward(0, family.length(), i -> !byParticle && !Character.isUpperCase(family.charAt(i)));
        return fold(start < family.length() ? family.substring(start) : family);
    }

    private static String given(Name name) {
        return Folding.words(name.given());
    }

    /** A string that sorts as the title does. */
    public String title(String title) {
        String lower = title.toLowerCase(Locale.ROOT);
        return fold(ARTICLES.stream()
                .filter(lower::startsWith)
                .findFirst()
                .map(article -> lower.substring(article.length()))
                .orElse(lower));
    }

    private String fold(String text) {
        return wordByWord ? Folding.words(text.replace("’", "").replace("'", "")) : Folding.key(text);
    }

    /** Works in press close the row. */
    private String date(WorkDate date) {
        String rank = switch (date.kind()) {
            case NO_DATE, ABSENT -> style.order().undatedLast() ? "2" : "0";
            case DATED -> Integer.toString(10_000 + date.year());
            case IN_PRESS -> "3";
        };
        return rank + date.suffix();
    }
}

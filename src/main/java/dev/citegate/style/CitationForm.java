package dev.citegate.style;

import java.util.List;
import java.util.regex.Pattern;

/**
 * How a style writes a citation in the text, as values that the shared rules and the converter read.
 *
 * @param etAlFrom the number of authors from which only the first is named
 * @param firstEtAlFrom the same for the first citation of a work, if that is later; otherwise 0
 * @param allNames where everyone may be named all the same
 * @param beforeYear what parts the names from the year within brackets; empty if the style cites no year
 * @param beforeUndated what stands there before "n.d." and "in press"
 * @param betweenYears what parts several years of one author
 * @param betweenWorks what parts the works, or the numbers, of one citation
 * @param sortsWorks whether the works of one parenthesis must stand in the order of the list
 * @param abbreviatesGroups whether a group's abbreviation is introduced in its first citation
 * @param absorbsAsides whether a parenthesis that stands straight before a citation joins it
 */
public record CitationForm(
        int etAlFrom,
        int firstEtAlFrom,
        AllNames allNames,
        Joiners joiners,
        Brackets brackets,
        String beforeYear,
        String beforeUndated,
        Dates dates,
        String betweenYears,
        String betweenWorks,
        boolean sortsWorks,
        PageForm pages,
        Numbers numbers,
        Secondary secondary,
        boolean abbreviatesGroups,
        boolean absorbsAsides,
        boolean ampersandInTables) {

    /**
     * What stands between and after names, with its spaces.
     *
     * @param series between names, except before the last
     * @param parenthetical before the last name within brackets
     * @param narrative before the last name in a sentence
     * @param serialComma whether a comma ends a series before its conjunction or "et al."
     */
    public record Joiners(String series, String parenthetical, String narrative, String etAl, boolean serialComma) {}

    public enum AllNames {
        NOWHERE,
        IN_PROSE,
        ANYWHERE
    }

    public record Brackets(String open, String close) {}

    /**
     * What a citation gives for a year.
     *
     * @param original what stands around the year of a first edition, before that of the one read
     */
    public record Dates(String undated, String inPress, Brackets original) {}

    /**
     * How the numbers of a numeric style are written.
     *
     * @param ranges whether three in a row must form a range
     */
    public record Numbers(Placing placing, boolean ranges) {}

    /** Where the numbers of a citation stand. */
    public enum Placing {
        /** On the line, each in square brackets: [1], [2]. */
        OWN_BRACKETS,
        /** In one pair of square brackets, raised or not: [1,2]. */
        SHARED_BRACKETS,
        RAISED,
        ANY
    }

    /**
     * How a work is cited through another.
     *
     * @param model an example, or empty if the style has no form
     * @param words what the parenthesis ends in just before the work that was read
     */
    public record Secondary(String model, Pattern words) {}

    /**
     * How a cited page is written.
     *
     * @param before what parts it from the year, name or number
     * @param one the label of a single page, with its space
     * @param many the label of several
     * @param settled whether the style insists on this form
     */
    public record PageForm(String before, String one, String many, boolean settled) {
        public String label(String pages) {
            return pages.chars().anyMatch(c -> "-–—‐‑,&、".indexOf(c) >= 0) ? many : one;
        }
    }

    /** From how many authors on a citation is shortened. */
    public int etAlFrom(boolean firstCitation) {
        return firstCitation ? Math.max(etAlFrom, firstEtAlFrom) : etAlFrom;
    }

    /** The names of all a work's authors, shortened as the style asks: "Ito &amp; Park", "Ito et al.". */
    public String names(List<String> surnames, boolean narrative) {
        return names(surnames, surnames.size() >= etAlFrom ? 1 : surnames.size(), narrative);
    }

    /** The first {@code kept} of the names, and "et al." for any others: "Ito, Park, et al.". */
    public String names(List<String> surnames, int kept, boolean narrative) {
        int count = surnames.size();
        if (kept < count) {
            return String.join(joiners.series, surnames.subList(0, kept)) + serialComma(kept > 1) + joiners.etAl;
        }
        if (count < 2) {
            return String.join("", surnames);
        }
        return String.join(
                        narrative ? joiners.series.replace(';', ',') : joiners.series, surnames.subList(0, count - 1))
                + serialComma(count > 2)
                + conjunction(narrative)
                + surnames.get(count - 1);
    }

    public String conjunction(boolean narrative) {
        return narrative ? joiners.narrative : joiners.parenthetical;
    }

    /** The comma that ends a series of names, if there is a series and the style has one. */
    public String serialComma(boolean series) {
        return series && joiners.serialComma ? "," : "";
    }
}

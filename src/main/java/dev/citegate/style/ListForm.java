package dev.citegate.style;

import dev.citegate.work.Name;
import dev.citegate.work.NameFormat;
import dev.citegate.work.WorkType;
import java.util.List;
import java.util.Set;

/**
 * How a style writes its reference list.
 *
 * @param headings the accepted headings, the preferred one first
 * @param label what stands around an entry's number
 * @param year what stands around a year that follows the authors; empty if it comes after the title
 * @param partTitle the title of an article or chapter
 * @param wholeTitle the title of a book or report
 * @param container the journal, or the book that holds a chapter; a journal that has a letter case is written in full
 * @param subtitleCapital whether a subtitle in sentence case starts with a capital
 * @param italicTypes the kinds of whole work whose titles are surely in italics
 * @param edition the word after an edition's number, or empty if it has no one form
 * @param detailsInParentheses whether the edition and the editors' role stand in parentheses
 * @param omitsPlace whether a publisher stands without its place
 * @param bareAddress whether an address has no words before it, but for the day on which a changing page was read
 * @param originalYear whether a translation gives the year of its original
 * @param doubleSpaced whether the list is double-spaced with a hanging indent
 */
public record ListForm(
        List<String> headings,
        CitationForm.Brackets label,
        AuthorList authors,
        CitationForm.Brackets year,
        Title partTitle,
        Title wholeTitle,
        Title container,
        Quotation quotes,
        boolean subtitleCapital,
        Set<WorkType> italicTypes,
        boolean italicVolume,
        SourceForm source,
        PageRanges pages,
        String edition,
        boolean detailsInParentheses,
        Editors editors,
        boolean omitsPlace,
        boolean bareAddress,
        boolean originalYear,
        DoiForm doi,
        boolean doubleSpaced) {

    /** The letter case of a title; {@code ANY} where the style accepts both. */
    public enum Case {
        SENTENCE,
        TITLE,
        ANY
    }

    /** How a title is set off; {@code ANY} where the style leaves it to the journal. */
    public enum Setting {
        PLAIN,
        QUOTED,
        ITALIC,
        ANY
    }

    /** How one kind of title is written. */
    public record Title(Case letterCase, Setting setting) {}

    /**
     * How the names that open an entry are written.
     *
     * @param conjunction the word before the last name, or empty
     * @param commaFrom from how many names on the separator stands before the conjunction too
     * @param most how many names are printed in full
     * @param kept how many of a longer list stand before "et al." or the ellipsis
     * @param ellipsis whether a longer list ends in an ellipsis and its last name
     * @param stop the mark after the last name, unless the year brings its own
     */
    public record AuthorList(
            NameFormat form,
            String separator,
            String conjunction,
            int commaFrom,
            int most,
            int kept,
            boolean ellipsis,
            String stop) {
        /** Whether so many names may be printed, with or without a sign that there are more. */
        public boolean allows(int printed, boolean more) {
            return more ? printed == kept + (ellipsis ? 1 : 0) : printed <= most;
        }

        /** All these names as one list, each written in a format. */
        public String write(List<Name> names, NameFormat format) {
            StringBuilder line = new StringBuilder();
            for (int i = 0; i < names.size(); i++) {
                line.append(i == 0 ? "" : i < names.size() - 1 ? separator : beforeLast(names.size()))
                        .append(format.write(names.get(i), i == 0));
            }
            return line.toString();
        }

        /** What stands before the last of so many names. */
        public String beforeLast(int count) {
            return conjunction.isEmpty() ? separator : (count >= commaFrom ? separator : " ") + conjunction + " ";
        }
    }

    /**
     * The marks around a quoted title.
     *
     * @param stop the mark that ends the title, within them
     */
    public record Quotation(String open, String close, String stop) {}

    /**
     * How an entry's pages are written.
     *
     * @param dash whether a range takes an en dash rather than any dash
     * @param inFull whether the last page keeps all its digits
     */
    public record PageRanges(PageLabel label, boolean dash, boolean inFull) {}

    /** Where "pp." stands before an entry's pages. */
    public enum PageLabel {
        ALWAYS,
        /** Where the pages stand in parentheses, as a chapter's do, and never in a journal. */
        IN_PARENTHESES,
        NOT_IN_ARTICLES,
        ANY
    }

    /**
     * How a DOI is written.
     *
     * @param before what parts it from the rest of the entry
     * @param prefixes what may stand before the bare DOI, the preferred one first
     * @param period whether a period follows a DOI that ends the entry
     * @param periodOptional whether the manual allows the other ending too
     * @param expected whether an article should have one
     */
    public record DoiForm(
            String before, List<String> prefixes, boolean period, boolean periodOptional, boolean expected) {}

    /**
     * How editors are marked after their names.
     *
     * @param in the word that opens a chapter's book, or empty
     */
    public record Editors(String one, String several, String in) {}

    public boolean yearFollowsAuthors() {
        return !year.open().isEmpty();
    }

    /** The heading that a new list gets. */
    public String heading() {
        return headings.get(0);
    }

    /** How the title of a work of this kind is written. */
    public Title title(WorkType type) {
        return type.isPart() ? partTitle : wholeTitle;
    }
}

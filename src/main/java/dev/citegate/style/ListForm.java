package dev.citegate.style;

import dev.citegate.work.NameFormat;
import dev.citegate.work.WorkType;
import java.util.List;

/**
 * How a style writes its reference list.
 *
 * @param headings the accepted headings, the preferred one first
 * @param partTitle the title of an article or chapter
 * @param wholeTitle the title of a book or report
 * @param italicContainer whether the journal, or the book that holds a chapter, is in italics
 * @param rangeDash whether a page range takes an en dash rather than any dash
 * @param doubleSpaced whether the list is double-spaced with a hanging indent
 */
public record ListForm(
        List<String> headings,
        AuthorList authors,
        Title partTitle,
        Title wholeTitle,
        boolean italicContainer,
        Editors editors,
        DoiForm doi,
        boolean rangeDash,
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
     * @param most how many names are printed in full
     * @param kept how many of a longer list stand before "et al." or the ellipsis
     */
    public record AuthorList(NameFormat form, String conjunction, int most, int kept) {}

    /**
     * How a DOI is written.
     *
     * @param prefixes what may stand before the bare DOI, the preferred one first
     * @param period whether a period follows a DOI that ends the entry
     * @param periodOptional whether the manual allows the other ending too
     * @param expected whether an article should have one
     */
    public record DoiForm(List<String> prefixes, boolean period, boolean periodOptional, boolean expected) {}

    /**
     * How editors are marked after their names.
     *
     * @param in the word that opens a chapter's book, or empty
     */
    public record Editors(String one, String several, String in) {}

    private static final String LINK = "https://doi.org/";
    private static final Title QUOTED_HEADLINE = new Title(Case.TITLE, Setting.QUOTED);
    private static final Title ITALIC_HEADLINE = new Title(Case.TITLE, Setting.ITALIC);

    private static final ListForm APA = new ListForm(
            List.of("References", "Reference"),
            new AuthorList(NameFormat.INVERTED_INITIALS, "&", 20, 19),
            new Title(Case.SENTENCE, Setting.PLAIN),
            new Title(Case.SENTENCE, Setting.ITALIC),
            true,
            new Editors("Ed.", "Eds.", "In"),
            new DoiForm(List.of(LINK), false, false, true),
            true,
            true);

    private static final ListForm APA_ZH = new ListForm(
            List.of("參考文獻", "参考文献", "References"),
            new AuthorList(NameFormat.WHOLE, "", 20, 19),
            new Title(Case.ANY, Setting.ANY),
            new Title(Case.ANY, Setting.ANY),
            false,
            new Editors("主編", "主編", "載於"),
            APA.doi,
            false,
            false);

    private static final ListForm CHICAGO_AUTHOR_DATE =
            chicago("References", "Works Cited", "Reference List", "Literature Cited");
    private static final ListForm CHICAGO_NOTES =
            chicago("Bibliography", "Selected Bibliography", "Works Cited", "Literature Cited");

    private static final ListForm MLA = new ListForm(
            List.of("Works Cited", "Work Cited", "Works Consulted"),
            new AuthorList(NameFormat.FIRST_INVERTED, "and", 2, 1),
            QUOTED_HEADLINE,
            ITALIC_HEADLINE,
            true,
            new Editors("editor", "editors", ""),
            new DoiForm(List.of(LINK, "doi:"), true, false, false),
            false,
            true);

    private static final ListForm IEEE = new ListForm(
            List.of("References"),
            new AuthorList(NameFormat.INITIALS_FIRST, "and", 6, 1),
            new Title(Case.SENTENCE, Setting.QUOTED),
            new Title(Case.ANY, Setting.ITALIC),
            true,
            new Editors("Ed.", "Eds.", "in"),
            new DoiForm(List.of("doi: "), true, false, true),
            true,
            false);

    private static final ListForm VANCOUVER = new ListForm(
            List.of("References"),
            new AuthorList(NameFormat.BARE_INITIALS, "", 6, 6),
            new Title(Case.SENTENCE, Setting.PLAIN),
            new Title(Case.ANY, Setting.PLAIN),
            false,
            new Editors("editor", "editors", "In:"),
            new DoiForm(List.of("doi:", "doi: "), false, true, true),
            false,
            false);

    public static ListForm of(Style style) {
        return switch (style) {
            case APA -> APA;
            case APA_ZH -> APA_ZH;
            case CHICAGO_AUTHOR_DATE -> CHICAGO_AUTHOR_DATE;
            case CHICAGO_NOTES -> CHICAGO_NOTES;
            case MLA -> MLA;
            case IEEE -> IEEE;
            case VANCOUVER -> VANCOUVER;
        };
    }

    /** The heading that a new list gets. */
    public String heading() {
        return headings.get(0);
    }

    /** How the title of a work of this kind is written. */
    public Title title(WorkType type) {
        return type.isPart() ? partTitle : wholeTitle;
    }

    private static ListForm chicago(String... headings) {
        return new ListForm(
                List.of(headings),
                new AuthorList(NameFormat.FIRST_INVERTED, "and", 10, 7),
                QUOTED_HEADLINE,
                ITALIC_HEADLINE,
                true,
                new Editors("ed.", "eds.", "In"),
                new DoiForm(List.of(LINK), true, false, true),
                true,
                false);
    }
}

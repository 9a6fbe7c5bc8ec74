package dev.citegate.lexicon;

import dev.citegate.text.Folding;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The word lists. Each is the section of its name, such as {@code [no-date]}, in the files of all languages beside this
 * class. Commas and line ends part the items of a section, and an item is a word or a phrase.
 */
@SuppressWarnings("ImmutableEnumChecker") // each list is indexed on first use, and never changes
public enum Lexicon {
    // Names

    /** Opens a surname: "van", "de". */
    PARTICLE,
    /** With a capital, such a particle is as likely a given name. */
    PARTICLE_OR_GIVEN_NAME,
    /** A common given name. */
    GIVEN_NAME,
    /** Each line holds forms of one given name that do not start alike. */
    NAME_FORMS,
    /** Opens a double surname, as do the words that end in "ez". */
    FIRST_SURNAME,
    NAME_SUFFIX,
    /** Joins the halves of a double surname. */
    SURNAME_LINK,
    /** Is no part of a name, even with a capital. */
    NEVER_NAME,
    /** An initial of several letters. */
    LONG_INITIAL,
    /** Between two names. Some, such as the Czech "a" and the Slovene "in", are other words in English. */
    AND,
    ET_AL,
    /** Shows a name to be a group's. */
    ORGANISATION,
    /** Those words of organisations that end a name and hardly ever a title. */
    BODY,
    /** The last character of the name of a Chinese body. */
    BODY_ENDING,
    /** Opens the name of a part of a government. */
    SUBDIVISION,
    /** Follows the name of a firm. */
    COMPANY,
    /** Capitals that end the name of a firm, and look like initials. */
    COMPANY_INITIALS,
    EDITOR,
    EDITED_BY,
    TRANSLATOR,
    TRANSLATED_BY,

    // Dates

    /** Numbered from January. */
    MONTH,
    SEASON,
    NO_DATE,
    IN_PRESS,
    /** Stands for the date of a work that is not yet in press. */
    UNPUBLISHED,
    /** Before a year that counts from 1912. */
    REPUBLIC_ERA,
    /** Before the date of a first edition. */
    ORIGINAL_DATE,
    /** Numbered from "first". */
    ORDINAL,
    /** Numbered from "ten". */
    TENS,

    // Abbreviations

    /** No sentence ends after it. */
    RUN_ON,
    /** Ends no sentence of the text, but may end a part of an entry. */
    SHORT_LABEL,
    /** May end a sentence. */
    CLOSING_ABBREVIATION,
    /** A word of a journal's title, shortened; none is a common last word of a title. */
    JOURNAL_ABBREVIATION,

    // Parts of an entry

    JOURNAL,
    MEETING,
    NEWSPAPER,
    PREPRINT_SERVER,
    PUBLISHER,
    PLACE,
    /** Opens the name of a journal that has sections. */
    PARENT_JOURNAL,
    /** Opens what follows a journal's name without being one. */
    JOURNAL_SECTION,
    /** Comes and goes in the name of one journal or meeting. */
    VENUE_FILLER,
    SERIES,
    VOLUME,
    ISSUE,
    PAGE,
    ARTICLE_NUMBER,
    VOLUME_PART,
    CHAPTER,
    EDITION,
    /** Stands before "edition" in place of a number. */
    EDITION_QUALITY,
    /** Stands before "thesis", "report" and the like. */
    GENRE_QUALIFIER,
    /** Follows the word for a thesis. */
    DEGREE,
    THESIS,
    REPORT,
    PREPRINT,
    DATASET,
    SOFTWARE,
    /** Stands before the number of a standard or a patent. */
    STANDARD,
    /** In capitals, does so too. */
    STANDARDS_BODY,
    /** Ends the name of a law. */
    STATUTE,
    /** Stands before the number of a law. */
    STATUTE_OPENING,
    /** Opens the name of a court case that has one party. */
    CASE_OPENING,
    PRESENTED_AT,
    APPEARS_IN,
    /** Stands for "In" before a book. */
    CONTAINER_LEAD_IN,
    /** Shows "in" to be part of a title. */
    AFTER_LATIN_IN,
    /** Dates a visit to an address. */
    ACCESSED,
    /** Otherwise opens the words that lead to an address. */
    AVAILABLE,
    /** Stands between those words and the address or date. */
    RETRIEVAL_FILLER,
    /** Says something of a work that belongs in no field. */
    REMARK,
    /** Opens what a database adds after an entry. */
    AFTERWORD,
    /** Opens what PubMed adds about another item. */
    NOTICE,
    /** Stands in square brackets without being an entry's key. */
    MEDIUM,
    /** Labels a part of an entry or stands for one, in some styles and not in others. */
    ENTRY_LABEL,

    // What the registries hold
    /** In the name of a periodical that they hold only in part. */
    SELDOM_INDEXED,
    /** In the name of proceedings that they hold in full: a publisher, or a large meeting. */
    INDEXED_MEETING,
    /** Names a series of standards or papers, whose numbers look like a journal's volume and pages. */
    NUMBERED_SERIES,

    // Placeholders

    STUB_NAME,
    STUB_TITLE,
    STUB_VENUE,
    /** Gives a stub away wherever it stands, marks and all. */
    STUB_TEXT,
    /** Stands where the list will be. */
    STUB_LIST,
    /** Ends the title of a page that shows a work, after a dash or a bar. */
    SITE_IN_TITLE,
    /** The title of a page that shows no work. */
    ERROR_PAGE,

    // Headings

    /** Heads a reference list, and nothing else. */
    LIST_HEADING,
    /** Says no more than a style's own heading would, so that one may take its place. */
    PLAIN_LIST_HEADING,
    /** Heads a reference list if entries follow. */
    SOURCES_HEADING,
    NOTES_HEADING,
    BODY_HEADING,
    /** The first letters of what follows a list and is no part of it. */
    BACK_MATTER_HEADING,
    /** Opens the publisher's note on how to cite the paper itself. */
    HOW_TO_CITE,
    /** Opens the publisher's note on when the paper came in and who handled it. */
    ARTICLE_HISTORY,
    /** Opens a caption, before its number. */
    CAPTION_WORD,
    /** A word in the heading of a part of a list. */
    LIST_GROUP_HEADING,

    // Titles and their letter case

    /** Left in lower case even in a name or a journal's title. */
    FUNCTION_WORD,
    /** A small word that shows the language of a title. */
    TELLING_WORD,
    /** A small word of several languages, or an initial too. */
    SHARED_WORD,
    /** What at least one manual leaves small in an English title. */
    MINOR_WORD,
    DETERMINER,
    BEFORE_VERB,
    /** A common word that in a scholarly title is more often a name. */
    OFTEN_NAME,
    /** Becomes part of a place's name that follows it. */
    NAME_OPENER,
    /** Becomes part of a name that stands before it. */
    NAME_CLOSER,
    /** May end the name of an instrument, a law, a body or a region. */
    TITLE_CLOSER,
    /** Ends a name if "the" and another name open it: "the Dunedin Health Study". */
    STUDY_CLOSER,
    /** A name that is made of common words. */
    KNOWN_NAME,
    /** The symbol of a chemical element, of two letters. */
    ELEMENT,
    /** Makes a common word of a common word. */
    PREFIX,
    /** Makes a common word of a common word. */
    SUFFIX,
    /** No name ends so. */
    COMMON_ENDING,
    /** Ends long words of other languages only. */
    FOREIGN_ENDING,

    // Running text

    /** Shows a clause to be a sentence rather than the start of an entry. */
    PROSE_WORD,
    /** Frequent in English prose, and in no other. */
    ENGLISH_PROSE,
    /** With a capital, shows that a sentence ended at the initial before it. */
    SENTENCE_OPENER,
    /** Two letters that are no unit. */
    SHORT_WORD,
    /** Finds nothing in a search. */
    STOP_WORD,
    /** Makes the figure after it approximate. */
    HEDGE,
    /** Shows quoted words to be mentioned rather than taken from a source. */
    MENTION,
    OWN_SPEAKER,
    /** Says of a cited work that its age is no fault. */
    PRAISE,
    /** Leads in to a citation. */
    LEAD_IN,
    /** Makes the citation after it a part of the sentence. */
    TAKES_A_NOUN,
    MEANS_A_WORK,

    // Citations

    ARTICLE,
    /** Is in lower case within a group's name. */
    NAME_CONNECTOR,
    NAME_ABBREVIATION,
    SURNAME,
    /** After "and", stands for further authors. */
    COLLEAGUES,
    /** Has a capital at the start of a sentence, and is no part of the name that follows. */
    OPENER,
    /** Labels a number which is no citation: a part of the paper, a version, an era. */
    NUMBER_LABEL,
    /** Ends the name of a law, event or instrument, which often stands before a year. */
    DATED_THING,
    /** One of the last two lists that is a common surname too, or the name of a body. */
    ALSO_SURNAME,
    /** Stands for the date of a source that has no entry. */
    PRIVATE_SOURCE,
    /** Labels a place in a work other than a page. */
    LOCATOR,
    AND_FOLLOWING,
    IBID,
    /** Stands between an original and the work that it was read in. */
    CITED_IN,
    /** Does so only if it is all that stands there. */
    FOUND_IN,
    CITING,
    /** May be raised to a power. */
    UNIT,
    SPREAD,
    FORMULA,
    ITEM_JOINER,
    /** A quantity follows it. */
    COUNTING,
    /** Carries a sentence on past a citation, and is never what a number counts. */
    CONTINUATION,
    /** Turns a surname into another case, or ends it in the first. */
    CASE_ENDING,
    /** A city that is nobody's surname and seldom an author. */
    CITY,
    /** Ends the words that credit a figure to the paper's own authors. */
    OWN_CREDIT,
    PICTURE_CREDIT,
    ACCORDING_TO,
    /** A verb that gives what its subject said. */
    REPORTS,
    SOURCE_COLUMN;

    private static final List<Lexicon> ENTRY_LABELS = List.of(
            ENTRY_LABEL,
            ACCESSED,
            AVAILABLE,
            RETRIEVAL_FILLER,
            AND,
            EDITOR,
            TRANSLATOR,
            MONTH,
            SEASON,
            ORDINAL,
            VOLUME,
            ISSUE,
            PAGE,
            EDITION,
            ARTICLE_NUMBER,
            MEDIUM);

    private @Nullable WordList list;

    /** Whether it holds a key: an item in lower case, or as {@link Folding} gives it. */
    public boolean has(String key) {
        return all().has(key);
    }

    /** Whether a text is one of the items, whatever its case, accents and punctuation. */
    public boolean matches(String text) {
        return has(Folding.key(text));
    }

    /** The items as written, in lower case. */
    public List<String> items() {
        return all().items();
    }

    /** The line of its section on which a key stands, from 1, as 3 for "märz"; otherwise 0. */
    public int number(String key) {
        return all().number(key);
    }

    /** The words of each item that opens with a key, without periods. The longest comes first. */
    public List<List<String>> phrasesFrom(String key) {
        return all().phrasesFrom(key);
    }

    /** The part of the list in one language, such as "en". The caller keeps it. */
    public WordList in(String language) {
        return new WordList(LanguageFiles.lines(section(), language::equals));
    }

    /** The part of the list in all other languages. The caller keeps it. */
    public WordList notIn(String language) {
        return new WordList(LanguageFiles.lines(section(), other -> !other.equals(language)));
    }

    /** Whether a period after a word of running text may just shorten it. */
    public static boolean isAbbreviation(String word) {
        String key = Folding.key(word);
        return RUN_ON.has(key) || SHORT_LABEL.has(key) || CLOSING_ABBREVIATION.has(key);
    }

    /** Whether a key is a word that styles put around the details of an entry, and that says nothing of the work. */
    public static boolean isEntryLabel(String key) {
        return ENTRY_LABELS.stream().anyMatch(labels -> labels.has(key));
    }

    /** Two threads may both index a list; they get equal ones, whose fields are final. */
    private WordList all() {
        WordList indexed = list;
        if (indexed == null) {
            indexed = new WordList(LanguageFiles.lines(section(), language -> true));
            list = indexed;
        }
        return indexed;
    }

    String section() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}

package dev.citegate.rule.sheet;

import dev.citegate.csl.CslItem;
import dev.citegate.csl.EntryComparison;
import dev.citegate.lexicon.Lexicon;
import dev.citegate.reference.Entry;
import dev.citegate.reference.Field;
import dev.citegate.reference.Stubs;
import dev.citegate.text.Folding;
import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import dev.citegate.work.Work;
import dev.citegate.work.WorkType;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The signs that a difference from the sheet is the parser's or the renderer's fault, and not the author's. */
final class Doubts {
    private static final Pattern SWALLOWED = Pattern.compile("\\b(?:[Ee]ds?[. ]|et al\\b|pp\\. )");

    /** What is left where a detail that the sheet expects is missing: "Nature. ; 2015", "pp., pp.". */
    private static final Pattern STRAY_MARKS =
            Pattern.compile("[,;:.] [,;.](?! \\.| \\p{Lu}\\p{Ll})|\\(\\)|\\bpp\\.,|[,:]\\.|:$");

    private static final Pattern UNPUBLISHED = Pattern.compile("preprint|ahead of|advance online|forthcoming|in press");

    private static final Set<WorkType> CERTAIN_KINDS =
            Set.of(WorkType.ARTICLE, WorkType.BOOK, WorkType.CHAPTER, WorkType.CONFERENCE_PAPER);

    private Doubts() {}

    /** A title or publisher that holds editors, or a title that holds the entry's own year, has swallowed what stands beside it. */
    static boolean isReadWhole(Entry entry) {
        Work work = entry.work();
        String titles = work.title() + " " + work.container();
        return entry.isClean()
                && !Stubs.isStub(entry)
                && entry.text().indexOf(Passage.OBJECT) < 0
                && !SWALLOWED.matcher(titles + " " + work.publisher()).find()
                && !titles.contains(work.issued().year() + ". ");
    }

    /** Whether to say nothing at all. */
    static boolean blameTheTools(EntryComparison comparison) {
        return strayMarks(comparison.expected().text()) > strayMarks(comparison.entry())
                || Stream.of(Field.TITLE, Field.CONTAINER).anyMatch(field -> overrunsItalics(comparison, field))
                || isItalic(comparison, Field.PUBLISHER)
                || opensTitleWithGivenName(comparison);
    }

    /** Whether to show the sheet's form, but not to write it. */
    static boolean forbidFix(EntryComparison comparison) {
        return comparison.readsAlike()
                ? hasNoEndOfTitle(comparison)
                : !isOfCertainKind(comparison.reading().work())
                        || movesWordsOfBook(comparison)
                        || saysUnpublished(comparison);
    }

    /** A sheet has a layout for each kind, and an entry does not show whether it is a report, a page or a post. */
    static boolean isOfCertainKind(Work work) {
        return !work.creators().isEmpty() && work.issued().isDated() && CERTAIN_KINDS.contains(work.type());
    }

    private static long strayMarks(Passage text) {
        return STRAY_MARKS.matcher(text.text()).results().count();
    }

    /** The author's italics end at a comma or period within what was read as one title, so it is likely two things. */
    private static boolean overrunsItalics(EntryComparison comparison, Field field) {
        Passage entry = comparison.entry();
        Span read = comparison.reading().spans().getOrDefault(field, Span.at(0));
        int start = entry.indexAt(read.start());
        return entry.stretches(Mark.ITALIC).stream()
                .anyMatch(italics -> italics.start() == start
                        && italics.end() + 1 < entry.indexAt(read.end())
                        && ",.".indexOf(entry.text().charAt(italics.end())) >= 0);
    }

    /** What the author set in italics and the sheet does not, if read as a publisher, is likely a journal. */
    private static boolean isItalic(EntryComparison comparison, Field field) {
        return CslItem.field(comparison.reading(), comparison.entry(), field)
                        .filter(own -> own.has(Mark.ITALIC, 0))
                        .isPresent()
                && comparison
                        .expected()
                        .span(field)
                        .filter(set -> comparison.expected().text().has(Mark.ITALIC, set.start()))
                        .isEmpty();
    }

    /** "Ito, K. Nicholas. Tides". */
    private static boolean opensTitleWithGivenName(EntryComparison comparison) {
        Work work = comparison.reading().work();
        return comparison.entry().stretches(Mark.ITALIC).isEmpty()
                && work.authors().stream().anyMatch(name -> name.given().matches("\\p{Lu}\\.?"))
                && Lexicon.GIVEN_NAME.matches(work.title().split("[.,]", -1)[0]);
    }

    /** In some styles only the italics show where a title ends: a space follows it, or a comma and words that may be its own. */
    private static boolean hasNoEndOfTitle(EntryComparison comparison) {
        Work work = comparison.reading().work();
        String text = comparison.expected().text().text();
        boolean vague = work.container().isEmpty()
                && (work.publisher().contains(",") || !work.place().isEmpty())
                && !hasKnownImprint(work);
        return comparison.entry().stretches(Mark.ITALIC).isEmpty()
                && comparison
                        .expected()
                        .span(Field.TITLE)
                        .filter(title -> text.substring(title.end() - 1).matches("[\\p{L}\\d] \\p{L}.*")
                                || (vague && text.startsWith(",", title.end())))
                        .isPresent();
    }

    private static boolean hasKnownImprint(Work work) {
        return Stream.of(work.place().split(", ", -1)).anyMatch(Lexicon.PLACE::matches)
                || Stream.of(work.publisher().split(",", -1)[0].split(" ", -1)).anyMatch(Lexicon.PUBLISHER::matches);
    }

    /** Sheets call an article without numbers a preprint or "ahead of print", though the entry may only lack them. */
    private static boolean saysUnpublished(EntryComparison comparison) {
        Work work = comparison.reading().work();
        String own = Folding.words(comparison.entry().text());
        return work.type() == WorkType.ARTICLE
                && work.volume().isEmpty()
                && UNPUBLISHED
                        .matcher(Folding.words(comparison.expected().text().text()))
                        .results()
                        .anyMatch(said -> !own.contains(said.group()));
    }

    /**
     * An article's numbers bear its reading out, and a title in italics with a known publisher or place a book's. Without
     * them its words are not made to change places, nor is a name that may be the publisher's made an editor's.
     */
    private static boolean movesWordsOfBook(EntryComparison comparison) {
        Work work = comparison.reading().work();
        String own = comparison.entry().text();
        String set = comparison.expected().text().text();
        boolean marked = CslItem.field(
                        comparison.reading(),
                        comparison.entry(),
                        work.container().isEmpty() ? Field.TITLE : Field.CONTAINER)
                .filter(title -> title.has(Mark.ITALIC, 0) && title.has(Mark.ITALIC, title.length() - 1))
                .isPresent();
        return work.volume().isEmpty()
                && !(marked && hasKnownImprint(work))
                && (!longWords(own, set).equals(longWords(set, own))
                        || (!marked
                                && !work.editors().isEmpty()
                                && work.publisher().isEmpty()));
    }

    /** Those that the other text has too. */
    private static List<String> longWords(String text, String other) {
        Set<String> shared = Set.copyOf(List.of(Folding.words(other).split(" ")));
        return Stream.of(Folding.words(text).split(" "))
                .filter(word -> word.length() > 3 && Character.isLetter(word.charAt(0)) && shared.contains(word))
                .distinct()
                .toList();
    }
}

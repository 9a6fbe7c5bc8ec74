package dev.citegate.style;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.lexicon.Vocabulary;
import dev.citegate.reference.Entry;
import dev.citegate.reference.Field;
import dev.citegate.style.StyleSigns.NameOrder;
import dev.citegate.text.Folding;
import dev.citegate.text.Ids;
import dev.citegate.text.Mark;
import dev.citegate.text.Span;
import dev.citegate.work.Initials;
import dev.citegate.work.Name;
import dev.citegate.work.Pages;
import dev.citegate.work.Work;
import dev.citegate.work.WorkType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** The choices of form that an entry shows, whatever its style. */
public final class EntryHabits {
    private static final Pattern CONJUNCTION = Pattern.compile("&|\\p{L}+");
    private static final Pattern DOI_PREFIX = Pattern.compile("(?i)(?:doi\\.org/|\\bdoi:? ?)$");
    private static final Pattern PERSON = Pattern.compile("\\p{Lu}\\p{Ll}+ \\p{Lu}\\p{Ll}+");
    private static final Pattern YEAR = Pattern.compile("(?:1[5-9]|20)\\d\\d");
    /** Anything else between two numbers of a source is a date, a series or a supplement, which only some have. */
    private static final Pattern PLAIN_GAP = Pattern.compile("(?i)(?:[\\s.,;:()]|vol|no|pp?|[vn]\\.)*+");

    private final EntryLayout layout;
    private final Entry entry;
    private final List<Habit> habits = new ArrayList<>();

    private EntryHabits(EntryLayout layout) {
        this.layout = layout;
        this.entry = layout.entry();
    }

    /** None unless it was read surely. */
    public static List<Habit> of(Entry entry) {
        return EntryLayout.of(entry)
                .filter(layout -> entry.isClean())
                .map(layout -> new EntryHabits(layout).read())
                .orElse(List.of());
    }

    /** "Tara Zell" alone is read as a group, for safety, though neither word is a word for anything. */
    public static boolean isPersonInFull(Name name) {
        return name.literal()
                && PERSON.matcher(name.family()).matches()
                && Arrays.stream(name.family().split(" "))
                        .noneMatch(word -> Vocabulary.isCommon(word)
                                || Lexicon.ORGANISATION.matches(word)
                                || Lexicon.PLACE.matches(word));
    }

    /** In "Ito K. Salt and Stone Revisited: Notes" the words up to the colon can pass for names written in full. */
    public static boolean namesRunIntoTitle(Entry entry) {
        List<Name> authors = entry.work().authors();
        return !authors.isEmpty()
                && entry.span(Field.AUTHORS)
                        .filter(names ->
                                entry.text().startsWith(":", entry.passage().indexAt(names.end())))
                        .isPresent()
                && !authors.get(authors.size() - 1).given().isEmpty()
                && !Initials.areAll(authors.get(authors.size() - 1).given());
    }

    private List<Habit> read() {
        Work work = entry.work();
        names();
        if (work.issued().isDated()
                && !work.authors().isEmpty()
                && !Folding.hasHan(entry.text())
                && (layout.year() != EntryLayout.YearPlace.LATE || layout.isArticle())) {
            year();
        }
        if (layout.isArticle()) {
            article();
        } else if (work.type() == WorkType.BOOK
                && !work.publisher().isEmpty()
                && !work.authors().isEmpty()
                && layout.names() != NameOrder.NEUTRAL) {
            add("book", "the book's title " + setting(Field.TITLE));
        }
        int at = work.doi().isEmpty() ? -1 : entry.text().indexOf(work.doi());
        Matcher doi =
                DOI_PREFIX.matcher(entry.text().substring(Math.max(0, at - "doi.org/".length()), Math.max(0, at)));
        if (layout.isArticle() && doi.find()) {
            add("doi", "the DOI " + (doi.group().endsWith("/") ? "as a link" : "after “" + doi.group() + "”"));
        }
        return habits;
    }

    private void names() {
        Optional<Name> first = entry.work().creators().stream().findFirst();
        NameOrder order =
                first.filter(EntryHabits::isPersonInFull).isPresent() ? NameOrder.GIVEN_FIRST : layout.names();
        if (order == NameOrder.NEUTRAL || namesRunIntoTitle(entry)) {
            return;
        }
        add(
                "names",
                switch (order) {
                    case INVERTED -> "names as “Surname, A.”";
                    case INVERTED_CAPITALS -> "names as “SURNAME, A.”";
                    case COMPACT, OTHER -> "names as “Surname A”";
                    case COMPACT_CAPITALS -> "names as “SURNAME A”";
                    case INITIALS_FIRST, GIVEN_FIRST, NEUTRAL -> "the given name first";
                });
        layout.lastJoint()
                .filter(joint -> entry.work().creators().stream().noneMatch(Name::literal))
                .ifPresent(joint -> {
                    Matcher word = CONJUNCTION.matcher(joint);
                    add(
                            entry.reading().names().size() == 2 ? "pair" : "series",
                            (word.find() ? "“" + word.group() + "”" : "no conjunction") + " before the last name");
                });
    }

    private void year() {
        add(
                "year",
                switch (layout.year()) {
                    case BRACKETED -> "the year after the names as “(2020).”";
                    case UNSTOPPED -> "the year after the names as “(2020)”";
                    case BARE, OTHER ->
                        "the year after the names"
                                + (entry.passage()
                                                .text(new Span(
                                                        entry.span().start(),
                                                        entry.span(Field.DATE)
                                                                .orElseThrow()
                                                                .start()))
                                                .endsWith("(")
                                        ? " as “(2020),”"
                                        : " without parentheses");
                    case LATE -> "the year after the title";
                });
    }

    private void article() {
        String script = Folding.hasHan(entry.work().title()) ? " in Chinese" : "";
        add(
                "title" + script,
                "the article's title in " + Ids.of(layout.quotes()).replace("none", "no") + " quotation marks");
        add("journal" + script, "the journal " + setting(Field.CONTAINER));
        if (!StringUtils.isNumeric(entry.work().volume())) {
            return;
        }
        add("volume" + script, "the volume " + setting(Field.VOLUME));
        boolean issue = !entry.work().issue().isEmpty();
        gap(Field.CONTAINER, Field.VOLUME, "volume gap" + script, "Journal", "12");
        gap(Field.VOLUME, Field.ISSUE, "issue gap" + script, "12", "3");
        if (Pages.parse(entry.work().pages()).filter(Pages::isRange).isPresent()) {
            gap(
                    issue ? Field.ISSUE : Field.VOLUME,
                    Field.PAGES,
                    "pages gap " + issue + script,
                    issue ? "3" : "12",
                    "45–67");
        }
    }

    private void gap(Field first, Field second, String matter, String before, String after) {
        layout.between(first, second)
                // The period of a shortened journal is the name's own.
                .map(gap -> first == Field.CONTAINER ? StringUtils.stripStart(gap, ".") : gap)
                .map(gap -> YEAR.matcher(gap.replace('\u00A0', ' ')).replaceAll("2020"))
                .filter(gap -> PLAIN_GAP.matcher(gap.replace("2020", "")).matches())
                .ifPresent(gap -> add(
                        matter,
                        "“" + (gap.contains(")") && !gap.contains("(") ? "(" : "") + before + gap + after
                                + (gap.endsWith("(") ? ")" : "") + "”"));
    }

    private String setting(Field field) {
        return layout.has(Mark.ITALIC, field)
                ? "in italics"
                : layout.has(Mark.BOLD, field) ? "in bold" : "in plain type";
    }

    private void add(String matter, String way) {
        habits.add(new Habit(entry.span(), matter, way));
    }
}

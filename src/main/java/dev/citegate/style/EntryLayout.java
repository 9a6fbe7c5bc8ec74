package dev.citegate.style;

import dev.citegate.reference.Entry;
import dev.citegate.reference.Field;
import dev.citegate.style.StyleSigns.NameOrder;
import dev.citegate.style.StyleSigns.Quotes;
import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import dev.citegate.work.Name;
import dev.citegate.work.WorkType;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * The traits of an entry that tell styles apart. Slips in one style, such as a missing comma or italics, change none.
 *
 * @param source what follows the title
 */
record EntryLayout(Entry entry, NameOrder names, YearPlace year, Quotes quotes, String source) {
    private static final Pattern VOLUME_AND_YEAR = Pattern.compile("\\d \\([^()]{0,24}\\d{4}\\)[:,.]");

    /** Where the year stands. */
    enum YearPlace {
        /** After the names: "(2020)." */
        BRACKETED,
        /** After the names: "(2020)" and no period. */
        UNSTOPPED,
        /** After the names: "2020." */
        BARE,
        /** After the title. */
        LATE,
        /** After the names, punctuated in another way. */
        OTHER
    }

    /** Absent if too little of the entry was understood. */
    static Optional<EntryLayout> of(Entry entry) {
        Passage passage = entry.passage();
        String text = passage.text();
        return entry.span(Field.TITLE).map(title -> {
            int start = passage.indexAt(title.start());
            char before = start == 0 ? ' ' : text.charAt(start - 1);
            Quotes quotes = "“\"".indexOf(before) >= 0
                    ? Quotes.DOUBLE
                    : "‘'".indexOf(before) >= 0 ? Quotes.SINGLE : Quotes.NONE;
            return new EntryLayout(
                    entry,
                    nameOrder(entry),
                    yearPlace(entry, title),
                    quotes,
                    text.substring(passage.indexAt(title.end())));
        });
    }

    /** Articles and chapters show more of a style than books do, which many styles write alike. */
    boolean isTelling() {
        return entry.work().type().isPart() && !entry.work().container().isEmpty();
    }

    boolean isArticle() {
        return entry.work().type() == WorkType.ARTICLE && !entry.work().volume().isEmpty();
    }

    /** A title and an address, with no person or journal, look the same in every style that puts the year late. */
    boolean isFaceless() {
        return names == NameOrder.NEUTRAL && year == YearPlace.LATE && quotes == Quotes.NONE && !isArticle();
    }

    boolean fits(Profile profile) {
        StyleSigns signs = profile.signs();
        return hasNamesOf(profile)
                && year == yearPlaceIn(profile)
                && (signs.quotes().contains(quotes) || (quotes == Quotes.NONE && !isTelling()))
                && signs.entry().matcher(entry.text()).find()
                && (!isArticle() || signs.article().matcher(source).find());
    }

    /** Its parts stand in another order, which no single correction mends. */
    boolean isPastedInto(Profile profile) {
        return (year == YearPlace.LATE) != (yearPlaceIn(profile) == YearPlace.LATE)
                ? entry.span(Field.DATE).isPresent()
                : !hasNamesOf(profile) && year != yearPlaceIn(profile);
    }

    private static YearPlace yearPlaceIn(Profile profile) {
        return switch (profile.in(Profile.Script.LATIN).list().year().close()) {
            case "" -> YearPlace.LATE;
            case "). " -> YearPlace.BRACKETED;
            case ") " -> YearPlace.UNSTOPPED;
            case ". " -> YearPlace.BARE;
            default -> YearPlace.OTHER;
        };
    }

    /** What stands between two fields that follow each other. */
    Optional<String> between(Field first, Field second) {
        return entry.span(first)
                .flatMap(one -> entry.span(second)
                        .filter(other -> other.start() >= one.end())
                        .map(other -> entry.passage().text(new Span(one.end(), other.start()))));
    }

    boolean has(Mark mark, Field field) {
        return entry.span(field)
                .filter(span -> entry.passage().has(mark, entry.passage().indexAt(span.start())))
                .isPresent();
    }

    /** "12, no. 3 (2020): 45", where MLA and IEEE have "vol. 12, no. 3". */
    boolean hasYearAfterVolume() {
        return VOLUME_AND_YEAR.matcher(source).find();
    }

    /** The words between the last two names, if there are two. */
    Optional<String> lastJoint() {
        List<Span> spans = entry.reading().names();
        if (spans.size() < 2 || entry.work().moreAuthors() || names == NameOrder.NEUTRAL) {
            return Optional.empty();
        }
        int from = spans.get(spans.size() - 2).end();
        return Optional.of(entry.passage()
                .text(new Span(from, Math.max(from, spans.get(spans.size() - 1).start()))));
    }

    private boolean hasNamesOf(Profile profile) {
        return names == NameOrder.NEUTRAL || profile.signs().names().contains(names);
    }

    private static NameOrder nameOrder(Entry entry) {
        List<Name> names = entry.work().creators();
        if (names.isEmpty()
                || entry.reading().names().isEmpty()
                || names.get(0).given().isEmpty()) {
            return NameOrder.NEUTRAL;
        }
        Name name = names.get(0);
        String written = entry.passage().text(entry.reading().names().get(0));
        String family =
                written.regionMatches(true, 0, name.family(), 0, name.family().length())
                        ? written.substring(0, name.family().length())
                        : "";
        boolean capitals = family.length() > 1 && family.chars().noneMatch(Character::isLowerCase);
        if (written.indexOf(',') > 0 && !written.startsWith(name.given() + " ")) {
            return capitals ? NameOrder.INVERTED_CAPITALS : NameOrder.INVERTED;
        }
        if (!family.isEmpty()) {
            return StringUtils.stripEnd(written.substring(name.family().length()), ".")
                                    .contains(".")
                            || hasStopAfterInitials(entry)
                    ? NameOrder.OTHER
                    : capitals ? NameOrder.COMPACT_CAPITALS : NameOrder.COMPACT;
        }
        return written.indexOf('.') == 1 || written.indexOf(' ') == 1 || written.indexOf('-') == 1
                ? NameOrder.INITIALS_FIRST
                : NameOrder.GIVEN_FIRST;
    }

    private static boolean hasStopAfterInitials(Entry entry) {
        int end = entry.passage().indexAt(entry.reading().names().get(0).end());
        return entry.text().startsWith(".,", end - 1) || entry.text().startsWith(".,", end);
    }

    private static YearPlace yearPlace(Entry entry, Span title) {
        Optional<Span> date = entry.span(Field.DATE);
        if (date.isEmpty()) {
            return YearPlace.LATE;
        }
        String text = entry.text();
        int start = entry.passage().indexAt(date.get().start());
        int end = entry.passage().indexAt(date.get().end());
        boolean early = date.get().start() < title.start();
        if (text.startsWith("（", start - 1)
                || (text.startsWith("(", start - 1) && (text.startsWith(").", end) || text.startsWith(")。", end)))) {
            boolean afterTitleAlone = entry.work().creators().isEmpty()
                    && end < text.length() - 2
                    && start - entry.passage().indexAt(title.end()) < 6;
            return early || afterTitleAlone ? YearPlace.BRACKETED : YearPlace.LATE;
        }
        if (!early) {
            return YearPlace.LATE;
        }
        if (text.startsWith("(", start - 1) && text.startsWith(") ", end)) {
            return YearPlace.UNSTOPPED;
        }
        return text.startsWith(". ", start - 2) && (text.startsWith(".", end) || text.startsWith(".", end - 1))
                ? YearPlace.BARE
                : YearPlace.OTHER;
    }
}

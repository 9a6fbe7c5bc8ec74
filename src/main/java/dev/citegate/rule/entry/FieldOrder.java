package dev.citegate.rule.entry;

import dev.citegate.reference.Entry;
import dev.citegate.reference.Field;
import dev.citegate.style.EntryHabits;
import dev.citegate.style.ListForm;
import dev.citegate.text.Folding;
import dev.citegate.text.Mark;
import dev.citegate.text.Span;
import dev.citegate.work.Work;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/** Tests a reading against what its style leads one to expect, so that no rule builds on a misreading. */
public final class FieldOrder {
    private static final Pattern YEAR = Pattern.compile("\\((?:1[4-9]|20)\\d\\d[a-z]?[),]|[（(]民[國国]? ?\\d");
    private static final Pattern MORE_NAMES = Pattern.compile("[.,; ]*+(?:and|&) ");

    private static final List<String> LEGAL = List.of("§", "U.S.C.", "Pub. L.", "C.F.R.", "Fed. Reg.");

    private FieldOrder() {}

    /** False too for an entry in another style's order, which needs converting rather than single fixes. */
    static boolean isPlausible(StyledEntry entry) {
        return !isMisread(entry) && !isSubtitleReadAsSource(entry) && !isDateMisplaced(entry);
    }

    /** The author-date styles put the date before the title, and the others after it. */
    static boolean isDateMisplaced(StyledEntry entry) {
        if (entry.form().yearFollowsAuthors()) {
            return isDateLate(entry);
        }
        int title = entry.at(Field.TITLE).map(Span::start).orElse(0);
        return entry.at(Field.AUTHORS).isPresent()
                && entry.at(Field.DATE).filter(date -> date.start() < title).isPresent();
    }

    /** What to do about an entry in another style's order. */
    static String advice(StyledEntry entry) {
        return "Rewrite the entry, or run `citegate convert FILE --to "
                + entry.style().id() + "`.";
    }

    /** Whether the names seem to go on into what was read as the title. */
    static boolean isMisread(StyledEntry entry) {
        Span authors = entry.at(Field.AUTHORS).orElse(null);
        Span title = entry.at(Field.TITLE).orElse(null);
        if (authors == null || title == null) {
            return isLegal(entry.entry());
        }
        if (isLegal(entry.entry())
                || lacksPunctuation(entry)
                || EntryHabits.namesRunIntoTitle(entry.entry())
                || isTitleReadAsGroup(entry.work())
                || MORE_NAMES
                        .matcher(entry.text())
                        .region(authors.end(), entry.text().length())
                        .lookingAt()) {
            return true;
        }
        if (entry.form().yearFollowsAuthors() && (entry.at(Field.DATE).isEmpty() || isDateLate(entry))) {
            return hasYearInParentheses(entry.between(
                            0, Math.min(title.end() + 1, entry.text().length())))
                    || (entry.at(Field.DATE).isEmpty() && hasYearInParentheses(entry.text()));
        }
        boolean setOff =
                entry.charAt(title.start() - 1) != ' ' || entry.passage().has(Mark.ITALIC, title.start());
        String text = title.of(entry.text());
        boolean quotedLater = entry.form().partTitle().setting() == ListForm.Setting.QUOTED
                && Stream.of(", “", ". “", ", \"", ". \"").anyMatch(text::contains);
        return !setOff
                && (quotedLater
                        || (text.startsWith("In ")
                                && entry.at(Field.IN).isEmpty()
                                && entry.at(Field.EDITORS).isPresent()));
    }

    /** Cases and statutes follow legal manuals, in every style. */
    public static boolean isLegal(Entry entry) {
        String text = entry.text();
        int versus = text.indexOf(" v. ");
        boolean lawsuit = versus > 0 && text.lastIndexOf(',', versus) < 0 && text.lastIndexOf('(', versus) < 0;
        return lawsuit || (entry.work().doi().isEmpty() && LEGAL.stream().anyMatch(text::contains));
    }

    public static boolean hasYearInParentheses(String text) {
        return YEAR.matcher(text).find();
    }

    /** An export that dropped the marks between its names has dropped those after its title too. */
    private static boolean lacksPunctuation(StyledEntry entry) {
        List<Span> names = entry.names();
        return names.size() > 1
                && names.get(0).of(entry.text()).indexOf(',') < 0
                && Strings.CS.equalsAny(
                        entry.between(names.get(0).end(), names.get(1).start()), " ", ". ")
                && !Folding.hasHan(entry.text());
    }

    /** In "Working from home. (2020). The Economist." a title stands first: no group's name ends in a small word. */
    private static boolean isTitleReadAsGroup(Work work) {
        if (work.authors().size() != 1
                || !work.container().isEmpty()
                || !work.publisher().isEmpty()) {
            return false;
        }
        String lastWord = StringUtils.substringAfterLast(work.authors().get(0).family(), ' ');
        return !lastWord.isEmpty() && Character.isLowerCase(lastWord.charAt(0));
    }

    private static boolean isSubtitleReadAsSource(StyledEntry entry) {
        int title = entry.at(Field.TITLE).map(Span::end).orElse(Integer.MAX_VALUE);
        String gap =
                entry.between(title, entry.at(Field.CONTAINER).map(Span::start).orElse(0));
        return gap.equals(": ") || (gap.startsWith(" (") && gap.endsWith("): "));
    }

    private static boolean isDateLate(StyledEntry entry) {
        int title = entry.at(Field.TITLE).map(Span::start).orElse(Integer.MAX_VALUE);
        return entry.at(Field.AUTHORS).isPresent()
                && entry.at(Field.DATE).filter(date -> date.start() > title).isPresent();
    }
}

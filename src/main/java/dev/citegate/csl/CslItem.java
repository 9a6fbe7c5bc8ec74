package dev.citegate.csl;

import dev.citegate.lexicon.Lexicon;
import dev.citegate.reference.Field;
import dev.citegate.reference.Reading;
import dev.citegate.text.Folding;
import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import dev.citegate.work.Work;
import dev.citegate.work.WorkType;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.Strings;

/**
 * A work as a sheet is asked to set it. The letter after its year is that of its date.
 *
 * @param number its place in a numbered list
 * @param shortTitle or empty
 * @param ambiguous whether its names alone would fit another work too
 * @param skipsToLast whether its names leave some out at an ellipsis, so that the last one given is the last of all
 * @param moreEditors whether its editors end in "et al."
 * @param title as the draft sets it, which shows the words that are set apart: a species, the 2 of CO₂
 */
public record CslItem(
        Work work,
        int number,
        String shortTitle,
        boolean ambiguous,
        boolean skipsToLast,
        boolean moreEditors,
        Optional<Passage> title) {

    private static final Pattern LAST_WORDS = Pattern.compile("(?<!\\p{L})\\p{Ll}++\\.?\\h\\p{Ll}++\\.?$");

    public static CslItem of(Work work) {
        return new CslItem(work, 1, "", false, false, false, Optional.empty());
    }

    /** The work that was read from a text. */
    public static CslItem of(Reading reading, Passage text) {
        Work work = withAbbreviationStop(reading, text);
        String names = field(reading, text, Field.AUTHORS).map(Passage::text).orElse("");
        boolean skips = work.moreAuthors() && work.authors().size() > 1 && !endInEtAl(names) && haveEllipsis(names);
        boolean moreEditors = field(reading, text, Field.EDITORS)
                .filter(editors -> endInEtAl(editors.text()))
                .isPresent();
        return new CslItem(work, 1, "", false, skips, moreEditors, field(reading, text, Field.TITLE));
    }

    static boolean haveEllipsis(String names) {
        return Strings.CS.containsAny(names, "…", "...", ". . .");
    }

    /** In any language, but not the initials "U. A.". */
    private static boolean endInEtAl(String names) {
        Matcher last = LAST_WORDS.matcher(names);
        return last.find() && Lexicon.ET_AL.has(Folding.key(last.group()));
    }

    /** The parser leaves a period after a journal out of its name, though "Water Int." needs it in any style. */
    private static Work withAbbreviationStop(Reading reading, Passage text) {
        Work work = reading.work();
        String journal = work.container();
        int end = text.indexAt(
                reading.spans().getOrDefault(Field.CONTAINER, Span.at(0)).end());
        boolean shortened = work.type() == WorkType.ARTICLE
                && !journal.isEmpty()
                && !journal.endsWith(".")
                && text.text().startsWith(".", end)
                && (journal.contains(". ")
                        || (text.has(Mark.ITALIC, end)
                                && Lexicon.JOURNAL_ABBREVIATION.matches(
                                        journal.substring(journal.lastIndexOf(' ') + 1))));
        return shortened ? work.toBuilder().container(journal + ".").build() : work;
    }

    /** A field of a reading, with its marks. */
    public static Optional<Passage> field(Reading reading, Passage text, Field field) {
        return Optional.ofNullable(reading.spans().get(field))
                .map(span -> text.slice(text.indexAt(span.start()), text.indexAt(span.end())));
    }

    /** A work of no known kind is set like the kind whose details it has. */
    public static WorkType type(Work work) {
        if (work.type() != WorkType.OTHER || work.container().isEmpty()) {
            return work.type();
        }
        boolean online =
                work.volume().isEmpty() && work.pages().isEmpty() && !work.url().isEmpty();
        return online ? WorkType.WEB_PAGE : WorkType.ARTICLE;
    }

    public CslItem with(Work changed) {
        return new CslItem(changed, number, shortTitle, ambiguous, skipsToLast, moreEditors, title);
    }

    /** With what tells it from the other works of its list. */
    public CslItem toldApart(int place, String cutTitle, boolean needsTitle) {
        return new CslItem(work, place, cutTitle, needsTitle, skipsToLast, moreEditors, title);
    }
}

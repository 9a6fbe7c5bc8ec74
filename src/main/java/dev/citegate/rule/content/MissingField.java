package dev.citegate.rule.content;

import dev.citegate.citation.Family;
import dev.citegate.reference.Entry;
import dev.citegate.reference.Field;
import dev.citegate.reference.Stubs;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.PaperType;
import dev.citegate.rule.entry.FieldOrder;
import dev.citegate.style.Profile;
import dev.citegate.text.Span;
import dev.citegate.work.Work;
import dev.citegate.work.WorkType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An entry needs a title, a source and a year. */
public final class MissingField implements ContentRule {
    private static final Pattern YEAR = Pattern.compile("(?<!\\d)(?:1[4-9]|20)\\d\\d(?!\\d)");

    private static final Pattern SOURCE_IN_TITLE =
            Pattern.compile("\\. |\\b(?:[Tt]hesis|[Dd]issertation|Univ|Press|Report)");

    @Override
    public Optional<Finding> check(Entry entry, Draft draft) {
        if (Stubs.isStub(entry)) {
            return Optional.of(error(entry.span(), "This entry is still marked as needing your input.")
                    .suggesting("Complete it from the work itself, and remove the tag."));
        }
        Work work = entry.work();
        boolean loose = draft.settings().paperType().equals(Optional.of(PaperType.CASE_STUDY)) && isGrey(work);
        if (!entry.isParsed() || loose || FieldOrder.isLegal(entry)) {
            return Optional.empty();
        }
        List<String> missing = new ArrayList<>();
        if (work.authors().stream()
                        .filter(name -> !name.literal() && name.given().isEmpty())
                        .count()
                > 1) {
            missing.add("initials for its authors");
        }
        if (lacksYear(entry, draft) && isPrinted(Field.DATE, entry, draft)) {
            missing.add("year");
        }
        if (work.title().isEmpty() && mustHaveTitle(entry, draft)) {
            missing.add("title");
        }
        if (lacksSource(entry) && isPrinted(Field.PUBLISHER, entry, draft)) {
            missing.add("source (journal, publisher or address)");
        }
        if (missing.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(warning(entry.span(), "This entry has no " + String.join(" and no ", missing) + ".")
                .suggesting("Complete it from the work itself"
                        + (missing.contains("year") ? "; write “n.d.” if it has no date." : ".")));
    }

    private static boolean isGrey(Work work) {
        return work.type() == WorkType.REPORT || work.type() == WorkType.WEB_PAGE || work.type() == WorkType.OTHER;
    }

    /** Only the author-date styles ask a date of an undated web page. */
    private static boolean lacksYear(Entry entry, Draft draft) {
        Work work = entry.work();
        if (!work.issued().isAbsent()
                || FieldOrder.hasYearInParentheses(entry.text())
                || (!entry.isClean() && YEAR.matcher(entry.text()).find())) {
            return false;
        }
        boolean online = !work.url().isEmpty() || !work.accessed().isAbsent();
        return !online
                || draft.profile()
                        .filter(style -> style.family() == Family.AUTHOR_DATE)
                        .isPresent();
    }

    /** Some styles print no article titles, and a bare address names a site. */
    private static boolean mustHaveTitle(Entry entry, Draft draft) {
        return entry.work().container().isEmpty()
                ? entry.work().url().isEmpty()
                : draft.profile().isPresent() && isPrinted(Field.TITLE, entry, draft);
    }

    private static boolean isPrinted(Field field, Entry entry, Draft draft) {
        return draft.profile()
                .filter(style -> draft.styleChoice().isNamed() && style.entries() == Profile.EntryCheck.BY_SHEET)
                .map(style -> style.cslSheet().prints(field, entry.work()))
                .orElse(true);
    }

    /** A title that runs on over a period may have taken the source in. */
    private static boolean lacksSource(Entry entry) {
        Work work = entry.work();
        boolean named = Stream.of(
                        work.container(),
                        work.publisher(),
                        work.place(),
                        work.series(),
                        work.genre(),
                        work.number(),
                        work.note(),
                        work.doi(),
                        work.url(),
                        work.arxivId(),
                        work.isbn(),
                        work.pmid())
                .anyMatch(detail -> !detail.isEmpty());
        return !named && !SOURCE_IN_TITLE.matcher(work.title()).find() && isAccountedFor(entry);
    }

    /** Whether no words follow the last field that was read. */
    private static boolean isAccountedFor(Entry entry) {
        int end = entry.reading().spans().values().stream()
                .mapToInt(Span::end)
                .max()
                .orElse(0);
        return entry.text().substring(entry.passage().indexAt(end)).chars().noneMatch(Character::isLetter);
    }
}

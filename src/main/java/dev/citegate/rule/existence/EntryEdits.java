package dev.citegate.rule.existence;

import dev.citegate.reference.Entry;
import dev.citegate.reference.Field;
import dev.citegate.style.ListForm;
import dev.citegate.style.Profile;
import dev.citegate.style.SourceForm;
import dev.citegate.text.Edit;
import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import dev.citegate.work.Name;
import dev.citegate.work.NameFormat;
import dev.citegate.work.Pages;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Writes a record's details into a cleanly read entry. There is no edit where the place for a detail is unclear. */
record EntryEdits(Entry entry, Profile style) {
    /** Characters that Markdown or LaTeX would take for markup. */
    private static final String MARKUP = "*<>[]`\\$%#{}~^|";

    Optional<Edit> addDoi(String doi) {
        Passage passage = entry.passage();
        int last = passage.length() - 1;
        if (".。".indexOf(entry.text().charAt(last)) < 0
                || isMarked(last)
                || !entry.work().url().isEmpty()) {
            return Optional.empty();
        }
        ListForm.DoiForm form = style.list().doi();
        String written = form.prefixes().get(0) + doi;
        if (form.before().startsWith(",")) {
            return plain(doi)
                    .filter(safe -> Character.isDigit(entry.text().charAt(last - 1)))
                    .map(safe -> Edit.insert(passage.source(last, last + 1).start(), form.before() + written));
        }
        String gap = form.before();
        return plain(doi).map(safe -> Edit.insert(passage.span().end(), gap + written + (form.period() ? "." : "")));
    }

    Optional<Edit> addIssue(String issue) {
        int at = end(Field.VOLUME);
        SourceForm form = style.list().source();
        return plain(issue)
                .filter(safe -> StringUtils.isNumeric(safe) && form.isStated())
                .flatMap(safe -> insert(
                        at,
                        form.pastIssue() + (form.pagesFollowYear() ? "" : ".。"),
                        form.beforeIssue() + issue + form.afterIssue()));
    }

    Optional<Edit> addPages(Pages pages) {
        SourceForm form = style.list().source();
        if (!form.isStated()) {
            return Optional.empty();
        }
        int at = pastBracket(form.pagesFollowYear() ? end(Field.DATE) : Math.max(end(Field.VOLUME), end(Field.ISSUE)));
        // Where a space sets the issue off, a volume without one takes its pages closely: "12:45".
        boolean close =
                form.beforeIssue().startsWith(" ") && entry.work().issue().isEmpty();
        String before = close ? form.beforePages().strip() : form.beforePages();
        return insert(at, form.pastPages() + (before.contains("p.") ? "," : ""), before + range(pages));
    }

    Optional<Edit> replacePages(Pages pages) {
        boolean sameLabel = Pages.parse(entry.work().pages())
                .filter(old -> old.isRange() == pages.isRange())
                .isPresent();
        return sameLabel ? replace(Field.PAGES, range(pages)) : Optional.empty();
    }

    /** Absent if the style would shorten the list, or if a name has a part that needs a person's judgement. */
    Optional<Edit> replaceAuthors(List<Name> names) {
        ListForm.AuthorList form = style.list().authors();
        boolean whole = form.form() == NameFormat.WHOLE;
        if (names.size() > form.most()
                || names.stream()
                        .anyMatch(
                                name -> !name.suffix().isEmpty() || name.given().isEmpty() != whole)) {
            return Optional.empty();
        }
        String line = form.write(names, form.form());
        boolean periodInside = entry.span(Field.AUTHORS)
                .filter(span -> entry.passage().text(span).endsWith("."))
                .isPresent();
        return replace(
                Field.AUTHORS,
                form.stop().equals(".") ? StringUtils.stripEnd(line, ".") + (periodInside ? "." : "") : line);
    }

    /** Only where no emphasis starts or ends within the field, which the edit would cut through. */
    Optional<Edit> replace(Field field, String value) {
        return entry.span(field)
                .filter(span -> entry.passage().text(span).length() == span.length())
                .flatMap(span -> plain(value).map(safe -> Edit.replace(span, safe)));
    }

    private String range(Pages pages) {
        SourceForm form = style.list().source();
        return form.isStated() ? pages.display().replace("–", form.dash()) : pages.display();
    }

    /** Before the character at an index, and so after any emphasis that closes there, if it is one of those expected. */
    private Optional<Edit> insert(int index, String expected, String words) {
        boolean fits = index > 0
                && index < entry.text().length()
                && expected.indexOf(entry.text().charAt(index)) >= 0
                && !isMarked(index);
        return fits
                ? Optional.of(
                        Edit.insert(entry.passage().source(index, index + 1).start(), words))
                : Optional.empty();
    }

    private int end(Field field) {
        return entry.span(field)
                .map(span -> entry.passage().indexAt(span.end()))
                .orElse(0);
    }

    private int pastBracket(int index) {
        return entry.text().startsWith(")", index) ? index + 1 : index;
    }

    private boolean isMarked(int index) {
        return Stream.of(Mark.ITALIC, Mark.BOLD, Mark.LINK)
                .anyMatch(mark -> entry.passage().has(mark, index));
    }

    private static Optional<String> plain(String value) {
        return Optional.of(value).filter(text -> !text.isEmpty() && StringUtils.containsNone(text, MARKUP));
    }
}

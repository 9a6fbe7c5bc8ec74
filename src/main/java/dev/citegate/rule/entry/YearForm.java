package dev.citegate.rule.entry;

import dev.citegate.reference.Field;
import dev.citegate.rule.Finding;
import dev.citegate.style.CitationForm;
import dev.citegate.text.Folding;
import dev.citegate.text.Scan;
import dev.citegate.text.Span;
import java.util.Optional;

/** In an author-date style the date follows the authors: in parentheses in APA, bare in Chicago. In the others it follows the title. */
final class YearForm implements StyleRule {

    @Override
    public boolean needsFields() {
        return false;
    }

    @Override
    public Optional<Finding> check(StyledEntry entry) {
        return find(entry).filter(finding -> !FieldOrder.isMisread(entry));
    }

    private Optional<Finding> find(StyledEntry entry) {
        Optional<Span> date = entry.at(Field.DATE);
        Optional<Span> title = entry.at(Field.TITLE);
        if (date.isEmpty() || title.isEmpty() || entry.at(Field.AUTHORS).isEmpty() || Folding.hasHan(entry.text())) {
            return Optional.empty();
        }
        boolean early = entry.form().yearFollowsAuthors();

        if (FieldOrder.isDateMisplaced(entry)) {
            Span place = entry.source(date.get());
            String message = "In " + entry.style().title() + ", the year "
                    + (early ? "follows the authors." : "comes after the title.");
            return Optional.of((entry.entry().isClean() ? error(place, message) : warning(place, message))
                    .suggesting(FieldOrder.advice(entry)));
        }
        return early ? rewrite(entry, date.get(), title.get().start()) : Optional.empty();
    }

    private Optional<Finding> rewrite(StyledEntry entry, Span date, int titleStart) {
        int from = Scan.before(entry.text(), date.start(), " (,.");
        int to = Scan.forward(date.end(), titleStart, i -> " ),.:;".indexOf(entry.charAt(i)) >= 0);
        String before = entry.between(from, date.start());
        String after = entry.between(date.end(), to);
        boolean alone = before.contains("(") == after.contains(")") && after.endsWith(" ") && before.contains(" ");
        if (!alone || (to < titleStart && "“\"‘'[".indexOf(entry.charAt(to)) < 0)) {
            return Optional.empty();
        }
        CitationForm.Brackets marks = entry.form().year();
        boolean endsInPeriod =
                entry.charAt(date.end() - 1) == '.' && marks.close().startsWith(".");
        return entry.rewrite()
                .replace(from, date.start(), marks.open())
                .replace(date.end(), to, marks.close().substring(endsInPeriod ? 1 : 0))
                .report(this, "the year is set off as in “Surname" + marks.open() + "2020" + marks.close() + "Title”");
    }
}

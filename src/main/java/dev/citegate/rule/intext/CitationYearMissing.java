package dev.citegate.rule.intext;

import dev.citegate.citation.Citation;
import dev.citegate.citation.Pointer;
import dev.citegate.rule.Finding;
import dev.citegate.text.Span;
import dev.citegate.work.WorkDate;
import java.util.Optional;

/** A citation gives no year, and only one entry fits its names. */
final class CitationYearMissing implements CiteRule {

    @Override
    public Optional<Finding> check(Cited cited) {
        return cited.authorDate()
                .filter(pointer -> pointer.date().isAbsent())
                .flatMap(pointer -> cited.exactEntry()
                        .map(entry -> entry.work().issued())
                        .filter(date -> !date.isAbsent())
                        .map(date -> missing(cited, pointer, date)));
    }

    private Finding missing(Cited cited, Pointer.AuthorDate pointer, WorkDate date) {
        if (cited.site().citation().form() == Citation.Form.NARRATIVE) {
            // The sentence may speak of the person, or of another work of theirs.
            String names = cited.writtenNames();
            return warning(cited.cite().span(), "“" + names + "” is cited without a year.")
                    .suggesting("If the listed work is meant, write “" + names + " (" + date.label() + ")”.");
        }
        String separator =
                date.isDated() ? cited.form().beforeYear() : cited.form().beforeUndated();
        return cited.site()
                .retyped(
                        error(
                                cited.cite().span(),
                                "The citation of “" + cited.writtenNames() + "” lacks its year, " + date.label() + "."),
                        Span.at(YearSeparator.endOfNames(cited, pointer)),
                        separator + date.label(),
                        cited.basis("a citation gives the year, here that of the only entry that fits"));
    }
}

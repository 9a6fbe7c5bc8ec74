package dev.citegate.rule.intext;

import dev.citegate.citation.Pointer;
import dev.citegate.rule.Finding;
import dev.citegate.text.Span;
import dev.citegate.work.WorkDate;
import java.util.Optional;

/** A citation gives no year, and only one entry fits its names. */
final class CitationYearMissing implements CiteRule {
    @Override
    public String id() {
        return "citation-year-missing";
    }

    /** A narrative citation may leave out a year that the reader has just seen. */
    @Override
    public Optional<Finding> check(Cited cited) {
        return cited.authorDate()
                .filter(pointer -> pointer.date().isAbsent() && !cited.isNarrative())
                .flatMap(pointer -> cited.exactEntry()
                        .map(entry -> entry.work().issued())
                        .filter(date -> !date.isAbsent())
                        .map(date -> missing(cited, pointer, date)));
    }

    private Finding missing(Cited cited, Pointer.AuthorDate pointer, WorkDate date) {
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

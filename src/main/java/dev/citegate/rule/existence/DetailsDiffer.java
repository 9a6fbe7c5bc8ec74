package dev.citegate.rule.existence;

import dev.citegate.catalog.CatalogRecord;
import dev.citegate.catalog.Provider;
import dev.citegate.citation.Cite;
import dev.citegate.citation.Family;
import dev.citegate.citation.Pointer;
import dev.citegate.reference.Entry;
import dev.citegate.reference.Field;
import dev.citegate.rule.Finding;
import dev.citegate.rule.Fix;
import dev.citegate.style.CitationForm;
import dev.citegate.style.Profile;
import dev.citegate.text.Edit;
import dev.citegate.text.Span;
import dev.citegate.verify.Verification;
import dev.citegate.verify.Verification.Difference;
import dev.citegate.verify.match.TitleMatch;
import dev.citegate.work.Name;
import dev.citegate.work.Pages;
import dev.citegate.work.Work;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A real work with a detail that its record gives otherwise. */
final class DetailsDiffer implements VerdictRule {

    @Override
    public Stream<Finding> check(JudgedWork checked) {
        return checked.verification().match().stream()
                .filter(record -> checked.has(Verification.Problem.PARTIAL_CORRUPTION))
                .flatMap(record -> checked.verification().differences().stream()
                        .map(difference -> differs(checked, record, difference)));
    }

    private Finding differs(JudgedWork checked, CatalogRecord record, Difference difference) {
        String source = record.provider().title();
        String theirs = difference.recorded().isEmpty()
                ? "no such DOI exists"
                : source + " has “" + difference.recorded() + "”";
        Finding finding = warning(
                        checked.spanOf(difference.field()),
                        checked.name() + " gives the " + difference.fieldName() + " as “" + difference.cited()
                                + "”, but " + theirs + ".")
                .suggesting("Check it against the source, and correct whichever is wrong.");
        List<Edit> edits = isCertain(checked, record)
                ? checked.edits()
                        .map(entry -> correction(checked, entry, record.work(), difference))
                        .or(() -> checked.storedEdits()
                                .flatMap(stored -> stored.correct(difference))
                                .map(List::of))
                        .orElse(List.of())
                : List.of();
        return edits.isEmpty()
                ? finding
                : finding.fixedBy(new Fix(edits, "The record in your library with this DOI and title", ""));
    }

    /** A registry has errors of its own, so only the user's library overrules the draft. */
    private static boolean isCertain(JudgedWork checked, CatalogRecord record) {
        Work cited = checked.work();
        return record.provider() == Provider.LIBRARY
                && !cited.doi().isEmpty()
                && cited.doi().equalsIgnoreCase(record.work().doi())
                && TitleMatch.of(cited.title(), record).agrees();
    }

    private static List<Edit> correction(JudgedWork checked, EntryEdits edits, Work recorded, Difference difference) {
        if (difference.field() == Field.DATE) {
            return year(checked, edits.entry(), difference);
        }
        Optional<Edit> edit = switch (difference.field()) {
            case AUTHORS ->
                citationsStayRight(checked, edits.style(), recorded)
                        ? edits.replaceAuthors(recorded.authors())
                        : Optional.empty();
            case PAGES -> Pages.parse(recorded.pages()).flatMap(edits::replacePages);
            default -> edits.replace(difference.field(), difference.recorded());
        };
        return edit.stream().toList();
    }

    /** The citations change with the entry. A letter after the year, or a citation of several, needs the author. */
    private static List<Edit> year(JudgedWork checked, Entry entry, Difference difference) {
        List<Span> dates = new ArrayList<>(entry.span(Field.DATE).stream().toList());
        for (Cite cite : checked.subject().cites()) {
            if (cite.pointer() instanceof Pointer.AuthorDate pointer
                    && pointer.date().year() == entry.work().issued().year()) {
                dates.add(pointer.dateSpan());
            }
        }
        String source = checked.draft().source();
        return dates.stream().allMatch(span -> span.of(source).equals(difference.cited()))
                ? dates.stream()
                        .map(span -> Edit.replace(span, difference.recorded()))
                        .toList()
                : List.of();
    }

    private static boolean citationsStayRight(JudgedWork checked, Profile style, Work recorded) {
        CitationForm form = style.citations();
        return !recorded.moreAuthors()
                && !checked.work().authors().isEmpty()
                && (style.family() == Family.NUMERIC
                        || form.names(surnames(checked.work()), false).equals(form.names(surnames(recorded), false)));
    }

    private static List<String> surnames(Work work) {
        return work.authors().stream().map(Name::family).toList();
    }
}

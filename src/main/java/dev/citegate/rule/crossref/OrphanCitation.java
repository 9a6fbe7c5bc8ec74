package dev.citegate.rule.crossref;

import dev.citegate.catalog.CatalogRecord;
import dev.citegate.citation.Citation;
import dev.citegate.citation.Cite;
import dev.citegate.citation.Family;
import dev.citegate.citation.Link;
import dev.citegate.citation.Pointer;
import dev.citegate.convert.Converter;
import dev.citegate.reference.Entry;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.text.Similarity;
import dev.citegate.work.Work;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A citation that reaches no entry. */
final class OrphanCitation implements LinkRule {
    private static final int MOST_SLIPS = 5;

    @Override
    public List<Finding> check(Draft draft) {
        return CrossReferenceRules.canCrossCheck(draft) ? LinkRule.super.check(draft) : List.of();
    }

    @Override
    public Optional<Finding> check(Draft draft, Citation citation, Cite cite) {
        if (!(cite.link() instanceof Link.Orphan orphan) || TypedCitation.reachesPrintedList(draft, citation, cite)) {
            return Optional.empty();
        }
        if (cite.pointer() instanceof Pointer.LostNote lost) {
            return Optional.of(
                    error(cite.span(), "The text calls note " + lost.label() + ", which the draft does not have.")
                            .suggesting("Add the note with its source, or correct the call."));
        }
        String fault = citation.family() == Family.KEYS
                ? " is neither in the library nor in the reference list."
                : draft.references().isEmpty() && citation.family() == Family.NOTES
                        ? " follows no note that gives the work in full."
                        : " has no entry in the reference list.";
        String advice = inBibliography(draft, cite)
                .or(() -> cite.pointer() instanceof Pointer.Key key ? nearestKey(draft, key.key()) : Optional.empty())
                .or(() -> orphan.nearest()
                        .map(entry -> "The nearest entry is " + CiteNames.of(draft, entry)
                                + ". Correct the citation, or add its entry."))
                .orElseGet(() -> advice(citation.family()));
        return Optional.of(
                error(cite.span(), CiteNames.of(citation, cite) + fault).suggesting(advice));
    }

    /** A key that has less than half its letters in common with another is not a slip of that one. */
    private static Optional<String> nearestKey(Draft draft, String typed) {
        String wanted = typed.toLowerCase(Locale.ROOT);
        Stream<String> labels = draft.entries().stream()
                .flatMap(entry -> entry.label().stream())
                .map(Entry.Label::text);
        return Stream.concat(draft.references().stored().keys(), labels)
                .filter(key -> Similarity.within(
                        Math.min(MOST_SLIPS, wanted.length() / 2), wanted, key.toLowerCase(Locale.ROOT)))
                .max(Comparator.comparingDouble(key -> Similarity.ratio(wanted, key.toLowerCase(Locale.ROOT))))
                .map(key -> "The nearest key is " + key + ". Correct the citation, or add the work.");
    }

    /** Offered and not added, since the bibliography's record is often the poorer one. */
    private static Optional<String> inBibliography(Draft draft, Cite cite) {
        if (!(cite.pointer() instanceof Pointer.AuthorDate named)) {
            return Optional.empty();
        }
        String entries = named.authors().names().stream()
                .limit(1)
                .flatMap(first -> draft
                        .settings()
                        .literature()
                        .by(first.name().family(), named.date().year())
                        .stream())
                .map(CatalogRecord::work)
                .filter(work -> !work.title().isEmpty())
                // A heading's bare surnames do not say whether they are all; the citation does.
                .map(work -> work.toBuilder()
                        .moreAuthors(
                                work.moreAuthors() && named.authors().etAl().isPresent())
                        .build())
                .map(work -> offered(work, draft))
                .collect(Collectors.joining(" Or: "));
        return Optional.of("Add the entry that the bibliography holds: " + entries)
                .filter(advice -> !entries.isEmpty());
    }

    /** Without a place of publication, a style would print the work as a book. */
    private static String offered(Work work, Draft draft) {
        return (work.container() + work.publisher() + work.url()).isEmpty()
                ? work.shortName() + ", “" + work.title() + "”"
                        + (work.doi().isEmpty() ? "" : ", https://doi.org/" + work.doi())
                        + "; take its other details from the work."
                : Converter.entry(
                        work, draft.styleChoice().profile(), draft.manuscript().markup());
    }

    private static String advice(Family family) {
        return switch (family) {
            case AUTHOR_DATE ->
                "Add its entry. Is it a secondary citation? Then name the work you read it in: “as cited in”.";
            case AUTHOR_PAGE ->
                "Add its entry. Is it a secondary citation? Then name the work you read it in: “qtd. in”.";
            case NOTES -> "Add the work. Is it a secondary citation? Then name the work you read it in: “quoted in”.";
            case NUMERIC, LINKS -> "Add the entry, or correct the number.";
            case KEYS -> "Add the work, or correct the key.";
        };
    }
}

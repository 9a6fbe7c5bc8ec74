package dev.citegate.claims;

import dev.citegate.citation.Cite;
import dev.citegate.citation.Locator;
import dev.citegate.verify.claim.Excerpt;
import dev.citegate.verify.claim.Grounding.Verdict;
import dev.citegate.work.Pages;
import java.util.List;
import java.util.Optional;

/** Judges a claim by a direct quotation in it. */
record QuotationCheck(Cite cite, SourceSentences source, List<SourceSentences> cited, TermWeights weights) {

    /** Absent if the words belong to another of the works that are cited together. */
    Optional<Judgement> of(String words) {
        Quotation quotation = new Quotation(words);
        List<Quotation.Place> places = quotation.placesIn(source);
        if (!places.isEmpty()) {
            return Optional.of(found(places));
        }
        Optional<SourceSentences> owner = weights.sources().stream()
                .filter(other -> !quotation.placesIn(other).isEmpty())
                .findFirst();
        if (cited.size() > 1
                && cited.stream().anyMatch(other -> !quotation.placesIn(other).isEmpty())) {
            return Optional.empty();
        }
        Optional<Judgement> drifted = quotation
                .likenessIn(source, weights)
                .filter(place -> isOriginal(excerpt(place)))
                .map(this::drifted);
        if (drifted.isPresent()
                || cited.stream()
                        .anyMatch(other -> other != source
                                && quotation.likenessIn(other, weights).isPresent())) {
            return drifted;
        }
        if (cited.stream().allMatch(each -> each.extent() == SourceSentences.Extent.WHOLE)) {
            return Optional.of(Judgement.of(Verdict.UNSUPPORTED, "The quotation is not in the full text.")
                    .suggesting(owner.map(QuotationCheck::standsIn)
                            .orElse("Copy the words from the source, or paraphrase what it does say.")));
        }
        return Optional.of(owner.map(
                        other -> Judgement.of(Verdict.QUESTIONABLE, "The quotation was found only in another work.")
                                .suggesting(standsIn(other)))
                .orElseGet(() -> Judgement.of(
                        Verdict.UNVERIFIABLE,
                        "The quotation is not in the " + source.extent().noun + "; only full texts can settle it.")));
    }

    /** An abstract or a note may well say the same thing in other words than the page that is quoted. */
    private boolean isOriginal(Excerpt excerpt) {
        return excerpt.page().isPresent() || source.extent() == SourceSentences.Extent.WHOLE;
    }

    private Judgement found(List<Quotation.Place> places) {
        List<Quotation.Place> paged = places.stream()
                .filter(place -> source.hasPrintedPage(excerpt(place)))
                .toList();
        Optional<Quotation.Place> fitting = (paged.isEmpty() ? places : paged)
                .stream().filter(this::isWhereCited).findFirst();
        if (fitting.isPresent()) {
            Excerpt excerpt = excerpt(fitting.get());
            String where =
                    source.hasPrintedPage(excerpt) ? " on p. " + excerpt.page().orElseThrow() : "";
            boolean pageOpen = where.isEmpty() && citedPages().isPresent();
            return Judgement.of(
                            Verdict.GROUNDED,
                            "The quotation stands in the source" + where
                                    + (pageOpen ? "; its printed page could not be told." : "."))
                    .showing(excerpt);
        }
        Excerpt excerpt = excerpt(paged.get(0));
        int page = excerpt.page().orElseThrow();
        return Judgement.of(
                        Verdict.QUESTIONABLE,
                        "The quotation stands on p. " + page + ", not on p. "
                                + citedPages().orElseThrow().display() + ".")
                .showing(excerpt)
                .suggesting("Cite p. " + page + ".");
    }

    private Judgement drifted(Quotation.Place place) {
        Excerpt excerpt = excerpt(place);
        return Judgement.of(Verdict.QUESTIONABLE, "The quotation differs from the source's wording.")
                .showing(excerpt)
                .suggesting("The source reads: “" + excerpt.text() + "” (" + excerpt.place() + ").");
    }

    private boolean isWhereCited(Quotation.Place place) {
        Excerpt first = excerpt(place);
        int from = first.page().orElse(0);
        int to = source.parts().get(place.last()).excerpt().page().orElse(from);
        return !source.hasPrintedPage(first)
                || citedPages()
                        .map(pages -> pages.from().orElse(0) <= to
                                && from <= pages.to().orElse(to))
                        .orElse(true);
    }

    private Optional<Pages> citedPages() {
        return cite.locator().filter(Locator::isPage).flatMap(locator -> Pages.parse(locator.value()));
    }

    private Excerpt excerpt(Quotation.Place place) {
        return source.excerpt(place.first(), place.last());
    }

    private static String standsIn(SourceSentences other) {
        return "The words stand in " + other.work().shortName() + "; cite that work if you meant it.";
    }
}

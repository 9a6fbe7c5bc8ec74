package dev.citegate.rule.marker;

import dev.citegate.citation.SourceMarker;
import dev.citegate.reference.Entry;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.crossref.CrossReferenceRule;
import dev.citegate.work.Pages;
import dev.citegate.work.Work;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A locator marker that gives no place, or a page that the work does not have. */
final class MarkerAnchor implements CrossReferenceRule {

    @Override
    public List<Finding> check(Draft draft) {
        MarkerKeys keys = new MarkerKeys(draft);
        Stream<Finding> placeless = keys.all().stream()
                .flatMap(marker -> marker.places("none"))
                .map(place -> warning(
                                place.span(),
                                "This marker gives no place in the source, so the formatter will refuse the draft.")
                        .suggesting("Anchor the citation to a quote, page, section or paragraph."));
        Stream<Finding> outside = keys.inText().stream()
                .flatMap(marker -> meant(marker, keys)
                        .filter(entry -> entry.work().type().isPart())
                        .stream()
                        .flatMap(entry -> marker.places("page").flatMap(page -> outside(page, entry.work()).stream())));
        return Stream.concat(placeless, outside).toList();
    }

    private static Optional<Entry> meant(SourceMarker marker, MarkerKeys keys) {
        return marker.cites().size() == 1 ? marker.cites().get(0).link().entry() : keys.entryOf(marker.key());
    }

    private Optional<Finding> outside(SourceMarker.Place page, Work work) {
        return Pages.parse(work.pages())
                .filter(range ->
                        Pages.parse(page.decoded()).filter(range::excludes).isPresent())
                .map(range -> warning(
                                page.span(),
                                "The marker anchors " + work.shortName() + " at page " + page.decoded()
                                        + ", but its entry gives pages " + range.display() + ".")
                        .suggesting("Give the page as the work prints it."));
    }
}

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
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A locator marker that gives no place, or a page that the work does not have. */
final class MarkerAnchor implements CrossReferenceRule {
    private static final Set<String> KINDS = Set.of("quote", "page", "section", "paragraph");
    private static final Pattern BETWEEN_PAGES = Pattern.compile("[,;]|\\bpp?\\.");

    @Override
    public List<Finding> check(Draft draft) {
        MarkerKeys keys = new MarkerKeys(draft);
        Stream<Finding> placeless = keys.all().stream()
                .flatMap(marker -> marker.places("none"))
                .map(place -> warning(
                                place.span(),
                                "This marker gives no place in the source, so the formatter will refuse the draft.")
                        .suggesting("Anchor the citation to a quote, page, section or paragraph."));
        Stream<Finding> empty = keys.inText().stream()
                .flatMap(marker -> marker.places().stream())
                .filter(place -> !place.kind().equals("none")
                        && (!KINDS.contains(place.kind()) || place.value().isEmpty()))
                .map(place -> warning(place.span(), "This marker names no quote, page, section or paragraph.")
                        .suggesting("Write it as in <!--anchor:page:8-->."));
        Stream<Finding> outside = keys.inText().stream()
                .flatMap(marker -> meant(marker, keys)
                        .filter(entry -> entry.work().type().isPart())
                        .stream()
                        .flatMap(entry -> marker.places("page").flatMap(page -> outside(page, entry.work()).stream())));
        return Stream.of(placeless, empty, outside).flatMap(found -> found).toList();
    }

    private static Optional<Entry> meant(SourceMarker marker, MarkerKeys keys) {
        return marker.cites().size() == 1 ? marker.cites().get(0).link().entry() : keys.entryOf(marker.key());
    }

    private Optional<Finding> outside(SourceMarker.Place page, Work work) {
        return Pages.parse(work.pages())
                .filter(range -> BETWEEN_PAGES
                        .splitAsStream(page.decoded())
                        .flatMap(part -> Pages.parse(part).stream())
                        .anyMatch(range::excludes))
                .map(range -> warning(
                                page.span(),
                                "The marker anchors " + work.shortName() + " at page " + page.decoded()
                                        + ", but its entry gives pages " + range.display() + ".")
                        .suggesting("Give the page as the work prints it."));
    }
}

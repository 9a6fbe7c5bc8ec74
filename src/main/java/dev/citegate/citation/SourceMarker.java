package dev.citegate.citation;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.manuscript.Manuscript;
import dev.citegate.manuscript.Marker;
import dev.citegate.text.Span;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * A pipeline's {@code <!--ref:key status-->} with the {@code <!--anchor:kind:value-->} markers that follow it.
 *
 * @param span of the source marker alone; where there is none, empty, as the key then is
 * @param status the words that a later step has put after the key
 * @param cites those that it may be meant for: one if its place tells which, and none if it follows no citation
 */
public record SourceMarker(Span span, String key, String status, List<Place> places, List<Cite> cites) {
    private static final Pattern SOURCE = Pattern.compile("ref:\\s*+(\\S*+)\\s*+(.*+)", Pattern.DOTALL);
    private static final Pattern PLACE = Pattern.compile("anchor:\\s*+(\\w*+):?+(.*+)", Pattern.DOTALL);

    /** "[1], [2]" are two citations, and the markers of both may follow the second. */
    private static final int WIDEST_JOINT = 6;

    /** Where in the source the cited words are: a quote, page, section or paragraph, or none. */
    public record Place(Span span, String kind, String value) {
        /** The value of a quote is percent-encoded, though not by every writer. */
        public String decoded() {
            try {
                return URLDecoder.decode(value, UTF_8);
            } catch (IllegalArgumentException notEncoded) {
                return value.replace("%20", " ");
            }
        }
    }

    /** In source order. */
    public static List<SourceMarker> in(Manuscript manuscript, InTextList citations) {
        if (manuscript.markers().stream()
                .noneMatch(marker ->
                        marker.content().startsWith("ref:") || marker.content().startsWith("anchor:"))) {
            return List.of();
        }
        Map<Integer, List<Cite>> cites = citesByMarker(manuscript, citations);
        List<SourceMarker> all = new ArrayList<>();
        int end = -1;
        for (Marker marker : manuscript.markers()) {
            Span span = marker.span();
            Matcher source = SOURCE.matcher(marker.content());
            Matcher place = PLACE.matcher(marker.content());
            List<Cite> own = cites.getOrDefault(span.start(), List.of());
            if (source.matches()) {
                all.add(new SourceMarker(span, source.group(1), source.group(2), List.of(), own));
                end = span.end();
            } else if (place.matches()) {
                boolean follows =
                        end >= 0 && StringUtils.isBlank(manuscript.source().subSequence(end, span.start()));
                SourceMarker last = follows
                        ? all.remove(all.size() - 1)
                        : new SourceMarker(Span.at(span.start()), "", "", List.of(), own);
                all.add(last.with(new Place(span, place.group(1), place.group(2).strip())));
                end = span.end();
            }
        }
        return all;
    }

    public Stream<Place> places(String kind) {
        return places.stream().filter(place -> place.kind().equals(kind));
    }

    private SourceMarker with(Place place) {
        return new SourceMarker(
                span,
                key,
                status,
                Stream.concat(places.stream(), Stream.of(place)).toList(),
                cites);
    }

    private static Map<Integer, List<Cite>> citesByMarker(Manuscript manuscript, InTextList citations) {
        Map<Integer, List<Cite>> byStart = new HashMap<>();
        List<Cite> unmarked = new ArrayList<>();
        int end = 0;
        for (Citation citation : citations.citations()) {
            CiteMarkers markers = CiteMarkers.of(manuscript, citation);
            if (citation.span().start() - end > WIDEST_JOINT) {
                unmarked = new ArrayList<>();
            }
            for (int i = 0; i < citation.cites().size(); i++) {
                List<Cite> cite = List.of(citation.cites().get(i));
                markers.inside()
                        .get(i)
                        .forEach(marker -> byStart.put(marker.span().start(), cite));
            }
            // Markers in a row may stand in any order, whether before the closing bracket or after it.
            List<Marker> last = markers.inside().isEmpty()
                    ? List.of()
                    : markers.inside().get(markers.inside().size() - 1);
            if (markers.inside().stream().mapToInt(List::size).sum() == last.size()) {
                last.forEach(marker -> byStart.put(marker.span().start(), citation.cites()));
            }
            unmarked.addAll(citation.cites());
            for (CiteMarkers.Tag tag : markers.trailing()) {
                byStart.put(tag.span().start(), List.copyOf(unmarked));
            }
            end = citation.span().end();
        }
        return byStart;
    }
}

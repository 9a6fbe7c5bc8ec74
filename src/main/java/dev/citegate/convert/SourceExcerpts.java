package dev.citegate.convert;

import dev.citegate.manuscript.Manuscript;
import dev.citegate.manuscript.Marker;
import dev.citegate.manuscript.Markup;
import dev.citegate.text.Folding;
import dev.citegate.text.Span;
import dev.citegate.work.Doi;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Cuts pieces from a manuscript's source so that they can stand elsewhere. */
final class SourceExcerpts {

    private SourceExcerpts() {}

    /** Whether the address of each link in a piece of source is among the known ones. */
    static boolean keepsLinks(Markup markup, String original, String known) {
        String key = Folding.key(known);
        return markup.linkTargets(original).stream()
                .map(address ->
                        Doi.in(address).isEmpty() ? StringUtils.substringAfter(address, "://") : Doi.in(address))
                .allMatch(address -> key.contains(Folding.key(address)));
    }

    /** Whether replacing a piece of source would leave half a link behind. */
    static boolean cutsLink(String text) {
        return StringUtils.countMatches(text, '[') != StringUtils.countMatches(text, ']');
    }

    /** A span on one line, without its markers. */
    static String words(Manuscript manuscript, Span span) {
        return StringUtils.normalizeSpace(manuscript.withoutMarkers(span));
    }

    static String join(Manuscript manuscript, List<Marker> markers) {
        return markers.stream()
                .map(marker -> marker.span().of(manuscript.source()))
                .collect(Collectors.joining());
    }
}

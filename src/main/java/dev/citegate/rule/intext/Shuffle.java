package dev.citegate.rule.intext;

import dev.citegate.manuscript.Manuscript;
import dev.citegate.text.Edit;
import dev.citegate.text.Scan;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Puts pieces of a citation in a new order, each into the place of another, so that what is between them stays. */
final class Shuffle {

    private Shuffle() {}

    /** The edits, or none if a piece is tied to markup or a marker that would stay behind. */
    static Optional<List<Edit>> edits(StyledCitation site, List<Span> places, List<Span> pieces) {
        String source = site.draft().source();
        List<Edit> edits = new ArrayList<>();
        for (int i = 0; i < places.size(); i++) {
            Span place = places.get(i);
            Span piece = pieces.get(i);
            if (!place.equals(piece)) {
                if (isTied(site, place)) {
                    return Optional.empty();
                }
                edits.add(new Edit(place, piece.of(source), piece));
            }
        }
        return Optional.of(edits);
    }

    private static boolean isTied(StyledCitation site, Span piece) {
        String source = site.draft().source();
        Manuscript manuscript = site.draft().manuscript();
        Span shown = site.shown(piece);
        char before = source.charAt(piece.start() - 1);
        int after = Scan.past(source, piece.end(), ";； ");
        return (manuscript.markup().isDelimiter(before) && before != site.charAt(shown.start() - 1))
                || manuscript.opensMarker(after)
                || (manuscript.markup().isDelimiter(source.charAt(piece.end()))
                        && source.charAt(piece.end()) != site.charAt(shown.end()));
    }
}

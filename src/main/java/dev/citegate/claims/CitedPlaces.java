package dev.citegate.claims;

import dev.citegate.citation.Citation;
import dev.citegate.citation.InTextList;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.text.Span;
import java.util.BitSet;

/** The offsets at which a draft gives a source: by a citation, the call of a note, a link or a source marker. */
final class CitedPlaces {
    private final BitSet all = new BitSet();
    private final BitSet narrative = new BitSet();

    CitedPlaces(Manuscript manuscript, InTextList citations) {
        for (Citation citation : citations.citations()) {
            all.set(citation.bracket().start());
            if (citation.form() == Citation.Form.NARRATIVE) {
                narrative.set(citation.bracket().start());
            }
        }
        manuscript.notes().forEach(note -> note.calls().forEach(call -> all.set(call.start())));
        manuscript.hyperlinks().forEach(link -> all.set(link.span().end() - 1));
        manuscript.markers().stream()
                .filter(marker -> marker.content().startsWith("ref:"))
                .forEach(marker -> all.set(marker.span().start()));
    }

    boolean within(int start, int end) {
        int next = all.nextSetBit(start);
        return next >= 0 && next < end;
    }

    /** Whether a sentence is about a cited work, as "Ito (2020) followed 200 students" is. */
    boolean namesAuthors(Span sentence) {
        return !narrative.get(sentence.start(), sentence.end()).isEmpty();
    }
}

package dev.citegate.manuscript.word;

import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.transcript.Transcript;
import java.util.List;

/**
 * One block of the transcript, and the XML that it was read from.
 *
 * @param label a note's label, or the number or bullet that Word prints before a list item
 * @param elements its paragraphs: several in a note or a cell, or where the end of one was deleted
 * @param pinned whether it has to stay in its place, because something is tied to it
 */
record DocxParagraph(
        Block.Kind kind,
        String label,
        List<DocxNode> elements,
        List<Piece> pieces,
        Transcript.Written written,
        boolean pinned) {

    /** The paragraph whose settings count. */
    DocxNode element() {
        return elements.get(elements.size() - 1);
    }
}

package dev.citegate.manuscript.word;

import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.Pin;
import dev.citegate.manuscript.transcript.Transcript;
import java.util.List;

/**
 * One block of the transcript, and the XML that it was read from.
 *
 * @param label a note's label, or the number or bullet that Word prints before a list item
 * @param elements its paragraphs: several in a note or a cell, or where the end of one was deleted
 */
record DocxParagraph(
        Block.Kind kind,
        String label,
        List<DocxNode> elements,
        List<Piece> pieces,
        Transcript.Written written,
        Pin pin) {

    /** Whether it is a label and an entry, each in its cell. */
    boolean isRow() {
        return kind == Block.Kind.PARAGRAPH
                && !elements.get(0).ancestor("tc").equals(element().ancestor("tc"));
    }

    /** The paragraph whose settings count. */
    DocxNode element() {
        return elements.get(elements.size() - 1);
    }
}

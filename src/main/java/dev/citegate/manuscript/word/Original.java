package dev.citegate.manuscript.word;

import dev.citegate.manuscript.Layout;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.text.Sorted;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A document as it was read, with one editor for each of its blocks. */
final class Original {
    private final DocxReader.Read read;
    private final Tracker tracker;
    private final Map<DocxNode, RunEditor> editors = new HashMap<>();

    Original(DocxReader.Read read, Tracker tracker) {
        this.read = read;
        this.tracker = tracker;
    }

    Manuscript manuscript() {
        return read.manuscript();
    }

    DocxStyles styles() {
        return read.styles();
    }

    RunEditor editor(DocxParagraph block) {
        return editors.computeIfAbsent(block.element(), absent -> new RunEditor(block, tracker));
    }

    /** The block at an offset, or the next one if that is in the markup before it. */
    DocxParagraph at(int offset) {
        List<DocxParagraph> all = read.paragraphs();
        int ended = Sorted.countUpTo(all, block -> block.written().text().span().end(), offset - 1);
        return all.get(Math.min(ended, all.size() - 1));
    }

    Layout.Place placeOf(DocxParagraph block) {
        return manuscript()
                .layout()
                .placeOf(block.written().text().span().start())
                .orElseThrow();
    }
}

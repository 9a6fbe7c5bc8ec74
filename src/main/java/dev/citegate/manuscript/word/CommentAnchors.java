package dev.citegate.manuscript.word;

import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.ManagedText;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Finds the runs that a comment stands on.
 *
 * @param keptNotes the labels of the notes that the corrected draft still has
 */
record CommentAnchors(Original original, Set<String> keptNotes) {
    /** The pieces that a comment on some text of the source would stand on, uncut. */
    Collection<Piece> piecesAt(Span place) {
        Span span = callInstead(place).orElse(place);
        return original.editor(original.at(span.start())).around(inRuns(span));
    }

    /** The first and last node of some text. Word takes no comment within a text box, so its frame gets that. */
    List<DocxNode> ends(Span place) {
        Span span = callInstead(place).orElse(place);
        DocxParagraph block = original.at(span.start());
        RunEditor runs = original.editor(block);
        List<Piece> words = runs.cut(inRuns(span));
        if (words.isEmpty()) {
            words = runs.cut(block.written().origin().span());
        }
        DocxNode first = runs.run(words.get(0));
        DocxNode last = runs.run(words.get(words.size() - 1));
        while (first.ancestor("txbxContent").exists()) {
            first = first.ancestor("txbxContent").ancestor("r");
            last = first;
        }
        return List.of(RunEditor.edge(first, false), RunEditor.edge(last, true));
    }

    /** The way to words in a note, from its call; or empty. */
    String pointer(Span span) {
        DocxParagraph block = original.at(span.start());
        return block.kind() == Block.Kind.NOTE && keptNotes.contains(block.label())
                ? "In " + original.manuscript().place(span.start()) + ":"
                : "";
    }

    /** LibreOffice 7.4 cannot open a file with a comment in a note, and a note that dissolves would take it along. */
    private Optional<Span> callInstead(Span span) {
        DocxParagraph block = original.at(span.start());
        return original.manuscript().notes().stream()
                .filter(note -> block.kind() == Block.Kind.NOTE && note.label().equals(block.label()))
                .flatMap(note -> note.calls().stream())
                .findFirst();
    }

    /** The pieces' text for a span of the source. A mere place gets the word there, and a citation field is taken whole. */
    private Span inRuns(Span span) {
        DocxParagraph block = original.at(span.start());
        Passage text = block.written().text();
        Span whole = original.manuscript().layout().managedIn(span).stream()
                .filter(field -> field.kind() != ManagedText.Kind.LIST)
                .map(ManagedText::span)
                .reduce(span, Span::cover);
        int from = Math.min(text.indexAt(whole.start()), text.length() - 1);
        int to = Math.max(text.indexAt(whole.end()), from + 1);
        if (to - from == 1) {
            from = text.text().lastIndexOf(' ', from - 1) + 1;
            to = (text.text() + " ").indexOf(' ', to);
        }
        return block.written().origin().source(from, to);
    }
}

package dev.citegate.manuscript.word;

import dev.citegate.manuscript.transcript.TextRun;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The text of one element in a run.
 *
 * @param node absent for what Word itself supplies: a list number, or the end of a paragraph
 * @param field the managed field that it is a result of
 * @param comments the ids of the comments that are on it
 */
record Piece(TextRun shown, DocxNode node, @Nullable DocxField field, List<String> comments) {
    static Piece supplied(String text) {
        return new Piece(TextRun.plain(text), DocxNode.ABSENT, null, List.of());
    }

    static List<TextRun> runs(List<Piece> pieces) {
        return pieces.stream().map(Piece::shown).toList();
    }

    static String text(List<Piece> pieces) {
        return TextRun.text(runs(pieces));
    }

    int length() {
        return shown.text().length();
    }

    Piece in(DocxNode other, String text) {
        return new Piece(shown.with(text), other, field, comments);
    }
}

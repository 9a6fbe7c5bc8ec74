package dev.citegate.manuscript.word;

import dev.citegate.manuscript.compare.WordDiff;
import dev.citegate.text.Mark;
import dev.citegate.text.Span;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/** Adds the footnotes that new text calls, and remembers those whose calls were deleted. */
final class DocxNotes {
    private final DocxPackage file;
    private final Tracker tracker;
    private final Map<String, CorrectedBlock> corrected;
    private final String callStyle;
    private final String textStyle;
    private final Set<String> deleted = new HashSet<>();
    private DocxNode footnotes = DocxNode.ABSENT;
    private int lastId;

    /** @param corrected the notes of the corrected draft, by label */
    DocxNotes(DocxPackage file, DocxStyles styles, Tracker tracker, Map<String, CorrectedBlock> corrected) {
        this.file = file;
        this.tracker = tracker;
        this.corrected = corrected;
        this.callStyle = styles.idOf("footnote reference");
        this.textStyle = styles.idOf("footnote text");
    }

    void delete(String label) {
        deleted.add(label);
    }

    boolean isDeleted(String label) {
        return deleted.contains(label);
    }

    /** Runs for new text, in which a call makes a new note, and code is plain text. */
    List<DocxNode> runs(WordDiff.Version text, Span stretch, DocxNode like, int likeMarks) {
        return Runs.of(text.passage(), stretch, like, likeMarks, index -> {
            String written = text.passage().source(index, index + 1).of(text.source());
            CorrectedBlock note = text.passage().has(Mark.NOTE_CALL, index)
                    ? corrected.get(written.substring("[^".length(), written.length() - 1))
                    : null;
            return note == null
                    ? like.copy().add(Runs.text(StringUtils.strip(written, "`")))
                    : add(new WordDiff.Version(note.text(), text.source()), like);
        });
    }

    /** Returns the call. */
    private DocxNode add(WordDiff.Version text, DocxNode like) {
        DocxNode part = footnotes();
        String id = String.valueOf(++lastId);
        DocxNode paragraph = DocxNode.of("p");
        DocxNode font = DocxNode.of("r");
        if (textStyle.isEmpty()) {
            like.child("rPr").children("rFonts").forEach(face -> Formatting.put(Formatting.of(font), face.copy()));
            Formatting.put(Formatting.of(font), DocxNode.of("sz", "val", "20"));
        } else {
            Formatting.put(Formatting.of(paragraph), DocxNode.of("pStyle", "val", textStyle));
        }
        Formatting.put(Formatting.of(paragraph), DocxNode.of("rPr")).add(tracker.change("ins"));
        DocxNode insertion = tracker.change("ins")
                .add(raised(DocxNode.of("footnoteRef")), font.copy().add(Runs.text(" ")));
        runs(text, new Span(0, text.passage().length()), font, 0).forEach(insertion::add);
        part.add(DocxNode.of("footnote", "id", id).add(paragraph.add(insertion)));
        return raised(DocxNode.of("footnoteReference", "id", id));
    }

    private DocxNode raised(DocxNode number) {
        DocxNode run = DocxNode.of("r").add(number);
        if (!callStyle.isEmpty()) {
            Formatting.put(Formatting.of(run), DocxNode.of("rStyle", "val", callStyle));
        }
        Formatting.set(run, Mark.SUPERSCRIPT, true);
        return run;
    }

    /** A first footnote needs the rules above the notes as well. */
    private DocxNode footnotes() {
        if (!footnotes.exists()) {
            footnotes = file.part("footnotes").root();
            if (!footnotes.exists()) {
                footnotes = file.add("footnotes").add(rule("separator", "-1"), rule("continuationSeparator", "0"));
            }
            lastId = footnotes.children().stream()
                    .mapToInt(note -> note.number("id", 0))
                    .max()
                    .orElse(0);
        }
        return footnotes;
    }

    private static DocxNode rule(String type, String id) {
        return DocxNode.of("footnote", "type", type, "id", id)
                .add(DocxNode.of("p").add(DocxNode.of("r").add(DocxNode.of(type))));
    }
}

package dev.citegate.manuscript.word;

import dev.citegate.manuscript.compare.WordDiff;
import dev.citegate.text.Mark;
import dev.citegate.text.Span;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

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

    /** Fills an insertion with new text, in which a call makes a new note, and code is plain text. */
    DocxNode fill(DocxNode insertion, WordDiff.Version text, Span stretch, DocxNode like, int likeMarks) {
        List<DocxNode> runs = Runs.of(text.passage(), stretch, like, likeMarks, index -> {
            String written = text.passage().source(index, index + 1).of(text.source());
            CorrectedBlock note = text.passage().has(Mark.NOTE_CALL, index)
                    ? corrected.get(written.substring("[^".length(), written.length() - 1))
                    : null;
            if (note == null) {
                return List.of(like.copy().add(Runs.text(StringUtils.strip(written, "`"))));
            }
            WordDiff.Version content = new WordDiff.Version(note.text(), text.source());
            return insertion.ancestor("txbxContent").exists()
                    ? inParentheses(content, like, likeMarks)
                    : List.of(add(content, like));
        });
        return insertion.add(runs.toArray(DocxNode[]::new));
    }

    /** LibreOffice gives the calls their notes in order, whatever their ids say, so new notes must fall into line. */
    void number() {
        if (!footnotes.exists()) {
            return;
        }
        Map<String, DocxNode> byId = new HashMap<>();
        footnotes.children().forEach(note -> byId.put(note.get("id"), note));
        Map<String, List<DocxNode>> calls = file.document().root().find("footnoteReference").stream()
                .filter(call -> byId.containsKey(call.get("id")))
                .collect(Collectors.groupingBy(call -> call.get("id"), LinkedHashMap::new, Collectors.toList()));
        Iterator<String> ids = calls.keySet().stream()
                .sorted(Comparator.comparingInt(NumberUtils::toInt))
                .iterator();
        calls.forEach((old, own) -> {
            String id = ids.next();
            own.forEach(call -> call.set("w:id", id));
            footnotes.add(Objects.requireNonNull(byId.get(old)).set("w:id", id));
        });
    }

    /** Word allows no note in a text box. */
    private List<DocxNode> inParentheses(WordDiff.Version note, DocxNode like, int likeMarks) {
        DocxNode runs = DocxNode.of("ins").add(like.copy().add(Runs.text(" (")));
        return fill(runs, note, new Span(0, note.passage().length()), like, likeMarks)
                .add(like.copy().add(Runs.text(")")))
                .children();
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
        fill(insertion, text, new Span(0, text.passage().length()), font, 0);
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

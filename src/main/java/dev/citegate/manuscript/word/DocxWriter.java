package dev.citegate.manuscript.word;

import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.Comment;
import dev.citegate.manuscript.Layout;
import dev.citegate.manuscript.ManagedText;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.manuscript.RawBlock;
import dev.citegate.manuscript.compare.Pairing;
import dev.citegate.manuscript.compare.WordDiff;
import dev.citegate.manuscript.markdown.MarkdownReader;
import dev.citegate.text.InputException;
import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import dev.citegate.text.Sorted;
import dev.citegate.text.Span;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Writes a corrected draft into the Word file that it came from, as tracked changes and comments. It compares the two
 * drafts instead of replaying the edits, so that a change is as small as it can be whichever rule made it, and however often.
 */
public final class DocxWriter {
    private final DocxReader.Read read;
    private final Manuscript corrected;
    private final DocxNode body;
    private final DocxNode footnotes;
    private final Tracker tracker;
    private final TrackedParagraphs paragraphs;
    private final ParagraphSettings settings;
    private final DocxNotes notes;
    private final DocxComments comments;
    private final List<DocxParagraph> olds;
    private final List<RawBlock> nows;
    private final Map<String, RawBlock> correctedNotes;
    private final Map<DocxNode, RunEditor> editors = new HashMap<>();

    private DocxWriter(DocxPackage file, DocxReader.Read read, Manuscript corrected, LocalDate today) {
        this.read = read;
        this.corrected = corrected;
        body = file.document().root().child("body");
        // Not the manuscript's own blocks, in which typed endnotes have become notes.
        List<RawBlock> blocks = MarkdownReader.read(corrected.source(), false).blocks;
        olds = read.paragraphs().stream()
                .filter(old -> old.kind() != Block.Kind.NOTE)
                .toList();
        nows = blocks.stream().filter(now -> now.kind() != Block.Kind.NOTE).toList();
        correctedNotes = blocks.stream()
                .filter(now -> now.kind() == Block.Kind.NOTE)
                .collect(Collectors.toMap(RawBlock::label, now -> now, (first, other) -> first));
        footnotes = file.part("footnotes").root();
        tracker = new Tracker(file, today);
        paragraphs = new TrackedParagraphs(tracker);
        settings = new ParagraphSettings(tracker, file.namespace().contains("purl.oclc.org"));
        notes = new DocxNotes(file, read.styles(), tracker, correctedNotes);
        comments = new DocxComments(file, read.styles(), tracker);
    }

    /**
     * The same bytes if there is nothing to add.
     *
     * @param original the manuscript that was read from these bytes
     * @throws InputException if the file is protected, or is not that manuscript's
     */
    public static byte[] write(
            byte[] bytes, Manuscript original, Manuscript corrected, List<Comment> comments, LocalDate today) {
        String name = original.name();
        DocxPackage file = new DocxPackage(name, bytes);
        DocxReader.Read read = DocxReader.read(name, file);
        if (!read.manuscript().source().equals(original.source())) {
            throw new InputException(name + ": not corrected, because it changed meanwhile");
        }
        new DocxWriter(file, read, corrected, today).write(comments);
        if (!file.isModified()) {
            return bytes;
        }
        requireEditable(name, file);
        return file.toBytes();
    }

    /** Protection that merely enforces tracking is no obstacle. */
    private static void requireEditable(String name, DocxPackage file) {
        DocxNode settings = file.part("settings").root();
        DocxNode protection = settings.child("documentProtection");
        DocxNode password = settings.child("writeProtection");
        boolean restricted = Set.of("1", "true", "on").contains(protection.get("enforcement"))
                && Set.of("readOnly", "comments", "forms").contains(protection.get("edit"));
        if (restricted || !(password.get("hash") + password.get("hashValue")).isEmpty()) {
            throw new InputException(
                    name + ": not corrected, because it is protected against editing; stop the protection in Word");
        }
        if (file.isSigned()) {
            throw new InputException(name + ": not corrected, because that would break its digital signature");
        }
    }

    private void write(List<Comment> remarks) {
        Pairing pairing = new Pairing(
                olds.stream().map(old -> old.written().text().text()).toList(),
                nows.stream().map(now -> labelled(now).text()).toList(),
                old -> olds.get(old).pinned());
        List<DocxNode> elements = arrange(pairing);
        remarks.forEach(this::comment);
        for (int now = 0; now < nows.size(); now++) {
            if (pairing.originOf(now) != Pairing.NONE) {
                correct(olds.get(pairing.originOf(now)), nows.get(now), elements.get(now));
            }
        }
        pairing.removed().mapToObj(olds::get).forEach(this::delete);
        for (DocxParagraph old : read.paragraphs()) {
            if (old.kind() == Block.Kind.NOTE) {
                RawBlock now = correctedNotes.get(old.label());
                if (now == null || notes.isDeleted(old.label())) {
                    delete(old);
                } else {
                    retype(old, 0, now.passage());
                }
            }
        }
        paragraphs.finish();
        tracker.withdrawOwnText(footnotes);
        mirrorTextBoxes();
    }

    /** Puts new paragraphs, and the copies of those that move, in their places. Returns the element of each block. */
    private List<DocxNode> arrange(Pairing pairing) {
        List<DocxNode> elements = new ArrayList<>();
        DocxParagraph model = olds.isEmpty() ? read.paragraphs().get(0) : olds.get(0);
        boolean followsHeading = true;
        for (int now = 0; now < nows.size(); now++) {
            DocxNode previous = now == 0 ? DocxNode.ABSENT : elements.get(now - 1);
            RawBlock block = nows.get(now);
            DocxNode element;
            if (pairing.originOf(now) == Pairing.NONE) {
                element = create(block, model, followsHeading);
                place(
                        element,
                        previous,
                        model.pinned() || followsHeading
                                ? body
                                : model.element().parent());
            } else {
                model = olds.get(pairing.originOf(now));
                element = model.element();
                followsHeading = false;
            }
            if (pairing.hasMoved(now)) {
                Map<DocxNode, DocxNode> copies = new HashMap<>();
                element = paragraphs.move(element, copies);
                editor(model).turnTo(copies);
                place(element, previous, model.element().parent());
            }
            followsHeading |= block.kind() == Block.Kind.HEADING || block.kind() == Block.Kind.TABLE_CELL;
            elements.add(element);
        }
        return elements;
    }

    /** After the block before it if that is in its container; else it opens the container, such as a list's control. */
    private static void place(DocxNode paragraph, DocxNode previous, DocxNode container) {
        DocxNode anchor = previous;
        while (anchor.exists() && !anchor.parent().equals(container)) {
            anchor = anchor.parent();
        }
        if (anchor.exists()) {
            anchor.insertAfter(paragraph);
        } else {
            container.child("p").insertBefore(paragraph);
        }
    }

    /** A new paragraph is set like the one before it, and a heading like the others of its level. */
    private DocxNode create(RawBlock block, DocxParagraph before, boolean followsHeading) {
        boolean heading = block.kind() == Block.Kind.HEADING;
        DocxParagraph model = heading
                ? read.manuscript().blocks().stream()
                        .filter(other -> other.kind() == Block.Kind.HEADING && other.level() == block.level())
                        .map(other -> at(other.passage().span().start()))
                        .reduce((first, second) -> second)
                        .orElse(null)
                : followsHeading ? null : before;
        DocxNode paragraph = DocxNode.of("p");
        DocxNode like = DocxNode.of("r");
        Passage text = labelled(block);
        int likeMarks = 0;
        if (model != null) {
            model.element().children("pPr").forEach(properties -> paragraph.add(Formatting.settings(properties)));
            int start = model.written().origin().span().start();
            like = editor(model).fontAt(start, false);
            likeMarks = Runs.marks(
                    model.written().text(),
                    model.label().isEmpty() ? 0 : model.label().length());
            text = renumber(model, block, paragraph);
        } else if (heading) {
            String style = read.styles().idOf("heading " + block.level());
            Formatting.put(
                    Formatting.of(paragraph),
                    style.isEmpty()
                            ? DocxNode.of("outlineLvl", "val", String.valueOf(block.level() - 1))
                            : DocxNode.of("pStyle", "val", style));
            Formatting.change(like, 0, style.isEmpty() ? Mark.BOLD.bit() : 0);
        }
        DocxNode insertion = tracker.change("ins");
        notes.runs(new WordDiff.Version(text, corrected.source()), new Span(0, text.length()), like, likeMarks)
                .forEach(insertion::add);
        paragraphs.inserted(paragraph.add(insertion));
        if (!heading) {
            settings.follow(
                    paragraph, model == null ? new Layout.Place(0, "", false, 0) : placeOf(model), placeOf(block));
        }
        return paragraph;
    }

    private void correct(DocxParagraph old, RawBlock now, DocxNode element) {
        Passage text = renumber(old, now, element);
        boolean numbered = !old.label().isEmpty() && !old.label().equals("-");
        retype(
                old,
                numbered
                        ? Math.min(
                                old.label().length() + 1, old.written().text().length())
                        : 0,
                text);
        if (old.kind() == Block.Kind.PARAGRAPH && now.kind() != Block.Kind.TABLE_CELL) {
            settings.follow(element, placeOf(old), placeOf(now));
        }
    }

    /** Returns the text to type. Word goes on numbering the paragraph if its label keeps its form; else that is typed too. */
    private Passage renumber(DocxParagraph old, RawBlock now, DocxNode element) {
        Passage text = labelled(now);
        if (old.label().isEmpty() || (old.label().equals("-") && now.label().equals("-"))) {
            return text;
        }
        String form = Pattern.quote(old.label()).replaceAll("\\d+", Matcher.quoteReplacement("\\E\\d+\\Q"));
        Matcher label = Pattern.compile(form + " ").matcher(text.text());
        if (label.lookingAt()) {
            return text.slice(label.end(), text.length());
        }
        settings.unnumber(element);
        return text;
    }

    /** @param from where the typed text starts, after a number that Word supplies */
    private void retype(DocxParagraph old, int from, Passage text) {
        Passage was = old.written().text().slice(from, old.written().text().length());
        WordDiff.Version before = new WordDiff.Version(was, read.manuscript().source());
        WordDiff.Version now = new WordDiff.Version(text, corrected.source());
        List<String> fields = read.manuscript().layout().managedIn(was.span()).stream()
                .map(field -> was.text(field.span()))
                .toList();
        Passage origin = old.written().origin().slice(from, old.written().text().length());
        if (!new TrackedText(editor(old), tracker, notes, origin, now).track(WordDiff.of(before, now, fields))) {
            throw new InputException(corrected.name() + ": not corrected, because that would change a field in "
                    + read.manuscript().place(was.span().start()));
        }
    }

    private void delete(DocxParagraph old) {
        if (old.kind() == Block.Kind.TABLE_CELL) {
            retype(old, 0, Passage.of(""));
        } else {
            old.elements().forEach(paragraphs::delete);
        }
    }

    private void comment(Comment comment) {
        boolean known = comment.places().stream()
                .anyMatch(span -> comments.isOn(editor(at(span)).around(inRuns(span)), comment));
        if (!known) {
            comments.add(comment, () -> ends(comment.places().get(0)));
        }
    }

    /** The first and last node of some text. Word takes no comment within a text box, so its frame gets that. */
    private List<DocxNode> ends(Span span) {
        DocxParagraph block = at(span);
        RunEditor runs = editor(block);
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

    /** The pieces' text for a span of the source. A mere place gets the word there, and a citation field is taken whole. */
    private Span inRuns(Span span) {
        DocxParagraph block = at(span);
        Passage text = block.written().text();
        Span whole = read.manuscript().layout().managedIn(span).stream()
                .filter(field -> field.kind() != ManagedText.Kind.LIST)
                .map(field -> field.span())
                .reduce(span, Span::cover);
        int from = Math.min(text.indexAt(whole.start()), text.length() - 1);
        int to = Math.max(text.indexAt(whole.end()), from + 1);
        if (to - from == 1) {
            from = text.text().lastIndexOf(' ', from - 1) + 1;
            to = (text.text() + " ").indexOf(' ', to);
        }
        return block.written().origin().source(from, to);
    }

    /** The block in which a span starts, or the next one if it starts in the markup before that. */
    private DocxParagraph at(Span span) {
        return at(span.start());
    }

    private DocxParagraph at(int offset) {
        List<DocxParagraph> all = read.paragraphs();
        int ended = Sorted.countUpTo(all, block -> block.written().text().span().end(), offset - 1);
        return all.get(Math.min(ended, all.size() - 1));
    }

    /** A text box is stored twice, the second time for programs that cannot read the first. */
    private void mirrorTextBoxes() {
        for (DocxNode both : body.find("AlternateContent")) {
            List<DocxNode> boxes = both.child("Choice").find("txbxContent");
            List<DocxNode> spares = both.child("Fallback").find("txbxContent");
            for (int i = 0; boxes.size() == spares.size() && i < boxes.size(); i++) {
                if (boxes.get(i).isModified()) {
                    spares.get(i).insertAfter(tracker.twin(boxes.get(i)));
                    spares.get(i).detach();
                }
            }
        }
    }

    /** A block's text with the number that makes it an item of a list. */
    private Passage labelled(RawBlock block) {
        if (block.kind() != Block.Kind.LIST_ITEM || block.label().length() < 2) {
            return block.passage();
        }
        int start = block.span().start();
        int end = start + block.label().length();
        while (corrected.source().startsWith(" ", end)) {
            end++;
        }
        return new Passage.Builder()
                .append(corrected.source().substring(start, end), new Span(start, end), 0)
                .append(block.passage(), 0, block.passage().length())
                .build();
    }

    private RunEditor editor(DocxParagraph block) {
        return editors.computeIfAbsent(block.element(), absent -> new RunEditor(block, tracker));
    }

    private Layout.Place placeOf(DocxParagraph old) {
        return read.manuscript()
                .layout()
                .placeOf(old.written().text().span().start())
                .orElseThrow();
    }

    private Layout.Place placeOf(RawBlock now) {
        return corrected.layout().placeOf(now.span().start()).orElse(new Layout.Place(0, "", false, 0));
    }
}

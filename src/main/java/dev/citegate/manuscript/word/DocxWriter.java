package dev.citegate.manuscript.word;

import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.Comment;
import dev.citegate.manuscript.FileBytes;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.manuscript.Pin;
import dev.citegate.manuscript.compare.Pairing;
import dev.citegate.manuscript.compare.WordDiff;
import dev.citegate.text.InputException;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.SeekableByteChannel;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import org.apache.commons.io.function.IOConsumer;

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
    private final List<CorrectedBlock> nows;
    private final Map<String, CorrectedBlock> correctedNotes;
    private final Original original;
    private final NewParagraphs additions;

    private DocxWriter(DocxPackage file, DocxReader.Read read, Manuscript corrected, LocalDate today) {
        this.read = read;
        this.corrected = corrected;
        body = file.document().root().child("body");
        List<CorrectedBlock> blocks = CorrectedBlock.allOf(corrected);
        olds = read.paragraphs().stream()
                .filter(old -> old.kind() != Block.Kind.NOTE)
                .toList();
        nows = blocks.stream().filter(now -> now.kind() != Block.Kind.NOTE).toList();
        correctedNotes = blocks.stream()
                .filter(now -> now.kind() == Block.Kind.NOTE)
                .collect(Collectors.toMap(CorrectedBlock::label, now -> now, (first, other) -> first));
        footnotes = file.part("footnotes").root();
        tracker = new Tracker(file, today);
        paragraphs = new TrackedParagraphs(tracker);
        settings = new ParagraphSettings(tracker, file.namespace().contains("purl.oclc.org"));
        notes = new DocxNotes(file, read.styles(), tracker, correctedNotes);
        original = new Original(read, tracker);
        additions = new NewParagraphs(original, settings, notes, tracker, corrected.source());
        comments =
                new DocxComments(file, read.styles(), tracker, new CommentAnchors(original, correctedNotes.keySet()));
    }

    /**
     * What writes the new file; empty if there is nothing to add.
     *
     * @param original the manuscript that was read from these bytes
     * @throws InputException if the file is protected, or is not that manuscript's
     */
    public static Optional<IOConsumer<OutputStream>> write(
            FileBytes bytes, Manuscript original, Manuscript corrected, List<Comment> comments, LocalDate today) {
        String name = original.name();
        try (SeekableByteChannel channel = bytes.open()) {
            DocxPackage file = new DocxPackage(name, channel);
            DocxReader.Read read = DocxReader.read(name, file);
            if (!read.manuscript().source().equals(original.source())) {
                throw file.changedMeanwhile();
            }
            new DocxWriter(file, read, corrected, today).write(comments);
            if (!file.isModified()) {
                return Optional.empty();
            }
            requireEditable(name, file);
            return Optional.of(out -> file.write(bytes, out));
        } catch (IOException e) {
            throw InputException.of(name, e);
        }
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
                nows.stream().map(now -> now.text().text()).toList(),
                old -> olds.get(old).pin());
        Spacers spacers = new Spacers(paragraphs, olds);
        List<DocxNode> elements = arrange(pairing);
        remarks.forEach(comments::add);
        for (int now = 0; now < nows.size(); now++) {
            if (pairing.originOf(now) != Pairing.NONE) {
                correct(olds.get(pairing.originOf(now)), nows.get(now), elements.get(now));
            }
        }
        pairing.removed().mapToObj(olds::get).forEach(this::delete);
        spacers.restore(pairing, elements);
        for (DocxParagraph old : read.paragraphs()) {
            if (old.kind() == Block.Kind.NOTE) {
                CorrectedBlock now = correctedNotes.get(old.label());
                if (now == null || notes.isDeleted(old.label())) {
                    delete(old);
                } else {
                    retype(old, now.text());
                }
            }
        }
        paragraphs.finish();
        tracker.withdrawOwnText(footnotes);
        mirrorTextBoxes();
        notes.number();
    }

    /** Puts new paragraphs, and the copies of those that move, in their places. Returns the element of each block. */
    private List<DocxNode> arrange(Pairing pairing) {
        List<DocxNode> elements = new ArrayList<>();
        DocxParagraph model = olds.isEmpty() ? read.paragraphs().get(0) : olds.get(0);
        boolean followsHeading = true;
        for (int now = 0; now < nows.size(); now++) {
            DocxNode previous = now == 0 ? DocxNode.ABSENT : elements.get(now - 1);
            CorrectedBlock block = nows.get(now);
            DocxNode element;
            if (pairing.originOf(now) == Pairing.NONE) {
                element = additions.of(block, followsHeading ? Optional.empty() : Optional.of(model));
                paragraphs.inserted(element);
                place(
                        element,
                        previous,
                        model.pin() != Pin.NONE || followsHeading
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
                original.editor(model).turnTo(copies);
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

    private void correct(DocxParagraph old, CorrectedBlock now, DocxNode element) {
        Passage text = settings.renumber(element, old, now);
        int length = old.written().text().length();
        if (old.isRow()) {
            int label = old.written().text().text().indexOf(' ');
            Matcher next = DocxReader.LIST_LABEL.matcher(text.text());
            int end = next.lookingAt() && text.text().startsWith(" ", next.end()) ? next.end() : 0;
            retype(old, new Span(0, label), text.slice(0, end));
            retype(old, new Span(label + 1, length), text.slice(end == 0 ? 0 : end + 1, text.length()));
        } else {
            boolean numbered = !old.label().isEmpty() && !old.label().equals("-");
            retype(old, new Span(numbered ? Math.min(old.label().length() + 1, length) : 0, length), text);
        }
        if (old.kind() == Block.Kind.PARAGRAPH && now.kind() != Block.Kind.TABLE_CELL) {
            settings.follow(element, original.placeOf(old), now.place());
        }
    }

    private void retype(DocxParagraph old, Passage text) {
        retype(old, new Span(0, old.written().text().length()), text);
    }

    /** @param typed the part of the old text to change: not a number that Word supplies, and not two cells at once */
    private void retype(DocxParagraph old, Span typed, Passage text) {
        Passage was = old.written().text().slice(typed.start(), typed.end());
        WordDiff.Version before = new WordDiff.Version(was, read.manuscript().source());
        WordDiff.Version now = new WordDiff.Version(text, corrected.source());
        List<String> fields = read.manuscript().layout().managedIn(was.span()).stream()
                .map(field -> was.text(field.span()))
                .toList();
        Passage origin = old.written().origin().slice(typed.start(), typed.end());
        if (!new TrackedText(original.editor(old), tracker, notes, origin, now)
                .track(WordDiff.of(before, now, fields))) {
            throw new InputException(corrected.name() + ": not corrected, because that would change a field in "
                    + read.manuscript().place(was.span().start()));
        }
    }

    private void delete(DocxParagraph old) {
        if (old.kind() == Block.Kind.TABLE_CELL) {
            retype(old, Passage.of(""));
        } else {
            old.elements().forEach(paragraphs::delete);
        }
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
}

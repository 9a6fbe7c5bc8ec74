package dev.citegate.manuscript.word;

import java.time.LocalDate;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Signs tracked changes and comments, and gives each an id that the document does not use. */
final class Tracker {
    static final String AUTHOR = "citegate";

    private final Set<String> used = new HashSet<>();
    private final Set<DocxNode> deletions = new LinkedHashSet<>();
    private final String date;
    private int last;

    Tracker(DocxPackage file, LocalDate today) {
        date = today + "T00:00:00Z";
        collectIds(file.document().root());
        for (String kind : List.of("footnotes", "endnotes", "comments")) {
            collectIds(file.part(kind).root());
        }
        for (String kind : List.of("/header", "/footer")) {
            file.related(file.document(), kind).forEach(part -> collectIds(part.root()));
        }
    }

    String newId() {
        do {
            last++;
        } while (used.contains(String.valueOf(last)));
        return String.valueOf(last);
    }

    /** An empty element such as "ins" or "comment". */
    DocxNode change(String kind) {
        return DocxNode.of(kind, "id", newId(), "author", AUTHOR, "date", date);
    }

    /** Puts a run into a change, which it shares with the run before it if that has one of ours. */
    DocxNode wrap(DocxNode run, String kind) {
        DocxNode before = run.previous();
        boolean shared = before.is(kind) && isOurs(before);
        return (shared ? before : run.insertBefore(change(kind))).add(run);
    }

    /**
     * Brings words that are struck out along to the new place of their paragraph. They come under another name, since
     * LibreOffice takes what one author both inserted and deleted for text that was always there.
     */
    void carry(DocxNode deletion) {
        deletion.insertBefore(change("ins").set("w:author", AUTHOR + " (moved text)"))
                .add(deletion);
    }

    /** Strikes a run out. */
    DocxNode delete(DocxNode run) {
        run.children("t").forEach(text -> text.rename("delText"));
        run.children("instrText").forEach(code -> code.rename("delInstrText"));
        DocxNode deletion = wrap(run, "del");
        deletions.add(deletion);
        return deletion;
    }

    /** Takes out what an earlier run put in and this one struck out, as Word does for one author. */
    void withdrawOwnText(DocxNode footnotes) {
        Set<String> uncalled = new HashSet<>();
        for (DocxNode deletion : deletions) {
            DocxNode around = deletion.parent();
            if (around.get("author").equals(AUTHOR)
                    && deletion.find("commentReference").isEmpty()) {
                deletion.find("footnoteReference").forEach(call -> uncalled.add(call.get("id")));
                (around.children().size() == 1 ? around : deletion).detach();
            }
        }
        footnotes.children().stream()
                .filter(note -> uncalled.contains(note.get("id")))
                .forEach(DocxNode::detach);
    }

    /** A copy in which every tracked change is one of its own. */
    DocxNode twin(DocxNode node) {
        return renumbered(node.copy());
    }

    DocxNode renumbered(DocxNode node) {
        if (!node.get("author").isEmpty()) {
            node.set("w:id", newId());
        }
        node.children().forEach(this::renumbered);
        return node;
    }

    /** Whether this run of citegate made a change. */
    boolean isOurs(DocxNode change) {
        return change.get("author").equals(AUTHOR) && !used.contains(change.get("id"));
    }

    private void collectIds(DocxNode node) {
        used.add(node.get("id"));
        node.children().forEach(this::collectIds);
    }
}

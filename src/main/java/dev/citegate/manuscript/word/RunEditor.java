package dev.citegate.manuscript.word;

import dev.citegate.manuscript.transcript.TextRun;
import dev.citegate.text.Mark;
import dev.citegate.text.Span;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Cuts one block's runs where a change or a comment starts and ends. Offsets count the characters of its pieces as they
 * were read, whatever has been deleted or inserted since.
 */
final class RunEditor {
    private static final Set<String> SHOWING = Set.of(
            "t",
            "tab",
            "br",
            "sym",
            "noBreakHyphen",
            "footnoteReference",
            "endnoteReference",
            "drawing",
            "pict",
            "object");

    private final NavigableMap<Integer, Piece> pieces = new TreeMap<>();
    private final Tracker tracker;
    private DocxNode firstParagraph;

    RunEditor(DocxParagraph block, Tracker tracker) {
        this.tracker = tracker;
        this.firstParagraph = block.elements().get(0);
        int start = 0;
        for (Piece piece : block.pieces()) {
            pieces.put(start, piece);
            start += piece.length();
        }
    }

    /** Goes on in a copy of the paragraph. */
    void turnTo(Map<DocxNode, DocxNode> copies) {
        firstParagraph = copies.getOrDefault(firstParagraph, firstParagraph);
        pieces.replaceAll((start, piece) -> piece.in(
                copies.getOrDefault(piece.node(), piece.node()), piece.shown().text()));
    }

    /** The pieces that hold some text, uncut. */
    Collection<Piece> around(Span span) {
        Integer from = pieces.floorKey(span.start());
        return pieces.subMap(from == null ? 0 : from, Math.max(span.end(), span.start() + 1))
                .values();
    }

    /** The pieces that hold just this text, each in a run of its own. */
    List<Piece> cut(Span span) {
        split(span.start());
        split(span.end());
        List<Piece> within = pieces.subMap(span.start(), span.end()).values().stream()
                .filter(piece -> piece.node().exists())
                .toList();
        within.forEach(this::run);
        return within;
    }

    /** The run of a piece, which now holds nothing else; or a formula itself. */
    DocxNode run(Piece piece) {
        DocxNode node = piece.node();
        if (!node.parent().is("r")) {
            return node;
        }
        if (node.previous().exists() && !node.previous().is("rPr")) {
            splitAfter(node.previous());
        }
        splitAfter(node);
        return node.parent();
    }

    /** Makes room for an insertion at an offset, and returns it. */
    DocxNode insertAt(int offset) {
        split(offset);
        Map.Entry<Integer, Piece> left = pieces.lowerEntry(offset);
        if (left != null && left.getValue().node().exists()) {
            return insertAfter(edge(run(left.getValue()), true));
        }
        Map.Entry<Integer, Piece> right = pieces.ceilingEntry(offset);
        DocxNode next = right == null || !right.getValue().node().exists()
                ? firstParagraph.find("r").get(0)
                : edge(run(right.getValue()), false);
        return next.insertBefore(tracker.change("ins"));
    }

    /** Makes room for an insertion, outside anybody else's. */
    DocxNode insertAfter(DocxNode node) {
        DocxNode place = node;
        while (place.parent().is("ins") || place.parent().is("moveTo")) {
            splitAfter(place);
            place = place.parent();
        }
        return place.insertAfter(tracker.change("ins"));
    }

    /** An empty run in the font of the text at an offset, or just before it. */
    DocxNode fontAt(int offset, boolean inLink) {
        DocxNode properties = model(offset).node().parent().child("rPr");
        DocxNode run = DocxNode.of("r");
        if (properties.exists()) {
            run.add(Formatting.settings(properties));
            if (!inLink && isLinked(model(offset))) {
                List.of("rStyle", "color", "u")
                        .forEach(name -> run.child("rPr").child(name).detach());
            }
        }
        return run;
    }

    /** The marks that {@link #fontAt} has. */
    int marksAt(int offset) {
        TextRun shown = model(offset).shown();
        return Formatting.MARKS.stream().filter(shown::has).mapToInt(Mark::bit).sum();
    }

    /** The nearest piece of ordinary text. */
    private Piece model(int offset) {
        return Stream.concat(
                        pieces.headMap(offset, true).descendingMap().values().stream(),
                        pieces.tailMap(offset, false).values().stream())
                .filter(piece -> piece.node().is("t") || piece.node().is("delText"))
                .findFirst()
                .orElse(Piece.supplied(""));
    }

    /** The end of the field, link or content control that a run ends, or else the run; likewise for its start. */
    static DocxNode edge(DocxNode run, boolean forward) {
        List<DocxNode> runs = run.ancestor("p").find(node -> node.is("r") || node.is("oMath") || node.is("oMathPara"));
        DocxNode edge = run;
        DocxNode neighbour = DocxNode.ABSENT;
        int step = forward ? 1 : -1;
        for (int at = runs.indexOf(run) + step; at >= 0 && at < runs.size() && !neighbour.exists(); at += step) {
            String stage = runs.get(at).child("fldChar").get("fldCharType");
            if (stage.equals(forward ? "end" : "begin")) {
                edge = runs.get(at);
            }
            if (shows(runs.get(at)) || stage.equals(forward ? "begin" : "end")) {
                neighbour = runs.get(at);
            }
        }
        while (!edge.parent().is("p") && !neighbour.isWithin(edge.parent())) {
            edge = edge.parent();
        }
        return edge;
    }

    private static boolean shows(DocxNode run) {
        return !run.is("r") || run.children().stream().anyMatch(node -> SHOWING.contains(node.name()));
    }

    private static boolean isLinked(Piece piece) {
        DocxNode run = piece.node().parent();
        return run.ancestor("hyperlink").exists()
                || run.child("rPr").child("rStyle").value().contains("link");
    }

    private void split(int offset) {
        Map.Entry<Integer, Piece> entry = pieces.lowerEntry(offset);
        if (entry == null || offset >= entry.getKey() + entry.getValue().length()) {
            return;
        }
        Piece piece = entry.getValue();
        String head = piece.shown().text().substring(0, offset - entry.getKey());
        String tail = piece.shown().text().substring(head.length());
        DocxNode first = DocxNode.ABSENT;
        DocxNode second = DocxNode.ABSENT;
        if (piece.node().is("t")) {
            String written = piece.node().text();
            first = piece.node().insertBefore(Runs.text(written.substring(0, head.length())));
            second = piece.node().insertBefore(Runs.text(written.substring(head.length())));
            piece.node().detach();
        } else if (piece.node().exists()) {
            return;
        }
        pieces.put(entry.getKey(), piece.in(first, head));
        pieces.put(offset, piece.in(second, tail));
    }

    /** Ends a run, or somebody's insertion, after a node in it. What follows gets another like it. */
    private void splitAfter(DocxNode node) {
        if (node.next().exists()) {
            DocxNode parent = node.parent();
            DocxNode rest = parent.insertAfter(tracker.renumbered(parent.shell()));
            parent.children("rPr").forEach(properties -> rest.add(tracker.twin(properties)));
            while (node.next().exists()) {
                rest.add(node.next());
            }
        }
    }
}

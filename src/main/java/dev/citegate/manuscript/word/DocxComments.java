package dev.citegate.manuscript.word;

import dev.citegate.manuscript.Comment;
import dev.citegate.manuscript.RawBlock;
import dev.citegate.manuscript.markdown.MarkdownReader;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts citegate's comments in the margin, unless an earlier run did. */
final class DocxComments {
    private final DocxPackage file;
    private final Tracker tracker;
    private final CommentAnchors anchors;
    private final Map<String, String> earlier;
    private final Set<String> said;
    private final String markStyle;
    private final String textStyle;
    private DocxNode comments;

    DocxComments(DocxPackage file, DocxStyles styles, Tracker tracker, CommentAnchors anchors) {
        this.anchors = anchors;
        this.file = file;
        this.tracker = tracker;
        this.earlier = own(file);
        this.said = new HashSet<>(earlier.values());
        this.markStyle = styles.idOf("annotation reference");
        this.textStyle = styles.idOf("annotation text");
        this.comments = file.part("comments").root();
    }

    /** The texts of citegate's comments, by id. */
    static Map<String, String> own(DocxPackage file) {
        return file.part("comments").root().children().stream()
                .filter(comment -> comment.get("author").equals(Tracker.AUTHOR))
                .collect(Collectors.toMap(comment -> comment.get("id"), DocxComments::text, (first, other) -> first));
    }

    /** Whether one of its places has a comment of its rule, whose words the corrections may have changed since. */
    private boolean isKnown(Comment comment) {
        return comment.places().stream()
                .flatMap(span -> anchors.piecesAt(span).stream())
                .flatMap(piece -> piece.comments().stream())
                .anyMatch(id -> earlier.getOrDefault(id, "").endsWith(signature(comment)));
    }

    void add(Comment comment) {
        DocxNode written = tracker.change("comment").set("w:initials", "cg");
        Stream.concat(Stream.of(anchors.pointer(comment.places().get(0))), comment.paragraphs().stream())
                .filter(text -> !text.isEmpty())
                .forEach(text -> written.add(paragraph(text)));
        written.add(paragraph(signature(comment)));
        if (said.contains(text(written)) || isKnown(comment)) {
            return;
        }
        DocxNode first = written.child("p");
        Formatting.of(first).insertAfter(mark(DocxNode.of("annotationRef")));
        comments = (comments.exists() ? comments : file.add("comments")).add(written);
        String id = written.get("id");
        List<DocxNode> ends = anchors.ends(comment.places().get(0));
        ends.get(0).insertBefore(DocxNode.of("commentRangeStart", "id", id));
        ends.get(1)
                .insertAfter(DocxNode.of("commentRangeEnd", "id", id))
                .insertAfter(mark(DocxNode.of("commentReference", "id", id)));
    }

    /** A message quotes the transcript, whose markup becomes real formatting here. */
    private DocxNode paragraph(String message) {
        DocxNode paragraph = DocxNode.of("p");
        DocxNode font = DocxNode.of("r");
        if (textStyle.isEmpty()) {
            Formatting.put(Formatting.of(font), DocxNode.of("sz", "val", "18"));
        } else {
            Formatting.put(Formatting.of(paragraph), DocxNode.of("pStyle", "val", textStyle));
        }
        // After a first word, nothing opens a heading or a list.
        String source = "x " + message.replace("`", "").replace('\n', ' ').replaceAll("\\[\\^(\\d+)]", "$1");
        for (RawBlock block : MarkdownReader.read(source, false).blocks) {
            Passage text = block.passage();
            Span words = new Span(Math.min(text.length(), block.span().start() == 0 ? 2 : 0), text.length());
            Runs.of(
                            text,
                            words,
                            font,
                            0,
                            index -> List.of(font.copy()
                                    .add(Runs.text(text.source(index, index + 1)
                                            .of(source)
                                            .replace(Passage.OBJECT, '…')))))
                    .forEach(paragraph::add);
        }
        return paragraph;
    }

    private DocxNode mark(DocxNode reference) {
        DocxNode run = DocxNode.of("r").add(reference);
        if (!markStyle.isEmpty()) {
            Formatting.put(Formatting.of(run), DocxNode.of("rStyle", "val", markStyle));
        }
        return run;
    }

    private static String signature(Comment comment) {
        return "Rule: " + comment.rule();
    }

    private static String text(DocxNode comment) {
        return comment.find("t").stream().map(DocxNode::text).collect(Collectors.joining());
    }
}

package dev.citegate.manuscript.word;

import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.compare.WordDiff;
import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import java.util.Optional;

/** Makes the paragraphs that a correction adds, such as a list with its heading. */
record NewParagraphs(Original original, ParagraphSettings settings, DocxNotes notes, Tracker tracker, String source) {
    /** @param before the old paragraph to set it like, if one of its kind precedes it */
    DocxNode of(CorrectedBlock block, Optional<DocxParagraph> before) {
        boolean heading = block.kind() == Block.Kind.HEADING;
        DocxParagraph model = (heading ? headingOf(block.level()) : before).orElse(null);
        DocxNode paragraph = DocxNode.of("p");
        DocxNode like = DocxNode.of("r");
        Passage text = block.text();
        int likeMarks = 0;
        if (model != null) {
            model.element().children("pPr").forEach(properties -> paragraph.add(Formatting.settings(properties)));
            int start = model.written().origin().span().start();
            like = original.editor(model).fontAt(start, false);
            // A heading's bold is no mark of its text.
            likeMarks = heading ? 0 : original.editor(model).marksAt(start);
            text = settings.renumber(paragraph, model, block);
        } else if (heading) {
            String style = original.styles().idOf("heading " + block.level());
            Formatting.put(
                    Formatting.of(paragraph),
                    style.isEmpty()
                            ? DocxNode.of("outlineLvl", "val", String.valueOf(block.level() - 1))
                            : DocxNode.of("pStyle", "val", style));
            Formatting.change(like, 0, style.isEmpty() ? Mark.BOLD.bit() : 0);
        }
        if (!heading) {
            settings.follow(paragraph, model == null ? CorrectedBlock.PLAIN : original.placeOf(model), block.place());
        }
        return paragraph.add(notes.fill(
                tracker.change("ins"),
                new WordDiff.Version(text, source),
                new Span(0, text.length()),
                like,
                likeMarks));
    }

    private Optional<DocxParagraph> headingOf(int level) {
        return original.manuscript().blocks().stream()
                .filter(block -> block.kind() == Block.Kind.HEADING && block.level() == level)
                .reduce((first, second) -> second)
                .map(block -> original.at(block.passage().span().start()));
    }
}

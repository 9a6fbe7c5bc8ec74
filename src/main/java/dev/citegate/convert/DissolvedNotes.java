package dev.citegate.convert;

import dev.citegate.citation.Citation;
import dev.citegate.lexicon.Lexicon;
import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.manuscript.Note;
import dev.citegate.text.Edit;
import dev.citegate.text.Folding;
import dev.citegate.text.Lines;
import dev.citegate.text.Scan;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Decides which of a manuscript's notes dissolve into the text, and removes those. */
final class DissolvedNotes {
    private DissolvedNotes() {}

    /** The parts of a note that holds nothing but citations, worded for a parenthesis; or none. */
    static List<WordedCite> dissolve(Note note, Citation citation, CiteSplitter parts) {
        if (note.blocks().size() != 1 || note.calls().isEmpty()) {
            return List.of();
        }
        Block block = note.blocks().get(0);
        List<WordedCite> found = parts.of(
                citation, new Span(block.passage().span().start(), block.span().end()));
        if (!found.stream()
                .allMatch(part -> part.source().isPresent() && part.after().isEmpty() && isSignal(part.before()))) {
            return List.of();
        }
        return found.stream()
                .map(part -> part.withBefore(StringUtils.uncapitalize(part.before())))
                .toList();
    }

    private static boolean isSignal(String words) {
        return words.isEmpty()
                || Stream.of(StringUtils.split(Folding.words(words))).allMatch(Lexicon.LEAD_IN::has);
    }

    /** Removes definitions with the blank lines before them, and a "Notes" heading that is left with nothing. */
    static List<Edit> remove(Manuscript manuscript, Set<Integer> blockNumbers) {
        List<Block> blocks = manuscript.blocks();
        List<Edit> edits = new ArrayList<>();
        for (int i = 0; i < blocks.size(); i++) {
            if (blockNumbers.contains(blocks.get(i).number()) || headsOnly(blocks, i, blockNumbers)) {
                edits.add(Edit.delete(withSpace(manuscript, blocks.get(i).span())));
            }
        }
        return edits;
    }

    private static boolean headsOnly(List<Block> blocks, int at, Set<Integer> removed) {
        if (blocks.get(at).kind() != Block.Kind.HEADING
                || !Lexicon.NOTES_HEADING.matches(blocks.get(at).text())) {
            return false;
        }
        int next = Scan.forward(
                at + 1, blocks.size(), i -> removed.contains(blocks.get(i).number()));
        return next > at + 1
                && (next == blocks.size()
                        || (blocks.get(next).kind() == Block.Kind.HEADING
                                && blocks.get(next).level() <= blocks.get(at).level()));
    }

    private static Span withSpace(Manuscript manuscript, Span span) {
        String source = manuscript.source();
        Lines lines = manuscript.lines();
        int start = Scan.before(source, lines.span(lines.line(span.start())).start(), Character::isWhitespace);
        int end = Scan.back(span.end(), start, i -> Character.isWhitespace(source.charAt(i)));
        return new Span(start, end);
    }
}

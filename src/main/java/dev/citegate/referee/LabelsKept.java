package dev.citegate.referee;

import dev.citegate.citation.Citation;
import dev.citegate.citation.MisreadList;
import dev.citegate.manuscript.Block;
import dev.citegate.referee.Objection.Harm;
import dev.citegate.reference.Entry;
import dev.citegate.reference.RefList;
import dev.citegate.text.Edit;
import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A number stays with its entry unless all its citations change with it, and a list that nothing cites keeps its order. */
final class LabelsKept {
    /** Numbers in square brackets, or straight after a word or its punctuation. */
    private static final Pattern NUMBERS = Pattern.compile(
            "(?<=\\[)\\d{1,4}+(?=(?:[,–-] ?\\d{1,4}+){0,20}])|(?<=[\\p{L})\\]”\"]{3}[.,;:”\"]{0,2})\\d{1,3}+(?![.,]\\d{3}|[\\p{L}%])");

    private static final String UNCITED = "no citation of the list was read, and its order may mean something";

    private LabelsKept() {}

    /** An edit that says it moves an entry need not be tried first. */
    static List<Objection> moves(Snapshot before, List<Edit> edits) {
        return edits.stream()
                .filter(edit -> edit.span().isEmpty()
                        && !edit.origin().isEmpty()
                        && before.references().covers(edit.origin().start()))
                .limit(1)
                .filter(edit -> isUncited(before))
                .map(edit -> new Objection(Harm.DRAFT, edit.origin(), UNCITED))
                .toList();
    }

    static List<Objection> objections(Snapshot before, Counterparts counterparts) {
        List<Objection> objections = new ArrayList<>();
        if (isUncited(before)) {
            before.references().parts().stream()
                    .filter(part -> isReordered(part, counterparts))
                    .forEach(part -> objections.add(new Objection(Harm.DRAFT, part.span(), UNCITED)));
        }
        if (MisreadList.of(before.manuscript(), before.references(), before.citations())
                .hasLoosePieces()) {
            before.references().parts().stream()
                    .filter(part -> isReordered(part, counterparts))
                    .forEach(part -> objections.add(new Objection(
                            Harm.DRAFT,
                            part.span(),
                            "an entry seems to be split in two, and sorting would part its halves")));
        }
        Map<String, Entry> relabelled = new HashMap<>();
        for (Entry entry : before.references().entries()) {
            labelOf(entry)
                    .filter(label -> counterparts.of(entry).stream()
                            .noneMatch(later -> labelOf(later).equals(Optional.of(label))))
                    .ifPresent(label -> relabelled.put(label, entry));
        }
        if (!relabelled.isEmpty()) {
            objections.addAll(unreadNumbers(before, relabelled));
        }
        return objections;
    }

    private static boolean isUncited(Snapshot draft) {
        return draft.citations().cites().noneMatch(cite -> cite.link().entry().isPresent());
    }

    private static boolean isReordered(RefList.Part part, Counterparts counterparts) {
        int previous = 0;
        for (Entry entry : part.entries()) {
            int above = previous;
            List<Entry> later = counterparts.of(entry);
            previous = later.stream()
                    .mapToInt(Entry::index)
                    .filter(index -> index >= above)
                    .min()
                    .orElse(later.isEmpty() ? above : -1);
            if (previous < 0) {
                return true;
            }
        }
        return false;
    }

    private static List<Objection> unreadNumbers(Snapshot before, Map<String, Entry> relabelled) {
        BitSet read = new BitSet();
        before.citations().citations().stream().map(Citation::span).forEach(span -> read.set(span.start(), span.end()));
        List<Objection> objections = new ArrayList<>();
        for (Block block : before.manuscript().blocks()) {
            if (before.references().covers(block.span().start())) {
                continue;
            }
            for (Matcher number = NUMBERS.matcher(block.text()); number.find(); ) {
                Span span = block.passage().source(number);
                Entry entry = relabelled.get(number.group());
                if (entry != null && !read.get(span.start()) && isSetOff(block.passage(), number.start())) {
                    objections.add(new Objection(
                            Harm.UNCERTAIN_CITATION,
                            List.of(span, entry.span()),
                            "the “" + number.group() + "” at "
                                    + before.manuscript().place(span.start())
                                    + " may cite that entry, and was not read as a citation"));
                }
            }
        }
        return objections;
    }

    /** A number that is level with the letters before it is part of their word, as in "COX2". */
    private static boolean isSetOff(Passage passage, int index) {
        return !passage.has(Mark.SUBSCRIPT, index)
                && (passage.has(Mark.SUPERSCRIPT, index)
                        || !Character.isLetter(passage.text().charAt(index - 1)));
    }

    private static Optional<String> labelOf(Entry entry) {
        return entry.label().map(Entry.Label::text);
    }
}

package dev.citegate.referee;

import dev.citegate.citation.MisreadList;
import dev.citegate.lexicon.Lexicon;
import dev.citegate.referee.Objection.Harm;
import dev.citegate.reference.Entry;
import dev.citegate.reference.RefList;
import dev.citegate.text.Edit;
import dev.citegate.text.Folding;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** A number stays with its entry unless all its citations change with it, and a list that nothing cites keeps its order. */
final class LabelsKept {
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
            objections.addAll(new UnreadNumbers(before, relabelled).objections());
        }
        partedIbids(before.references().entries(), counterparts).forEach(objections::add);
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

    /** An entry that opens with "Ibid." means whichever stands above it. */
    private static Stream<Objection> partedIbids(List<Entry> entries, Counterparts counterparts) {
        return IntStream.range(1, entries.size())
                .filter(i -> Lexicon.IBID.has(StringUtils.substringBefore(
                        Folding.words(StringUtils.left(entries.get(i).text(), 10)), ' ')))
                .filter(i -> counterparts.of(entries.get(i)).stream()
                        .noneMatch(ibid -> counterparts.of(entries.get(i - 1)).stream()
                                .anyMatch(above -> above.index() + 1 == ibid.index())))
                .mapToObj(i -> new Objection(
                        Harm.DRAFT,
                        entries.get(i).span(),
                        "an entry that opens with “Ibid.” would come to stand below another work"));
    }

    private static Optional<String> labelOf(Entry entry) {
        return entry.label().map(Entry.Label::text);
    }
}

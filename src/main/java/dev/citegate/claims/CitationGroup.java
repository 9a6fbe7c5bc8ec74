package dev.citegate.claims;

import dev.citegate.citation.Citation;
import dev.citegate.citation.InTextList;
import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.manuscript.Note;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * A place in a paragraph where sources are given: a citation, the call of a note, or several side by side.
 *
 * @param at indexes into the paragraph's text
 */
record CitationGroup(List<Citation> citations, Span at) {
    private static final int WIDEST_JOINT = 6;
    private static final int MOST_JOINED = 50;

    /** The groups of each block that has any, in order, by the block's number. */
    static Map<Integer, List<CitationGroup>> byBlock(Manuscript manuscript, InTextList citations) {
        NavigableMap<Integer, Block> blocks = new TreeMap<>();
        manuscript.blocks().forEach(block -> blocks.put(block.span().start(), block));
        Map<Integer, Span> calls = new HashMap<>();
        for (Note note : manuscript.notes()) {
            if (!note.calls().isEmpty()) {
                note.blocks()
                        .forEach(block -> calls.put(block.number(), note.calls().get(0)));
            }
        }
        Function<Citation, Span> placeOf = citation -> citation.form() == Citation.Form.NOTE
                ? calls.getOrDefault(citation.block().number(), citation.span())
                : citation.span();
        Map<Integer, List<CitationGroup>> groups = new HashMap<>();
        for (Citation citation : citations.citations().stream()
                .sorted(Comparator.comparing(placeOf))
                .toList()) {
            Span place = placeOf.apply(citation);
            Map.Entry<Integer, Block> holder = blocks.floorEntry(place.start());
            Block block = holder == null ? citation.block() : holder.getValue();
            Span at = block.passage().indexes(place);
            add(
                    new CitationGroup(List.of(citation), at),
                    groups.computeIfAbsent(block.number(), absent -> new ArrayList<>()),
                    block.text());
        }
        return groups;
    }

    /** Whether the claim follows it, as in "Ito (2020) found" or "Ito et al. [3] found". */
    boolean leads(String text) {
        String before = text.substring(Math.max(0, at.start() - WIDEST_JOINT), at.start())
                .strip();
        return citations.get(0).form() == Citation.Form.NARRATIVE || at.start() == 0 || before.endsWith(" al.");
    }

    private static void add(CitationGroup next, List<CitationGroup> groups, String text) {
        int last = groups.size() - 1;
        if (last >= 0 && groups.get(last).adjoins(next, text)) {
            CitationGroup joined = groups.get(last);
            groups.set(
                    last,
                    new CitationGroup(
                            Stream.concat(joined.citations.stream(), next.citations.stream())
                                    .toList(),
                            joined.at.cover(next.at)));
        } else {
            groups.add(next);
        }
    }

    private boolean adjoins(CitationGroup next, String text) {
        if (next.at.start() - at.end() > WIDEST_JOINT || citations.size() >= MOST_JOINED) {
            return false;
        }
        String joint = text.substring(Math.min(at.end(), next.at.start()), next.at.start());
        return StringUtils.containsOnly(joint.replace("and", ""), " ,;–-&、與和");
    }
}

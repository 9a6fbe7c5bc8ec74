package dev.citegate.report.html;

import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.bibtex.BibEntry;
import dev.citegate.reference.Entry;
import dev.citegate.rule.Draft;
import dev.citegate.rule.Finding;
import dev.citegate.rule.Places;
import dev.citegate.text.Ids;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A block of the manuscript or an entry of its list, as the page shows it.
 *
 * @param kind a block's kind as an id, or {@link #ENTRY}
 * @param level a heading's level or a list item's depth
 * @param label its bullet or number, or empty
 */
record ShownParagraph(String kind, int level, String label, Span span, Passage passage) {
    static final String ENTRY = "entry";
    private static final String BIBTEX = "bibtex";

    /** In source order, and never none. Entries take the place of the text that they were read from. */
    static List<ShownParagraph> of(Draft draft, List<Finding> findings) {
        List<ShownParagraph> all = new ArrayList<>();
        NavigableMap<Integer, Span> entriesByEnd = new TreeMap<>();
        for (Entry entry : draft.entries()) {
            String label = entry.label().map(each -> "[" + each.text() + "]").orElse("");
            all.add(new ShownParagraph(ENTRY, 0, label, entry.span(), entry.passage()));
            entriesByEnd.put(entry.span().end(), entry.span());
        }
        draft.manuscript().blocks().forEach(block -> addOutsideEntries(block, entriesByEnd, all));
        all.addAll(bibtex(draft, findings));
        if (all.isEmpty()) {
            all.add(prose(Passage.of("")));
        }
        all.sort(Comparator.comparingInt(paragraph -> paragraph.span.start()));
        return all;
    }

    boolean is(Block.Kind other) {
        return kind.equals(Ids.of(other));
    }

    /** As they are typed: the entries that will be printed, and any other that has a finding. A library may hold thousands. */
    private static List<ShownParagraph> bibtex(Draft draft, List<Finding> findings) {
        Places wanted = Places.over(Stream.concat(
                draft.references().all().stream().map(Entry::span),
                findings.stream().map(Finding::span)));
        return draft.manuscript().project().database().entries().stream()
                .map(BibEntry::span)
                .filter(wanted::touch)
                .map(span -> new ShownParagraph(
                        BIBTEX, 0, "", span, Passage.of(span.of(draft.source())).shifted(span.start())))
                .toList();
    }

    private static void addOutsideEntries(
            Block block, NavigableMap<Integer, Span> entriesByEnd, List<ShownParagraph> all) {
        Passage text = block.passage();
        List<Passage> rest = new ArrayList<>();
        int from = 0;
        for (Span entry : entriesByEnd.tailMap(block.span().start(), false).values()) {
            if (entry.start() >= block.span().end()) {
                break;
            }
            rest.add(text.slice(from, Math.max(from, text.indexAt(entry.start()))));
            from = text.indexAt(entry.end());
        }
        if (rest.isEmpty()) {
            String label = block.label().length() == 1 && "-*+".contains(block.label()) ? "•" : block.label();
            // A cell leaves its tags to the gaps, which tell where rows and tables end.
            Span span = block.kind() == Block.Kind.TABLE_CELL ? text.span() : block.span();
            all.add(new ShownParagraph(Ids.of(block.kind()), block.level(), label, span, text));
            return;
        }
        rest.add(text.slice(from, text.length()));
        rest.stream()
                .filter(part -> !part.text().isBlank())
                .map(ShownParagraph::prose)
                .forEach(all::add);
    }

    private static ShownParagraph prose(Passage text) {
        return new ShownParagraph(Ids.of(Block.Kind.PARAGRAPH), 0, "", text.span(), text);
    }
}

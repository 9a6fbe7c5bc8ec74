package dev.citegate.citation.authordate;

import dev.citegate.citation.Citation;
import dev.citegate.citation.linking.NameLinker;
import dev.citegate.citation.syntax.Tokens;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.reference.Entry;
import dev.citegate.reference.Reading;
import dev.citegate.reference.RefList;
import dev.citegate.reference.StoredList;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import dev.citegate.work.Work;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds only the author-date citations of a text, and links them to works that are kept outside it. */
public final class CorpusCitations {
    private CorpusCitations() {}

    /**
     * The citations outside the manuscript's own reference list.
     *
     * @param works what they may cite; the entry that a cite reaches has its work's place in this list, from 1
     */
    public static List<Citation> in(Manuscript manuscript, RefList ownList, List<Work> works) {
        List<Entry> entries = IntStream.range(0, works.size())
                .mapToObj(i -> entry(i + 1, works.get(i)))
                .toList();
        NameLinker names = new NameLinker(new RefList(List.of(), entries, StoredList.NONE));
        return Lookalikes.without(manuscript.blocks().stream()
                .filter(block -> !ownList.covers(block.span().start()))
                .flatMap(block -> AuthorDateScanner.scan(new Tokens(block), names).stream())
                .toList());
    }

    private static Entry entry(int index, Work work) {
        String opening =
                work.authors().isEmpty() ? work.title() : work.authors().get(0).family();
        Reading reading = new Reading(work, Map.of(), List.of(), Reading.Quality.CLEAN);
        return new Entry(index, Span.at(0), Span.at(0), Optional.empty(), Passage.of(opening), reading);
    }
}

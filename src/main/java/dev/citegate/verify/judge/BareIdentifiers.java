package dev.citegate.verify.judge;

import dev.citegate.manuscript.Block;
import dev.citegate.manuscript.Hyperlink;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.text.Span;
import dev.citegate.work.ArxivId;
import dev.citegate.work.Doi;
import dev.citegate.work.Work;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Finds the DOIs, arXiv ids and PMIDs in prose, each with the place where it first stands. */
final class BareIdentifiers {
    private static final Pattern STUB_DOI = Pattern.compile("(?i)doi(?:\\.org/|: ?)(10\\.x{3,9}/[\\w./-]*\\w)");
    private static final Pattern ARXIV = Pattern.compile("(?i)(arxiv(?:\\.org/(?:abs|pdf)/|: ?)[\\w./-]{8,24}\\d)");
    private static final Pattern PMID = Pattern.compile("(?:PMID:? ?|pubmed\\.ncbi\\.nlm\\.nih\\.gov/)(\\d{1,9})\\b");

    private final Map<Work, Span> places = new LinkedHashMap<>();

    private BareIdentifiers() {}

    static Map<Work, Span> in(Manuscript manuscript) {
        BareIdentifiers found = new BareIdentifiers();
        manuscript.blocks().forEach(found::read);
        manuscript.hyperlinks().forEach(found::read);
        found.places.remove(Work.builder().build());
        return found.places;
    }

    private void read(Block block) {
        String text = block.text();
        if (text.contains("10.")) {
            for (Span doi : Doi.find(text)) {
                places.putIfAbsent(withDoi(doi.of(text)), block.passage().source(doi));
            }
            read(block, STUB_DOI, BareIdentifiers::withDoi);
        }
        if (text.contains("Xiv") || text.contains("xiv")) {
            read(block, ARXIV, BareIdentifiers::withArxivId);
        }
        if (text.contains("PMID") || text.contains("pubmed")) {
            read(block, PMID, pmid -> Work.builder().pmid(pmid).build());
        }
    }

    private void read(Block block, Pattern identifier, Function<String, Work> work) {
        identifier
                .matcher(block.text())
                .results()
                .forEach(found -> places.putIfAbsent(
                        work.apply(found.group(1)), block.passage().source(found)));
    }

    private void read(Hyperlink link) {
        String target = link.target();
        places.putIfAbsent(target.contains("doi.org/") ? withDoi(Doi.in(target)) : withArxivId(target), link.span());
    }

    private static Work withDoi(String doi) {
        return Work.builder().doi(Doi.key(doi)).build();
    }

    private static Work withArxivId(String text) {
        return Work.builder().arxivId(ArxivId.in(text)).build();
    }
}

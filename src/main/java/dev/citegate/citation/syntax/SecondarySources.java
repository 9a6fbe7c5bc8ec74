package dev.citegate.citation.syntax;

import dev.citegate.citation.Citation;
import dev.citegate.citation.Cite;
import dev.citegate.citation.Link;
import dev.citegate.lexicon.Lexicon;
import dev.citegate.manuscript.Block;
import dev.citegate.text.Folding;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.List;

/** Tells a work that is known only through another, and so needs no entry, from an orphan. */
public final class SecondarySources {
    private static final Link ORIGINAL = new Link.Exempt("the original of a secondary citation");
    /** How many characters may part "Ito (1990)" from "(as cited in Park, 2020)". */
    private static final int REACH = 200;

    private static final List<String> THROUGH =
            Lexicon.CITED_IN.items().stream().map(Folding::words).toList();

    private SecondarySources() {}

    /** The cites of one citation, with the originals among them exempt. */
    public static List<Cite> exempt(Block block, List<Cite> cites) {
        List<Cite> result = new ArrayList<>(cites);
        for (int i = 1; i < cites.size(); i++) {
            String lead = leadIn(block, cites.get(i));
            if (isThrough(lead) || Lexicon.FOUND_IN.has(lead)) {
                result.set(i - 1, asOriginal(cites.get(i - 1)));
            } else if (Lexicon.CITING.has(lead)) {
                result.set(i, asOriginal(cites.get(i)));
            }
        }
        return List.copyOf(result);
    }

    /** The citations of one block, with each exempt that the next one in its sentence names the source of. */
    public static List<Citation> exempt(List<Citation> citations) {
        List<Citation> result = new ArrayList<>(citations);
        for (int i = 1; i < citations.size(); i++) {
            Citation original = citations.get(i - 1);
            Citation source = citations.get(i);
            int from = original.span().end();
            int to = source.cites().get(0).span().start();
            if (original.cites().size() == 1 && from <= to && to - from < REACH) {
                String between = source.block().passage().text(new Span(from, to));
                if (!between.contains(". ") && !between.contains("。") && isThrough(Folding.words(between))) {
                    Cite exempt = asOriginal(original.cites().get(0));
                    result.set(i - 1, original.withCites(List.of(exempt)));
                }
            }
        }
        return result;
    }

    private static String leadIn(Block block, Cite cite) {
        return cite.leadIn()
                .map(span -> Folding.words(block.passage().text(span)))
                .orElse("");
    }

    /** Whether folded words end as "as cited in" does. */
    public static boolean isThrough(String words) {
        return !words.isEmpty() && THROUGH.stream().anyMatch(words::endsWith);
    }

    private static Cite asOriginal(Cite cite) {
        return cite.isExact() ? cite : cite.withLink(ORIGINAL);
    }
}

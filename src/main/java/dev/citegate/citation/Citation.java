package dev.citegate.citation;

import dev.citegate.manuscript.Block;
import dev.citegate.reference.Entry;
import dev.citegate.text.Span;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One citation in the text, such as "(Ito, 2020; Lin, 2021)", "Ito (2020)", "[1, 4–6]" or a footnote.
 *
 * @param span its source, with a narrative citation's names, its brackets and any superscript markup
 * @param bracket just the part in brackets or superscript, with its delimiters; {@code span} if there is none
 * @param cites the works that it cites, in order; a range gives one for each number
 */
public record Citation(Family family, Form form, Block block, Span span, Span bracket, List<Cite> cites) {
    /** How a citation sits in its sentence. */
    public enum Form {
        /** Apart from the sentence, in round or square brackets. */
        PARENTHETICAL,
        /** The names are words of the sentence. */
        NARRATIVE,
        SUPERSCRIPT,
        NOTE
    }

    /** Its visible text. */
    public String text() {
        return block.passage().text(span);
    }

    /** The entries that it reaches, each once. */
    public List<Entry> entries() {
        Map<Integer, Entry> reached = new LinkedHashMap<>();
        for (Cite cite : cites) {
            if (cite.link() instanceof Link.Listed listed) {
                reached.putIfAbsent(listed.target().index(), listed.target());
            }
        }
        return List.copyOf(reached.values());
    }

    public Citation withCites(List<Cite> others) {
        return new Citation(family, form, block, span, bracket, others);
    }
}

package dev.citegate.rule.numeric;

import dev.citegate.citation.Citation;
import dev.citegate.citation.Cite;
import dev.citegate.citation.Family;
import dev.citegate.citation.Pointer;
import dev.citegate.manuscript.Block;
import dev.citegate.rule.Draft;
import dev.citegate.text.Mark;
import dev.citegate.text.Passage;
import dev.citegate.text.Retyping;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.List;

/** Numbers that a reader takes in at once: "[2], [4]–[6]" or "2,4–6". */
record NumberGroup(List<Citation> citations) {
    /** A number as it is printed, or all the numbers of a range. */
    record Item(Span span, List<Cite> cites) {}

    /** The groups of a draft in a numeric style, in source order; otherwise none. */
    static List<NumberGroup> all(Draft draft) {
        if (draft.profile().filter(style -> style.family() == Family.NUMERIC).isEmpty()) {
            return List.of();
        }
        List<Citation> citations = draft.citations().of(Family.NUMERIC).toList();
        List<NumberGroup> groups = new ArrayList<>();
        int from = 0;
        for (int to = 1; to <= citations.size(); to++) {
            if (to == citations.size() || !adjoin(citations.get(to - 1), citations.get(to))) {
                groups.add(new NumberGroup(citations.subList(from, to)));
                from = to;
            }
        }
        return groups;
    }

    static Pointer.Numeric pointer(Cite cite) {
        return (Pointer.Numeric) cite.pointer();
    }

    static int number(Cite cite) {
        return pointer(cite).number();
    }

    Block block() {
        return citations.get(0).block();
    }

    Passage passage() {
        return block().passage();
    }

    Span span() {
        return citations
                .get(0)
                .bracket()
                .cover(citations.get(citations.size() - 1).bracket());
    }

    String text() {
        return passage().text(span());
    }

    List<Cite> cites() {
        return citations.stream().flatMap(citation -> citation.cites().stream()).toList();
    }

    List<Item> items() {
        List<Cite> cites = cites();
        List<Item> items = new ArrayList<>();
        int from = 0;
        for (int to = 1; to <= cites.size(); to++) {
            Cite last = cites.get(to - 1);
            if (to == cites.size() || !cites.get(to).span().equals(last.span())) {
                items.add(new Item(digits(cites.get(from)).cover(digits(last)), cites.subList(from, to)));
                from = to;
            }
        }
        return items;
    }

    /** From the first digit to the last. */
    Span digits() {
        List<Cite> cites = cites();
        return digits(cites.get(0)).cover(digits(cites.get(cites.size() - 1)));
    }

    /** Whether it is only numbers and punctuation, with nothing hidden between, so that it may be written anew. */
    boolean isBare() {
        Span shown = passage().indexes(digits());
        return Retyping.isPlain(passage(), shown)
                && shown.of(passage().text()).chars().noneMatch(Character::isLetter)
                && cites().stream()
                        .allMatch(
                                cite -> cite.locator().isEmpty() && cite.gloss().isEmpty());
    }

    /** Whether a number is the text of a link, which a new number could lead astray. */
    boolean isLinked() {
        return items().stream()
                .anyMatch(item ->
                        passage().has(Mark.LINK, passage().indexAt(item.span().start())));
    }

    static Span digits(Cite cite) {
        return pointer(cite).digits().orElse(cite.span());
    }

    private static boolean adjoin(Citation first, Citation second) {
        if (first.block().number() != second.block().number()
                || first.span().end() > second.span().start()) {
            return false;
        }
        Passage passage = first.block().passage();
        int from = passage.indexAt(first.span().end());
        int to = passage.indexAt(second.span().start());
        return to - from <= 2
                && passage.text().substring(from, to).replace(',', ' ').isBlank();
    }
}

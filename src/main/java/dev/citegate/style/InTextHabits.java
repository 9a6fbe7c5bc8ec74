package dev.citegate.style;

import dev.citegate.citation.Authors;
import dev.citegate.citation.Citation;
import dev.citegate.citation.Cite;
import dev.citegate.citation.Family;
import dev.citegate.citation.InTextList;
import dev.citegate.citation.Pointer;
import dev.citegate.text.Passage;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/**
 * How a draft punctuates its parenthetical author-date citations, counted over works in a Latin script.
 *
 * @param noComma "(Ito 2020)"
 * @param spelledAnd "(Ito and Park, 2020)"
 * @param colonPage "(Ito 2020: 4)"
 * @param capitals "(ITO et al., 2020)"
 */
record InTextHabits(Tally noComma, Tally spelledAnd, Tally colonPage, Tally capitals) {
    record Written(Passage passage, Cite cite, Pointer.AuthorDate pointer) {
        String between(Span one, Span other) {
            return passage.text(new Span(one.end(), Math.max(one.end(), other.start())));
        }

        Authors authors() {
            return pointer.authors();
        }
    }

    /** A few conjunctions of the wrong kind are slips where the comma before the year is right. */
    boolean fit(CitationForm form) {
        if (capitals.isMost()
                || colonPage.isMost()
                || noComma.isMost() != form.beforeYear().isBlank()) {
            return false;
        }
        return form.joiners().parenthetical().contains("&")
                ? !(spelledAnd.isRule() && spelledAnd.of() >= StyleDetector.FEW)
                : spelledAnd.of() == 0 || spelledAnd.isMost();
    }

    static List<Written> parenthetical(InTextList citations) {
        List<Written> all = new ArrayList<>();
        citations
                .of(Family.AUTHOR_DATE)
                .filter(citation -> citation.form() == Citation.Form.PARENTHETICAL)
                .forEach(citation -> {
                    for (Cite cite : citation.cites()) {
                        if (cite.pointer() instanceof Pointer.AuthorDate pointer
                                && !pointer.date().isAbsent()
                                && cite.span().contains(pointer.authors().span())) {
                            all.add(new Written(citation.block().passage(), cite, pointer));
                        }
                    }
                });
        return all;
    }

    static InTextHabits of(InTextList citations) {
        List<Written> all = parenthetical(citations);
        return new InTextHabits(
                Tally.of(
                        all.stream(),
                        one -> !StringUtils.containsAny(
                                one.between(one.authors().span(), one.pointer().dateSpan()), ",，")),
                Tally.of(
                        all.stream().flatMap(one -> one.authors().conjunction().map(one.passage()::text).stream()),
                        word -> word.length() > 1),
                Tally.of(
                        all.stream()
                                .flatMap(one -> one
                                        .cite()
                                        .locator()
                                        .map(page -> one.between(one.pointer().dateSpan(), page.span()))
                                        .stream()),
                        gap -> gap.contains(":")),
                Tally.of(
                        all.stream()
                                .filter(one -> one.authors().etAl().isPresent()
                                        || one.authors().names().size() > 1),
                        one -> StringUtils.isAllUpperCase(
                                one.authors().names().get(0).name().family())));
    }
}

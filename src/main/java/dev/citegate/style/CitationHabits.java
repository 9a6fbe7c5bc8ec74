package dev.citegate.style;

import dev.citegate.citation.Authors;
import dev.citegate.citation.Citation;
import dev.citegate.citation.Family;
import dev.citegate.citation.InTextList;
import dev.citegate.text.Folding;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** The choices of form that a draft's citations show, whatever their style. */
public final class CitationHabits {
    private static final int LONGEST_ASIDE = 400;

    private CitationHabits() {}

    public static List<Habit> of(InTextList citations) {
        List<Habit> habits = new ArrayList<>();
        citations.of(Family.NUMERIC).forEach(citation -> numbers(citation, habits));
        InTextHabits.parenthetical(citations).stream()
                .filter(one -> !Folding.hasHan(one.passage().text(one.authors().span())))
                .forEach(one -> names(one, habits));
        return habits;
    }

    /** A raised number comes down to the line where it is a word of the sentence, so only brackets are compared. */
    private static void numbers(Citation citation, List<Habit> habits) {
        String text = citation.block().passage().text(citation.bracket());
        String block = citation.block().text();
        int at = citation.block().passage().indexAt(citation.bracket().start()) - 1;
        String before = block.substring(Math.max(0, at - LONGEST_ASIDE), at + 1);
        boolean withinParentheses = before.lastIndexOf('(') > before.lastIndexOf(')');
        if (citation.form() != Citation.Form.SUPERSCRIPT
                && !withinParentheses
                && (text.startsWith("[") || text.startsWith("("))) {
            habits.add(
                    new Habit(citation.span(), "brackets", text.startsWith("[") ? "square brackets" : "parentheses"));
        }
    }

    private static void names(InTextHabits.Written one, List<Habit> habits) {
        Span place = one.cite().span();
        Authors authors = one.authors();
        String gap = one.between(authors.span(), one.pointer().dateSpan());
        if (one.pointer().date().isDated()
                && StringUtils.containsOnly(gap, "., \u00A0")
                && one.cite().link().entry().isPresent()) {
            habits.add(new Habit(place, "year", (gap.contains(",") ? "a" : "no") + " comma before the year"));
        }
        authors.conjunction()
                .filter(word -> authors.names().size() > 1
                        && one.cite()
                                .link()
                                .work()
                                .filter(work -> work.creators().size() > 1)
                                .isPresent())
                .map(word -> one.passage().text(word).strip())
                .filter(word -> !StringUtils.containsAny(word, ",;"))
                .ifPresent(word -> habits.add(new Habit(place, "conjunction", "“" + word + "” between names")));
        authors.etAl()
                .map(one.passage()::text)
                .filter(words -> Folding.key(words).equals("etal"))
                .map(words -> words.replace('\u00A0', ' ') + (gap.startsWith(".") ? "." : ""))
                .ifPresent(words -> habits.add(new Habit(place, "et al.", "“" + words + "”")));
    }
}

package dev.citegate.citation.notes;

import dev.citegate.citation.linking.CitedTitles;
import dev.citegate.citation.syntax.Tokens;
import dev.citegate.lexicon.Lexicon;
import dev.citegate.text.Mark;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Parts a note where one work or remark ends and the next begins: at semicolons and at the ends of sentences. */
final class NoteClauses {

    /** No reference is longer, and the bound keeps the search within clauses linear. */
    private static final int LONGEST = 300;

    /** The tokens {@code from..to}, without the semicolon or period after them. */
    record Clause(int from, int to) {}

    private NoteClauses() {}

    static List<Clause> of(Tokens t) {
        List<Clause> clauses = new ArrayList<>();
        int from = 0;
        int i = 0;
        while (i < t.size()) {
            Optional<CitedTitles.Title> title = CitedTitles.at(t, i, t.size());
            int next = t.opens(i)
                    ? t.partner(i) + 1
                    : title.map(CitedTitles.Title::to).orElse(i + 1);
            boolean stopsInQuotes = title.isPresent()
                    && t.is(next - 2, ".")
                    && t.isQuote(next - 1)
                    && t.isCapitalised(next)
                    && !t.has(Mark.ITALIC, next);
            if (stopsInQuotes || (title.isEmpty() && (endsClause(t, i) || i - from > LONGEST))) {
                boolean keepsLast = stopsInQuotes || (t.is(i, ".") && Lexicon.isAbbreviation(t.text(i - 1)));
                clauses.add(new Clause(from, keepsLast ? next : i));
                from = next;
            }
            i = next;
        }
        clauses.add(new Clause(from, t.size()));
        clauses.removeIf(clause -> clause.from() >= clause.to());
        return clauses;
    }

    private static boolean endsClause(Tokens t, int i) {
        if (t.is(i, "；。") || (t.is(i, ";") && !t.isJoined(i + 1))) {
            return true;
        }
        if (!t.is(i, ".") || i == t.size() - 1) {
            return t.is(i, ".");
        }
        boolean abbreviation =
                (Lexicon.isAbbreviation(t.text(i - 1)) && !t.key(i - 1).equals("ibid"))
                        || (t.isWord(i - 1) && t.length(i - 1) == 1);
        return !abbreviation && !t.isJoined(i + 1) && (t.isCapitalised(i + 1) || t.isQuote(i + 1));
    }
}

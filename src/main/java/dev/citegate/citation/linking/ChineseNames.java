package dev.citegate.citation.linking;

import dev.citegate.citation.syntax.Tokens;
import dev.citegate.lexicon.Lexicon;
import dev.citegate.text.Scan;

/** Finds where a Chinese name starts. No space parts it from the words before it, so the list's names come first. */
final class ChineseNames {
    private static final int LONGEST = 30;
    /** Characters that end the words before a name: 根據, 參見, 引自, 如. */
    private static final String LEAD_IN_ENDS = "據据見见自如照閱阅與与和及";

    private ChineseNames() {}

    /** Where the name that ends before a token starts; {@code to} if no name ends there. */
    static int start(Tokens t, int to, AuthorIndex index, boolean inProse) {
        int run = Scan.back(to, to - LONGEST, t::isHan);
        int word = Scan.back(to - 2, run, i -> !t.is(i, LEAD_IN_ENDS));
        for (int from = run; from < to - 1; from++) {
            // Within brackets a name stands alone, so the end of a longer one is not it.
            if (index.hasName(t.text(from, to)) && (inProse || from <= word || to - from > 2)) {
                return from;
            }
        }
        if (word < run) {
            return to;
        }
        if (!inProse) {
            return word;
        }
        return t.isOneOf(to - 1, Lexicon.BODY_ENDING) && to - word <= 10 && t.is(word - 1, LEAD_IN_ENDS)
                ? word
                : personStart(t, run, to);
    }

    /** Whether some characters could be a person's or an institution's name. */
    static boolean isPlausible(Tokens t, int from, int to) {
        return personStart(t, from, to) == from || t.isOneOf(to - 1, Lexicon.BODY_ENDING);
    }

    private static int personStart(Tokens t, int run, int to) {
        if (to - run >= 4 && Lexicon.SURNAME.has(t.text(to - 4, to - 2))) {
            return to - 4;
        }
        for (int from = Math.max(run, to - 3); from <= to - 2; from++) {
            if (t.isOneOf(from, Lexicon.SURNAME)) {
                return from;
            }
        }
        return to;
    }
}

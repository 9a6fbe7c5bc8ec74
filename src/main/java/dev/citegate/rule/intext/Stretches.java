package dev.citegate.rule.intext;

import dev.citegate.citation.Link;
import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Parts a parenthesis into the stretches within which works may change places without changing what it says. */
final class Stretches {
    /** The end of a lead-in that speaks of all the works after it. Other words may be one work's label or name. */
    private static final Pattern SIGNAL = Pattern.compile(
            "(?i)(?:\\b(?:see|also|compare|cf|e\\. ?g|i\\. ?e|example|instance|including|as|in|by|from)|[如見见考閱阅])\\W*$|[;；]$");

    private static final Pattern THROUGH = Pattern.compile("\\bcit|quot|apud|^in$|引");
    private static final Pattern ON_ALL = Pattern.compile("reviews|overviews|examples|others|etc|inter alia");
    private static final Pattern FRAME = Pattern.compile("^for .*(?:review|overview|discussion|summary|details)");

    private Stretches() {}

    /** A lead-in opens a new stretch, and a work that words are tied to stands alone. */
    static List<List<AuthorRun>> of(List<AuthorRun> runs) {
        List<List<AuthorRun>> stretches = new ArrayList<>();
        int from = 0;
        for (int to = 1; to <= runs.size(); to++) {
            boolean framed = runs.get(from).first().cite().leadIn().isPresent();
            if (to == runs.size()
                    || !runs.get(to - 1).adjoins(runs.get(to))
                    || isPinned(runs.get(to - 1), framed)
                    || isPinned(runs.get(to), framed)) {
                stretches.add(runs.subList(from, to));
                from = to;
            }
        }
        return stretches;
    }

    private static boolean isPinned(AuthorRun run, boolean framed) {
        Cited first = run.first();
        return first.ownAuthors().isEmpty()
                || hasOwnLeadIn(first)
                || hasOwnGloss(run.last(), framed)
                || run.last().cite().link() instanceof Link.Exempt
                || isSource(first)
                || run.last().next().filter(Stretches::isSource).isPresent();
    }

    private static boolean hasOwnLeadIn(Cited cited) {
        return cited.cite()
                .leadIn()
                .map(words -> cited.site()
                        .passage()
                        .text(new Span(words.start(), cited.cite().span().start()))
                        .strip())
                .filter(words -> !SIGNAL.matcher(words).find())
                .isPresent();
    }

    /** In "(see A; B, for a review)" the gloss is on all the works; in "(A; B, for a review)" it may be on B alone. */
    private static boolean hasOwnGloss(Cited cited, boolean framed) {
        return cited.cite()
                .gloss()
                .map(cited.site().passage()::text)
                .filter(gloss -> !ON_ALL.matcher(gloss).find()
                        && !(framed && FRAME.matcher(gloss).find()))
                .isPresent();
    }

    /** Whether another work is cited through this one. */
    private static boolean isSource(Cited cited) {
        return cited.cite()
                .leadIn()
                .filter(words ->
                        THROUGH.matcher(cited.site().passage().text(words)).find())
                .isPresent();
    }
}

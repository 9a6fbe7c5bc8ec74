package dev.citegate.citation.linking;

import dev.citegate.citation.syntax.Tokens;
import dev.citegate.text.Folding;
import dev.citegate.text.Mark;
import dev.citegate.text.Scan;
import dev.citegate.text.Similarity;
import dev.citegate.text.Span;
import dev.citegate.work.Work;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Finds titles in running text by their quotation marks or italics, and compares shortened titles with full ones. */
public final class CitedTitles {
    /** The {@link #fit} of a title that is another cut short. */
    public static final double SAME_START = 0.95;

    private static final int LONGEST = 80;
    private static final String OPENING = "“\"‘«《〈「";
    private static final String CLOSING = "”\"’»》〉」";

    /** The tokens of a title: {@code from..to} with its quotation marks, {@code first..last} its words alone. */
    public record Title(int from, int to, int first, int last) {
        public Span span(Tokens t) {
            return t.span(first, last);
        }

        public String text(Tokens t) {
            return t.text(first, last);
        }
    }

    private CitedTitles() {}

    /** The quoted or italic title that starts at a token. */
    public static Optional<Title> at(Tokens t, int from, int limit) {
        if (t.is(from, OPENING) && t.isJoined(from + 1)) {
            String closer = String.valueOf(CLOSING.charAt(OPENING.indexOf(t.text(from))));
            for (int i = from + 2; i < Math.min(limit, from + LONGEST); i++) {
                if (t.is(i, closer) && !(t.is(i, "’") && t.is(i + 1, "s"))) {
                    int to = i + 1;
                    return plain(t, from + 1, i).map(words -> new Title(from, to, words.first(), words.last()));
                }
            }
            return Optional.empty();
        }
        int to = Scan.forward(from, Math.min(limit, from + LONGEST), j -> t.has(Mark.ITALIC, j));
        return t.isComma(from) ? Optional.empty() : plain(t, from, to);
    }

    /** Tokens taken as a title, without the punctuation after them. */
    public static Optional<Title> plain(Tokens t, int from, int to) {
        int last = Scan.back(to, from, i -> t.is(i, ",.;"));
        return last > from ? Optional.of(new Title(from, last, from, last)) : Optional.empty();
    }

    /** From 0 to 1: the share of a cited title's words that a work's title has, and a little more if it starts so. */
    public static double fit(String cited, String full) {
        List<String> words = words(cited);
        List<String> known = words(full);
        if (words.isEmpty() || known.isEmpty()) {
            return 0;
        }
        if (Folding.hasHan(cited) && Folding.key(full).contains(Folding.key(cited))) {
            return 1;
        }
        if (Collections.indexOfSubList(known, words) == 0 || Collections.indexOfSubList(words, known) == 0) {
            return known.size() == words.size() ? 1 : SAME_START;
        }
        return 0.9
                * words.stream()
                        .filter(word -> known.contains(word) || isMisspelt(word, known))
                        .count()
                / words.size();
    }

    /** Those items whose title fits a cited one best; none if all fit badly. */
    public static <T> List<T> best(String cited, List<T> items, Function<T, Work> work) {
        List<T> best = new ArrayList<>();
        double highest = 0.55;
        for (T item : items) {
            double fit = Math.max(
                    fit(cited, work.apply(item).title()),
                    0.7 * fit(cited, work.apply(item).container()));
            if (fit > highest) {
                best.clear();
                highest = fit;
            }
            if (fit == highest) {
                best.add(item);
            }
        }
        return best;
    }

    /** The word that an index files a title under. */
    public static String handle(String title) {
        List<String> words = words(title);
        return words.isEmpty() ? "" : words.get(0);
    }

    private static List<String> words(String title) {
        return NameKey.ofTitle(title).words();
    }

    private static boolean isMisspelt(String word, List<String> known) {
        return word.length() > 5 && known.stream().anyMatch(other -> Similarity.within(1, word, other));
    }
}

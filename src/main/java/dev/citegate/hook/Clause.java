package dev.citegate.hook;

import dev.citegate.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.NavigableSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A part of a sentence that makes one claim, so that in "A shows this, while B hints at that" each source answers for
 * its own words.
 *
 * @param words in lower case, without those in brackets or quotation marks, which are not the writer's claim
 */
record Clause(Span span, List<Clause.Term> words) {
    private static final Pattern TOKEN = Pattern.compile("[\\p{L}\\d]++(?:['’-][\\p{L}\\d]++)*+|[;()\\[\\]\"“”]");
    private static final Set<String> TURNS = Set.of(";", "while", "whereas", "but");

    /** A word, and its indexes in the sentence. */
    record Term(String text, Span span) {}

    /**
     * Splits a sentence only between two citations.
     *
     * @param cited the indexes in the sentence at which citations start
     */
    static List<Clause> of(String sentence, NavigableSet<Integer> cited) {
        List<Clause> clauses = new ArrayList<>();
        List<Term> words = new ArrayList<>();
        int start = 0;
        int depth = 0;
        boolean quoted = false;
        for (Matcher token = TOKEN.matcher(sentence); token.find(); ) {
            String text = token.group().toLowerCase(Locale.ROOT).replace('’', '\'');
            switch (text) {
                case "(", "[" -> depth++;
                case ")", "]" -> depth = Math.max(0, depth - 1);
                case "\"", "“", "”" -> quoted = !quoted;
                default -> {
                    boolean own = depth == 0 && !quoted;
                    if (own
                            && TURNS.contains(text)
                            && !cited.subSet(start, token.start()).isEmpty()
                            && cited.ceiling(token.end()) != null) {
                        clauses.add(new Clause(new Span(start, token.start()), List.copyOf(words)));
                        words.clear();
                        start = token.start();
                    } else if (own) {
                        words.add(new Term(text, new Span(token.start(), token.end())));
                    }
                }
            }
        }
        clauses.add(new Clause(new Span(start, sentence.length()), List.copyOf(words)));
        return clauses;
    }

    /** Empty outside the clause. */
    String word(int index) {
        return index < 0 || index >= words.size() ? "" : words.get(index).text();
    }
}

package dev.citegate.hook;

import dev.citegate.text.Span;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** How strong a claim a clause makes, and how to make it weaker. */
record Strength(Clause clause) {
    /** How many words back a negation or a modal still bears on a word. */
    private static final int REACH = 4;

    private static final int SHORTEST_ASSERTION = 3;

    /**
     * The lowest grade that the wording fits.
     *
     * @param asserted whether the clause is stated as a fact, with the citation in brackets as its support
     */
    Grade needs(boolean asserted) {
        if (any(i -> isProof(i) && !follows(i, StrengthWords.MODALS))) {
            return Grade.HIGH;
        }
        if (any(i -> StrengthWords.ANECDOTAL.contains(clause.word(i)) && !isDenied(i))) {
            return Grade.VERY_LOW;
        }
        if (any(this::isLimiting)) {
            return Grade.LOW;
        }
        if (any(i -> isVerb(i, StrengthWords.SHOWING) && !follows(i, StrengthWords.MODALS))) {
            return Grade.HIGH;
        }
        if (any(i -> isProof(i) || isVerb(i, StrengthWords.SHOWING) || isVerb(i, StrengthWords.SUGGESTING))) {
            return Grade.MODERATE;
        }
        boolean deniesSupport = any(i -> StrengthWords.isClaimWord(clause.word(i)) && isNegated(i));
        if (!asserted
                || deniesSupport
                || clause.words().size() < SHORTEST_ASSERTION
                || StrengthWords.POINTING.contains(clause.word(0))) {
            return Grade.VERY_LOW;
        }
        return any(i -> StrengthWords.MODALS.contains(clause.word(i))) ? Grade.LOW : Grade.MODERATE;
    }

    /** The sentence, with this clause worded to fit a grade. */
    String reworded(String sentence, Grade grade) {
        StringBuilder text = new StringBuilder();
        int done = 0;
        for (int i = 0; i < clause.words().size(); i++) {
            if (isProof(i) || isVerb(i, StrengthWords.SHOWING)) {
                Span word = clause.words().get(i).span();
                text.append(sentence, done, word.start()).append(weaker(clause.word(i)));
                done = word.end();
            }
        }
        int end = Math.max(
                done,
                StringUtils.stripEnd(sentence.substring(0, clause.span().end()), " .,;!")
                        .length());
        String hedge = switch (grade) {
            case VERY_LOW -> ", though the evidence is only anecdotal or exploratory";
            case LOW -> any(this::isLimiting) ? "" : ", though on limited evidence";
            case MODERATE, HIGH -> "";
        };
        text.append(sentence, done, end).append(hedge).append(sentence, end, sentence.length());
        // A dropped adverb leaves its space or its comma behind.
        String closed =
                StringUtils.normalizeSpace(text.toString()).replace(" .", ".").replace(" ,", ",");
        return StringUtils.capitalize(StringUtils.stripStart(closed, ", "));
    }

    private static String weaker(String word) {
        if (StrengthWords.ABSOLUTE_ADVERBS.contains(word)) {
            return "";
        }
        return StrengthWords.ABSOLUTE_ADJECTIVES.contains(word) ? "suggestive" : StrengthWords.suggestLike(word);
    }

    private boolean isProof(int i) {
        String word = clause.word(i);
        boolean absolute = StrengthWords.ABSOLUTE_ADVERBS.contains(word)
                || (StrengthWords.ABSOLUTE_ADJECTIVES.contains(word)
                        && StrengthWords.EVIDENCE.contains(clause.word(i + 1)));
        return isVerb(i, StrengthWords.PROVING) || (absolute && !isNegated(i));
    }

    private boolean isLimiting(int i) {
        String word = clause.word(i);
        boolean ofEvidence = StrengthWords.EVIDENCE.contains(clause.word(i + 1))
                || StrengthWords.EVIDENCE.contains(clause.word(i + 2))
                || (!word.equals("some") && StrengthWords.EVIDENCE.contains(clause.word(i - 2)));
        return (StrengthWords.TENTATIVE.contains(word) || (StrengthWords.LIMITING.contains(word) && ofEvidence))
                && !isDenied(i);
    }

    /** "To confirm" states an aim, and "will confirm" a hope. */
    private boolean isVerb(int i, Set<String> verbs) {
        String before = clause.word(i - 1);
        return verbs.contains(clause.word(i))
                && !StrengthWords.NOT_BEFORE_VERB.contains(before)
                && !(StringUtils.isNumeric(before) && StrengthWords.NOT_BEFORE_VERB.contains(clause.word(i - 2)))
                && !(before.equals("to") && !StrengthWords.MODALS.contains(clause.word(i - 2)))
                && !(before.equals("be") && clause.word(i - 2).equals("to"))
                && !isNegated(i);
    }

    /** A hedge is undone only from close by: "not anecdotal", "not merely anecdotal". */
    private boolean isDenied(int i) {
        return clause.word(i - 1).equals("not") || (clause.word(i - 2).equals("not") && isOnly(i - 1));
    }

    /** "Not only shows" and "no doubt shows" deny nothing, and a negation ends where its clause does. */
    private boolean isNegated(int i) {
        for (int at = i - 1;
                at >= i - REACH
                        && !clause.word(at).equals("but")
                        && !clause.word(at).equals(";");
                at--) {
            boolean negation = StrengthWords.NEGATIONS.contains(clause.word(at))
                    || clause.word(at).endsWith("n't");
            if (negation && !isOnly(at + 1) && !clause.word(at + 1).equals("doubt")) {
                return true;
            }
        }
        return clause.word(i + 1).equals("nothing");
    }

    private boolean isOnly(int i) {
        return Stream.of("only", "just", "merely").anyMatch(clause.word(i)::equals);
    }

    private boolean follows(int i, Set<String> words) {
        return IntStream.range(i - 2, i).anyMatch(at -> words.contains(clause.word(at)));
    }

    private boolean any(IntPredicate test) {
        return IntStream.range(0, clause.words().size()).anyMatch(test);
    }
}

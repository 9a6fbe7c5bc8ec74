package dev.citegate.claims;

import dev.citegate.verify.claim.Grounding.Verdict;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Judges a claim by the words and figures that it shares with its source. */
final class WordingCheck {
    /** Fewer words than this say too little to agree or disagree with anything. */
    private static final int FEWEST_TERMS = 3;

    /** The share of a claim's words that one passage has if it says the same thing, or the opposite. */
    private static final double CLOSE = 0.7;

    /** The share of them that a source on the same subject has somewhere: more in a whole text, by chance alone. */
    private static final double RELATED = 0.25;

    private static final double RELATED_IN_WHOLE = 0.4;

    /** A fit worth two words that no other source has: enough to tell what a claim is about. */
    private static final double TELLING = 2;

    /** How many times better another source must fit before the cited one looks like a slip. */
    private static final double FAR_BETTER = 4;

    private static final String REREAD = "Read the source again, and reword the claim or cite another work.";

    private final Claim claim;
    private final SourceSentences source;
    private final List<SourceSentences> cited;
    private final TermWeights weights;
    private final Set<String> topic;
    private final Map<String, String> terms;
    private final Set<Cue> cues;
    private final OptionalInt nearest;

    WordingCheck(Claim claim, SourceSentences source, List<SourceSentences> cited, TermWeights weights) {
        this.claim = claim;
        this.source = source;
        this.cited = cited;
        this.weights = weights;
        Map<String, String> all = Terms.of(claim.topic());
        Map<String, String> own = Terms.of(SpelledPercentages.inDigits(claim.clause()));
        topic = all.keySet();
        terms = own.size() < FEWEST_TERMS ? all : own;
        cues = Cue.in(claim.clause());
        nearest = weights.nearestPart(terms.keySet(), source);
    }

    Judgement judgement() {
        Judgement judgement = topic.size() < FEWEST_TERMS
                ? Judgement.of(Verdict.UNVERIFIABLE, "The sentence says too little to compare.")
                : doubt().orElseGet(this::support);
        return nearest.isPresent() ? judgement.showing(passage().excerpt()) : judgement;
    }

    private Optional<Judgement> doubt() {
        return source.extent() == SourceSentences.Extent.TITLE
                ? Optional.empty()
                : otherSubject().or(this::otherFigure).or(this::opposite).or(this::overreach);
    }

    private Optional<Judgement> otherSubject() {
        NamedAuthor attribution = NamedAuthor.of(claim, source.work());
        double fit = weights.fit(topic, source);
        if (attribution == NamedAuthor.AGREES) {
            return Optional.empty();
        }
        Optional<TermWeights.Fit> better = weights.bestBesides(topic, cited)
                .filter(other -> other.score() >= TELLING && other.score() > FAR_BETTER * fit);
        String advice = better.map(
                        other -> other.source().work().shortName() + " fits far better; see whether you meant it.")
                .orElse(REREAD);
        if (attribution == NamedAuthor.DIFFERS && fit < TELLING) {
            return questionable("The sentence names an author that this work does not have.", advice);
        }
        boolean unrelated = fit == 0
                || better.isPresent()
                || (source.extent() == SourceSentences.Extent.WHOLE && !claim.isShared() && !isRelated());
        return unrelated
                ? questionable(
                        "The " + source.extent().noun + " does not speak of " + listed(word -> !source.uses(word))
                                + ".",
                        advice)
                : Optional.empty();
    }

    /** A figure may be worked out from a table or read off a chart, so its absence is a doubt and no proof. */
    Optional<Judgement> otherFigure() {
        Optional<StatedNumber> missing = missingFigure().filter(figure -> !claim.isShared());
        if (missing.isEmpty()) {
            return Optional.empty();
        }
        StatedNumber figure = missing.get();
        List<StatedNumber> claimed = StatedNumber.in(claim.clause());
        Optional<StatedNumber> instead = !isClose()
                ? Optional.empty()
                : StatedNumber.in(passage().excerpt().text()).stream()
                        .filter(other -> other.isStatistic() && other.percent() == figure.percent())
                        .filter(other -> claimed.stream().noneMatch(own -> own.restates(other)))
                        .findFirst();
        return instead.isPresent() || source.extent() == SourceSentences.Extent.WHOLE
                ? questionable(
                        lacks(figure)
                                + instead.map(other -> "; the nearest passage gives " + other.text())
                                        .orElse("") + ".",
                        "Check the figure against the source.")
                : Optional.empty();
    }

    private Optional<Judgement> opposite() {
        if (!isClose()) {
            return Optional.empty();
        }
        Set<Cue> theirs = Cue.in(passage().excerpt().text());
        boolean negated = cues.contains(Cue.NEGATION) != theirs.contains(Cue.NEGATION);
        boolean reversed = direction(cues) * direction(theirs) < 0;
        return negated != reversed
                ? questionable("The nearest passage may say the opposite.", REREAD)
                : Optional.empty();
    }

    private Optional<Judgement> overreach() {
        boolean sweeping = cues.contains(Cue.UNIVERSAL)
                && !claim.isShared()
                && source.isCaseStudy()
                && !(nearest.isPresent() && Cue.in(passage().excerpt().text()).contains(Cue.UNIVERSAL));
        return sweeping
                ? questionable(
                        "A universal claim rests on one case study.",
                        "Narrow the claim to the case, or cite wider evidence.")
                : Optional.empty();
    }

    private Judgement support() {
        String noun = source.extent().noun;
        Optional<StatedNumber> missing = missingFigure();
        if (isClose() && missing.isEmpty() && source.extent() != SourceSentences.Extent.TITLE) {
            return Judgement.of(
                    Verdict.GROUNDED,
                    statistics().findAny().isEmpty()
                            ? "One passage says it in much the same words."
                            : "One passage says it in much the same words, and the source has its figures.");
        }
        // One word in common names a topic at most: "moss" does not make "moss cures asthma" plausible.
        if (!isRelated() || topic.stream().filter(source::uses).count() < 2) {
            return Judgement.of(Verdict.UNVERIFIABLE, "The " + noun + " says too little on the subject to tell.");
        }
        if (missing.isPresent() && !claim.isShared() && share(source::uses) < RELATED_IN_WHOLE) {
            return Judgement.of(Verdict.UNVERIFIABLE, lacks(missing.get()) + ", and has few of the claim's words.");
        }
        return Judgement.of(
                Verdict.PLAUSIBLE,
                missing.map(figure -> lacks(figure) + ", though it is on the same subject.")
                        .orElseGet(() -> "The " + noun + " speaks of " + listed(source::uses) + "."));
    }

    private Stream<StatedNumber> statistics() {
        return cues.contains(Cue.OWN)
                ? Stream.empty()
                : StatedNumber.in(claim.clause()).stream().filter(StatedNumber::isStatistic);
    }

    private Optional<StatedNumber> missingFigure() {
        return statistics()
                .filter(figure -> source.figures().stream().noneMatch(figure::restates))
                .findFirst();
    }

    private String lacks(StatedNumber figure) {
        return "The " + source.extent().noun + " does not give " + figure.text();
    }

    private boolean isClose() {
        return nearest.isPresent() && share(passage().terms()::contains) >= CLOSE;
    }

    private boolean isRelated() {
        return share(source::uses) >= (source.extent() == SourceSentences.Extent.WHOLE ? RELATED_IN_WHOLE : RELATED);
    }

    private double share(Predicate<String> held) {
        return terms.keySet().stream().filter(held).count() / (double) terms.size();
    }

    /** The most telling of the claim's words that pass a test; of equals the longer, which are the rarer. */
    private String listed(Predicate<String> test) {
        Comparator<String> telling = Comparator.comparingDouble(weights::weight).thenComparingInt(String::length);
        String words = terms.keySet().stream()
                .filter(test)
                .sorted(telling.reversed())
                .limit(FEWEST_TERMS)
                .map(term -> "“" + terms.get(term) + "”")
                .collect(Collectors.joining(", "));
        return words.isEmpty() ? "the sentence's subject" : words;
    }

    private SourceSentences.Part passage() {
        return source.parts().get(nearest.orElseThrow());
    }

    private static int direction(Set<Cue> cues) {
        return Boolean.compare(cues.contains(Cue.RISE), cues.contains(Cue.FALL));
    }

    private static Optional<Judgement> questionable(String reason, String advice) {
        return Optional.of(Judgement.of(Verdict.QUESTIONABLE, reason).suggesting(advice));
    }
}

package dev.citegate.claims;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;

/** The sources of one draft, which tell how telling a word is: one that they all use picks out none of them. */
final class TermWeights {
    private static final double TITLE_BOOST = 2;

    /** A source and how well it fits some terms, where 1 is a term that no other source has. */
    record Fit(SourceSentences source, double score) {}

    private final List<SourceSentences> sources;
    private final Map<String, List<SourceSentences>> byTerm = new HashMap<>();

    TermWeights(List<SourceSentences> sources) {
        this.sources = sources;
        for (SourceSentences source : sources) {
            source.gist()
                    .forEach(term -> byTerm.computeIfAbsent(term, absent -> new ArrayList<>())
                            .add(source));
        }
    }

    List<SourceSentences> sources() {
        return sources;
    }

    /** The inverse document frequency, scaled so that a term of one source weighs 1. */
    double weight(String term) {
        int users = Math.max(1, byTerm.getOrDefault(term, List.of()).size());
        return Math.log((sources.size() + 1) / (users + 0.5)) / Math.log((sources.size() + 1) / 1.5);
    }

    /** TF-IDF's product, over all that is held of the source. */
    double fit(Set<String> terms, SourceSentences source) {
        return terms.stream()
                .filter(source::uses)
                .mapToDouble(term -> score(term, source))
                .sum();
    }

    /** The source, other than those given, whose title and abstract fit best. */
    Optional<Fit> bestBesides(Set<String> terms, List<SourceSentences> cited) {
        Map<SourceSentences, Double> scores = new LinkedHashMap<>();
        for (String term : terms) {
            byTerm.getOrDefault(term, List.of())
                    .forEach(source -> scores.merge(source, score(term, source), Double::sum));
        }
        cited.forEach(scores::remove);
        return scores.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(best -> new Fit(best.getKey(), best.getValue()));
    }

    /** The index of the sentence that holds the most weight of the terms, if one holds any. */
    OptionalInt nearestPart(Set<String> terms, SourceSentences source) {
        double[] scores = scores(terms, source);
        return IntStream.range(0, scores.length)
                .filter(i -> scores[i] > 0)
                .reduce((best, i) -> scores[i] > scores[best] ? i : best);
    }

    /** For each sentence, the weight of the terms that it holds. */
    double[] scores(Set<String> terms, SourceSentences source) {
        double[] scores = new double[source.parts().size()];
        for (String term : terms) {
            double weight = weight(term);
            for (int i = 0; i < scores.length && source.uses(term); i++) {
                scores[i] += source.parts().get(i).terms().contains(term) ? weight : 0;
            }
        }
        return scores;
    }

    private double score(String term, SourceSentences source) {
        double weight = weight(term);
        return weight * weight * (source.hasInTitle(term) ? TITLE_BOOST : 1);
    }
}

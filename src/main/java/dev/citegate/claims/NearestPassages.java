package dev.citegate.claims;

import dev.citegate.citation.Cite;
import dev.citegate.text.Folding;
import dev.citegate.verify.Verifications;
import dev.citegate.verify.claim.Excerpt;
import dev.citegate.verify.claim.Grounding;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The sentences of a cited work that come nearest to a claim, for a reader who can judge what they mean. */
public final class NearestPassages {
    private final IdentityHashMap<Cite, SourceSentences> sources = new IdentityHashMap<>();
    private final TermWeights weights;

    public NearestPassages(Verifications verifications) {
        List<SourceSentences> all = new ArrayList<>();
        for (Verifications.Verdict verdict : verifications.verdicts()) {
            SourceSentences source = new SourceSentences(verdict.subject().work(), verdict.material());
            verdict.subject().cites().forEach(cite -> sources.put(cite, source));
            all.add(source);
        }
        weights = new TermWeights(all);
    }

    /** First the one that the verdict rests on. Where few share a word with the claim, the work's opening makes up the number. */
    public List<Excerpt> to(Grounding claim, int most) {
        SourceSentences source = Objects.requireNonNull(sources.get(claim.cite()));
        double[] scores = weights.scores(
                Terms.of(claim.text().replace(claim.citation().text(), " ")).keySet(), source);
        Stream<Excerpt> ranked = IntStream.range(0, scores.length)
                .boxed()
                .sorted(Comparator.comparingDouble(part -> -scores[part]))
                .map(part -> source.parts().get(part).excerpt());
        Set<String> said = new HashSet<>();
        return Stream.concat(claim.passage().stream(), ranked)
                .filter(passage -> said.add(Folding.key(passage.text())))
                .limit(most)
                .toList();
    }
}

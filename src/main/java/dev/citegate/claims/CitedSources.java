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
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The text that is held of each work that a draft cites. */
public final class CitedSources {
    private final IdentityHashMap<Cite, SourceSentences> sources = new IdentityHashMap<>();
    final TermWeights weights;

    public CitedSources(Verifications verifications) {
        List<SourceSentences> all = new ArrayList<>();
        for (Verifications.Verdict verdict : verifications.verdicts()) {
            SourceSentences source = new SourceSentences(verdict.subject().work(), verdict.material());
            verdict.subject().cites().forEach(cite -> sources.put(cite, source));
            all.add(source);
        }
        weights = new TermWeights(all);
    }

    Optional<SourceSentences> of(Cite cite) {
        return Optional.ofNullable(sources.get(cite));
    }

    /** The sentences nearest to a claim, first the one that its verdict rests on. The work's opening makes up the number. */
    public List<Excerpt> nearest(Grounding claim, int most) {
        SourceSentences source = of(claim.cite()).orElseThrow();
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

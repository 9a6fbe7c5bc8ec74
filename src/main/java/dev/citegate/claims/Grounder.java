package dev.citegate.claims;

import dev.citegate.citation.Citation;
import dev.citegate.citation.Cite;
import dev.citegate.citation.InTextList;
import dev.citegate.manuscript.Manuscript;
import dev.citegate.verify.SourceMaterial;
import dev.citegate.verify.Verifications;
import dev.citegate.verify.claim.Grounding;
import dev.citegate.verify.claim.Groundings;
import dev.citegate.work.Work;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Compares each claim with what is held of its source. */
public final class Grounder {
    private final IdentityHashMap<Cite, SourceSentences> sources = new IdentityHashMap<>();
    private final TermWeights shelf;

    private Grounder(Verifications verifications) {
        List<SourceSentences> all = new ArrayList<>();
        for (Verifications.Verdict verdict : verifications.verdicts()) {
            SourceSentences source = new SourceSentences(verdict.subject().work(), verdict.material());
            verdict.subject().cites().forEach(cite -> sources.put(cite, source));
            all.add(source);
        }
        shelf = new TermWeights(all);
    }

    /** Does nothing unless the text or abstract of some cited work is at hand. */
    public static Groundings ground(Manuscript manuscript, InTextList citations, Verifications verifications) {
        if (verifications.verdicts().stream()
                .map(Verifications.Verdict::material)
                .noneMatch(Grounder::hasText)) {
            return Groundings.NONE;
        }
        Grounder grounder = new Grounder(verifications);
        return new Groundings(Claims.in(manuscript, citations).stream()
                .flatMap(claim -> grounder.judge(claim).stream())
                .toList());
    }

    private List<Grounding> judge(Claim claim) {
        // A cite that reaches no work is an unknown source, which may hold whatever the others lack.
        List<SourceSentences> cited = claim.cites().stream()
                .map(cite -> Objects.requireNonNullElseGet(
                        sources.get(cite),
                        () -> new SourceSentences(Work.builder().build(), new SourceMaterial("", List.of()))))
                .toList();
        List<Grounding> groundings = new ArrayList<>();
        for (Citation citation : claim.citations()) {
            for (Cite cite : citation.cites()) {
                SourceSentences source = sources.get(cite);
                if (source != null) {
                    Ruling ruling = rule(claim, cite, source, cited);
                    groundings.add(new Grounding(
                            citation,
                            cite,
                            claim.span(),
                            claim.text(),
                            ruling.verdict(),
                            ruling.reason(),
                            ruling.passage(),
                            ruling.suggestion()));
                }
            }
        }
        return groundings;
    }

    private Ruling rule(Claim claim, Cite cite, SourceSentences source, List<SourceSentences> cited) {
        Optional<Ruling> quoted = claim.quotations().stream()
                .flatMap(words -> new QuotationCheck(cite, source, cited, shelf).of(words).stream())
                .reduce(Ruling::worse);
        if (claim.language() != source.language()) {
            // A quotation that is not there may be the author's translation.
            return quoted.filter(ruling -> ruling.passage().isPresent())
                    .orElseGet(() -> Ruling.of(
                            Grounding.Verdict.UNVERIFIABLE, "The claim and its source are in different languages."));
        }
        WordingCheck wording = new WordingCheck(claim, source, cited, shelf);
        return quoted.map(ruling -> ruling.verdict() == Grounding.Verdict.UNVERIFIABLE
                        ? ruling.worse(wording.ruling())
                        : wording.otherFigure().map(ruling::worse).orElse(ruling))
                .orElseGet(wording::ruling);
    }

    private static boolean hasText(SourceMaterial material) {
        return !material.summary().isBlank() || !material.texts().isEmpty();
    }
}
